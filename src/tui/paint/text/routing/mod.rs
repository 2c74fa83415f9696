//! Routing links as lines of cells, on a grid that holds the nodes.
//!
//! **Idea.** Lines look as on a metro map: level and upright runs, joined by corners. There are no
//! diagonals, since no slanted character is dashed, double or bold. An `arch` is a small loop on a
//! node that is linked to itself. Any other link is a `wire`, which takes the cheapest way
//! through the `tolls` of the cells. `wiring` lays all the links of a figure, and takes some up
//! again to do better. `squeeze` makes a vast grid smaller first.
//!
//! **Contract.** A route starts next to its link's first node and ends next to the second. It stays
//! on the grid and covers no node. Two routes share a cell only where both run straight through it,
//! one level and one upright, and never at an end of either. So each can be followed by eye.
//!
//! **Cost.** An arch takes constant time. A wire takes a few passes over the cells in and near
//! the box round its two nodes.

mod arch;
mod cell_rect;
mod cost_sheet;
mod costs;
mod grid;
mod heading;
mod squeeze;
#[cfg(test)]
mod tests;
mod tolls;
mod wire;
mod wiring;

pub use self::cell_rect::{COLUMNS_PER_ROW, CellRect, GridCell};
pub use self::costs::{BEND_COST, CROSSING_COST};
pub use self::grid::{LinePiece, LineUse, LinkGrid, Route, RouteCell};
pub use self::squeeze::SqueezedGrid;
pub use self::wiring::Wiring;
