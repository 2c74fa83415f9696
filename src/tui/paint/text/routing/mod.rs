//! Routing one link as a line of cells, on a grid that holds the nodes and the links laid so far.
//!
//! **Idea.** There are three shapes of line. An `arch` is a small loop on a node that is linked
//! to itself. A `slant` is a diagonal whose cells follow from its ends, so it either fits or does
//! not. A `wire` is made of level and upright runs, and A* finds it a way round obstacles.
//!
//! **Contract.** A route starts next to its link's first node and ends next to the second. It stays
//! on the grid and covers no node. It may cross an earlier line, but not at a corner or at another
//! crossing. A router returns `None` if it finds no such route, and never changes the grid:
//! [`LinkGrid::lay`] does that.
//!
//! **Cost.** An arch takes constant time, and a slant takes time in proportion to its length. A
//! wire takes O(c log c), where c counts the cells in and near the box round its two nodes.

mod arch;
mod cell_rect;
mod grid;
mod slant;
mod wire;

pub use self::arch::{ArchSide, arch};
pub use self::cell_rect::{CellRect, GridCell};
pub use self::grid::{CellUse, LinePiece, LinkGrid, Route, RouteCell};
pub use self::slant::slant;
pub use self::wire::wire;
