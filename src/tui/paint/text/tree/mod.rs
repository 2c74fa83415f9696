//! The search tree in text: a diagram while all of it fits, and then an outline, which holds more.

mod diagram;
mod label;
mod outline;

use ratatui::layout::Rect;

use self::diagram::TreeDiagram;
use crate::figure::Legend;
use crate::search::Tree;
use crate::tui::paint::painter::Painter;

/// Draws a tree, and returns the legend of the nodes that it shows.
pub fn draw(painter: &mut Painter, area: Rect, tree: &Tree) -> Legend {
    match TreeDiagram::fit(area, tree) {
        Some(diagram) => diagram.draw(painter),
        None => outline::draw(painter, area, tree),
    }
}
