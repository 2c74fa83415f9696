//! A cost for each cell of a rectangle, in rows that a processor can work along many cells at a time.

use std::ops::{Index, IndexMut};

use super::cell_rect::{CellRect, GridCell};

/// Costs are kept this narrow so that eight fit one vector register.
pub type CellCost = i16;

/// The cost of what is not allowed. No line costs as much, and two of these add up without overflow.
pub const BLOCKED: CellCost = CellCost::MAX / 2;

pub fn cell_cost(cost: u32) -> CellCost {
    cost.min(BLOCKED as u32) as CellCost
}

pub struct CostSheet {
    area: CellRect,
    /// Row by row.
    costs: Vec<CellCost>,
}

impl CostSheet {
    pub fn filled(area: CellRect, cost: CellCost) -> Self {
        Self { area, costs: vec![cost; area.cell_count()] }
    }

    /// A copy of the part that lies in `area`, which must be inside this sheet.
    pub fn cropped(&self, area: CellRect) -> Self {
        let mut costs = Vec::with_capacity(area.cell_count());
        for y in area.rows() {
            let start = self.place([area.top_left[0], y]);
            costs.extend_from_slice(&self.costs[start..][..area.size[0] as usize]);
        }
        Self { area, costs }
    }

    fn place(&self, [x, y]: GridCell) -> usize {
        let [left, top] = self.area.top_left;
        ((y - top) * self.width() as i32 + x - left) as usize
    }

    fn width(&self) -> usize {
        self.area.size[0] as usize
    }

    pub fn all(&self) -> &[CellCost] {
        &self.costs
    }

    pub fn all_mut(&mut self) -> &mut [CellCost] {
        &mut self.costs
    }

    pub fn row(&self, y: i32) -> &[CellCost] {
        let start = self.place([self.area.top_left[0], y]);
        &self.costs[start..][..self.width()]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [CellCost] {
        let start = self.place([self.area.top_left[0], y]);
        let width = self.width();
        &mut self.costs[start..][..width]
    }

    /// A row and the one below it.
    pub fn two_rows_mut(&mut self, y: i32) -> (&mut [CellCost], &mut [CellCost]) {
        let start = self.place([self.area.top_left[0], y]);
        let width = self.width();
        self.costs[start..][..2 * width].split_at_mut(width)
    }
}

impl Index<GridCell> for CostSheet {
    type Output = CellCost;

    fn index(&self, cell: GridCell) -> &CellCost {
        &self.costs[self.place(cell)]
    }
}

impl IndexMut<GridCell> for CostSheet {
    fn index_mut(&mut self, cell: GridCell) -> &mut CellCost {
        let place = self.place(cell);
        &mut self.costs[place]
    }
}
