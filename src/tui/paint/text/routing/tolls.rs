//! What it costs a line to pass through each cell, kept up to date as lines are laid and lifted.

use super::cell_rect::{CellRect, GridCell};
use super::cost_sheet::{BLOCKED, CellCost, CostSheet, cell_cost};
use super::costs::{COLUMN_COST, ROW_COST, passing_cost};
use super::grid::{LinkGrid, Route};

/// The [`passing_cost`] of every cell, for a level line and for an upright one.
pub struct Tolls {
    pub level: CostSheet,
    pub upright: CostSheet,
}

impl Tolls {
    /// The tolls of a grid that holds these nodes and no lines.
    pub fn new(grid: &LinkGrid, nodes: &[CellRect]) -> Self {
        let mut tolls = Self {
            level: CostSheet::filled(grid.area(), cell_cost(COLUMN_COST)),
            upright: CostSheet::filled(grid.area(), cell_cost(ROW_COST)),
        };
        for node in nodes {
            tolls.update_area(grid, node.grown());
        }
        tolls
    }

    pub fn cropped(&self, area: CellRect) -> Self {
        Self { level: self.level.cropped(area), upright: self.upright.cropped(area) }
    }

    /// Follows a change to the ground of an area.
    pub fn update_area(&mut self, grid: &LinkGrid, area: CellRect) {
        for cell in area.cells() {
            self.update_level(grid, cell);
            self.update_upright(grid, cell);
        }
    }

    /// Follows the laying or lifting of a route, which also crowds the cells on each side of it.
    pub fn update_along(&mut self, grid: &LinkGrid, route: &Route) {
        for step in route {
            let [x, y] = step.cell;
            for offset in [-1, 0, 1] {
                self.update_level(grid, [x, y + offset]);
                self.update_upright(grid, [x + offset, y]);
            }
        }
    }

    fn update_level(&mut self, grid: &LinkGrid, cell: GridCell) {
        if grid.area().contains(cell) {
            self.level[cell] = toll(grid, cell, false);
        }
    }

    fn update_upright(&mut self, grid: &LinkGrid, cell: GridCell) {
        if grid.area().contains(cell) {
            self.upright[cell] = toll(grid, cell, true);
        }
    }
}

fn toll(grid: &LinkGrid, cell: GridCell, is_upright: bool) -> CellCost {
    passing_cost(grid, cell, is_upright).map_or(BLOCKED, cell_cost)
}
