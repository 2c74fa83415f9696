//! Local search that makes a drawing easier to read.
//!
//! **Idea.** One node at a time moves to a nearby point of a grid, if that lowers its cost. The cost
//! counts crossings, crowding, slanted links, and distances unlike those in the graph.
//!
//! **Contract.** Lengths are in link lengths. The result is deterministic, but is at best a local
//! minimum: it need not be the most readable drawing.
//!
//! **Cost.** At most [`MOST_ROUNDS`] rounds, which each try up to 27 moves for every node. A round
//! is quadratic in the edges, so a drawing with many gets fewer rounds.

use super::clutter::Surroundings;
use super::geometry::{Spot, Spots, X, Y, distance};

const OFF_GRID_COST: f64 = 0.6;
const STRESS_WEIGHT: f64 = 0.5;

const MOST_ROUNDS: usize = 12;
/// A drawing with more edges than this gets fewer rounds, so that it takes no longer.
const MOST_EDGES_FOR_ALL_ROUNDS: usize = 60;
/// A move must gain more than this, so that rounding errors move nothing.
const LEAST_GAIN: f64 = 1e-6;
const GRID_PITCH: f64 = 0.5;
/// A node that costs more than this is hemmed in, and tries a coarser and a finer grid as well.
const HEMMED_IN_COST: f64 = 4.0;
const HEMMED_IN_PITCHES: [f64; 3] = [GRID_PITCH, 1.0, 0.125];

pub struct RefinedLayout {
    pub spots: Spots,
    /// The sum of the costs of its nodes. Lower is more readable.
    pub cost: f64,
}

/// A cost in millionths, which can be ordered, and in which rounding errors seldom break a tie.
pub fn rounded_cost(cost: f64) -> i64 {
    (cost * 1e6) as i64
}

/// `distances` says how many links apart each two nodes are.
pub fn refine(spots: Spots, edges: &[[usize; 2]], distances: &[Vec<f64>]) -> RefinedLayout {
    let count = spots.len();
    let mut search = LayoutSearch { spots, edges, distances };
    for _ in 0..rounds(edges.len()) {
        let mut has_moved = false;
        for node in 0..count {
            let best = search.best_spot(node);
            if best != search.spots[node] {
                search.spots[node] = best;
                has_moved = true;
            }
        }
        if !has_moved {
            break;
        }
    }
    let mut cost = 0.0;
    for (node, &spot) in search.spots.iter().enumerate() {
        let surroundings = Surroundings::of(node, &search.spots, edges);
        cost += search.cost(node, spot, &surroundings, f64::INFINITY);
    }
    RefinedLayout { spots: search.spots, cost }
}

fn rounds(edge_count: usize) -> usize {
    let affordable = MOST_ROUNDS * MOST_EDGES_FOR_ALL_ROUNDS.pow(2) / edge_count.max(1).pow(2);
    affordable.clamp(1, MOST_ROUNDS)
}

struct LayoutSearch<'a> {
    spots: Spots,
    edges: &'a [[usize; 2]],
    distances: &'a [Vec<f64>],
}

impl LayoutSearch<'_> {
    /// The cheapest of the grid points around a node, or its own spot if none of them is cheaper.
    fn best_spot(&self, node: usize) -> Spot {
        let current = self.spots[node];
        let surroundings = Surroundings::of(node, &self.spots, self.edges);
        let mut best = current;
        let mut cost_to_beat = self.cost(node, current, &surroundings, f64::INFINITY) - LEAST_GAIN;
        let is_hemmed_in = cost_to_beat > HEMMED_IN_COST;
        let pitches: &[f64] = if is_hemmed_in { &HEMMED_IN_PITCHES } else { &[GRID_PITCH] };
        for &pitch in pitches {
            for candidate in grid_points_around(current, pitch) {
                let cost = self.cost(node, candidate, &surroundings, cost_to_beat);
                if cost < cost_to_beat {
                    cost_to_beat = cost;
                    best = candidate;
                }
            }
        }
        best
    }

    /// The cost of `node` if it stood `at` a spot, and the others stayed where they are. Counting
    /// may stop once that is more than `enough`.
    fn cost(&self, node: usize, at: Spot, surroundings: &Surroundings, enough: f64) -> f64 {
        let is_on_grid = at.iter().all(|value| (value / GRID_PITCH).fract() == 0.0);
        let grid_cost = if is_on_grid { 0.0 } else { OFF_GRID_COST };
        let stress_cost = STRESS_WEIGHT * self.stress(node, at);
        surroundings.clutter(at, enough) + stress_cost + grid_cost
    }

    /// How unlike its distances in the graph a node's distances in the drawing would be.
    fn stress(&self, node: usize, at: Spot) -> f64 {
        let mut stress = 0.0;
        for (other, &spot) in self.spots.iter().enumerate() {
            if other != node {
                let strain = distance(at, spot) / self.distances[node][other] - 1.0;
                stress += strain.powi(2);
            }
        }
        stress
    }
}

/// The grid point that is nearest to a spot and the eight around it, in reading order.
fn grid_points_around(spot: Spot, pitch: f64) -> impl Iterator<Item = Spot> {
    let column = (spot[X] / pitch).round();
    let row = (spot[Y] / pitch).round();
    let xs = [-1.0, 0.0, 1.0].map(|offset| (column + offset) * pitch);
    let ys = [-1.0, 0.0, 1.0].map(|offset| (row + offset) * pitch);
    ys.into_iter().flat_map(move |y| xs.map(|x| [x, y]))
}
