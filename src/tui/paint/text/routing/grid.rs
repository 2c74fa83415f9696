//! The record of what each cell of a figure is used for.

use super::cell_rect::{CellRect, GridCell};
use crate::tui::paint::text::symbols::BoxCorner;

/// The shape of a line in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinePiece {
    /// `─`
    Across,
    /// `│`
    Down,
    Corner(BoxCorner),
    /// `╲`
    Falling,
    /// `╱`
    Rising,
    /// `_`, which carries a shallow slant along to its next row, like the tread of a stair.
    Tread,
}

#[derive(Clone, Copy)]
pub struct RouteCell {
    pub cell: GridCell,
    pub piece: LinePiece,
}

/// The cells of a link's line, from its first end to its second.
pub type Route = Vec<RouteCell>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellUse {
    Free,
    /// The cell is empty but next to a node, so a line that is only passing would seem to touch it.
    BesideNode,
    /// Nothing more can go here: it holds a node, a caption or a crossing, or is off the grid.
    Taken,
    /// The end of a one-way link. No line may cross it, but a caption may lie against it.
    Arrow,
    Line(LinePiece),
}

#[derive(Clone)]
pub struct LinkGrid {
    /// Its columns and rows.
    pub size: [i32; 2],
    cells: Vec<CellUse>,
    /// How often the lines laid so far cross.
    pub crossings: usize,
}

impl LinePiece {
    pub fn is_corner(self) -> bool {
        matches!(self, Self::Corner(_))
    }
}

impl LinkGrid {
    /// A grid that holds these nodes and no lines.
    pub fn new(size: [i32; 2], nodes: &[CellRect]) -> Self {
        let cells = vec![CellUse::Free; (size[0] * size[1]) as usize];
        let mut grid = Self { size, cells, crossings: 0 };
        for node in nodes {
            grid.fill(node.grown(), CellUse::BesideNode);
        }
        // This is a second pass, so that no node's surround is written over another node.
        for &node in nodes {
            grid.fill(node, CellUse::Taken);
        }
        grid
    }

    fn index(&self, [x, y]: GridCell) -> Option<usize> {
        let [columns, rows] = self.size;
        let is_on_grid = (0..columns).contains(&x) && (0..rows).contains(&y);
        if is_on_grid { Some((y * columns + x) as usize) } else { None }
    }

    pub fn at(&self, cell: GridCell) -> CellUse {
        self.index(cell).map_or(CellUse::Taken, |index| self.cells[index])
    }

    pub fn is_empty(&self, cell: GridCell) -> bool {
        matches!(self.at(cell), CellUse::Free | CellUse::BesideNode)
    }

    /// Does nothing to a cell that is off the grid.
    pub fn set(&mut self, cell: GridCell, new_use: CellUse) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = new_use;
        }
    }

    pub fn fill(&mut self, rect: CellRect, new_use: CellUse) {
        for cell in rect.cells() {
            self.set(cell, new_use);
        }
    }

    /// Adds a line. Each stretch of cells that it shares with earlier lines is one crossing.
    pub fn lay(&mut self, route: &Route) {
        let mut was_crossing = false;
        for &RouteCell { cell, piece } in route {
            let is_crossing = !self.is_empty(cell);
            if is_crossing && !was_crossing {
                self.crossings += 1;
            }
            was_crossing = is_crossing;
            self.set(cell, if is_crossing { CellUse::Taken } else { CellUse::Line(piece) });
        }
    }
}
