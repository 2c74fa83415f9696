//! The evenly spaced slots in which nodes are lined up.

use crate::tui::paint::text::routing::{COLUMNS_PER_ROW, GridCell};

/// A node's reach is a column for this many rows of the grid, within these limits.
const ROWS_PER_COLUMN_OF_REACH: f64 = 4.5;
const LEAST_REACH: f64 = 5.0;
const MOST_REACH: f64 = 9.0;

/// A column and a row of the lattice.
pub type LatticeSlot = [i32; 2];

/// The measurements of a lattice across or down, in cells.
#[derive(Clone, Copy)]
pub struct LatticeAxis {
    /// The size of the grid.
    pub length: i32,
    /// The size of the largest node.
    pub node: i32,
    /// The least room between two nodes.
    pub gap: i32,
    /// How many slots there are.
    pub count: i32,
}

impl LatticeAxis {
    /// An axis with as many slots as fit.
    pub fn finest(length: i32, node: i32, gap: i32) -> Self {
        Self { length, node, gap, count: (length + gap) / (node + gap) }
    }

    /// The same with one slot fewer, so that one of the two has a slot in the very middle.
    pub fn coarser(self) -> Self {
        Self { count: (self.count - 1).max(0), ..self }
    }

    /// The least distance between the middles of two nodes.
    pub fn pitch(self) -> i32 {
        self.node + self.gap
    }

    /// The middle cell of a slot. The slots share out the grid.
    fn middle(self, slot: i32) -> i32 {
        ((2 * slot + 1) * (self.length + self.gap) / self.count - self.gap) / 2
    }
}

pub struct Lattice {
    pub axes: [LatticeAxis; 2],
    /// The middle cell of each of its columns, and of each of its rows.
    middles: [Vec<i32>; 2],
    /// The move, in columns, that counts as a drift of 1.
    reach: f64,
}

impl Lattice {
    pub fn new(axes: [LatticeAxis; 2]) -> Self {
        let reach = f64::from(axes[1].length) / ROWS_PER_COLUMN_OF_REACH;
        let middles = axes.map(|axis| (0..axis.count).map(|slot| axis.middle(slot)).collect());
        Self { axes, middles, reach: reach.clamp(LEAST_REACH, MOST_REACH) }
    }

    pub fn slot_count(&self) -> usize {
        (self.axes[0].count * self.axes[1].count) as usize
    }

    /// Every slot, row by row.
    pub fn slots(&self) -> impl Iterator<Item = LatticeSlot> {
        let [columns, rows] = self.axes.map(|axis| axis.count);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [column, row]))
    }

    /// A slot's place among [`Self::slots`], or `None` if the lattice has no such slot.
    pub fn index(&self, [column, row]: LatticeSlot) -> Option<usize> {
        let [columns, rows] = self.axes.map(|axis| axis.count);
        let is_inside = (0..columns).contains(&column) && (0..rows).contains(&row);
        if is_inside { Some((row * columns + column) as usize) } else { None }
    }

    pub fn middle(&self, [column, row]: LatticeSlot) -> GridCell {
        [self.middles[0][column as usize], self.middles[1][row as usize]]
    }

    /// The slot whose middle is nearest to a cell, or the first of several.
    pub fn nearest_slot(&self, cell: GridCell) -> LatticeSlot {
        [0, 1].map(|axis| {
            let distance = |&track: &i32| self.middles[axis][track as usize].abs_diff(cell[axis]);
            (0..self.axes[axis].count).min_by_key(distance).unwrap_or(0)
        })
    }

    /// How bad it is to put a node at `middle` that was drawn at `wanted`. It grows as
    /// the square of the distance, so many small moves are better than one large one.
    pub fn drift(&self, wanted: GridCell, middle: GridCell) -> f64 {
        let across = middle[0] - wanted[0];
        let down = (middle[1] - wanted[1]) * COLUMNS_PER_ROW as i32;
        f64::from(across * across + down * down) / (self.reach * self.reach)
    }
}
