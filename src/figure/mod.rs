//! A picture, described once. A scene becomes a [`Figure`] of nodes and edges, each with a role and
//! a place, and painters turn that into text cells, pixels or exports. Nothing here knows a terminal.
//!
//! `layout` chooses the places, `rings` and `dominoes` decide how each part of a scene looks, and
//! `vector` makes shapes of the result. A [`Chain`] describes the row under the graph likewise.

pub mod assembly;
mod chain;
mod dominoes;
mod edge;
pub mod font;
mod graph;
pub mod layout;
mod legend;
mod node;
mod pips;
pub mod right_to_left;
mod rings;
mod role;
#[cfg(test)]
pub mod samples;
mod short_chain;
mod short_names;
mod spelling;
#[cfg(test)]
mod tests;
mod tile_row;
pub mod tree;
pub mod vector;
mod view;

pub use self::chain::{Chain, ChainRing, RingChain};
pub use self::edge::{Copies, Edge, Stroke};
pub use self::graph::Figure;
pub use self::legend::{Legend, LegendEntry, LegendSample, Symbol};
pub use self::node::{Mark, Node, excess, group_tag};
pub use self::pips::Half;
pub use self::role::{Palette, Rgb, Role, Theme};
pub use self::short_chain::NameRoom;
pub use self::tile_row::{ChainTile, RowStyle, TileRow, tile_number};
pub use self::view::{Camera, Framing, Projection};
use crate::files::Point;
use crate::puzzle::Scene;
use crate::search::Pick;

impl Figure {
    /// `places` has a point for each ring, or for each used face in rising order.
    pub fn new(scene: &Scene, places: &[Point], selected: Option<Pick>) -> Self {
        match scene {
            Scene::Rings(puzzle, marks) => rings::figure(&puzzle.rings, places, marks, selected),
            Scene::Dominoes(puzzle, marks) => dominoes::figure(puzzle, places, marks, selected),
        }
    }
}
