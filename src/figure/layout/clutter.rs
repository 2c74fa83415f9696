//! What would be hard to read around one node, for each spot that it might take.
//!
//! **Idea.** The cost counts crossings, crowding and slanted links. What does not depend on the
//! node's own spot is gathered once, since a search tries many.
//!
//! **Contract.** Lengths are in link lengths. A cost is never negative.
//!
//! **Cost.** For a node of degree d, among n nodes and m edges, each spot takes O(d · (n + m)).

use super::geometry::{
    AXES, LineSegment, Spot, Spots, cross, distance, distance_to_segment, is_clear_of_line,
    other_end, segment,
};

/// No gain in anything else pays for a crossing.
const CROSSING_COST: f64 = 1e4;
/// The cost of a gap that is half as wide as it should be. It rises steeply as the gap closes.
const CROWDING_COST: f64 = 4.0;
/// Level and upright links are solid lines in text, and tidy anywhere, so any other has a cost.
const SLANT_COST: f64 = 0.12;

/// A node should keep this far from other nodes, and from edges that are not its own.
const NODE_CLEARANCE: f64 = 0.95;
const EDGE_CLEARANCE: f64 = 0.45;
/// Keeps the cost of a closed gap finite.
const LEAST_GAP: f64 = 1e-5;
/// Coordinates that differ by less than this are in line.
const ALIGNMENT_TOLERANCE: f64 = 1e-9;

/// A drawing without one of its nodes.
pub struct Surroundings {
    other_nodes: Spots,
    /// The node's neighbours, as places among [`Self::other_nodes`].
    neighbours: Vec<usize>,
    /// The edges that do not end at the node.
    other_edges: Vec<LineSegment>,
}

impl Surroundings {
    pub fn of(node: usize, spots: &[Spot], edges: &[[usize; 2]]) -> Self {
        let mut other_nodes = spots.to_vec();
        other_nodes.remove(node);
        let mut neighbours = Vec::new();
        let mut other_edges = Vec::with_capacity(edges.len());
        for &edge in edges {
            match other_end(edge, node) {
                Some(neighbour) if neighbour > node => neighbours.push(neighbour - 1),
                Some(neighbour) => neighbours.push(neighbour),
                None => other_edges.push(segment(spots, edge)),
            }
        }
        Self { other_nodes, neighbours, other_edges }
    }

    /// The cost if the node stood `at` a spot. Counting may stop once that is more than `enough`.
    pub fn clutter(&self, at: Spot, enough: f64) -> f64 {
        let mut cost = 0.0;
        for &spot in &self.other_nodes {
            cost += crowding(distance(at, spot), NODE_CLEARANCE);
        }
        for &neighbour in &self.neighbours {
            if cost > enough {
                return cost;
            }
            cost += self.link_cost([at, self.other_nodes[neighbour]]);
        }
        if cost > enough {
            return cost;
        }

        for &edge in &self.other_edges {
            cost += crowding_by_edge(at, edge);
        }
        for &neighbour in &self.neighbours {
            cost += self.crowding_of_nodes_passed(at, neighbour);
        }
        cost
    }

    /// The cost of a link's slant, and of its crossings.
    fn link_cost(&self, line: LineSegment) -> f64 {
        let crossings = self.other_edges.iter().filter(|&&edge| cross(line, edge)).count();
        let slant_cost = if is_level_or_upright(line) { 0.0 } else { SLANT_COST };
        CROSSING_COST * crossings as f64 + slant_cost
    }

    /// How much the link from a spot to a neighbour would crowd the other nodes.
    fn crowding_of_nodes_passed(&self, at: Spot, neighbour: usize) -> f64 {
        let line = [at, self.other_nodes[neighbour]];
        let mut cost = 0.0;
        for (node, &spot) in self.other_nodes.iter().enumerate() {
            if node != neighbour {
                cost += crowding_by_edge(spot, line);
            }
        }
        cost
    }
}

fn crowding_by_edge(spot: Spot, edge: LineSegment) -> f64 {
    // Most edges are far off, and this is quicker to see than their distance.
    if is_clear_of_line(spot, edge, EDGE_CLEARANCE) {
        return 0.0;
    }
    crowding(distance_to_segment(spot, edge), EDGE_CLEARANCE)
}

/// The cost of a gap, which is nothing once it is as wide as `wanted`.
fn crowding(gap: f64, wanted: f64) -> f64 {
    if gap < wanted { CROWDING_COST * (wanted / gap.max(LEAST_GAP) - 1.0) } else { 0.0 }
}

fn is_level_or_upright([from, to]: LineSegment) -> bool {
    AXES.into_iter().any(|axis| (from[axis] - to[axis]).abs() < ALIGNMENT_TOLERANCE)
}
