//! A panel of paragraphs.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS};
use crate::tui::paint::paging::draw_page_of_lines;
use crate::tui::paint::{Line, Painter, flowed, padded, split_bottom, wrapped};

#[derive(Default)]
pub struct Prose {
    /// They have a blank line between them if there is room.
    pub paragraphs: Vec<(String, Role)>,
    /// Buttons and the like, which go at the bottom of the panel.
    pub footing: Vec<Line>,
}

impl Prose {
    /// Adds a paragraph.
    pub fn say(&mut self, text: impl ToString, role: Role) {
        self.paragraphs.push((text.to_string(), role));
    }

    /// The lines of each paragraph.
    fn wrapped(&self, width: u16) -> Vec<Vec<Line>> {
        self.paragraphs.iter().map(|(text, role)| wrapped(text, *role, width)).collect()
    }

    /// The height of a panel this wide that holds it with no blank lines.
    pub fn least_height(&self, panel_width: u16) -> u16 {
        let width = panel_width.saturating_sub(FRAME_COLUMNS);
        let text_rows = self.wrapped(width).concat().len();
        let footing_rows = flowed(self.footing.clone(), width).len();
        (text_rows + footing_rows) as u16 + FRAME_ROWS
    }

    /// The height of a panel this wide that holds it with a blank line between all its parts.
    pub fn height(&self, panel_width: u16) -> u16 {
        let mut parts = self.paragraphs.len() as u16;
        if !self.footing.is_empty() {
            parts += 1;
        }
        self.least_height(panel_width) + parts.saturating_sub(1)
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        let area = self.draw_frame(painter, panel, title);
        painter.lines(area, &self.lines(area));
    }

    /// Text that does not fit is shown a page at a time. This draws the page that has `line`.
    pub fn draw_paged(&self, painter: &mut Painter, panel: Rect, title: &str, line: usize) {
        let area = self.draw_frame(painter, panel, title);
        draw_page_of_lines(painter, panel, area, &self.lines(area), line);
    }

    /// Draws the border and the footing, and returns the place for the text.
    fn draw_frame(&self, painter: &mut Painter, panel: Rect, title: &str) -> Rect {
        let area = padded(painter.panel(panel, title));
        let footing = flowed(self.footing.clone(), area.width);
        let [text_area, footing_area] = split_bottom(area, footing.len() as u16);
        painter.lines(footing_area, &footing);
        text_area
    }

    fn lines(&self, area: Rect) -> Vec<Line> {
        let paragraphs = self.wrapped(area.width);
        let spaced = paragraphs.join(&Line::new());
        let has_room_for_gaps = spaced.len() <= area.height.into();
        if has_room_for_gaps { spaced } else { paragraphs.concat() }
    }
}
