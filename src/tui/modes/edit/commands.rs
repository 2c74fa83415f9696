//! Edit mode's commands.

use std::time::Duration;

use super::editor::{AnswerAnimation, Editor, InProgress, TrayState};
use super::{ROW, changes, prompts};
use crate::dominoes::TileKind;
use crate::files::{Case, Point};
use crate::puzzle::{Kind, Puzzle};
use crate::search::{Direction, Pick};
use crate::tui::commands::key::*;
use crate::tui::commands::looking::{EAST, NORTH, SOUTH, WEST, ask_digits};
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::page::Page;
use crate::tui::modes::{has_tiles, is_editing};
use crate::tui::session::{Pinning, Tab};
use crate::tui::{App, Reply};
use crate::vocabulary::Vocabulary;
use crate::words::count;

const SELECT_FIRST: &str = "Select one first, with the arrows, / or a click.";

/// The share of the picture's width that an arrow moves a vertex by.
const NUDGE_ACROSS: f64 = 0.04;
/// The same for its height, which has fewer cells.
const NUDGE_DOWNWARDS: f64 = 0.07;

/// How long it takes to act out an answer.
const SECONDS_FOR_RINGS: f64 = 6.0;
const SECONDS_A_TILE: f64 = 0.7;
const MOST_SECONDS_FOR_TILES: f64 = 10.0;

const WHY_RINGS: &str = "A set works when the closed rings have no fork and no cycle, and the \
    opened ones are enough to join the pieces.";

commands! { ENTRANCE "Modes":
    row("edit, and see the answer").footer_if("edit", is_worth_returning) => {
        ENTER_MODE "edit mode" [key('e')] |app| app.enter(&ROW);
    }
}

commands! { EDITING "Editing":
    row("a new ring, linked to nothing").when(has_rings).footer_if("add", has_nothing_to_link) => {
        ADD_RING "add a ring" [key('a')] |app| changes::add_ring(app.tab_mut(), None);
    }
    row("select a ring by number").keys_only().when(has_rings) => {
        SELECT_NUMBER "select by number" [Key::Digit] ask_digits;
    }
    row("two digits add {an_edge}").keys_only()
        .when(has_tiles)
        .footer_if("add {an_edge}", |app| !has_selection(app)) => {
        ADD_TILE "add {an_edge}" [Key::Digit] ask_digits;
    }
    row("a tray of {edges} to click").when(has_tiles) => {
        TRAY "show or hide the tray" [key('a')] |app| app.with(toggle_tray);
    }
    row("join or unlink: once on each end").footer_if("join", has_selected_vertex) => {
        JOIN "join" [SPACE] join;
    }
    row("delete what is selected").footer_if("remove", has_selection) => {
        REMOVE "remove" [key('x'), DELETE] remove_selected;
    }
    row("change {an_edge}, or rename").footer_if("change", has_selection) => {
        CHANGE "change or rename" [ENTER] prompts::change_selected;
    }
    row("point the selected {edge} the other way")
        .when(has_one_way_tiles)
        .footer_if("reverse", |app| app.tab().selected_tile().is_some()) => {
        REVERSE "reverse {an_edge}" [key('d')] reverse_selected;
    }
    row("remove the last digit or {edge}").when(has_tiles) => {
        REMOVE_LAST "remove the last {edge}" [BACKSPACE] |app| app.with(remove_last);
    }
    row("move a ring or {vertex}") => {
        CARRY "move" [key('m')] |app| app.with(pick_up);
    }
    row("lay the picture out afresh") => {
        TIDY "tidy" [key('t')] tidy;
    }
    row("add the fewest {edges} for {an_euler_path}").when(has_tiles) => {
        REPAIR "repair" [key('f')] repair;
    }
    row("write a title or a note to save") => {
        TITLE "edit the title" [key('T')] prompts::edit_title;
        NOTE "edit the note" [key('N')] prompts::edit_note;
    }
}

commands! { CARRYING "Moving a ring or {vertex}":
    row("move it").keys_only().footer("move") => {
        NUDGE_LEFT "move left" [LEFT] |app| nudge(app, WEST);
        NUDGE_RIGHT "move right" [RIGHT] |app| nudge(app, EAST);
        NUDGE_UP "move up" [UP] |app| nudge(app, NORTH);
        NUDGE_DOWN "move down" [DOWN] |app| nudge(app, SOUTH);
    }
    row("put it down").keys_only().footer("put down") => {
        PUT_DOWN "put down" [ENTER, SPACE, key('m')] |app| app.with(put_down);
    }
}

