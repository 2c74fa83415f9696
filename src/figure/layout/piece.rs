//! Chooses how to draw one connected piece.
//!
//! **Idea.** A path, a cycle, a small star or a large tree has a fixed pattern, and a small dense
//! piece that cannot avoid crossings goes on a circle. Any other is drawn by stress minimisation.
//! If it is small, the drawing is then refined, and a planar one is tried too if tangles remain.
//!
//! **Contract.** There is one spot for each node, in link lengths, and the same piece always gets
//! the same spots.
//!
//! **Cost.** Linear for a path, a cycle or a small star. Any other piece needs a shortest-path
//! search from each node, and then what its method costs. The costly methods, `refine` and `planar`,
//! never see more than [`MOST_REFINED`] nodes.

use super::geometry::{Spot, Spots, from_origin, tangles};
use super::graph::ConnectedPiece;
use super::patterns::{circle_spot, layered_tree, row_spot, star};
use super::refine::{RefinedLayout, refine, rounded_cost};
use super::{planar, stress};

/// Larger pieces take too long to refine, and a drawing of one with no crossing is too cramped.
const MOST_REFINED: usize = 30;
/// A piece of up to [`MOST_RETRIED`] nodes is drawn from this many random starts, and others from one.
const RANDOM_STARTS: u64 = 3;
const MOST_RETRIED: usize = 12;
/// The rounds of stress minimisation for a piece that will be refined, and for a larger one.
const SMALL_PIECE_ROUNDS: u32 = 80;
const LARGE_PIECE_ROUNDS: u32 = 24;
/// A node this near to an edge seems to lie on it.
const ON_EDGE: f64 = 0.04;

/// A spot for each node of a connected piece. Paths longer than `longest_row` fold into rows.
pub fn draw(piece: &ConnectedPiece, longest_row: usize) -> Spots {
    let is_path_or_cycle = piece.neighbours.iter().all(|around| around.len() <= 2);
    if is_path_or_cycle {
        return draw_path_or_cycle(piece, longest_row);
    }
    if piece.node_count() > MOST_REFINED {
        return draw_large(piece);
    }
    let hub = piece.neighbours.iter().position(|around| around.len() == piece.edges.len());
    match hub {
        Some(hub) => star(piece.node_count(), hub),
        None => draw_small(piece),
    }
}

fn draw_path_or_cycle(piece: &ConnectedPiece, longest_row: usize) -> Spots {
    let count = piece.node_count();
    let path_end = piece.neighbours.iter().position(|around| around.len() < 2);
    match path_end {
        Some(end) => place_in_walk_order(piece, end, |step| row_spot(step, count, longest_row)),
        None => place_in_walk_order(piece, 0, |step| circle_spot(step, count)),
    }
}

/// Walks a path or cycle from `start`, and gives each node the spot for its step.
fn place_in_walk_order(
    piece: &ConnectedPiece,
    start: usize,
    spot_for_step: impl Fn(usize) -> Spot,
) -> Spots {
    let mut spots = vec![[0.0; 2]; piece.node_count()];
    let mut previous = start;
    let mut node = start;
    for step in 0..piece.node_count() {
        spots[node] = spot_for_step(step);
        let Some(&next) = piece.neighbours[node].iter().find(|&&next| next != previous) else {
            break;
        };
        previous = node;
        node = next;
    }
    spots
}

fn draw_large(piece: &ConnectedPiece) -> Spots {
    let distances = piece.distances();
    let is_tree = piece.edges.len() < piece.node_count();
    if is_tree {
        layered_tree(&piece.neighbours, &distances)
    } else {
        stress::draw(&distances, LARGE_PIECE_ROUNDS, 0)
    }
}

fn draw_small(piece: &ConnectedPiece) -> Spots {
    let count = piece.node_count();
    let planar_spots = planar::draw(piece);
    // With most pairs linked there is no structure to show, and a circle hides no link.
    if planar_spots.is_none() && is_dense(piece) {
        return (0..count).map(|step| circle_spot(step, count)).collect();
    }

    let distances = piece.distances();
    let starts = if count <= MOST_RETRIED { RANDOM_STARTS } else { 1 };
    let mut layouts = Vec::new();
    for attempt in 0..starts {
        let spots = from_origin(stress::draw(&distances, SMALL_PIECE_ROUNDS, attempt));
        layouts.push(refine(spots, &piece.edges, &distances));
    }

    let tangles_of = |layout: &RefinedLayout| tangles(&layout.spots, &piece.edges, ON_EDGE);
    let are_all_tangled = layouts.iter().all(|layout| tangles_of(layout) > 0);
    if are_all_tangled && let Some(spots) = planar_spots {
        layouts.push(refine(spots, &piece.edges, &distances));
    }
    let rank = |layout: &RefinedLayout| (tangles_of(layout), rounded_cost(layout.cost));
    layouts.into_iter().min_by_key(rank).map(|layout| layout.spots).unwrap_or_default()
}

/// Whether about four in nine of all pairs of nodes are linked, or more.
fn is_dense(piece: &ConnectedPiece) -> bool {
    let count = piece.node_count();
    let pair_count = count * (count - 1) / 2;
    3 * piece.edges.len() >= 4 * pair_count / 3
}
