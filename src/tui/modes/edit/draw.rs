//! Where edit mode's panels go: the picture with the answer beside it, and the chain beneath both.

use ratatui::layout::Rect;

use super::commands::TRAY;
use super::editor::Editor;
use super::panels::{answer_buttons, degrees, how_to_begin, smallest_sets, tray};
use crate::dominoes::Dominoes;
use crate::figure::Role;
use crate::files::lessons::Panel;
use crate::puzzle::{Kind, Puzzle};
use crate::tui::paint::frame::SMALLEST_PANEL;
use crate::tui::paint::{
    Line, Painter, button, ink, split_bottom, split_right, split_top, with_sidebar,
};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::{View, answer, picture, rules};
use crate::tui::session::Tab;

const NARRATION_ROWS: u16 = 2;
const SIDEBAR_FOR_RINGS: u16 = 30;
const SIDEBAR_FOR_TILES: u16 = 32;

/// If the answer leaves this many rows, the lists beneath it take them all.
const AMPLE_LIST_ROWS: u16 = 6;
/// The rules are shown only if the lists keep this many rows.
const LIST_ROWS_ABOVE_RULES: u16 = 10;
/// The list of tiles may have this many rows, however small its share of the sidebar.
const TILE_LIST_ALLOWANCE: u16 = 4;
const FEWEST_DEGREE_ROWS: u16 = 5;

/// Returns the place for the narration.
pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, editor: &Editor, view: &View) -> Rect {
    let [body, narration] = split_bottom(area, NARRATION_ROWS);
    let has_chain = view.panels.has(Panel::Chain) && editor.has_chain_panel(tab);
    let chain_height = if has_chain { picture::chain_height(painter, tab, body) } else { 0 };
    let [top, chain] = split_bottom(body, chain_height);
    let [graph, side] = split_off_sidebar(top, tab, editor, view);

    let canvas = picture::graph(painter, graph, tab, view);
    painter.corner(graph, &advice(tab, editor));
    draw_chain(painter, chain, tab, view);
    if view.figure.nodes.is_empty() {
        how_to_begin::draw(painter, canvas, tab);
    }

    if editor.shows_tray(tab) {
        draw_sidebar_with_tray(painter, side, tab, view);
    } else if tab.puzzle().size() == 0 {
        rules::draw(painter, side, tab.puzzle());
    } else if !side.is_empty() {
        draw_sidebar(painter, side, tab, view);
    }
    narration
}

/// What the mouse does in the picture.
fn advice(tab: &Tab, editor: &Editor) -> Line {
    if tab.kind() == Kind::Rings {
        return vec![ink("click adds, drag links or moves", Role::Muted)];
    }
    let mut line = Line::new();
    if !editor.shows_tray(tab) && tab.listing().names.is_empty() {
        line = button(&TRAY, "tray");
    }
    line.push(ink("click adds, drag joins", Role::Muted));
    line
}

/// The picture takes the whole width if a lesson's page leaves nothing to go beside it.
fn split_off_sidebar(area: Rect, tab: &Tab, editor: &Editor, view: &View) -> [Rect; 2] {
    let has_words = view.panels.has(Panel::Answer) || view.panels.has(Panel::Rules);
    if has_words || has_lists(tab, view) || editor.shows_tray(tab) || tab.puzzle().size() == 0 {
        with_sidebar(area, tab.kind().pick(SIDEBAR_FOR_RINGS, SIDEBAR_FOR_TILES))
    } else {
        split_right(area, 0)
    }
}

fn has_lists(tab: &Tab, view: &View) -> bool {
    let has_tile_lists = view.panels.has(Panel::Tiles) || view.panels.has(Panel::Degrees);
    tab.kind().pick(view.panels.has(Panel::Sets), has_tile_lists)
}

fn draw_chain(painter: &mut Painter, panel: Rect, tab: &Tab, view: &View) {
    let title_for_rings = tab.goal().pick("Finished chain", "Finished necklace");
    let title_for_edges = tab.goal().pick("Euler path", "Euler circuit");
    let title = tab.kind().pick(title_for_rings, tab.vocabulary().pick("Chain", title_for_edges));
    let parts = tab.kind().pick("rings", tab.terms().edges.as_str());
    let placeholder = format!("The {parts} appear here in order.");
    picture::chain_or_placeholder(painter, panel, tab, title, view, &placeholder);
}

