//! The commands that change the puzzle as a whole, in edit and step mode alike.

use super::key::*;
use super::{commands, row};
use crate::files::{Case, Document, Expect, Limits, Reader, Reading};
use crate::puzzle::{Kind, Listing};
use crate::search::Direction;
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::dialogs::random;
use crate::tui::modes::edit::{changes, is_editing};
use crate::tui::session::{Opened, Origin};
use crate::tui::{App, Reply};

commands! { PUZZLE "The puzzle":
    row("type links or tiles to add").footer_if("type", is_editing) => {
        ENTRY "type pairs" [key('i')] entry;
    }
    row("undo or redo an edit") => {
        UNDO "undo" [key('u')] undo;
        REDO "redo" [Key::Ctrl('r')] |app| app.tab_mut().change(|book| book.travel(Direction::Forward)).map(|()| None);
    }
    row("start from an empty puzzle") => {
        CLEAR "clear" [key('c')] |app| {
            let tab = app.tab_mut();
            tab.replace(Listing::empty(tab.kind()).into());
            Ok(None)
        };
    }
}

commands! { RANDOM_PUZZLE "The puzzle":
    row("make a random puzzle") => {
        RANDOM "random puzzle" [key('r')] random::choose;
    }
}

impl App {
    /// Reads typed or pasted text. This tab settles which puzzle bare pairs are.
    pub fn read(&self, name: &str, text: &str) -> Result<Reading, String> {
        let reader = Reader { expect: Expect::Prefer(self.session.kind), limits: Limits::EXPLORER };
        reader
            .read(name, text)
            .and_then(|reading| reading.with_a_case(name))
            .map_err(|error| error.to_string())
    }
}

fn undo(app: &mut App) -> Reply {
    if app.course().is_some() && !app.tab().book().has_edit_to_undo() {
        return Err("This is how the page began.".to_owned());
    }
    app.tab_mut().change(|book| book.travel(Direction::Back))?;
    Ok(None)
}

fn entry(app: &mut App) -> Reply {
    let (title, advice) = match app.session.kind {
        Kind::Rings => {
            ("Add links", "Such as 1-2 2-3, or 1->2->3->1, or A-B B-C, or 7 for seven rings.")
        }
        Kind::Dominoes => ("Add tiles", "Such as 1|2 2|4, or 1-2 2-4, or Bonn-Mainz Mainz-Trier."),
    };
    app.show(Prompt::new(title, advice, "", add_typed))
}

/// Adds a plain puzzle to the one on its tab. Anything richer is opened instead.
fn add_typed(app: &mut App, text: &str) -> Reply {
    if text.is_empty() {
        return Ok(None);
    }
    let reading = app.read("entry", text)?;
    let (note, document) = (reading.note(), reading.document);
    let Case { listing, .. } = &document.cases[0];
    if document != Document::of([listing.clone()]) {
        return app.open(Opened { document, origin: Origin::Pasted }).map(|remark| note.or(remark));
    }
    changes::add(&mut app.session.tabs[listing.kind as usize], listing)?;
    app.show_tab(listing.kind).map(|_| note)
}
