//! A question that is answered with a line of text.

use ratatui::layout::Rect;

use super::line::TextLine;
use super::{ACCEPTING, Dialog, Request, centred};
use crate::figure::Role;
use crate::tui::commands::Group;
use crate::tui::paint::{Painter, error_lines, wrapped};
use crate::tui::{App, Reply};
use crate::words::excerpt;

type Then = Box<dyn Fn(&mut App, &str) -> Reply>;

pub struct Prompt {
    title: String,
    advice: String,
    line: TextLine,
    pub error: Option<String>,
    then: Then,
}

impl Prompt {
    pub fn new(
        title: impl ToString,
        advice: impl ToString,
        suggestion: &str,
        then: impl Fn(&mut App, &str) -> Reply + 'static,
    ) -> Self {
        Self {
            title: title.to_string(),
            advice: advice.to_string(),
            line: TextLine::suggesting(suggestion),
            error: None,
            then: Box::new(then),
        }
    }
}

impl Dialog for Prompt {
    fn groups(&self) -> &'static [&'static Group] {
        static GROUPS: &[&Group] = &[&ACCEPTING];
        GROUPS
    }

    fn takes_text(&self) -> bool {
        true
    }

    /// A refused line stays open with its cause, so that nothing typed is lost.
    fn update(mut self: Box<Self>, app: &mut App, request: Request) -> Reply {
        self.error = match request {
            Request::Accept => match (self.then)(app, self.line.text().trim()) {
                Ok(remark) => return Ok(remark),
                Err(cause) => Some(cause),
            },
            _ => self.line.edit(&request).err(),
        };
        app.show(*self)
    }

    /// Sits at the bottom, so that the puzzle stays in view.
    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let width = screen.width.saturating_sub(4);
        let mut lines = vec![self.line.shown(width, "")];
        lines.extend(self.error.as_ref().map_or_else(
            || wrapped(&self.advice, Role::Muted, width),
            |error| error_lines(error, Role::Bad, width),
        ));
        let panel = centred(screen, screen.width, lines.len());
        let area = painter.dialog(Rect { y: screen.bottom() - panel.height, ..panel }, &self.title);
        painter.lines(area, &lines);
    }
}

pub fn whole_number(text: &str) -> Result<u64, String> {
    text.replace([',', '_', ' '], "")
        .parse()
        .map_err(|_| format!("\"{}\" is not a whole number in range.", excerpt(text)))
}
