//! The dialogs, one file each. At most one is open, and it takes every key.

pub mod export;
pub mod help;
mod line;
pub mod menu;
pub mod open;
pub mod page;
pub mod palette;
pub mod prompt;
pub mod random;
pub mod reopen;
pub mod save;
pub mod unsaved;

use std::any::Any;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::commands::key::*;
use super::commands::{Group, commands, row};
use super::paint::{Line, Painter, ink};
use super::{App, Reply};
use crate::figure::Role;
use crate::search::Direction::{self, Back, Forward};

pub enum Request {
    Move(Direction, usize),
    Accept,
    Choose(usize),
    /// A key that no command takes.
    Key(KeyEvent),
    Paste(String),
}

pub trait Dialog: Any {
    fn groups(&self) -> &'static [&'static Group];

    /// It has been taken off the screen for this, and puts itself back if it is to stay.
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
        PAGE_BACK "page up" [PAGE_UP] |app| turn(app, Back);
        PAGE_ON "page down" [PAGE_DOWN] |app| turn(app, Forward);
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

pub fn send(app: &mut App, request: Request) -> Reply {
    app.dialog.take().map_or(Ok(None), |dialog| dialog.update(app, request))
}

fn turn(app: &mut App, direction: Direction) -> Reply {
    send(app, Request::Move(direction, app.hits.dialog_rows.0.saturating_sub(1).max(1)))
}

/// A box in the middle of the screen for this many lines.
fn centred(screen: Rect, width: u16, lines: usize) -> Rect {
    let (width, height) = (width.min(screen.width), (lines + 2).min(screen.height.into()) as u16);
    Rect::new(
        screen.x + (screen.width - width) / 2,
        screen.y + (screen.height - height) / 2,
        width,
        height,
    )
}

/// Where a page of text stands after a request.
fn scroll(first: usize, app: &App, request: &Request) -> usize {
    let (shown, total) = app.hits.dialog_rows;
    if let Request::Move(direction, rows) = request {
        direction.moved(first, *rows).min(total.saturating_sub(shown))
    } else {
        first
    }
}

fn scrolled(painter: &mut Painter, panel: Rect, title: &str, lines: &[Line], first: usize) {
    let area = painter.dialog(panel, title);
    let rows = usize::from(area.height);
    let first = first.min(lines.len().saturating_sub(rows));
    painter.lines(area, &lines[first..lines.len().min(first + rows)]);
    offer_more(painter, panel, first..first + rows, lines.len());
}

fn offer_more(painter: &mut Painter, panel: Rect, shown: std::ops::Range<usize>, total: usize) {
    painter.hits.dialog_rows = (shown.len(), total);
    let offers = [(shown.start > 0, "↑ more", &PAGE_BACK), (shown.end < total, "↓ more", &PAGE_ON)];
    painter.legend(
        panel,
        offers
            .into_iter()
            .filter(|offer| offer.0)
            .map(|(_, label, command)| vec![ink(label, Role::Accent).does(command)]),
    );
}