commands! { ANSWER "The answer":
    row("act the answer out, move by move")
        .footer_if("show", is_worth_showing) => {
        SHOW "show the answer" [key('v')] show_answer;
    }
    row("why this is the answer") => {
        WHY "why" [key('w')] explain_answer;
    }
    row("search again, after Esc has stopped it").when(|app| app.tab().findings.was_stopped()) => {
        SOLVE_AGAIN "search again" [key('P')] solve_again;
    }
    row("turn through equally good answers") => {
        PREVIOUS_ANSWER "previous answer" [key(',')] |app| other_answer(app, Direction::Back);
        NEXT_ANSWER "next answer" [key('.')] |app| other_answer(app, Direction::Forward);
    }
}

/// Whether the footer should show the way back here. A search or a lesson has better uses for it.
fn is_worth_returning(app: &App) -> bool {
    let is_in_search = app.mode().standing().step.is_some();
    !is_editing(app) && !is_in_search && app.course().is_none()
}

fn is_worth_showing(app: &App) -> bool {
    !has_selection(app) && has_chain(app.tab()) && !app.hides_answer()
}

fn has_rings(app: &App) -> bool {
    app.session.kind == Kind::Rings
}

fn has_one_way_tiles(app: &App) -> bool {
    app.tab().listing().tile_kind == TileKind::OneWay
}

fn has_nothing_to_link(app: &App) -> bool {
    app.tab().puzzle().size() < 2
}

fn has_selection(app: &App) -> bool {
    app.tab().selected.is_some()
}

fn has_selected_vertex(app: &App) -> bool {
    app.tab().selected_vertex().is_some()
}

fn has_chain(tab: &Tab) -> bool {
    tab.findings.answer.as_ref().is_some_and(|answer| answer.solution.has_chain())
}

fn toggle_tray(editor: &mut Editor, tab: &mut Tab) -> Reply {
    if !tab.listing().names.is_empty() {
        return Err(tab.fill("The tray has no names. Drag one {vertex} to another, or type them."));
    }
    editor.tray = if editor.shows_tray(tab) { TrayState::Closed } else { TrayState::Open };
    Ok(None)
}

/// The first press chooses one end, and the second joins it to the other.
fn join(app: &mut App) -> Reply {
    let now = app.now;
    app.with(|editor: &mut Editor, tab| {
        let selected = tab.selected_vertex().ok_or(SELECT_FIRST)?;
        let interrupted = editor.take_in_progress();
        if let InProgress::Joining(from) = interrupted {
            return editor.join(tab, [from, selected], now);
        }
        editor.in_progress = InProgress::Joining(selected);
        Ok(None)
    })
}

fn remove_selected(app: &mut App) -> Reply {
    let pick = app.tab().selected.ok_or(SELECT_FIRST)?;
    changes::remove(app.tab_mut(), pick)
}

fn reverse_selected(app: &mut App) -> Reply {
    let tab = app.tab_mut();
    let Some(index) = tab.selected_tile() else {
        return Err(tab.fill("Select {an_edge} first, with the arrow keys or a click."));
    };
    let [from, to] = tab.listing().pairs[index];
    changes::change_tile(tab, index, [to, from])
}

/// Drops a tile that is half typed, or else removes the last whole one.
fn remove_last(editor: &mut Editor, tab: &mut Tab) -> Reply {
    let interrupted = editor.take_in_progress();
    if let InProgress::HalfTile(_) = interrupted {
        return Ok(None);
    }
    let Some(last) = tab.puzzle().size().checked_sub(1) else {
        return Err(tab.fill("There is no {edge} to remove."));
    };
    changes::remove(tab, Pick::Tile(last))
}

fn pick_up(editor: &mut Editor, tab: &mut Tab) -> Reply {
    let vertex = tab.selected_vertex().ok_or(SELECT_FIRST)?;
    let at = tab.selected_place().ok_or(SELECT_FIRST)?;
    editor.in_progress = InProgress::Carrying(vertex, at);
    Ok(None)
}

