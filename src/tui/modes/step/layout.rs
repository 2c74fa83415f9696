//! Where step mode's panels go. Beside the picture is the code, over the tree or a list. Beneath
//! them is the map of subsets, the chain, or a notice about the learner's program.

use ratatui::layout::Rect;

use super::contents::SearchPanels;
use super::panels::{bits, code, map, notice};
use super::stepper::Stepper;
use crate::files::lessons::Panel;
use crate::puzzle::Kind;
use crate::puzzle::replay::Recording;
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::{
    Painter, padded, split_bottom, split_right, split_top, with_sidebar, wrapped,
};
use crate::tui::panels::{View, picture};
use crate::tui::session::Tab;

/// On a screen narrower than this, a step's sentence gets a third row.
const WIDE_SCREEN_COLUMNS: u16 = 76;
/// The verdict on a learner's program may take up to this many.
const MOST_VERDICT_ROWS: u16 = 5;
/// A learner's source takes this share of the width, in percent.
const SOURCE_WIDTH_SHARE: u16 = 45;
/// It takes this share of the side's height, and more over a list of tiles, which needs few rows.
const SOURCE_SHARE: u16 = 55;
const SOURCE_SHARE_OVER_TILES: u16 = 70;
/// With this many rows there is room for a wide tree, and a row for each variable.
const ROOMY_ROWS: u16 = 28;
/// A chain beneath the picture alone is sized as if there were no more rows than this.
const ROWS_FOR_NARROW_CHAIN: u16 = 12;
/// The code is shown whole if that leaves a tree this many rows.
const FEWEST_TREE_ROWS: u16 = 5;
/// Otherwise it scrolls, to leave the tree this many, but keeps a few of its own.
const ROWS_KEPT_FOR_TREE: u16 = 8;
const FEWEST_CODE_ROWS: u16 = 5;
/// With fewer rows than this beneath it, the code takes the whole side.
const FEWEST_LIST_ROWS: u16 = 4;

/// The parts of the screen when there is no race.
pub struct SearchAreas {
    pub graph: Rect,
    pub upper: Rect,
    pub lower: Rect,
    pub below: Rect,
}

pub fn narration_rows(area: Rect, view: &View) -> u16 {
    let usual = if area.width < WIDE_SCREEN_COLUMNS { 3 } else { 2 };
    if !view.moment.code.is_source() {
        return usual;
    }
    let needed = wrapped(&view.moment.text, view.role, padded(area).width).len() as u16;
    needed.clamp(usual, MOST_VERDICT_ROWS)
}

fn is_roomy(body: Rect) -> bool {
    body.height >= ROOMY_ROWS
}

pub fn divide(
    painter: &Painter,
    body: Rect,
    tab: &Tab,
    stepper: &Stepper,
    view: &View,
    panels: SearchPanels,
) -> SearchAreas {
    let has_tree = panels.has_tree();
    let side_width = side_width(body, stepper, view, panels);
    let areas = |graph, side, below| {
        let upper_rows = upper_rows(side, stepper, view, panels, is_roomy(body));
        let [upper, lower] = split_top(side, upper_rows);
        SearchAreas { graph, upper, lower, below }
    };

    // The row of tiles takes the whole width, unless the tree needs the height.
    let has_chain = panels.below == Some(Panel::Chain);
    if has_tree && has_chain && tab.kind() == Kind::Dominoes && !is_roomy(body) {
        let [left, side] = split_right(body, side_width);
        let room = Rect { height: left.height.min(ROWS_FOR_NARROW_CHAIN), ..left };
        let [graph, below] = split_bottom(left, picture::chain_height(painter, tab, room));
        return areas(graph, side, below);
    }

    let is_tree_under_code = has_tree && panels.upper.is_some();
    let below_rows = if let Some(notice) = stepper.notice() {
        notice::height(notice, body)
    } else if panels.below == Some(Panel::Map) {
        map::of(&stepper.main).map_or(0, |map| map::height(map.as_ref(), body))
    } else if !has_chain || (is_tree_under_code && tab.kind() == Kind::Rings) {
        0
    } else {
        picture::chain_height(painter, tab, body)
    };
    let [top, below] = split_bottom(body, below_rows);
    let [graph, side] = split_right(top, side_width);
    areas(graph, side, below)
}

fn side_width(body: Rect, stepper: &Stepper, view: &View, panels: SearchPanels) -> u16 {
    if panels.upper.is_none() && panels.lower.is_none() {
        return 0;
    }
    let has_tree = panels.has_tree();
    if has_tree && stepper.is_tree_large {
        return body.width * 2 / 3;
    }
    if has_tree && is_roomy(body) {
        return body.width / 2;
    }
    if view.moment.code.is_source() {
        return (body.width * SOURCE_WIDTH_SHARE / 100).max(code::CODE_COLUMNS);
    }
    let [_, sidebar] = with_sidebar(body, code::CODE_COLUMNS);
    sidebar.width
}

/// A panel that is alone in the side has all of it.
fn upper_rows(
    side: Rect,
    stepper: &Stepper,
    view: &View,
    panels: SearchPanels,
    is_roomy: bool,
) -> u16 {
    if panels.upper.is_none() || (panels.has_tree() && stepper.is_tree_large) {
        return 0;
    }
    if panels.lower.is_none() {
        return side.height;
    }
    if panels.upper == Some(Panel::Bits) {
        return bits::BITS_ROWS;
    }
    if let Some(recording) = stepper.main.search().recording() {
        return source_rows(side, recording, view);
    }
    if !panels.has_tree() {
        let wanted = code::height(&view.moment, is_roomy);
        let has_room_for_list = side.height >= wanted + FEWEST_LIST_ROWS;
        return if has_room_for_list { wanted } else { side.height };
    }
    let wanted = view.moment.code.line_count() as u16 + FRAME_ROWS;
    if side.height >= wanted + FEWEST_TREE_ROWS {
        return wanted;
    }
    let available = side.height.saturating_sub(ROWS_KEPT_FOR_TREE).max(FEWEST_CODE_ROWS);
    wanted.min(available)
}

fn source_rows(side: Rect, recording: &Recording, view: &View) -> u16 {
    let is_over_tile_list = view.tree.is_none() && recording.puzzle.kind() == Kind::Dominoes;
    let share = if is_over_tile_list { SOURCE_SHARE_OVER_TILES } else { SOURCE_SHARE };
    let rows = (side.height * share / 100).max(FEWEST_CODE_ROWS);
    let has_list = recording.move_count() > 0 && side.height >= rows + FEWEST_LIST_ROWS;
    if has_list { rows } else { side.height }
}
