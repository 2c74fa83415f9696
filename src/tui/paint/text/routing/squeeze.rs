//! A large grid with most of its empty columns and rows left out, so that routing on it is quick.
//!
//! **Idea.** Far from any node, one column or row is as good as the next. So only every second or
//! third of those is kept. The links are routed on what is left, and their lines are then stretched
//! across the gaps.
//!
//! **Contract.** Everything within [`NEAR_NODE`] of a node keeps its shape. Stretching adds no bend
//! and no crossing. With a stride of 1, nothing changes.
//!
//! **Cost.** Linear in the sides of the grid, and in the lengths of the routes.

use super::cell_rect::{CellRect, GridCell};
use super::grid::{LinePiece, Route, RouteCell};

/// The columns and rows round a node that are all kept, for its caption and the ends of its links.
const NEAR_NODE: [i32; 2] = [7, 2];

pub struct SqueezedGrid {
    /// The columns of the whole grid that are kept, and its rows, in rising order.
    kept: [Vec<i32>; 2],
}

impl SqueezedGrid {
    /// Away from the nodes, one column in each `stride` is kept, and one row.
    pub fn new(size: [i32; 2], nodes: &[CellRect], stride: i32) -> Self {
        let kept = [0, 1].map(|axis| {
            let is_near = |node: &CellRect, track: i32| {
                let first = node.top_left[axis] - NEAR_NODE[axis];
                let last = node.bottom_right()[axis] + NEAR_NODE[axis];
                (first..=last).contains(&track)
            };
            let is_kept =
                |&track: &i32| track % stride == 0 || nodes.iter().any(|node| is_near(node, track));
            (0..size[axis]).filter(is_kept).collect()
        });
        Self { kept }
    }

    pub fn size(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.kept[axis].len() as i32)
    }

    /// Where the nodes of the whole grid lie on this one.
    pub fn squeezed_nodes(&self, nodes: &[CellRect]) -> Vec<CellRect> {
        let squeezed =
            |&node: &CellRect| CellRect { top_left: self.squeezed_cell(node.top_left), ..node };
        nodes.iter().map(squeezed).collect()
    }

    fn squeezed_cell(&self, cell: GridCell) -> GridCell {
        [0, 1].map(|axis| self.kept[axis].partition_point(|&track| track < cell[axis]) as i32)
    }

    /// Where the rooms for captions on this grid lie on the whole one.
    pub fn stretched_rooms(&self, rooms: &[Option<CellRect>]) -> Vec<Option<CellRect>> {
        let stretched =
            |room: CellRect| CellRect { top_left: self.stretched_cell(room.top_left), ..room };
        rooms.iter().map(|room| room.map(stretched)).collect()
    }

    /// The routes of this grid on the whole one, with straight pieces wherever cells were left out.
    pub fn stretched_routes(&self, routes: &[Route]) -> Vec<Route> {
        routes.iter().map(|route| self.stretched_route(route)).collect()
    }

    fn stretched_route(&self, route: &Route) -> Route {
        let mut stretched = Route::new();
        for step in route {
            let cell = self.stretched_cell(step.cell);
            if let Some(last) = stretched.last() {
                stretched.extend(run_between(last.cell, cell));
            }
            stretched.push(RouteCell { cell, piece: step.piece });
        }
        stretched
    }

    fn stretched_cell(&self, [x, y]: GridCell) -> GridCell {
        [self.kept[0][x as usize], self.kept[1][y as usize]]
    }
}

/// The cells between two that share a row or a column, without those two.
fn run_between(
    [from_x, from_y]: GridCell,
    [to_x, to_y]: GridCell,
) -> impl Iterator<Item = RouteCell> {
    let piece = if from_y == to_y { LinePiece::Across } else { LinePiece::Down };
    let across = (to_x - from_x).signum();
    let down = (to_y - from_y).signum();
    let length = (to_x - from_x).abs() + (to_y - from_y).abs();
    (1..length)
        .map(move |step| RouteCell { cell: [from_x + across * step, from_y + down * step], piece })
}
