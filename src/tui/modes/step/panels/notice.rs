//! What there is to read when a program has no moves: its compiler's messages, or how to log.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::puzzle::replay::Notice;
use crate::tui::modes::step::watching::READ_MESSAGES;
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS, legend_button};
use crate::tui::paint::{Line, Painter, padded, wrapped};

/// No screen has room for more, and a compiler may print thousands.
const MOST_LINES: usize = 500;

/// It takes up to half of the `body`.
pub fn height(notice: &Notice, body: Rect) -> u16 {
    let rows = lines(&notice.lines, body.width.saturating_sub(FRAME_COLUMNS)).len() as u16;
    rows.saturating_add(FRAME_ROWS).min(body.height / 2)
}

pub fn draw(painter: &mut Painter, panel: Rect, notice: &Notice) {
    let area = padded(painter.panel(panel, &notice.title));
    let lines = lines(&notice.lines, area.width);
    painter.lines(area, &lines);
    if lines.len() > area.height.into() {
        painter.legend(panel, [legend_button(&READ_MESSAGES, "read it all")]);
    }
}

/// Each text on lines of its own, as it was written.
pub fn lines(texts: &[String], width: u16) -> Vec<Line> {
    let wrapped = texts.iter().flat_map(|text| wrapped(text, Role::Strong, width));
    let verbatim = |line: Line| line.into_iter().map(|ink| ink.verbatim_if(true)).collect();
    wrapped.take(MOST_LINES).map(verbatim).collect()
}
