//! The edits that ask for a line of text: the title, the note, a name or a tile.

use super::changes;
use crate::dominoes::Face;
use crate::files::Case;
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Pair};
use crate::search::Pick;
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::session::{Pinning, Tab};
use crate::tui::{App, Reply};
use crate::words::joined;

pub fn edit_title(app: &mut App) -> Reply {
    let title = &app.tab().work().case().title;
    let prompt = Prompt::new("Title", "Shown at the top right.", title, |app, text| {
        edit_case(app, |case| case.title = text.to_owned())
    });
    app.show(prompt)
}

pub fn edit_note(app: &mut App) -> Reply {
    let note = app.tab().work().note();
    let prompt = Prompt::new("Note", "A sentence or two on what to watch.", note, |app, text| {
        edit_case(app, |case| case.note = text.to_owned())
    });
    app.show(prompt)
}

fn edit_case(app: &mut App, edit: impl FnOnce(&mut Case)) -> Reply {
    app.tab_mut().edit(Pinning::AsBefore, |case, _| edit(case));
    Ok(None)
}

/// Renames the selected ring or face, or changes the faces of the selected tile.
pub fn change_selected(app: &mut App) -> Reply {
    let tab = app.tab();
    match tab.selected {
        Some(Pick::Vertex(vertex)) => app.show(rename_prompt(tab, vertex)),
        Some(Pick::Tile(index)) => app.show(tile_prompt(tab, index)),
        Some(Pick::Link(_)) | None => {
            Err(tab.fill("Select a ring, {vertex} or {edge} first, with the arrows, / or a click."))
        }
    }
}

fn rename_prompt(tab: &Tab, vertex: Vertex) -> Prompt {
    let title = format!("Rename {} {vertex}", tab.vertex_noun());
    let old_name = tab.listing().names.get(vertex).unwrap_or_default();
    Prompt::new(title, "With no name, it shows its number.", old_name, move |app, name| {
        changes::rename(app.tab_mut(), vertex, name)
    })
}

fn tile_prompt(tab: &Tab, index: usize) -> Prompt {
    let title = format!("Change {} {}", tab.terms().edge, index + 1);
    let listing = tab.listing();
    let old_faces = joined(listing.pairs[index].map(|face| listing.names.full_name(face)), "|");
    let advice = listing.tile_kind.pick(
        "Two {vertices}, such as 35 or 10|12.",
        "Two {vertices}, from and then to, such as 35 or 10|12.",
    );
    Prompt::new(title, tab.fill(advice), &old_faces, move |app, text| {
        let tile = read_tile(app, text)?;
        changes::change_tile(app.tab_mut(), index, tile)
    })
}

/// Reads two bare digits, or one tile in any form that a file may have.
fn read_tile(app: &App, text: &str) -> Result<Pair, String> {
    if let [left @ b'0'..=b'9', right @ b'0'..=b'9'] = *text.as_bytes() {
        return Ok([left, right].map(|digit| Face::from(digit - b'0')));
    }

    let document = app.read("entry", text)?.document;
    let typed = &document.cases[0].listing;
    let is_one_tile =
        document.cases.len() == 1 && typed.kind == Kind::Dominoes && typed.pairs.len() == 1;
    if !is_one_tile {
        return Err(app.tab().fill("Give exactly one {edge}."));
    }

    let tab = app.tab();
    let [left, right] = typed.pairs[0];
    Ok([face_meant(left, &typed.names, tab)?, face_meant(right, &typed.names, tab)?])
}

/// A face that was typed as a name must be one that the puzzle already has.
fn face_meant(face: Face, typed: &Names, tab: &Tab) -> Result<Face, String> {
    let Some(name) = typed.get(face) else { return Ok(face) };
    let known = tab.listing().names.find(name);
    known.ok_or_else(|| format!("No {} is called \"{}\".", tab.vertex_noun(), typed.label(face)))
}
