//! Local search that makes a drawing easier to read.
//!
//! **Idea.** One node at a time moves to a nearby point of a grid, if that lowers its cost. The cost
//! counts crossings, crowding, slanted links, and distances unlike those in the graph.
//!
//! **Contract.** Lengths are in link lengths. The result is deterministic, but is at best a local
//! minimum: it need not be the most readable drawing.
//!
//! **Cost.** At most [`MOST_ROUNDS`] rounds, which each try up to 27 moves for every node. Judging
//! one move of a node of degree d, among n nodes and m edges, takes O(d · (n + m)).

use super::geometry::{
    AXES, LineSegment, Spot, Spots, X, Y, cross, distance, distance_to_segment, other_end, segment,
};

/// No gain in anything else pays for a crossing.
const CROSSING_COST: f64 = 1e4;
/// The cost of a gap that is half as wide as it should be. It rises steeply as the gap closes.
const CROWDING_COST: f64 = 4.0;
/// Level and upright links are solid lines in text, and tidy anywhere, so any other has a cost.
const SLANT_COST: f64 = 0.12;
const OFF_GRID_COST: f64 = 0.6;
const STRESS_WEIGHT: f64 = 0.5;

/// A node should keep this far from other nodes, and from edges that are not its own.
const NODE_CLEARANCE: f64 = 0.95;
const EDGE_CLEARANCE: f64 = 0.45;
/// Keeps the cost of a closed gap finite.
const LEAST_GAP: f64 = 1e-5;
/// Coordinates that differ by less than this are in line.
const ALIGNMENT_TOLERANCE: f64 = 1e-9;

const MOST_ROUNDS: usize = 12;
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
    for _ in 0..MOST_ROUNDS {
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
    let cost = (0..count).map(|node| search.cost(node, search.spots[node])).sum();
    RefinedLayout { spots: search.spots, cost }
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
        let mut best = current;
        let mut cost_to_beat = self.cost(node, current) - LEAST_GAIN;
        let is_hemmed_in = cost_to_beat > HEMMED_IN_COST;
        let pitches: &[f64] = if is_hemmed_in { &HEMMED_IN_PITCHES } else { &[GRID_PITCH] };
        for &pitch in pitches {
            for candidate in grid_points_around(current, pitch) {
                let cost = self.cost(node, candidate);
                if cost < cost_to_beat {
                    cost_to_beat = cost;
                    best = candidate;
                }
            }
        }
        best
    }

    /// The cost of `node` if it stood `at` a spot, and the others stayed where they are.
    fn cost(&self, node: usize, at: Spot) -> f64 {
        let is_on_grid = at.iter().all(|value| (value / GRID_PITCH).fract() == 0.0);
        let grid_cost = if is_on_grid { 0.0 } else { OFF_GRID_COST };
        let stress_cost = STRESS_WEIGHT * self.stress(node, at);
        clutter(&self.spots, self.edges, node, at) + stress_cost + grid_cost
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

/// The cost of what would be hard to read around `node`, if it stood `at` a spot.
pub fn clutter(spots: &[Spot], edges: &[[usize; 2]], node: usize, at: Spot) -> f64 {
    let mut cost = 0.0;
    for (other, &spot) in spots.iter().enumerate() {
        if other != node {
            cost += crowding(distance(at, spot), NODE_CLEARANCE);
        }
    }
    for &edge in edges {
        let Some(neighbour) = other_end(edge, node) else {
            cost += crowding(distance_to_segment(at, segment(spots, edge)), EDGE_CLEARANCE);
            continue;
        };
        let ends = [node, neighbour];
        let line = [at, spots[neighbour]];
        cost += CROSSING_COST * edges_crossed(spots, edges, ends, line) as f64;
        cost += crowding_of_nodes_passed(spots, ends, line);
        if !is_level_or_upright(line) {
            cost += SLANT_COST;
        }
    }
    cost
}

/// The cost of a gap, which is nothing once it is as wide as `wanted`.
fn crowding(gap: f64, wanted: f64) -> f64 {
    if gap < wanted { CROWDING_COST * (wanted / gap.max(LEAST_GAP) - 1.0) } else { 0.0 }
}

/// How many edges the edge from `a` to `b` would cross, if it were drawn as `line`.
fn edges_crossed(
    spots: &[Spot],
    edges: &[[usize; 2]],
    [a, b]: [usize; 2],
    line: LineSegment,
) -> usize {
    let unrelated = edges.iter().filter(|edge| !edge.contains(&a) && !edge.contains(&b));
    unrelated.filter(|&&edge| cross(line, segment(spots, edge))).count()
}

/// How much the edge from `a` to `b` would crowd the other nodes, if it were drawn as `line`.
fn crowding_of_nodes_passed(spots: &[Spot], [a, b]: [usize; 2], line: LineSegment) -> f64 {
    let mut cost = 0.0;
    for (node, &spot) in spots.iter().enumerate() {
        if node != a && node != b {
            cost += crowding(distance_to_segment(spot, line), EDGE_CLEARANCE);
        }
    }
    cost
}

fn is_level_or_upright([from, to]: LineSegment) -> bool {
    AXES.into_iter().any(|axis| (from[axis] - to[axis]).abs() < ALIGNMENT_TOLERANCE)
}
