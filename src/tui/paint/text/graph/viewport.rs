//! The part of a figure's grid that is on the screen, and the drawing of nodes on it.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use crate::figure::{Mark, Node, Role, Stroke};
use crate::search::Pick;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::painter::Painter;
use crate::tui::paint::text::routing::{CellRect, GridCell, LinkGrid};
use crate::tui::paint::text::symbols::{BoxCorner, LineGlyphs, marked};

/// Draws at cells of the grid, and drops whatever falls outside its area of the screen.
pub struct GraphViewport<'a, 'b> {
    painter: &'a mut Painter<'b>,
    area: Rect,
    /// The cell of the grid that shows at the top left of the area.
    first_cell: GridCell,
    pub grid: &'a LinkGrid,
}

impl<'a, 'b> GraphViewport<'a, 'b> {
    pub fn new(
        painter: &'a mut Painter<'b>,
        area: Rect,
        first_cell: GridCell,
        grid: &'a LinkGrid,
    ) -> Self {
        Self { painter, area, first_cell, grid }
    }

    /// Where a cell of the grid is on the screen, if it is on show.
    fn position(&self, [x, y]: GridCell) -> Option<Position> {
        let column = u16::try_from(x - self.first_cell[0]).ok()?;
        let row = u16::try_from(y - self.first_cell[1]).ok()?;
        let at = Position::new(self.area.x.checked_add(column)?, self.area.y.checked_add(row)?);
        if self.area.contains(at) { Some(at) } else { None }
    }

    /// Writes one character. A click on it picks `pick`, if there is one.
    pub fn put(&mut self, cell: GridCell, letter: char, role: Role, pick: Option<Pick>) {
        let Some(at) = self.position(cell) else { return };
        self.painter.put(at, letter, role);
        if let Some(pick) = pick {
            self.painter.region(Rect::new(at.x, at.y, 1, 1), Target::Pick(pick));
        }
    }

    /// Writes text from `cell` onwards, if that cell is on show.
    pub fn write(&mut self, cell: GridCell, ink: Ink) {
        let Some(at) = self.position(cell) else { return };
        let rest_of_row = Rect::new(at.x, at.y, self.area.right() - at.x, 1);
        self.painter.line(rest_of_row, &[ink]);
    }

    pub fn draw_node(&mut self, node: &Node, label: &str, rect: CellRect, outline: LineGlyphs) {
        let is_boxed = rect.size[1] > 1;
        if is_boxed {
            self.draw_box(node, rect, outline);
        }
        let role =
            if node.is_selected && node.role == Role::Strong { Role::Accent } else { node.role };
        let label = ink(marked(label, node.mark), role)
            .reversed_if(node.is_selected)
            .hits(Target::Pick(Pick::Vertex(node.vertex)));
        self.write_label(rect, label);
    }

    /// Writes a node's label in the middle of its rectangle.
    fn write_label(&mut self, rect: CellRect, label: Ink) {
        let width = label.text.width() as i32;
        let indent = (rect.size[0] - width) / 2;
        let end = rect.top_left[0] + indent + width;

        // A node that the left edge cuts keeps its end, or its links would lead to nothing.
        let columns_to_end = (end - self.first_cell[0]).max(0);
        let label = label.ending_within(columns_to_end as usize);
        let start = end - label.text.width() as i32;
        // The mark on a label that was cut is not the user's text, so `--ascii` must replace it.
        let is_whole = !label.text.contains('…');
        self.write([start, rect.middle()[1]], label.verbatim_if(is_whole));
    }

    fn draw_box(&mut self, node: &Node, rect: CellRect, outline: LineGlyphs) {
        let glyphs = if node.mark == Mark::Fault { LineGlyphs::of(Stroke::Bold) } else { outline };
        let [left, top] = rect.top_left;
        let [right, bottom] = rect.bottom_right();
        let top_middle = [rect.middle()[0], top];
        for [x, y] in rect.cells() {
            let is_side = x == left || x == right;
            let is_top_or_bottom = y == top || y == bottom;
            let letter = if is_side && is_top_or_bottom {
                let has_arm_up = y == bottom;
                let has_arm_left = x == right;
                glyphs.corner(BoxCorner::with_arms(has_arm_up, has_arm_left))
            } else if is_side {
                glyphs.down
            } else if node.mark == Mark::Opened && [x, y] == top_middle {
                // An opened ring has a gap in it.
                ' '
            } else if is_top_or_bottom {
                glyphs.across
            } else {
                ' '
            };
            self.put([x, y], letter, node.role, Some(Pick::Vertex(node.vertex)));
        }
    }
}
