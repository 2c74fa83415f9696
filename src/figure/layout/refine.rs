//! Moves one node at a time onto a grid, while that makes a drawing easier to read.

use super::geometry::{Spot, Spots, cross, distance, distance_to_segment};

/// No gain in anything else pays for a crossing.
const CROSSING: f64 = 1e4;
/// A node should keep this far from other nodes, and from edges that are not its own.
const ELBOW_ROOM: f64 = 0.95;
const CLEARANCE: f64 = 0.45;

/// What is hard to read around `node` when it stands `at` a spot, in link lengths.
pub fn clutter(spots: &[Spot], edges: &[[usize; 2]], node: usize, at: Spot) -> f64 {
    let crowding = |gap: f64, wanted: f64| {
        if gap < wanted { 4.0 * (wanted / gap.max(1e-5) - 1.0) } else { 0.0 }
    };
    let others = || (0..spots.len()).filter(|&other| other != node);
    let mut cost: f64 =
        others().map(|other| crowding(distance(at, spots[other]), ELBOW_ROOM)).sum();
    for edge in edges {
        let Some(side) = edge.iter().position(|&end| end == node) else {
            cost += crowding(distance_to_segment(at, edge.map(|end| spots[end])), CLEARANCE);
            continue;
        };
        let (far, own) = (edge[1 - side], [at, spots[edge[1 - side]]]);
        let foreign = edges.iter().filter(|other| !other.contains(&node) && !other.contains(&far));
        cost += CROSSING
            * foreign.filter(|other| cross(own, other.map(|end| spots[end]))).count() as f64;
        let passed = others().filter(|&other| other != far);
        cost += passed
            .map(|other| crowding(distance_to_segment(spots[other], own), CLEARANCE))
            .sum::<f64>();
        // Level and upright links are solid lines in text, and tidy anywhere.
        cost +=
            if (0..2).any(|axis| (own[0][axis] - own[1][axis]).abs() < 1e-9) { 0.0 } else { 0.12 };
    }
    cost
}

/// `apart` says how many links apart each two nodes are. Returns the drawing and its cost.
pub fn refined(mut spots: Spots, edges: &[[usize; 2]], apart: &[Vec<f64>]) -> (f64, Spots) {
    let cost = |spots: &Spots, node: usize, at: Spot| {
        let strain = |other: usize| (distance(at, spots[other]) / apart[node][other] - 1.0).powi(2);
        let off_grid = if at.iter().all(|value| (2.0 * value).fract() == 0.0) { 0.0 } else { 0.6 };
        let stress: f64 = (0..spots.len()).filter(|&other| other != node).map(strain).sum();
        clutter(spots, edges, node, at) + 0.5 * stress + off_grid
    };
    for _ in 0..12 {
        let mut has_moved = false;
        for node in 0..spots.len() {
            let mut best = (cost(&spots, node, spots[node]) - 1e-6, spots[node]);
            // Small moves are for a node that is hemmed in.
            let pitches: &[f64] = if best.0 > 4.0 { &[0.5, 1.0, 0.125] } else { &[0.5] };
            for (pitch, offset) in pitches
                .iter()
                .flat_map(|pitch| (0..9).map(move |at| (pitch, [at % 3 - 1, at / 3 - 1])))
            {
                let at = [0, 1].map(|axis| {
                    ((spots[node][axis] / pitch).round() + f64::from(offset[axis])) * pitch
                });
                best =
                    Some((cost(&spots, node, at), at)).filter(|new| new.0 < best.0).unwrap_or(best);
            }
            has_moved |= std::mem::replace(&mut spots[node], best.1) != best.1;
        }
        if !has_moved {
            break;
        }
    }
    ((0..spots.len()).map(|node| cost(&spots, node, spots[node])).sum(), spots)
}
