//! Fixed patterns for the pieces that need no search: rows, circles, stars and large trees.
//!
//! **Idea.** A node's spot follows from its position in the piece, by a formula.
//!
//! **Contract.** Spots are in link lengths, and need not start at the origin. A path, a cycle, a
//! star or a tree that is drawn in its own pattern has no crossing.
//!
//! **Cost.** Linear in the nodes, except that finding the middle of a tree is quadratic.

use std::f64::consts::{PI, TAU};

use super::geometry::{Spot, Spots};

/// A folded path has about this many columns for each of its rows.
const COLUMNS_PER_ROW: f64 = 1.4;
const ROW_PITCH: f64 = 0.8;
/// A circle of radius 1 has room for this many leaves of a star.
const LEAVES_PER_RADIUS: f64 = 6.0;
/// The distance between two leaves of a tree, and between two of its levels.
const TREE_COLUMN_PITCH: f64 = 0.6;
const TREE_LEVEL_PITCH: f64 = 1.5;

/// The spot for a step along a path of `count` nodes. A path longer than `longest_row` folds into
/// rows that run to and fro.
pub fn row_spot(step: usize, count: usize, longest_row: usize) -> Spot {
    let row_length = if count <= longest_row {
        count
    } else {
        (count as f64 * COLUMNS_PER_ROW).sqrt().ceil() as usize
    };
    let row = step / row_length;
    let step_in_row = step % row_length;
    let column = if row.is_multiple_of(2) { step_in_row } else { row_length - 1 - step_in_row };
    [column as f64, ROW_PITCH * row as f64]
}

/// A corner of the regular polygon with `count` sides of length 1, clockwise from the top.
pub fn circle_spot(step: usize, count: usize) -> Spot {
    let radius = 0.5 / libm::sin(PI / count as f64);
    // With an even count, turning back by half a step makes the top and the bottom level.
    let turn_back = if count.is_multiple_of(2) { 0.5 } else { 0.0 };
    let angle = TAU * (step as f64 - turn_back) / count as f64;
    [radius * libm::sin(angle), -radius * libm::cos(angle)]
}

/// A star of `count` nodes: its hub in the middle, and its leaves clockwise from the left.
pub fn star(count: usize, hub: usize) -> Spots {
    let leaf_count = (count - 1) as f64;
    let radius = (leaf_count / LEAVES_PER_RADIUS).max(1.0);
    let mut spots = Spots::with_capacity(count);
    for leaf in 0..count - 1 {
        let (sin, cos) = libm::sincos(TAU * leaf as f64 / leaf_count);
        spots.push([-cos * radius, -sin * radius]);
    }
    spots.insert(hub, [0.0; 2]);
    spots
}

/// A tree in rows by distance from its middle, each subtree in columns of its own. `distances` says
/// how many links apart each two nodes are.
pub fn layered_tree(neighbours: &[Vec<usize>], distances: &[Vec<f64>]) -> Spots {
    let count = neighbours.len();
    let eccentricity = |&node: &usize| distances[node].iter().map(|&links| links as usize).max();
    let root = (0..count).min_by_key(eccentricity).unwrap_or(0);
    let mut spots = vec![[0.0; 2]; count];
    place_subtree(root, 0.0, neighbours, &distances[root], &mut spots);
    spots
}

/// Gives each leaf under `node` a column, from `first_column` on, and centres every parent over its
/// leaves. Returns the next free column.
fn place_subtree(
    node: usize,
    first_column: f64,
    neighbours: &[Vec<usize>],
    depths: &[f64],
    spots: &mut [Spot],
) -> f64 {
    let mut next_column = first_column;
    for &neighbour in &neighbours[node] {
        let is_child = depths[neighbour] > depths[node];
        if is_child {
            next_column = place_subtree(neighbour, next_column, neighbours, depths, spots);
        }
    }
    let end_column = next_column.max(first_column + 1.0);
    let x = TREE_COLUMN_PITCH * (first_column + end_column) / 2.0;
    spots[node] = [x, TREE_LEVEL_PITCH * depths[node]];
    end_column
}