/// The tray is at the top, where it holds still as the panels beneath it come and go.
fn draw_sidebar_with_tray(painter: &mut Painter, side: Rect, tab: &Tab, view: &View) {
    if tab.puzzle().size() == 0 {
        let above_rules = rules::draw_if_room(painter, side, tray::TRAY_ROWS, tab.puzzle());
        tray::draw(painter, above_rules, tab);
        return;
    }
    let [tray_panel, rest] = split_top(side, tray::TRAY_ROWS);
    tray::draw(painter, tray_panel, tab);
    if rest.height >= SMALLEST_PANEL {
        draw_sidebar(painter, rest, tab, view);
    }
}

/// The answer comes first, then the puzzle's lists, then the rules if there is room.
fn draw_sidebar(painter: &mut Painter, side: Rect, tab: &Tab, view: &View) {
    let mut rest = side;
    if view.panels.has(Panel::Answer) {
        rest = draw_answer(painter, side, tab, view);
    }

    let has_rules = view.panels.has(Panel::Rules);
    if !has_lists(tab, view) {
        if has_rules {
            rules::draw(painter, rest, tab.puzzle());
        }
        return;
    }

    if has_rules {
        rest = rules::draw_if_room(painter, rest, LIST_ROWS_ABOVE_RULES, tab.puzzle());
    }
    match tab.puzzle() {
        Puzzle::Rings(puzzle) => smallest_sets::draw(painter, rest, &puzzle.rings, &tab.findings),
        Puzzle::Dominoes(puzzle) => draw_tiles_and_degrees(painter, rest, tab, &puzzle.set, view),
    }
}

/// Returns what is left of the sidebar.
fn draw_answer(painter: &mut Painter, side: Rect, tab: &Tab, view: &View) -> Rect {
    let mut answer = answer::prose(tab);
    answer.footing = answer_buttons::buttons(tab);
    let is_alone = !has_lists(tab, view) && !view.panels.has(Panel::Rules);
    let rows_below = if is_alone { 0 } else { rows_below_answer(side, tab, &answer) };
    let [upper, lower] = split_bottom(side, rows_below);
    answer.draw(painter, upper, "Answer");
    lower
}

fn rows_below_answer(side: Rect, tab: &Tab, answer: &Prose) -> u16 {
    let spare = side.height.saturating_sub(answer.height(side.width));
    if spare >= AMPLE_LIST_ROWS {
        return spare;
    }

    // Only the list of tiles is worth taking the blank lines out of the answer for.
    let wanted = match tab.puzzle() {
        Puzzle::Rings(_) => 0,
        Puzzle::Dominoes(puzzle) => {
            let share = (side.height / 3).max(TILE_LIST_ALLOWANCE);
            TileList::new(&puzzle.set, tab).height(side.width).min(share)
        }
    };
    let available = side.height.saturating_sub(answer.least_height(side.width));
    let rows = wanted.min(available);
    if rows < SMALLEST_PANEL { 0 } else { rows }
}

fn draw_tiles_and_degrees(
    painter: &mut Painter,
    area: Rect,
    tab: &Tab,
    set: &Dominoes,
    view: &View,
) {
    if !view.panels.has(Panel::Tiles) {
        degrees::draw(painter, area, &view.figure);
        return;
    }

    let list = TileList::new(set, tab);
    let share = (area.height * 2 / 3).max(TILE_LIST_ALLOWANCE);
    let [upper, lower] = split_top(area, list.height(area.width).min(share));
    let title = tab.fill("{edges:#}");
    if lower.height < FEWEST_DEGREE_ROWS || !view.panels.has(Panel::Degrees) {
        list.draw(painter, area, &title);
    } else {
        list.draw(painter, upper, &title);
        degrees::draw(painter, lower, &view.figure);
    }
}
