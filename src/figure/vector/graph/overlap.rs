//! Finds a size of ring at which exactly the linked rings of a figure overlap.
//!
//! All the rings are the same ellipse. For each of a few shapes of ellipse, the picture is squeezed
//! until the rings are circles, and the lengths of the links then bound their radius. Each try looks
//! at every pair of rings.

use super::bodies::{SMALLEST_LABEL, is_short};
use crate::figure::layout::geometry::{Spot, X, Y, distance};
use crate::figure::{Figure, font};

/// The centres of linked rings must lie between the least and the most radii apart.
const LEAST_LINKED: f64 = 1.42;
const IDEAL_LINKED: f64 = 1.55;
const MOST_LINKED: f64 = 1.78;
/// The centres of other rings must lie at least this many radii apart.
const LEAST_UNLINKED: f64 = 2.2;
/// Rounding must not reject a radius that was worked out from the longest link itself.
const TOLERANCE: f64 = 1e-6;

/// The room for a ring's label between its neighbours, in radii.
pub const LABEL_ROOM: f64 = 0.9;

const SMALLEST_RADIUS: f64 = 11.0;
/// The room between a ring and the edge of the picture.
const PADDING: f64 = 5.0;
/// The widths over heights of ring that are tried, in order of preference.
const ASPECTS: [f64; 7] = [1.0, 1.2, 1.45, 0.85, 1.75, 0.75, 2.1];
/// A figure with more links than this for each ring is not tried.
const MOST_LINKS_PER_RING: usize = 2;

/// The radii at which exactly the linked rings of a figure overlap, if there are any that leave
/// room for every name.
pub fn interlocking_radii(figure: &Figure, centres: &[Spot], size: Spot) -> Option<Spot> {
    let is_too_dense = figure.edges.len() > MOST_LINKS_PER_RING * centres.len();
    if !figure.may_interlock || figure.edges.is_empty() || is_too_dense {
        return None;
    }
    let names = figure.nodes.iter().map(|node| &node.label).filter(|label| !is_short(label));
    let widest_name = names.map(|name| font::width(name, SMALLEST_LABEL)).fold(0.0, f64::max);
    let radii_at = |aspect| SqueezedRings { figure, centres, aspect }.radii(size);
    ASPECTS.into_iter().filter_map(radii_at).find(|radii| widest_name <= LABEL_ROOM * radii[X])
}

/// A figure's rings, measured with every width divided by `aspect`, so that they are circles.
struct SqueezedRings<'a> {
    figure: &'a Figure,
    centres: &'a [Spot],
    aspect: f64,
}

impl SqueezedRings<'_> {
    /// The radii of the rings before they are squeezed, if they can interlock in this shape.
    fn radii(&self, size: Spot) -> Option<Spot> {
        let mut shortest_link = f64::MAX;
        let mut longest_link: f64 = 0.0;
        for edge in &self.figure.edges {
            let length = self.distance(edge.ends);
            shortest_link = shortest_link.min(length);
            longest_link = longest_link.max(length);
        }
        // Rings that are further apart than this stay clear at any radius that the links allow.
        let safe_distance = LEAST_UNLINKED * shortest_link / LEAST_LINKED;

        let wanted = (shortest_link / IDEAL_LINKED).max(longest_link / MOST_LINKED);
        let clear_of_unlinked = self.closest_unlinked(safe_distance) / LEAST_UNLINKED;
        let radius = wanted.min(clear_of_unlinked).min(self.room_to_border(size));

        let is_possible = radius >= SMALLEST_RADIUS
            && longest_link <= MOST_LINKED * radius + TOLERANCE
            && shortest_link >= LEAST_LINKED * radius;
        if is_possible { Some([self.aspect * radius, radius]) } else { None }
    }

    fn distance(&self, [a, b]: [usize; 2]) -> f64 {
        let squeezed = |[x, y]: Spot| [x / self.aspect, y];
        distance(squeezed(self.centres[a]), squeezed(self.centres[b]))
    }

    /// The least distance between two rings with no link, or `f64::MAX` if none is below `limit`.
    fn closest_unlinked(&self, limit: f64) -> f64 {
        let is_linked = |pair: [usize; 2]| self.figure.edges.iter().any(|edge| edge.span() == pair);
        let mut closest = f64::MAX;
        for higher in 0..self.centres.len() {
            for lower in 0..higher {
                let distance = self.distance([lower, higher]);
                if distance < limit && !is_linked([lower, higher]) {
                    closest = closest.min(distance);
                }
            }
        }
        closest
    }

    /// The largest radius that keeps every ring inside a picture of this size.
    fn room_to_border(&self, size: Spot) -> f64 {
        let mut room = f64::MAX;
        for &[x, y] in self.centres {
            let to_side = x.min(size[X] - x) / self.aspect;
            let to_top_or_bottom = y.min(size[Y] - y);
            room = room.min(to_side.min(to_top_or_bottom) - PADDING);
        }
        room
    }
}
