//! A question that is answered with a line of text.

use ratatui::layout::Rect;

use super::frame::centred;
use super::line::TextLine;
use super::{ACCEPTING, Dialog, Request};
use crate::figure::Role;
use crate::tui::commands::Group;
use crate::tui::paint::frame::FRAME_COLUMNS;
use crate::tui::paint::{Painter, error_lines, wrapped};
use crate::tui::{App, Reply};
use crate::words::excerpt;

/// Acts on the line that was entered, or refuses it.
type LineHandler = Box<dyn Fn(&mut App, &str) -> Reply>;

pub struct Prompt {
    title: String,
    advice: String,
    line: TextLine,
    /// Why the line was refused. It is shown in place of the advice until the next key.
    error: Option<String>,
    on_accept: LineHandler,
}

impl Prompt {
    pub fn new(
        title: impl ToString,
        advice: impl ToString,
        suggestion: &str,
        on_accept: impl Fn(&mut App, &str) -> Reply + 'static,
    ) -> Self {
        Self {
            title: title.to_string(),
            advice: advice.to_string(),
            line: TextLine::suggesting(suggestion),
            error: None,
            on_accept: Box::new(on_accept),
        }
    }

    pub fn with_error(self, error: String) -> Self {
        Self { error: Some(error), ..self }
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

    fn update(mut self: Box<Self>, app: &mut App, request: Request) -> Reply {
        if !matches!(request, Request::Accept) {
            self.error = self.line.edit(&request).err();
            return app.show(*self);
        }
        let reply = (self.on_accept)(app, self.line.text().trim());
        match reply {
            Ok(remark) => Ok(remark),
            // A refused line stays open with its cause, so that nothing typed is lost.
            Err(cause) => app.show(self.with_error(cause)),
        }
    }

    fn draw(&self, painter: &mut Painter, screen: Rect, _: &App) {
        let width = screen.width.saturating_sub(FRAME_COLUMNS);
        let mut lines = vec![self.line.shown(width, "")];
        match &self.error {
            Some(error) => lines.extend(error_lines(error, Role::Bad, width)),
            None => lines.extend(wrapped(&self.advice, Role::Muted, width)),
        }

        // The box sits at the bottom, so that the puzzle stays in view.
        let mut panel = centred(screen, screen.width, lines.len());
        panel.y = screen.bottom() - panel.height;
        let inside = painter.dialog(panel, &self.title);
        painter.lines(inside, &lines);
    }
}

/// Reads a number whose digits may be grouped by commas, underscores or spaces.
pub fn whole_number(text: &str) -> Result<u64, String> {
    let digits = text.replace([',', '_', ' '], "");
    digits.parse().map_err(|_| format!("\"{}\" is not a whole number in range.", excerpt(text)))
}
