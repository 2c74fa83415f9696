//! A question that is answered by choosing from a list.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::frame::{centred, draw_scrolled};
use super::{ACCEPTING, Dialog, LIST, QUIT, Request};
use crate::figure::Role;
use crate::tui::commands::Group;
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS};
use crate::tui::paint::{Line, Painter, Target, ink, wrapped};
use crate::tui::{App, Reply};
use crate::words::joined;

const NARROWEST: u16 = 56;
/// The columns that an item needs besides its label: its key, the spaces round that, and the frame.
const ITEM_MARGINS: u16 = 10;
/// A longer question is cut short, so that the items stay in view.
const MOST_TEXT_LINES: usize = 7;

type ItemAction = Box<dyn FnOnce(&mut App) -> Reply>;

pub struct MenuItem {
    key: char,
    label: String,
    action: ItemAction,
}

impl MenuItem {
    pub fn new(
        key: char,
        label: impl ToString,
        action: impl FnOnce(&mut App) -> Reply + 'static,
    ) -> Self {
        Self { key, label: label.to_string(), action: Box::new(action) }
    }

    /// An item that only closes the menu.
    pub fn cancel(label: &str) -> Self {
        Self::new('n', label, |_| Ok(None))
    }
}

pub struct Menu {
    title: &'static str,
    text: String,
    items: Vec<MenuItem>,
    cursor: usize,
    /// Whether this is the menu that asks about unsaved work before quitting.
    pub(super) asks_to_quit: bool,
}

impl Menu {
    pub fn new(title: &'static str, text: impl ToString, items: Vec<MenuItem>) -> Self {
        Self { title, text: text.to_string(), items, cursor: 0, asks_to_quit: false }
    }

    /// Starts with the cursor on the item with this index.
    pub fn at(self, cursor: usize) -> Self {
        Self { cursor, ..self }
    }

    /// The question and its items as running text, for a terminal that is too small for the box.
    pub fn in_a_sentence(&self) -> String {
        let items = self.items.iter().map(|item| format!("{}: {}.", item.key, item.label));
        format!("{} {}", self.text, joined(items, " "))
    }

    /// Runs the item with this index. If there is none, the menu stays open.
    fn choose(mut self, app: &mut App, index: usize) -> Reply {
        if index >= self.items.len() {
            return app.show(self);
        }
        let item = self.items.swap_remove(index);
        (item.action)(app)
    }

    fn press(self, app: &mut App, key: KeyCode) -> Reply {
        if key == KeyCode::Char('q') {
            // The menu goes back first, since quitting looks at whether it has already asked.
            app.show(self)?;
            return (QUIT.run)(app);
        }
        match self.items.iter().position(|item| key == KeyCode::Char(item.key)) {
            Some(index) => self.choose(app, index),
            None => app.show(self),
        }
    }

    /// The label is padded to `width`, so that the whole row is lit and can be clicked.
    fn item_line(&self, index: usize, width: usize) -> Line {
        let item = &self.items[index];
        let is_current = index == self.cursor;
        let label_role = if is_current { Role::Accent } else { Role::Text };
        let key = ink(format!(" {} ", item.key), Role::Accent);
        let room = width.saturating_sub(ITEM_MARGINS.into());
        let shown = ink(&item.label, label_role).within(room).text;
        let label = ink(format!(" {shown:width$}"), label_role);

        let target = Target::Choose(index);
        vec![key.reversed_if(is_current).hits(target), label.reversed_if(is_current).hits(target)]
    }
}

impl Dialog for Menu {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&LIST, &ACCEPTING];
        GROUPS
    }

    fn update(mut self: Box<Self>, app: &mut App, request: Request) -> Reply {
        let cursor = self.cursor;
        match request {
            Request::Accept => self.choose(app, cursor),
            Request::Choose(index) => self.choose(app, index),
            Request::Key(key) => self.press(app, key.code),
            Request::Move(direction, rows) => {
                self.cursor = direction.moved(cursor, rows).min(self.items.len() - 1);
                app.show(*self)
            }
            Request::Paste(_) => app.show(*self),
        }
    }

    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let widest_label = self.items.iter().map(|item| item.label.width() as u16).max();
        let width = (widest_label.unwrap_or(0) + ITEM_MARGINS).max(NARROWEST).min(screen.width);

        let mut lines = wrapped(&self.text, Role::Text, width.saturating_sub(FRAME_COLUMNS));
        lines.truncate(MOST_TEXT_LINES);
        lines.push(Line::new());
        let cursor_line = lines.len() + self.cursor;
        for index in 0..self.items.len() {
            lines.push(self.item_line(index, width.into()));
        }

        // It scrolls only as far as it must to show the cursor.
        let panel = centred(screen, width, lines.len());
        let rows_to_cursor = cursor_line + 1 + usize::from(FRAME_ROWS);
        let first = rows_to_cursor.saturating_sub(panel.height.into());
        draw_scrolled(painter, panel, self.title, &lines, first);
    }
}
