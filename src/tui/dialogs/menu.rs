//! A question that is answered by choosing from a list.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{ACCEPTING, Dialog, LIST, Request, centred, scrolled};
use crate::figure::Role;
use crate::tui::commands::Group;
use crate::tui::paint::{Line, Painter, Target, ink, wrapped};
use crate::tui::{App, Reply};
use crate::words::joined;

type Then = Box<dyn FnOnce(&mut App) -> Reply>;

pub struct Item {
    key: char,
    label: String,
    then: Then,
}

pub struct Menu {
    pub title: &'static str,
    text: String,
    items: Vec<Item>,
    cursor: usize,
}

impl Item {
    pub fn new(
        key: char,
        label: impl ToString,
        then: impl FnOnce(&mut App) -> Reply + 'static,
    ) -> Self {
        Self { key, label: label.to_string(), then: Box::new(then) }
    }

    pub fn cancel(label: &str) -> Self {
        Self::new('n', label, |_| Ok(None))
    }
}

impl Menu {
    pub fn new(title: &'static str, text: impl ToString, items: Vec<Item>) -> Self {
        Self { title, text: text.to_string(), items, cursor: 0 }
    }

    pub fn at(self, cursor: usize) -> Self {
        Self { cursor, ..self }
    }

    /// For a terminal that is too small for the box.
    pub fn in_a_sentence(&self) -> String {
        format!(
            "{} {}",
            self.text,
            joined(self.items.iter().map(|item| format!("{}: {}.", item.key, item.label)), " ")
        )
    }
}

impl Dialog for Menu {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&LIST, &ACCEPTING];
        GROUPS
    }

    fn update(mut self: Box<Self>, app: &mut App, request: Request) -> Reply {
        let chosen = match request {
            Request::Accept => Some(self.cursor),
            Request::Choose(index) => Some(index).filter(|&index| index < self.items.len()),
            Request::Key(key) if key.code == KeyCode::Char('q') => {
                return app.show(*self).and_then(|_| super::unsaved::quit(app));
            }
            Request::Key(key) => {
                self.items.iter().position(|item| key.code == KeyCode::Char(item.key))
            }
            Request::Move(direction, rows) => {
                self.cursor = direction.moved(self.cursor, rows).min(self.items.len() - 1);
                None
            }
            Request::Paste(_) => None,
        };
        match chosen {
            Some(index) => (self.items.swap_remove(index).then)(app),
            None => app.show(*self),
        }
    }

    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let width = self
            .items
            .iter()
            .map(|item| item.label.width() as u16 + 10)
            .fold(56, u16::max)
            .min(screen.width);
        let mut lines = wrapped(&self.text, Role::Text, width.saturating_sub(4));
        lines.truncate(7);
        lines.push(Line::new());
        let first = lines.len();
        for (index, item) in self.items.iter().enumerate() {
            let is_current = index == self.cursor;
            let label = ink(
                format!(" {:1$}", item.label, width.into()),
                if is_current { Role::Accent } else { Role::Text },
            );
            let inks = [ink(format!(" {} ", item.key), Role::Accent), label];
            lines.push(
                inks.map(|ink| ink.reversed_if(is_current).hits(Target::Choose(index))).to_vec(),
            );
        }
        let panel = centred(screen, width, lines.len());
        scrolled(
            painter,
            panel,
            self.title,
            &lines,
            (first + self.cursor + 3).saturating_sub(panel.height.into()),
        );
    }
}
