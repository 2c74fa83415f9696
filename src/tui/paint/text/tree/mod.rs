//! The search tree in text: a diagram where there is room, and otherwise an outline.

mod diagram;
mod label;
mod outline;

use ratatui::layout::Rect;

use crate::search::Tree;
use crate::tui::paint::painter::Painter;

pub fn draw(painter: &mut Painter, area: Rect, tree: &Tree) {
    if diagram::fits(area, tree) {
        diagram::draw(painter, area, tree);
    } else {
        outline::draw(painter, area, tree);
    }
}
