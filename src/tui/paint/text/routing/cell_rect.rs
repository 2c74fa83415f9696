//! Cells and rectangles of the grid on which a figure is laid out.

use std::ops::Range;

/// A column and a row. They are signed, so that a cell off the grid can be named.
pub type GridCell = [i32; 2];

/// A cell is about twice as tall as it is wide, so a row is as long as this many columns.
pub const COLUMNS_PER_ROW: u32 = 2;

/// The cells that a node or a caption takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRect {
    pub top_left: GridCell,
    /// Its columns and rows.
    pub size: [i32; 2],
}

impl CellRect {
    pub fn of_cell(cell: GridCell) -> Self {
        Self { top_left: cell, size: [1, 1] }
    }

    pub fn centred_on([x, y]: GridCell, size: [i32; 2]) -> Self {
        Self { top_left: [x - size[0] / 2, y - size[1] / 2], size }
    }

    /// Its last cell, which is inside it.
    pub fn bottom_right(self) -> GridCell {
        [self.top_left[0] + self.size[0] - 1, self.top_left[1] + self.size[1] - 1]
    }

    pub fn middle(self) -> GridCell {
        [self.top_left[0] + self.size[0] / 2, self.top_left[1] + self.size[1] / 2]
    }

    pub fn contains(self, [x, y]: GridCell) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }

    /// The same rectangle with one more cell on every side.
    pub fn grown(self) -> Self {
        Self { top_left: self.top_left.map(|at| at - 1), size: self.size.map(|side| side + 2) }
    }

    /// The same rectangle with one more column on each side.
    pub fn widened(self) -> Self {
        let [left, top] = self.top_left;
        Self { top_left: [left - 1, top], size: [self.size[0] + 2, self.size[1]] }
    }

    /// How many columns and rows lie between two rectangles. An overlap is negative.
    pub fn gaps(self, other: Self) -> [i32; 2] {
        [self.gap(other, 0), self.gap(other, 1)]
    }

    fn gap(self, other: Self, axis: usize) -> i32 {
        let after_other = self.top_left[axis] - other.bottom_right()[axis];
        let before_other = other.top_left[axis] - self.bottom_right()[axis];
        after_other.max(before_other) - 1
    }

    /// The length of the gap between two rectangles along the grid, in columns.
    pub fn distance(self, other: Self) -> u32 {
        let [across, down] = self.gaps(other);
        across.max(0) as u32 + COLUMNS_PER_ROW * down.max(0) as u32
    }

    pub fn cell_count(self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }

    pub fn columns(self) -> Range<i32> {
        self.top_left[0]..self.top_left[0] + self.size[0]
    }

    pub fn rows(self) -> Range<i32> {
        self.top_left[1]..self.top_left[1] + self.size[1]
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = GridCell> {
        self.rows().flat_map(move |y| self.columns().map(move |x| [x, y]))
    }
}
