//! A diagonal line between two nodes. It has one `╲` or `╱` in each row. A shallow one has treads
//! of `_` between those, and a steep one ends in an upright run.

use super::cell_rect::{CellRect, GridCell};
use super::grid::{CellUse, LinePiece, LinkGrid, Route, RouteCell};

/// A slant may share as many cells with other lines as it may move columns a row, and this many
/// more.
const EXTRA_SHARED_CELLS: i32 = 2;

/// A slanted line that moves at most `max_columns_per_row`, if nothing is in its way. One that
/// `has_arrow` ends right above or below its second node, so that the arrow points at it.
pub fn slant(
    grid: &LinkGrid,
    ends: [CellRect; 2],
    max_columns_per_row: i32,
    has_arrow: bool,
) -> Option<Route> {
    let first = SlantEnd::past_corner(ends[0]);
    let second = if has_arrow { SlantEnd::within(ends[1]) } else { SlantEnd::past_corner(ends[1]) };
    let runs_upward = first.node.top_left[1] > second.node.top_left[1];
    let [upper, lower] = if runs_upward { [second, first] } else { [first, second] };
    let mut route = SlantShape::between(upper, lower, max_columns_per_row)?.route();
    if runs_upward {
        route.reverse();
    }
    if !route.iter().all(|&step| can_pass(grid, step, ends)) {
        return None;
    }
    let shared_cells = route.iter().filter(|step| !grid.is_empty(step.cell)).count() as i32;
    if shared_cells > max_columns_per_row + EXTRA_SHARED_CELLS {
        return None;
    }
    Some(route)
}

/// A node at which a slant ends. The line meets it just past its middle, or further out.
#[derive(Clone, Copy)]
struct SlantEnd {
    node: CellRect,
    /// How many columns further out that may be.
    slack: i32,
}

impl SlantEnd {
    fn past_corner(node: CellRect) -> Self {
        Self { node, slack: node.size[0] / 2 }
    }

    fn within(node: CellRect) -> Self {
        Self { node, slack: (node.size[0] - 1) / 2 - 1 }
    }
}

/// The measurements of a slant, from its upper node down to its lower one.
struct SlantShape {
    /// Its first cell.
    start: GridCell,
    /// 1 if it goes to the right, and -1 if it goes to the left.
    sign: i32,
    rows: i32,
    /// The columns that it would cover with no upright run. There is at least one for each row.
    columns: i32,
    /// How many of its last rows are upright.
    upright_rows: i32,
    /// How many columns from its first cell the upright run lies.
    upright_offset: i32,
}

impl SlantShape {
    /// Returns `None` if the nodes have no row between them, or the line is too steep or too flat.
    fn between(upper: SlantEnd, lower: SlantEnd, max_columns_per_row: i32) -> Option<Self> {
        let SlantEnd { node: upper, slack: upper_slack } = upper;
        let SlantEnd { node: lower, slack: lower_slack } = lower;
        let [_, rows] = upper.gaps(lower);
        if rows < 1 {
            return None;
        }
        let shift = lower.middle()[0] - upper.middle()[0];
        let columns_between_middles = shift.abs() - 1;

        let upright_rows = (rows - columns_between_middles).max(0);
        let most_upright_rows = if max_columns_per_row > 1 { rows / 2 } else { 0 };
        if upright_rows > most_upright_rows {
            return None;
        }

        let slack = upper_slack + lower_slack;
        let columns = (columns_between_middles - slack).max(rows);
        let most_treads = (rows - 1).max(1) * (max_columns_per_row - 1);
        if columns > rows + most_treads {
            return None;
        }

        // The columns that the line does not cover are shared out in proportion to the slack.
        let uncovered = (columns_between_middles - columns).max(0);
        let inset = (uncovered * upper_slack + slack / 2) / slack.max(1);
        let sign = shift.signum();
        let start = [upper.middle()[0] + sign * (1 + inset), upper.bottom_right()[1] + 1];
        let upright_offset = columns_between_middles;
        Some(Self { start, sign, rows, columns, upright_rows, upright_offset })
    }

    /// How many columns from the first cell the diagonal piece of `row` lies.
    fn diagonal_offset(&self, row: i32) -> i32 {
        if self.rows == 1 {
            return row * self.columns;
        }
        // This spreads the pieces evenly from the first column to the last, rounding to nearest.
        let last_row = self.rows - 1;
        (row * (self.columns - 1) + last_row / 2) / last_row
    }

    fn cell(&self, offset: i32, row: i32, piece: LinePiece) -> RouteCell {
        let [x, y] = self.start;
        RouteCell { cell: [x + self.sign * offset, y + row], piece }
    }

    fn route(&self) -> Route {
        let diagonal = if self.sign > 0 { LinePiece::Falling } else { LinePiece::Rising };
        let slanted_rows = self.rows - self.upright_rows;
        let mut route = Route::new();
        for row in 0..slanted_rows {
            let offset = self.diagonal_offset(row);
            route.push(self.cell(offset, row, diagonal));
            let next_offset = self.diagonal_offset(row + 1).min(self.columns);
            for tread in offset + 1..next_offset {
                route.push(self.cell(tread, row, LinePiece::Tread));
            }
        }
        for row in slanted_rows..self.rows {
            route.push(self.cell(self.upright_offset, row, LinePiece::Down));
        }
        route
    }
}

/// Whether a slant between `ends` may put this piece in this cell.
fn can_pass(grid: &LinkGrid, step: RouteCell, ends: [CellRect; 2]) -> bool {
    match grid.at(step.cell) {
        CellUse::Free => true,
        CellUse::BesideNode => touches_an_end(step, ends),
        CellUse::Line(other) => {
            let runs_along = other == step.piece && other != LinePiece::Tread;
            !runs_along && !other.is_corner() && !touches_an_end(step, ends)
        }
        CellUse::Taken | CellUse::Arrow => false,
    }
}

fn touches_an_end(step: RouteCell, ends: [CellRect; 2]) -> bool {
    ends.iter().any(|end| end.distance(CellRect::of_cell(step.cell)) == 0)
}
