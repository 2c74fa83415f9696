//! The frame that every panel and dialog has: the room that it takes, and the buttons on its bottom edge.

use super::ink::{Line, button};
use crate::tui::commands::Command;

/// The rows that a panel's top and bottom edges take together.
pub const FRAME_ROWS: u16 = 2;
/// The columns that a panel's edges and the padding inside them take together.
pub const FRAME_COLUMNS: u16 = 4;
/// A panel with fewer rows or columns than this has no inside.
pub const SMALLEST_PANEL: u16 = 3;

/// A button without the gap after it, since a legend spaces its own items.
pub fn legend_button(command: &'static Command, label: &str) -> Line {
    let mut line = button(command, label);
    line.pop();
    line
}
