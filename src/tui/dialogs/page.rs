//! A page of text to read.

use ratatui::layout::Rect;

use super::{Dialog, LIST, READING, Request, centred, scroll, scrolled};
use crate::figure::Role;
use crate::tui::commands::Group;
use crate::tui::paint::{Line, Painter, error_lines};
use crate::tui::{App, Reply};

/// Its lines, for a screen of some width, and the width of the box round them.
type Content = Box<dyn Fn(&App, u16) -> (Vec<Line>, u16)>;

pub struct Page {
    title: &'static str,
    content: Content,
    first: usize,
}

impl Page {
    pub fn new(title: &'static str, paragraphs: Vec<String>) -> Self {
        Self::made_by(title, move |_, columns| {
            let width = columns.min(76);
            let each: Vec<_> = paragraphs
                .iter()
                .map(|text| error_lines(text, Role::Text, width.saturating_sub(4)))
                .collect();
            (each.join(&Line::new()), width)
        })
    }

    pub fn made_by(
        title: &'static str,
        content: impl Fn(&App, u16) -> (Vec<Line>, u16) + 'static,
    ) -> Self {
        Self { title, content: Box::new(content), first: 0 }
    }
}

impl Dialog for Page {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&LIST, &READING];
        GROUPS
    }

    fn update(self: Box<Self>, app: &mut App, request: Request) -> Reply {
        app.show(Self { first: scroll(self.first, app, &request), ..*self })
    }

    fn draw(&self, painter: &mut Painter, screen: Rect, app: &App) {
        let (lines, width) = (self.content)(app, screen.width);
        scrolled(painter, centred(screen, width, lines.len()), self.title, &lines, self.first);
    }
}
