//! The box round a dialog: where it goes, and how its lines scroll.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{PAGE_BACK, PAGE_ON};
use crate::figure::Role;
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::{Line, Painter, ShownPart, ink};

/// A box in the middle of the screen for this many lines.
pub fn centred(screen: Rect, width: u16, lines: usize) -> Rect {
    let width = width.min(screen.width);
    let height = (lines + usize::from(FRAME_ROWS)).min(screen.height.into()) as u16;
    let x = screen.x + (screen.width - width) / 2;
    let y = screen.y + (screen.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// Draws a box with the lines from `first` on. It starts earlier if that would leave rows empty.
pub fn draw_scrolled(
    painter: &mut Painter,
    panel: Rect,
    title: &str,
    lines: &[Line],
    first: usize,
) {
    let inside = painter.dialog(panel, title);
    let rows = usize::from(inside.height);
    let first = first.min(lines.len().saturating_sub(rows));
    let end = lines.len().min(first + rows);
    painter.lines(inside, &lines[first..end]);
    draw_more_marks(painter, panel, first..first + rows, lines.len());
}

/// Marks on the bottom edge that there are rows beyond those `shown`, and records how many there
/// are for the commands that scroll.
pub fn draw_more_marks(painter: &mut Painter, panel: Rect, shown: Range<usize>, total: usize) {
    let mut marks = Vec::new();
    if shown.start > 0 {
        marks.push(vec![ink("↑ more", Role::Accent).does(&PAGE_BACK)]);
    }
    if shown.end < total {
        marks.push(vec![ink("↓ more", Role::Accent).does(&PAGE_ON)]);
    }
    painter.legend(panel, marks);
    painter.hits.dialog_rows = ShownPart { shown, total };
}
