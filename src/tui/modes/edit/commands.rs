//! Edit mode's commands.

use std::time::Duration;

use super::{Editor, ROW, Tool, changes, is_editing};
use crate::files::{Case, Point};
use crate::names::Vertex;
use crate::puzzle::{Kind, Pair, Puzzle};
use crate::search::{Direction, Pick};
use crate::tui::commands::key::*;
use crate::tui::commands::looking::{EAST, NORTH, SOUTH, WEST, ask_digits};
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::page::Page;
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::session::{Pinning, Tab};
use crate::tui::{App, Reply};
use crate::words::{count, joined};

const SELECT_FIRST: &str = "Select one first, with the arrows, / or a click.";

commands! { ENTRANCE "Modes":
    row("edit, and see the answer").footer_if("edit", |app| !is_editing(app) && app.mode().standing().step.is_none() && app.course().is_none()) => {
        ENTER_MODE "edit mode" [key('e')] |app| app.enter(&ROW);
    }
}

commands! { EDITING "Editing":
    row("add a ring").when(has_rings).footer_if("add", |app| app.tab().puzzle().size() < 2) => {
        ADD_RING "add a ring" [key('a')] |app| changes::add_ring(app.tab_mut(), None);
    }
    row("select a ring by number").when(has_rings) => {
        SELECT_NUMBER "select by number" [Key::Digit] ask_digits;
    }
    row("two digits add a tile").when(|app| !has_rings(app)).footer_if("add a tile", |app| app.tab().selected.is_none()) => {
        ADD_TILE "add a tile" [Key::Digit] ask_digits;
    }
    row("join or unlink: once on each end").footer_if("join", |app| app.tab().selected_vertex().is_some()) => {
        JOIN "join" [SPACE] join;
    }
    row("remove what is selected").footer_if("remove", |app| app.tab().selected.is_some()) => {
        REMOVE "remove" [key('x'), DELETE] |app| {
            let pick = app.tab().selected.ok_or(SELECT_FIRST)?;
            changes::remove(app.tab_mut(), pick)
        };
    }
    row("change a tile, or rename").footer_if("change", |app| app.tab().selected.is_some()) => {
        CHANGE "change or rename" [ENTER] change;
    }
    row("remove the last digit or tile").when(|app| !has_rings(app)) => {
        REMOVE_LAST "remove the last tile" [BACKSPACE] |app| app.with(remove_last);
    }
    row("move a ring or face") => {
        CARRY "move" [key('m')] |app| app.with(|editor: &mut Editor, tab| {
            let (vertex, at) = tab.selected_vertex().zip(tab.selected_place()).ok_or(SELECT_FIRST)?;
            editor.tool = Tool::Carrying(vertex, at);
            Ok(None)
        });
    }
    row("tidy the drawing") => {
        TIDY "tidy" [key('t')] |app| {
            let case = Case { positions: None, ..app.tab().work().case().clone() };
            app.tab_mut().replace(case);
            Ok(None)
        };
    }
    row("add the fewest tiles for a chain").when(|app| !has_rings(app)) => {
        REPAIR "repair" [key('f')] repair;
    }
    row("edit the title or the note") => {
        TITLE "edit the title" [key('T')] |app| {
            let title = app.tab().work().case().title.clone();
            ask_text(app, ["Title", "Shown at the top right.", &title], |case| &mut case.title)
        };
        NOTE "edit the note" [key('N')] |app| {
            let note = app.tab().work().note().to_owned();
            ask_text(app, ["Note", "A sentence or two on what to watch.", &note], |case| &mut case.note)
        };
    }
}

commands! { CARRYING "Moving a ring or face":
    row("move it").footer("move") => {
        NUDGE_LEFT "move left" [LEFT] |app| nudge(app, WEST);
        NUDGE_RIGHT "move right" [RIGHT] |app| nudge(app, EAST);
        NUDGE_UP "move up" [UP] |app| nudge(app, NORTH);
        NUDGE_DOWN "move down" [DOWN] |app| nudge(app, SOUTH);
    }
    row("put it down").footer("put down") => {
        PUT_DOWN "put down" [ENTER, SPACE, key('m')] |app| app.with(|editor: &mut Editor, tab| {
            if let Tool::Carrying(vertex, at) = std::mem::take(&mut editor.tool) {
                changes::place(tab, vertex, at);
            }
            Ok(None)
        });
    }
}

commands! { ANSWER "The answer":
    row("show the answer happening").footer_if("show", |app| app.tab().selected.is_none() && has_chain(app.tab())) => {
        SHOW "show the answer" [key('v')] show;
    }
    row("why this is the answer") => {
        WHY "why" [key('w')] why;
    }
    row("search again, after Esc has stopped it").when(|app| app.tab().findings.was_stopped()) => {
        SOLVE_AGAIN "search again" [key('P')] |app| {
            app.tab_mut().solve_again();
            Ok(None)
        };
    }
    row("previous or next answer") => {
        PREVIOUS_ANSWER "previous answer" [key(',')] |app| other_answer(app.tab_mut(), Direction::Back);
        NEXT_ANSWER "next answer" [key('.')] |app| other_answer(app.tab_mut(), Direction::Forward);
    }
}

fn has_rings(app: &App) -> bool {
    app.session.kind == Kind::Rings
}

fn has_chain(tab: &Tab) -> bool {
    tab.findings.answer.as_ref().is_some_and(|answer| answer.solution.has_chain())
}