fn nudge(app: &mut App, [across, down]: [f64; 2]) -> Reply {
    app.with(|editor: &mut Editor, tab| {
        if let InProgress::Carrying(_, at) = &mut editor.in_progress {
            let [x, y] = at.share();
            let zoom = tab.camera.zoom();
            let new_x = x + across * NUDGE_ACROSS / zoom;
            let new_y = y + down * NUDGE_DOWNWARDS / zoom;
            *at = Point::at_share(new_x, new_y);
            tab.camera = tab.camera.showing(*at);
        }
        Ok(None)
    })
}

fn put_down(editor: &mut Editor, tab: &mut Tab) -> Reply {
    let interrupted = editor.take_in_progress();
    if let InProgress::Carrying(vertex, at) = interrupted {
        changes::place(tab, vertex, at);
    }
    Ok(None)
}

/// Forgets where the vertices were put, so that they are laid out afresh.
fn tidy(app: &mut App) -> Reply {
    let case = Case { positions: None, ..app.tab().work().case().clone() };
    app.tab_mut().replace(case);
    Ok(None)
}

fn repair(app: &mut App) -> Reply {
    app.require_unlocked()?;
    let tab = app.tab_mut();
    let tiles = match tab.puzzle() {
        Puzzle::Rings(_) => Vec::new(),
        Puzzle::Dominoes(puzzle) => puzzle.face_graph().repair(),
    };
    if tiles.is_empty() {
        return Err("There is nothing to repair.".to_owned());
    }
    changes::add_tiles(tab, &tiles, Pinning::AsBefore, &[])?;
    Ok(Some(format!("Added {}.", count(tiles.len(), tab.terms().edge))))
}

fn show_answer(app: &mut App) -> Reply {
    app.require_unlocked()?;
    if !has_chain(app.tab()) {
        return Err(app.tab().fill("There is no {euler_path} to show."));
    }
    let animation = AnswerAnimation::new(app.now, animation_length(app.tab().puzzle()));
    app.with(|editor: &mut Editor, _| {
        editor.in_progress = InProgress::Showing(animation);
        Ok(None)
    })
}

fn animation_length(puzzle: &Puzzle) -> Duration {
    let seconds = match puzzle.kind() {
        Kind::Rings => SECONDS_FOR_RINGS,
        Kind::Dominoes => (SECONDS_A_TILE * puzzle.size() as f64).min(MOST_SECONDS_FOR_TILES),
    };
    Duration::from_secs_f64(seconds)
}

fn explain_answer(app: &mut App) -> Reply {
    app.require_unlocked()?;
    let answer = app.tab().findings.answer.as_ref().ok_or("There is no answer to explain yet.")?;
    let rule = app.session.kind.pick(WHY_RINGS, why_degrees_matter(app.tab()));
    let mut paragraphs = answer.reasons.clone();
    paragraphs.push(rule.to_owned());
    app.show(Page::new("Why", paragraphs))
}

fn why_degrees_matter(tab: &Tab) -> &'static str {
    match (tab.vocabulary(), tab.listing().tile_kind) {
        (Vocabulary::Puzzle, TileKind::Ordinary) => {
            "A face's degree counts the tile halves that show it. Inside a chain, halves touch in \
             equal pairs, so only the two ends can leave a face odd."
        }
        (Vocabulary::Puzzle, TileKind::OneWay) => {
            "A tile leads out of its first face and into its second. Inside a chain, each tile \
             into a face is followed by one out of it, so in and out can differ only at the two \
             ends, and only by one."
        }
        (Vocabulary::Graph, TileKind::Ordinary) => {
            "A vertex's degree counts the edge ends at it. A path uses two of them each time that \
             it passes through, so only its two ends can have odd degree."
        }
        (Vocabulary::Graph, TileKind::OneWay) => {
            "A path uses one edge in and one edge out each time that it passes through a vertex. \
             So in-degree and out-degree can differ only at its two ends, and only by one."
        }
    }
}

fn solve_again(app: &mut App) -> Reply {
    app.tab_mut().solve_again();
    Ok(None)
}

fn other_answer(app: &mut App, direction: Direction) -> Reply {
    app.require_unlocked()?;
    let findings = &mut app.tab_mut().findings;
    let index = findings.neighbour(direction)?;
    findings.show(index);
    Ok(None)
}
