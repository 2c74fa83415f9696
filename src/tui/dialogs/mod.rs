//! The dialogs, one file each. At most one is open, and it takes every key.

pub mod export;
mod frame;
pub mod help;
pub mod line;
pub mod menu;
pub mod open;
pub mod page;
pub mod palette;
pub mod prompt;
pub mod random;
pub mod readings;
pub mod reopen;
pub mod save;
pub mod unsaved;

use std::any::Any;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::commands::key::{DOWN, ENTER, PAGE_DOWN, PAGE_UP, UP, key};
use super::commands::{Group, commands, row};
use super::paint::Painter;
use super::{App, Reply};
use crate::search::Direction::{self, Back, Forward};

/// What the user asks of the open dialog.
pub enum Request {
    /// Move the cursor, or scroll, by this many rows.
    Move(Direction, usize),
    Accept,
    /// The item with this index was clicked.
    Choose(usize),
    /// A key that no command takes.
    Key(KeyEvent),
    Paste(String),
}

pub trait Dialog: Any {
    /// The commands that work while it is open.
    fn groups(&self) -> &'static [&'static Group];

    /// Answers a request. The dialog has been taken off the screen for this, and must put itself
    /// back with [`App::show`] if it is to stay.
    fn update(self: Box<Self>, app: &mut App, request: Request) -> Reply;

    fn draw(&self, painter: &mut Painter, area: Rect, app: &App);

    /// Whether it has a line of text to type into.
    fn takes_text(&self) -> bool {
        false
    }
}

commands! { LIST "Dialogs":
    row("move or scroll").footer("move") => {
        MOVE_UP "up" [UP] |app| send(app, Request::Move(Back, 1));
        MOVE_DOWN "down" [DOWN] |app| send(app, Request::Move(Forward, 1));
    }
    row("a page at a time") => {
        PAGE_BACK "page up" [PAGE_UP] |app| move_by_page(app, Back);
        PAGE_ON "page down" [PAGE_DOWN] |app| move_by_page(app, Forward);
    }
}

commands! { ACCEPTING "Dialogs":
    row("accept").footer("accept") => {
        ACCEPT "accept" [ENTER] |app| send(app, Request::Accept);
    }
}

commands! { READING "Dialogs":
    row("close a page of text") => {
        CLOSE "close" [ENTER, key('?')] App::back;
    }
    row("quit from a page of text").footer("quit") => {
        QUIT "quit" [key('q')] unsaved::quit;
    }
}

/// Hands a request to the open dialog, if there is one.
pub fn send(app: &mut App, request: Request) -> Reply {
    let Some(dialog) = app.dialog.take() else { return Ok(None) };
    dialog.update(app, request)
}

fn move_by_page(app: &mut App, direction: Direction) -> Reply {
    // One row stays in view, so that the reader keeps their place.
    let rows_shown = app.hits.dialog_rows.shown.len();
    let rows = rows_shown.saturating_sub(1).max(1);
    send(app, Request::Move(direction, rows))
}
