//! The commands that change the puzzle as a whole, in edit and step mode alike.

use super::key::{Key, key};
use super::{commands, row};
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing};
use crate::search::Direction;
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::dialogs::random;
use crate::tui::modes::edit::{Editor, changes};
use crate::tui::modes::is_editing;
use crate::tui::opening::Openable;
use crate::tui::session::Origin;
use crate::tui::{App, Reply};
use crate::vocabulary::Vocabulary;

commands! { PUZZLE "The puzzle":
    row("type links or {edges} to add").footer_if("type", is_editing) => {
        ENTRY "type pairs" [key('i')] ask_for_pairs;
    }
    row("take back the latest edit").footer_if("undo", has_edit_to_undo) => {
        UNDO "undo" [key('u')] undo;
    }
    row("bring back what was undone") => {
        REDO "redo" [Key::Ctrl('r')] redo;
    }
    row("start a new, empty puzzle") => {
        CLEAR "clear" [key('c')] clear;
    }
}

commands! { RANDOM_PUZZLE "The puzzle":
    row("a random puzzle, by level or shape") => {
        RANDOM "random puzzle" [key('r')] random::choose;
    }
}

fn has_edit_to_undo(app: &App) -> bool {
    let Some(editor) = app.mode_as::<Editor>() else { return false };
    editor.can_undo_loose_face() || app.tab().book().has_edit_to_undo()
}

fn undo(app: &mut App) -> Reply {
    if let Some(editor) = app.mode_of::<Editor>(app.session.kind)
        && editor.can_undo_loose_face()
    {
        editor.undo_loose_face();
        return Ok(None);
    }
    // One more undo would leave the lesson's page.
    if app.course().is_some() && !app.tab().book().has_edit_to_undo() {
        return Err("This is how the page began.".to_owned());
    }
    app.tab_mut().change(|book| book.travel(Direction::Back))?;
    Ok(None)
}

fn redo(app: &mut App) -> Reply {
    app.tab_mut().change(|book| book.travel(Direction::Forward))?;
    Ok(None)
}

fn clear(app: &mut App) -> Reply {
    let tab = app.tab_mut();
    let empty = Listing { tile_kind: tab.listing().tile_kind, ..Listing::empty(tab.kind()) };
    tab.replace(empty.into());
    Ok(None)
}

fn ask_for_pairs(app: &mut App) -> Reply {
    let tab = app.tab();
    let title = tab.fill(tab.kind().pick("Add links", "Add {edges}"));
    let advice = match (tab.kind(), tab.vocabulary()) {
        (Kind::Rings, _) => "Such as 1-2 2-3, or 1->2->3->1, or A-B B-C, or 7 for seven rings.",
        (_, Vocabulary::Puzzle) => "Such as 1|2 2|4, or 1-2 2-4, or Bonn-Mainz Mainz-Trier.",
        (_, Vocabulary::Graph) => "Such as 1-2 2-4, or Bonn-Mainz Mainz-Trier.",
    };
    app.show(Prompt::new(title, advice, "", add_typed))
}

/// Adds a plain puzzle to the one on its tab. Anything richer, such as several cases or a title,
/// is opened instead.
fn add_typed(app: &mut App, text: &str) -> Reply {
    if text.is_empty() {
        return Ok(None);
    }
    let reading = app.read("entry", text)?;
    let listing = &reading.document.cases[0].listing;
    let is_plain =
        reading.document.goal == Goal::Line && reading.document.cases == [listing.clone().into()];
    if !is_plain {
        return Openable::puzzle(reading, Origin::Pasted).open(app);
    }

    changes::add(app.session.tab_mut(listing.kind), listing)?;
    app.show_tab(listing.kind)?;
    Ok(reading.note())
}
