//! A page of text to read.

use ratatui::layout::Rect;

use super::frame::{centred, draw_scrolled};
use super::{Dialog, LIST, READING, Request};
use crate::figure::Role;
use crate::tui::commands::Group;
use crate::tui::paint::frame::FRAME_COLUMNS;
use crate::tui::paint::{Line, Painter, error_lines};
use crate::tui::{App, Reply};

/// The widest box for paragraphs, since longer lines are hard to read.
const WIDEST: u16 = 76;

/// A page's text, laid out for one width of screen.
pub struct PageText {
    pub lines: Vec<Line>,
    /// The width of the box round the lines.
    pub width: u16,
}

/// Lays the text out for a screen of some columns. It runs for each frame, since that may change.
type PageLayout = Box<dyn Fn(&App, u16) -> PageText>;

pub struct Page {
    title: &'static str,
    lay_out: PageLayout,
    /// The index of the first line on show.
    first_line: usize,
}

impl Page {
    pub fn new(title: &'static str, paragraphs: Vec<String>) -> Self {
        Self::made_by(title, move |_, columns| lay_out_paragraphs(&paragraphs, columns))
    }

    pub fn made_by(title: &'static str, lay_out: impl Fn(&App, u16) -> PageText + 'static) -> Self {
        Self { title, lay_out: Box::new(lay_out), first_line: 0 }
    }
}

fn lay_out_paragraphs(paragraphs: &[String], columns: u16) -> PageText {
    let width = columns.min(WIDEST);
    let text_width = width.saturating_sub(FRAME_COLUMNS);
    // A paragraph may be a file's error, whose quoted line must not be wrapped.
    let blocks: Vec<Vec<Line>> =
        paragraphs.iter().map(|text| error_lines(text, Role::Text, text_width)).collect();
    PageText { lines: blocks.join(&Line::new()), width }
}

impl Dialog for Page {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&LIST, &READING];
        GROUPS
    }

    fn update(mut self: Box<Self>, app: &mut App, request: Request) -> Reply {
        if let Request::Move(direction, rows) = request {
            let text = &app.hits.dialog_rows;
            let furthest = text.total.saturating_sub(text.shown.len());
            self.first_line = direction.moved(self.first_line, rows).min(furthest);
        }
        app.show(*self)
    }

    fn draw(&self, painter: &mut Painter, screen: Rect, app: &App) {
        let text = (self.lay_out)(app, screen.width);
        let panel = centred(screen, text.width, text.lines.len());
        draw_scrolled(painter, panel, self.title, &text.lines, self.first_line);
    }
}