fn join(app: &mut App) -> Reply {
    let now = app.now;
    app.with(|editor: &mut Editor, tab| {
        let selected = tab.selected_vertex().ok_or(SELECT_FIRST)?;
        match std::mem::replace(&mut editor.tool, Tool::Joining(selected)) {
            Tool::Joining(from) => {
                editor.tool = Tool::Idle;
                editor.join(tab, [from, selected], now)
            }
            _ => Ok(None),
        }
    })
}

fn remove_last(editor: &mut Editor, tab: &mut Tab) -> Reply {
    match std::mem::take(&mut editor.tool) {
        Tool::HalfTile(_) => Ok(None),
        _ => changes::remove(
            tab,
            Pick::Tile(tab.puzzle().size().checked_sub(1).ok_or("There is no tile to remove.")?),
        ),
    }
}

fn nudge(app: &mut App, [across, down]: [f64; 2]) -> Reply {
    app.with(|editor: &mut Editor, tab| {
        if let Tool::Carrying(_, at) = &mut editor.tool {
            let ([x, y], zoom) = (at.share(), tab.camera.zoom());
            *at = Point::at_share(x + across * 0.04 / zoom, y + down * 0.07 / zoom);
            tab.camera = tab.camera.showing(*at);
        }
        Ok(None)
    })
}

fn ask_text(
    app: &mut App,
    [title, advice, text]: [&str; 3],
    field: fn(&mut Case) -> &mut String,
) -> Reply {
    app.show(Prompt::new(title, advice, text, move |app, text| {
        app.tab_mut().edit(Pinning::AsBefore, |case, _| text.clone_into(field(case)));
        Ok(None)
    }))
}

fn change(app: &mut App) -> Reply {
    let (tab, names) = (app.tab(), &app.tab().listing().names);
    let prompt = match tab.selected {
        Some(Pick::Vertex(vertex)) => {
            let title = format!("Rename {} {vertex}", tab.kind().vertex());
            let rename =
                move |app: &mut App, name: &str| changes::rename(app.tab_mut(), vertex, name);
            Prompt::new(
                title,
                "With no name, it shows its number.",
                names.get(vertex).unwrap_or_default(),
                rename,
            )
        }
        Some(Pick::Tile(index)) => {
            let faces = joined(tab.listing().pairs[index].map(|face| names.full_name(face)), "|");
            Prompt::new(
                format!("Change tile {}", index + 1),
                "Two faces, such as 35 or 10|12.",
                &faces,
                move |app, text| {
                    let faces = one_tile(app, text)?;
                    app.tab_mut()
                        .edit(Pinning::AsBefore, |case, _| case.listing.pairs[index] = faces);
                    Ok(None)
                },
            )
        }
        _ => {
            return Err(
                "Select a ring, face or tile first, with the arrows, / or a click.".to_owned()
            );
        }
    };
    app.show(prompt)
}

fn one_tile(app: &App, text: &str) -> Result<Pair, String> {
    if let [a @ b'0'..=b'9', b @ b'0'..=b'9'] = *text.as_bytes() {
        return Ok([a, b].map(|digit| Vertex::from(digit - b'0')));
    }
    let document = app.read("entry", text)?.document;
    let (typed, names) = (&document.cases[0].listing, &app.tab().listing().names);
    let face = |face: Vertex| match typed.names.get(face) {
        Some(name) => {
            names.find(name).ok_or(format!("No face is called \"{}\".", typed.names.label(face)))
        }
        None => Ok(face),
    };
    match (typed.kind, typed.pairs.as_slice(), document.cases.len()) {
        (Kind::Dominoes, &[[a, b]], 1) => Ok([face(a)?, face(b)?]),
        _ => Err("Give exactly one tile.".to_owned()),
    }
}

fn repair(app: &mut App) -> Reply {
    let tab = app.tab_mut();
    let tiles = if let Puzzle::Dominoes(puzzle) = tab.puzzle() {
        puzzle.face_graph().repair()
    } else {
        Vec::new()
    };
    if tiles.is_empty() {
        return Err("There is nothing to repair.".to_owned());
    }
    changes::add_tiles(tab, &tiles, Pinning::AsBefore)
        .map(|()| Some(format!("Added {}.", count(tiles.len(), "tile"))))
}

fn show(app: &mut App) -> Reply {
    let began = app.now;
    app.with(|editor: &mut Editor, tab| {
        has_chain(tab).then_some(()).ok_or("There is no chain to show.")?;
        let seconds = tab.kind().pick(6.0, (0.7 * tab.puzzle().size() as f64).min(10.0));
        editor.tool = Tool::Showing {
            began,
            length: Duration::from_secs_f64(seconds),
            elapsed: Duration::ZERO,
        };
        Ok(None)
    })
}

fn why(app: &mut App) -> Reply {
    let answer = app.tab().findings.answer.as_ref().ok_or("There is no answer to explain yet.")?;
    let rule = app.session.kind.pick(
        "A set works when the closed rings have no fork and no cycle, and the opened ones are enough to join the pieces.",
        "A face's degree counts the tile halves that show it. Inside a chain, halves touch in equal pairs, \
         so only the two ends can leave a face odd.",
    );
    let paragraphs = answer.reasons.iter().cloned().chain([rule.to_owned()]).collect();
    app.show(Page::new("Why", paragraphs))
}

fn other_answer(tab: &mut Tab, direction: Direction) -> Reply {
    tab.findings.neighbour(direction).map(|index| tab.findings.show(index)).map(|()| None)
}
