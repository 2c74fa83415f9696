//! Moves apart the nodes that would cover each other even when they are small.
//!
//! **Idea.** Each node in turn keeps its place if no earlier node is too near. The others then take
//! the nearest free places. Only the picture changes, and never the places that a document holds.
//!
//! **Contract.** Any two centres end a pitch apart, across or down, unless the picture is full. A
//! node that is in the picture stays in it.
//!
//! **Cost.** Constant for each place that is tried, since the centres are filed in a grid.

use foldhash::HashMap;

use super::boxes::{CentredBox, square_distance};
use crate::figure::layout::geometry::{AXES, Spot, X, Y, distance};

/// A node is moved in steps of this share of the pitch.
const STEP: f64 = 0.25;
/// Rounding must not move the very pair from which the pitch was worked out.
const TOLERANCE: f64 = 1e-6;

/// Returns how many nodes were in the way of others.
pub fn move_apart(centres: &mut [Spot], pitch: f64, size: Spot) -> usize {
    let mut taken = TakenPlaces { pitch: pitch - TOLERANCE, cells: HashMap::default() };
    let mut in_the_way = Vec::new();
    for (node, &centre) in centres.iter().enumerate() {
        if taken.is_free(centre) {
            taken.insert(centre);
        } else {
            in_the_way.push(node);
        }
    }
    for &node in &in_the_way {
        if let Some(free) = taken.nearest_free(centres[node], size) {
            centres[node] = free;
            taken.insert(free);
        }
    }
    in_the_way.len()
}

/// A grid of cells that are a pitch wide, so that each holds at most one centre.
struct TakenPlaces {
    pitch: f64,
    cells: HashMap<[i32; 2], Spot>,
}

impl TakenPlaces {
    fn cell_of(&self, spot: Spot) -> [i32; 2] {
        spot.map(|value| (value / self.pitch).floor() as i32)
    }

    fn insert(&mut self, centre: Spot) {
        self.cells.insert(self.cell_of(centre), centre);
    }

    fn is_free(&self, spot: Spot) -> bool {
        let [column, row] = self.cell_of(spot);
        let nearby = [[0, 0]].into_iter().chain(square_of_steps(1));
        let mut centres = nearby.filter_map(|[x, y]| self.cells.get(&[column + x, row + y]));
        centres.all(|&centre| square_distance(centre, spot) >= self.pitch)
    }

    /// Looks in ever larger squares round `wanted`.
    fn nearest_free(&self, wanted: Spot, size: Spot) -> Option<Spot> {
        let step = STEP * self.pitch;
        let spot_at =
            |steps: [i32; 2]| AXES.map(|axis| wanted[axis] + step * f64::from(steps[axis]));
        let is_in_view = CentredBox::point(wanted).is_inside(size);
        let is_allowed = |&spot: &Spot| {
            let is_wholly_in_view = CentredBox::point(spot).grown(self.pitch / 2.0).is_inside(size);
            (is_wholly_in_view || !is_in_view) && self.is_free(spot)
        };

        let most_steps = (size[X].max(size[Y]) / step) as i32;
        (1..=most_steps).find_map(|reach| {
            let free = square_of_steps(reach).map(spot_at).filter(is_allowed);
            free.min_by(|&a, &b| distance(a, wanted).total_cmp(&distance(b, wanted)))
        })
    }
}

/// The points on the four sides of a square that reaches this far from the origin.
fn square_of_steps(reach: i32) -> impl Iterator<Item = [i32; 2]> {
    (-reach..reach).flat_map(move |at| [[reach, at], [-at, reach], [-reach, -at], [at, -reach]])
}
