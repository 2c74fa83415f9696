//! Stress minimisation by stochastic gradient descent.
//!
//! **Idea.** Nodes start at random spots. Each pair in turn then moves towards its distance in the
//! graph, ever more gently. Last, the drawing is turned to lie as flat as it can.
//!
//! **Contract.** The graph must be connected, so that every distance is finite. The same arguments
//! give the same drawing, in link lengths. It may have crossings even if the graph is planar.
//!
//! **Cost.** Each round is quadratic in the nodes.

use super::geometry::{AXES, Spot, Spots, X, Y, extent, from_origin};
use crate::random::Random;

/// The step size of the last round. That of the first lets even the furthest pair move all the way.
const LAST_STEP_SIZE: f64 = 0.02;
/// Keeps two nodes on one spot from causing a division by zero.
const LEAST_DISTANCE: f64 = 1e-6;
/// How many values a random starting coordinate can take.
const START_RESOLUTION: usize = 1000;

/// `distances` says how many links apart each two nodes are. Each `attempt` has its own random start.
pub fn draw(distances: &[Vec<f64>], rounds: u32, attempt: u64) -> Spots {
    let spots = minimise_stress(distances, rounds, &mut Random::new(attempt + 1));
    mirror_first_to_top_left(flattest_rotation(&spots))
}

fn minimise_stress(distances: &[Vec<f64>], rounds: u32, random: &mut Random) -> Spots {
    let count = distances.len();
    let mut pairs: Vec<[usize; 2]> = (0..count).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    random.shuffle(&mut pairs);
    let mut spots: Spots = (0..count).map(|_| random_spot(random)).collect();

    let diameter = distances.iter().flatten().copied().fold(1.0, f64::max);
    let first_step_size = diameter * diameter;
    for round in 0..rounds {
        let progress = f64::from(round) / f64::from(rounds - 1);
        let step_size = first_step_size * libm::pow(LAST_STEP_SIZE / first_step_size, progress);
        for &[a, b] in &pairs {
            move_pair(&mut spots, [a, b], distances[a][b], step_size);
        }
    }
    spots
}

/// A spot in the unit square.
fn random_spot(random: &mut Random) -> Spot {
    let x = random.below(START_RESOLUTION);
    let y = random.below(START_RESOLUTION);
    [x as f64 / START_RESOLUTION as f64, y as f64 / START_RESOLUTION as f64]
}

/// Moves two nodes equally, towards being `wanted` apart. Pairs that are close in the graph matter
/// most, and so go more of the way.
fn move_pair(spots: &mut [Spot], [a, b]: [usize; 2], wanted: f64, step_size: f64) {
    let gap = [spots[a][X] - spots[b][X], spots[a][Y] - spots[b][Y]];
    let length = (gap[X] * gap[X] + gap[Y] * gap[Y]).sqrt().max(LEAST_DISTANCE);
    let share_of_way = (step_size / (wanted * wanted)).min(1.0);
    let pull = share_of_way * (1.0 - wanted / length) / 2.0;
    for axis in AXES {
        spots[a][axis] -= pull * gap[axis];
        spots[b][axis] += pull * gap[axis];
    }
}

/// The rotation by whole degrees that has the least height, moved to start at the origin.
fn flattest_rotation(spots: &[Spot]) -> Spots {
    let rotations = (0..180).map(|degrees| rotated(spots, f64::from(degrees).to_radians()));
    rotations.min_by(|a, b| extent(a)[Y].total_cmp(&extent(b)[Y])).unwrap_or_default()
}

fn rotated(spots: &[Spot], angle: f64) -> Spots {
    let (sin, cos) = libm::sincos(angle);
    from_origin(spots.iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).collect())
}

/// Mirrors a drawing that starts at the origin, so that its first node is in its top left quarter.
fn mirror_first_to_top_left(mut spots: Spots) -> Spots {
    let size = extent(&spots);
    let first = spots[0];
    for axis in AXES {
        let is_past_middle = 2.0 * first[axis] > size[axis];
        if is_past_middle {
            for spot in &mut spots {
                spot[axis] = -spot[axis];
            }
        }
    }
    spots
}
