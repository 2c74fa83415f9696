//! One ring as a shape, and two rings that pass through each other.

use std::f64::consts::{PI, TAU};

use super::drawing::Drawing;
use super::shape::{Outline, Pen, VectorColour, arc};
use crate::figure::Role;
use crate::figure::layout::geometry::{AXES, Spot, Y};

/// The thickness of a ring that passes through others, in radii, and its limits.
const THICKNESS: f64 = 0.17;
const THINNEST: f64 = 2.0;
const THICKEST: f64 = 9.0;
/// The angle of the gap in an opened ring.
const GAP_ANGLE: f64 = 1.0;

/// Where a ring passes over another, a strip of background hides the lower one. These are its width,
/// and its length on each side of the crossing, in thicknesses of the ring.
const STRIP_WIDTH: f64 = 1.9;
const STRIP_REACH: f64 = 1.7;
/// The largest angle that the strip covers on each side of the crossing.
const MOST_STRIP_ANGLE: f64 = 0.42;
/// The upper ring is drawn again this many thicknesses past the strip, to cover its round ends.
const REDRAWN_OVERLAP: f64 = 1.2;

#[derive(Clone, Copy)]
pub struct DrawnRing {
    pub centre: Spot,
    pub role: Role,
    pub is_open: bool,
}

/// How thick rings of these radii are when they pass through each other.
pub fn ring_thickness(radii: Spot) -> f64 {
    (THICKNESS * radii[Y]).clamp(THINNEST, THICKEST)
}

impl Drawing {
    /// An opened ring has a gap that faces `gap_bearing`.
    pub(super) fn ring(&mut self, ring: DrawnRing, radii: Spot, thickness: f64, gap_bearing: f64) {
        let outline = if ring.is_open {
            Outline::Path(arc(ring.centre, radii, gap_bearing + GAP_ANGLE / 2.0, TAU - GAP_ANGLE))
        } else {
            Outline::Ellipse { centre: ring.centre, radii }
        };
        self.add(outline, Pen::Line(thickness), ring.role);
    }

    /// Makes each of two overlapping rings, which are drawn already, pass once over the other.
    pub(super) fn interlock(&mut self, [first, second]: [DrawnRing; 2], radii: Spot) {
        // Measured in radii, both rings are unit circles.
        let [across, down] =
            AXES.map(|axis| (second.centre[axis] - first.centre[axis]) / radii[axis]);
        let bearing = libm::atan2(down, across);
        let half_distance = libm::hypot(across, down) / 2.0;
        // They cross at equal angles on either side of the line between their centres.
        let crossing_angle = bearing + libm::acos(half_distance.min(1.0));
        self.pass_over(first, radii, crossing_angle);
        self.pass_over(second, radii, crossing_angle + PI);
    }

    /// Draws the part of a ring around `angle` again, so that it lies over whatever crosses it there.
    fn pass_over(&mut self, ring: DrawnRing, radii: Spot, angle: f64) {
        let thickness = ring_thickness(radii);
        let strip_reach = (STRIP_REACH * thickness / radii[Y]).min(MOST_STRIP_ANGLE);
        let redrawn_reach = strip_reach + REDRAWN_OVERLAP * thickness / radii[Y];
        let part = |reach: f64| Outline::Path(arc(ring.centre, radii, angle - reach, 2.0 * reach));
        self.add(part(strip_reach), Pen::Line(STRIP_WIDTH * thickness), VectorColour::Paper);
        self.add(part(redrawn_reach), Pen::Line(thickness), ring.role);
    }
}
