//! Where play mode's panels go: the picture with the commentary beside it, and the chain beneath.

use ratatui::layout::Rect;

use super::commands::{NEXT_PUZZLE, RESTART};
use super::commentary::commentary;
use super::game::Game;
use crate::files::lessons::Panel;
use crate::puzzle::Scene;
use crate::tui::paint::{Painter, button, split_bottom, with_sidebar};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::{View, picture, rules};
use crate::tui::session::Tab;

const NARRATION_ROWS: u16 = 2;
const SIDEBAR_COLUMNS: u16 = 32;
/// The commentary and the tiles need this many rows. The rules get a place only beyond that.
const ROWS_FOR_PLAY: u16 = 18;
const FEWEST_COMMENTARY_ROWS: u16 = 7;
/// In a tall sidebar the commentary has this many rows more than it needs.
const SPARE_COMMENTARY_ROWS: u16 = 3;

/// Returns the place for the narration.
pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, game: &Game, view: &View) -> Rect {
    let [body, narration] = split_bottom(area, NARRATION_ROWS);
    let has_chain = view.panels.has(Panel::Chain);
    let chain_rows = if has_chain { picture::chain_height(painter, tab, body) } else { 0 };
    let [top, chain] = split_bottom(body, chain_rows);
    let [graph, side] = with_sidebar(top, SIDEBAR_COLUMNS);

    picture::graph(painter, graph, tab, view);
    let title =
        tab.fill(tab.kind().pick(tab.goal().pick("Your chain", "Your necklace"), "Your {line}"));
    let placeholder =
        tab.fill(tab.kind().pick("It appears once your set works.", "No {edge} is {laid}."));
    picture::chain_or_placeholder(painter, chain, tab, &title, view, &placeholder);
    draw_sidebar(painter, side, tab, game, view);
    narration
}

/// From the bottom up: the rules if there is room, any tiles, and the commentary. No lesson leaves
/// that out, since it says how the try stands.
fn draw_sidebar(painter: &mut Painter, side: Rect, tab: &Tab, game: &Game, view: &View) {
    let mut rest = side;
    if view.panels.has(Panel::Rules) {
        rest = rules::draw_if_room(painter, side, ROWS_FOR_PLAY, tab.puzzle());
    }

    let mut prose = commentary(game, &tab.findings);
    if let Scene::Dominoes(puzzle, marks) = &view.moment.scene
        && view.panels.has(Panel::Tiles)
    {
        let list = TileList::new(&puzzle.set, tab).using(marks);
        let [upper, lower] = split_bottom(rest, tile_rows(rest, &list, &prose));
        list.draw(painter, lower, &tab.fill("{edges:#}"));
        rest = upper;
    }

    if game.is_solved(tab) {
        prose.footing = vec![button(&NEXT_PUZZLE, "next puzzle"), button(&RESTART, "again")];
    }
    prose.draw(painter, rest, "Your try");
}

fn tile_rows(area: Rect, list: &TileList, commentary: &Prose) -> u16 {
    let commentary_rows = commentary.least_height(area.width).max(FEWEST_COMMENTARY_ROWS);
    let available = area.height.saturating_sub(commentary_rows);
    if area.height > ROWS_FOR_PLAY {
        available.saturating_sub(SPARE_COMMENTARY_ROWS)
    } else {
        available.min(list.height(area.width))
    }
}
