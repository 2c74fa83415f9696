//! The line of a double, which links a node to itself: `╭─╮` over the node, or `╰─╯` under it.

use super::cell_rect::CellRect;
use super::grid::{Ground, LinePiece, LinkGrid, Route, RouteCell};
use crate::tui::paint::text::symbols::BoxCorner;

#[derive(Clone, Copy)]
pub enum ArchSide {
    Over,
    Under,
}

/// An arch on the preferred side of `node` if its cells are empty, or else on the other side.
pub fn arch(grid: &LinkGrid, node: CellRect, preferred: ArchSide) -> Option<Route> {
    let sides = match preferred {
        ArchSide::Over => [ArchSide::Over, ArchSide::Under],
        ArchSide::Under => [ArchSide::Under, ArchSide::Over],
    };
    let is_free = |cell| grid.is_empty(cell) && grid.ground(cell) != Ground::Reserved;
    let fits = |route: &Route| route.iter().all(|step| is_free(step.cell));
    sides.into_iter().map(|side| arch_on(node, side)).find(fits)
}

fn arch_on(node: CellRect, side: ArchSide) -> Route {
    let [x, _] = node.middle();
    let y = match side {
        ArchSide::Over => node.top_left[1] - 1,
        ArchSide::Under => node.bottom_right()[1] + 1,
    };
    let [left, right] = match side {
        ArchSide::Over => [BoxCorner::TopLeft, BoxCorner::TopRight],
        ArchSide::Under => [BoxCorner::BottomLeft, BoxCorner::BottomRight],
    };
    vec![
        RouteCell { cell: [x - 1, y], piece: LinePiece::Corner(left) },
        RouteCell { cell: [x, y], piece: LinePiece::Across },
        RouteCell { cell: [x + 1, y], piece: LinePiece::Corner(right) },
    ]
}
