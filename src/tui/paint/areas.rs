//! Dividing an area of the screen. A part that does not fit is cut short, or is empty.

use ratatui::layout::{Margin, Rect};

/// A sidebar takes this many tenths of the width.
const SIDEBAR_TENTHS: u16 = 3;
/// Longer lines are hard to read.
const WIDEST_SIDEBAR: u16 = 60;

/// One row of `area`, counting from 0 at its top.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect::new(area.x, area.y.saturating_add(index), area.width, 1).intersection(area)
}

/// `area` less a column on each side.
pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// The part of a panel that lies inside its border.
pub(super) fn inside_border(panel: Rect) -> Rect {
    panel.inner(Margin::new(1, 1))
}

/// Returns the top `height` rows, and then the rest.
pub fn split_top(area: Rect, height: u16) -> [Rect; 2] {
    let height = height.min(area.height);
    let top = Rect { height, ..area };
    let rest = Rect { y: area.y + height, height: area.height - height, ..area };
    [top, rest]
}

/// Returns the rest, and then the bottom `height` rows.
pub fn split_bottom(area: Rect, height: u16) -> [Rect; 2] {
    split_top(area, area.height.saturating_sub(height))
}

/// Returns the rest, and then the rightmost `width` columns.
pub fn split_right(area: Rect, width: u16) -> [Rect; 2] {
    let rest = Rect { width: area.width.saturating_sub(width), ..area };
    let right = Rect { x: area.x + rest.width, width: area.width - rest.width, ..area };
    [rest, right]
}

/// Splits off a column for words on the right of a drawing. It is at least `least` wide.
pub fn with_sidebar(area: Rect, least: u16) -> [Rect; 2] {
    let comfortable = (area.width * SIDEBAR_TENTHS / 10).min(WIDEST_SIDEBAR);
    split_right(area, comfortable.max(least))
}
