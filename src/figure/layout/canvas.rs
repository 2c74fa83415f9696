//! The shape of the canvas, and how readable a puzzle is when its nodes are at given points of it.

use super::geometry::{Spot, Spots, crossings, tangles};
use super::graph::SimpleGraph;
use crate::files::Point;
use crate::puzzle::Listing;

/// The width over the height of the canvas that layouts are made for. Others stretch them a little.
pub const ASPECT: f64 = 1.65;

/// A node this near to an edge seems to lie on it. In heights of the canvas.
const ON_EDGE: f64 = 0.03;

/// Where a point is, in heights of the canvas both across and down.
pub fn canvas_spot(point: Point) -> Spot {
    let [x, y] = point.share();
    [x * ASPECT, y]
}

fn canvas_spots(places: &[Point]) -> Spots {
    places.iter().map(|&point| canvas_spot(point)).collect()
}

pub fn crossings_of(listing: &Listing, places: &[Point]) -> usize {
    crossings(&canvas_spots(places), &SimpleGraph::of(listing).edges)
}

/// Whether any edge crosses another, or passes over a node that is not its own.
pub fn is_tangled(listing: &Listing, places: &[Point]) -> bool {
    tangles(&canvas_spots(places), &SimpleGraph::of(listing).edges, ON_EDGE) > 0
}
