//! The layout of a puzzle that has just been edited.
//!
//! **Idea.** Nodes that have a place keep it. Each new node in turn takes the point of a coarse grid
//! that is least cluttered and near to its neighbours.
//!
//! **Contract.** There is one point for each ring or used face, in rising order. [`extended`] never
//! moves a node, and [`following`] either moves none or lays the whole puzzle out afresh.
//!
//! **Cost.** For each new node, one [`Surroundings::clutter`] at each of the grid's 17 × 13 points.

use super::arrange::arrange;
use super::canvas::{canvas_spot, crossings_of, is_tangled};
use super::clutter::Surroundings;
use super::geometry::{Spot, Spots, distance, other_end};
use super::graph::SimpleGraph;
use super::refine::rounded_cost;
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::Listing;

/// Up to this many nodes, every edit gets a new layout.
const MOST_ALWAYS_REDRAWN: usize = 3;
/// Up to this many nodes, an edit that brings a needless crossing gets a new layout.
const MOST_REDRAWN: usize = 16;

/// The cells across and down the grid. A new node goes on a corner of one.
const GRID_COLUMNS: u32 = 16;
const GRID_ROWS: u32 = 12;
/// The side of a square with about the room of the canvas, in heights of the canvas.
const CANVAS_SIDE: f64 = 1.15;
/// In heights of the canvas.
const LONGEST_LINK: f64 = 0.42;
/// Where a node stands until it is placed, so that it crowds no other.
const FAR_AWAY: Spot = [1e3; 2];
/// With more edges than this, crossings cannot be helped and are slow to count.
const MOST_EDGES_AVOIDED: usize = 60;
/// The cost of each link length between a new node and a neighbour.
const PULL_COST: f64 = 0.3;

/// Places after an edit: what `known` has placed stays put, and the rest go where there is room.
/// A new node with no placed neighbour is drawn towards `near`.
pub fn extended(
    listing: &Listing,
    known: impl Fn(Vertex) -> Option<Point>,
    near: Point,
) -> Vec<Point> {
    let graph = SimpleGraph::of(listing);
    let mut points: Vec<Option<Point>> = graph.vertices.iter().copied().map(known).collect();
    for node in 0..points.len() {
        if points[node].is_none() {
            points[node] = Some(best_grid_point(node, &points, &graph.edges, near));
        }
    }
    points.into_iter().flatten().collect()
}

/// The best place for a new `node`, given the nodes that have their places so far.
fn best_grid_point(
    node: usize,
    points: &[Option<Point>],
    all_edges: &[[usize; 2]],
    near: Point,
) -> Point {
    // At this length of link, all the nodes would about fill the canvas.
    let link_length = (CANVAS_SIDE / (points.len() as f64).sqrt()).min(LONGEST_LINK);
    let in_link_lengths = |point: Point| canvas_spot(point).map(|value| value / link_length);
    let spots: Spots = points.iter().map(|point| point.map_or(FAR_AWAY, in_link_lengths)).collect();

    let is_present = |&end: &usize| end == node || points[end].is_some();
    let edges: Vec<[usize; 2]> =
        all_edges.iter().copied().filter(|edge| edge.iter().all(is_present)).collect();
    let avoided_edges = if edges.len() > MOST_EDGES_AVOIDED { &[] } else { edges.as_slice() };

    let neighbours = edges.iter().filter_map(|&edge| other_end(edge, node));
    let mut anchors: Spots = neighbours.map(|neighbour| spots[neighbour]).collect();
    if anchors.is_empty() {
        anchors.push(in_link_lengths(near));
    }

    let surroundings = Surroundings::of(node, &spots, avoided_edges);
    let cost = |&point: &Point| {
        let at = in_link_lengths(point);
        let pull: f64 = anchors.iter().map(|&anchor| distance(at, anchor)).sum();
        rounded_cost(surroundings.clutter(at, f64::INFINITY) + PULL_COST * pull)
    };
    grid_points().min_by_key(cost).unwrap_or(near)
}

/// The points of the grid, in reading order.
fn grid_points() -> impl Iterator<Item = Point> {
    (0..=GRID_ROWS).flat_map(|row| (0..=GRID_COLUMNS).map(move |column| grid_point(column, row)))
}

fn grid_point(column: u32, row: u32) -> Point {
    let x = f64::from(column) / f64::from(GRID_COLUMNS);
    let y = f64::from(row) / f64::from(GRID_ROWS);
    Point::at_share(x, y)
}

/// As [`extended`], for a drawing that nobody has arranged by hand, and that may be laid out afresh
/// when most of it is new or it would otherwise gain a needless crossing.
pub fn following(listing: &Listing, known: impl Fn(Vertex) -> Option<Point>) -> Vec<Point> {
    let vertices = listing.vertices();
    if vertices.len() <= MOST_ALWAYS_REDRAWN {
        return arrange(listing);
    }
    let known_count = vertices.iter().filter_map(|&vertex| known(vertex)).count();
    let is_mostly_new = 2 * known_count <= vertices.len();
    if is_mostly_new {
        return arrange(listing);
    }
    let kept = extended(listing, known, Point::CENTRE);
    if vertices.len() <= MOST_REDRAWN && is_tangled(listing, &kept) {
        let fresh = arrange(listing);
        if crossings_of(listing, &fresh) == 0 {
            return fresh;
        }
    }
    kept
}
