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
}

#[derive(Clone, Copy)]
pub struct RouteCell {
    pub cell: GridCell,
    pub piece: LinePiece,
}

/// The cells of a link's line, from its first end to its second.
pub type Route = Vec<RouteCell>;

/// What a cell is, whatever lines pass through it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Open,
    /// It is next to a node, so a line that is only passing would seem to touch that.
    BesideNode,
    /// It is kept clear of lines for a caption.
    Reserved,
    /// It holds a node, or is off the grid.
    Solid,
}

/// The lines in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineUse {
    Empty,
    Through(LinePiece),
    /// The cell in which a line meets its node. No other may cross it there.
    End(LinePiece),
    Crossing,
}

#[derive(Clone)]
pub struct LinkGrid {
    /// Its columns and rows.
    pub size: [i32; 2],
    ground: Vec<Ground>,
    lines: Vec<LineUse>,
    /// How often its lines cross.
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
        let cell_count = (size[0] * size[1]) as usize;
        let mut grid = Self {
            size,
            ground: vec![Ground::Open; cell_count],
            lines: vec![LineUse::Empty; cell_count],
            crossings: 0,
        };
        for node in nodes {
            for cell in node.grown().cells() {
                grid.set_ground(cell, Ground::BesideNode);
            }
        }
        // This is a second pass, so that no node's surround is written over another node.
        for cell in nodes.iter().flat_map(|node| node.cells()) {
            grid.set_ground(cell, Ground::Solid);
        }
        grid
    }

    pub fn with_routes(size: [i32; 2], nodes: &[CellRect], routes: &[Route]) -> Self {
        let mut grid = Self::new(size, nodes);
        for route in routes {
            grid.lay(route);
        }
        grid
    }

    pub(super) fn area(&self) -> CellRect {
        CellRect { top_left: [0, 0], size: self.size }
    }

    fn index(&self, [x, y]: GridCell) -> Option<usize> {
        let [columns, rows] = self.size;
        let is_on_grid = x >= 0 && x < columns && y >= 0 && y < rows;
        if is_on_grid { Some((y * columns + x) as usize) } else { None }
    }

    pub(super) fn ground(&self, cell: GridCell) -> Ground {
        self.index(cell).map_or(Ground::Solid, |index| self.ground[index])
    }

    pub fn lines(&self, cell: GridCell) -> LineUse {
        self.index(cell).map_or(LineUse::Empty, |index| self.lines[index])
    }

    pub fn has_line(&self, cell: GridCell) -> bool {
        self.lines(cell) != LineUse::Empty
    }

    /// Whether a cell holds a node, or is off the grid.
    pub fn is_solid(&self, cell: GridCell) -> bool {
        self.ground(cell) == Ground::Solid
    }

    /// Whether a cell is on the grid, and holds neither a node nor a line.
    pub fn is_empty(&self, cell: GridCell) -> bool {
        !self.is_solid(cell) && !self.has_line(cell)
    }

    pub(super) fn set_ground(&mut self, cell: GridCell, ground: Ground) {
        if let Some(index) = self.index(cell) {
            self.ground[index] = ground;
        }
    }

    pub(super) fn lay(&mut self, route: &Route) {
        for (place, step) in route.iter().enumerate() {
            let Some(index) = self.index(step.cell) else { continue };
            if self.lines[index] != LineUse::Empty {
                self.lines[index] = LineUse::Crossing;
                self.crossings += 1;
            } else if place == 0 || place + 1 == route.len() {
                self.lines[index] = LineUse::End(step.piece);
            } else {
                self.lines[index] = LineUse::Through(step.piece);
            }
        }
    }

    /// Takes up a route that was laid, and leaves whole the lines that it crossed.
    pub(super) fn lift(&mut self, route: &Route) {
        for step in route {
            let Some(index) = self.index(step.cell) else { continue };
            if self.lines[index] == LineUse::Crossing {
                let is_level = step.piece == LinePiece::Across;
                let other = if is_level { LinePiece::Down } else { LinePiece::Across };
                self.lines[index] = LineUse::Through(other);
                self.crossings -= 1;
            } else {
                self.lines[index] = LineUse::Empty;
            }
        }
    }
}
