//! How much each feature of a line adds to the clutter of a picture.

use super::cell_rect::{COLUMNS_PER_ROW, GridCell};
use super::grid::{Ground, LinePiece, LineUse, LinkGrid, Route, RouteCell};

pub const COLUMN_COST: u32 = 2;
pub const ROW_COST: u32 = COLUMNS_PER_ROW * COLUMN_COST;
pub const BEND_COST: u32 = 14;
pub const CROSSING_COST: u32 = 44;
const BESIDE_NODE_COST: u32 = 8;
/// Upright lines side by side would look like one double line.
const BESIDE_UPRIGHT_COST: u32 = 14;
/// Level lines in neighbouring rows leave no room for a label between them.
const BESIDE_LEVEL_COST: u32 = 1;

/// What it costs a line to pass through a cell, or `None` if it may not.
pub fn passing_cost(grid: &LinkGrid, cell: GridCell, is_upright: bool) -> Option<u32> {
    let mut cost = if is_upright { ROW_COST } else { COLUMN_COST };
    match grid.ground(cell) {
        Ground::Open => {}
        Ground::BesideNode => cost += BESIDE_NODE_COST,
        Ground::Reserved | Ground::Solid => return None,
    }
    match grid.lines(cell) {
        LineUse::Empty => {}
        LineUse::Through(LinePiece::Across) if is_upright => cost += CROSSING_COST,
        LineUse::Through(LinePiece::Down) if !is_upright => cost += CROSSING_COST,
        _ => return None,
    }
    Some(cost + crowding_cost(grid, cell, is_upright))
}

/// The cost of running right beside another line.
fn crowding_cost(grid: &LinkGrid, [x, y]: GridCell, is_upright: bool) -> u32 {
    let is_harmless = |cell, crosswise| match grid.lines(cell) {
        LineUse::Empty => true,
        LineUse::Through(other) | LineUse::End(other) => other == crosswise,
        LineUse::Crossing => false,
    };
    if is_upright {
        let is_clear = is_harmless([x - 1, y], LinePiece::Across)
            && is_harmless([x + 1, y], LinePiece::Across);
        if is_clear { 0 } else { BESIDE_UPRIGHT_COST }
    } else {
        let is_clear =
            is_harmless([x, y - 1], LinePiece::Down) && is_harmless([x, y + 1], LinePiece::Down);
        if is_clear { 0 } else { BESIDE_LEVEL_COST }
    }
}

/// Whether a cell of a route is upright, and right beside another such.
pub fn is_hemmed_in(grid: &LinkGrid, step: RouteCell) -> bool {
    step.piece == LinePiece::Down && crowding_cost(grid, step.cell, true) > 0
}

/// What a route would add to a grid on which it is not laid.
pub fn route_cost(grid: &LinkGrid, route: &Route) -> u32 {
    let mut cost = 0;
    for step in route {
        let is_upright = step.piece != LinePiece::Across;
        cost += passing_cost(grid, step.cell, is_upright).unwrap_or(0);
        if step.piece.is_corner() {
            cost += BEND_COST;
        }
    }
    cost
}
