//! Putting things on the screen: text in roles, hit regions, and figures as cells or as pixels.

mod ascii;
mod hits;
mod ink;
mod look;
pub mod paging;
mod painter;
mod pictures;
pub mod screenshot;
mod text;

use ratatui::layout::{Margin, Rect};

pub use self::hits::{Canvas, Hits, Target};
pub use self::ink::{Ink, Line, button, error_lines, flowed, ink, legend_key, width, wrapped};
pub use self::look::{Glyphs, Graphics, Look};
pub use self::painter::Painter;
pub use self::pictures::{Easel, Lens, Picture};
pub use self::text::{marked, tile};

/// Longer lines are hard to read.
const WIDEST_SIDEBAR: u16 = 60;

pub fn row(area: Rect, index: u16) -> Rect {
    Rect::new(area.x, area.y.saturating_add(index), area.width, 1).intersection(area)
}

pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub fn split_top(area: Rect, height: u16) -> [Rect; 2] {
    let height = height.min(area.height);
    [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
}

pub fn split_bottom(area: Rect, height: u16) -> [Rect; 2] {
    split_top(area, area.height.saturating_sub(height))
}

pub fn split_right(area: Rect, width: u16) -> [Rect; 2] {
    let left = area.width.saturating_sub(width);
    [Rect { width: left, ..area }, Rect { x: area.x + left, width: area.width - left, ..area }]
}

/// Splits off a column for words on the right of a drawing. It is at least `least` wide.
pub fn with_sidebar(area: Rect, least: u16) -> [Rect; 2] {
    let comfortable = (area.width * 3 / 10).min(WIDEST_SIDEBAR);
    split_right(area, comfortable.max(least))
}
