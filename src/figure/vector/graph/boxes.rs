//! The upright rectangles that nodes and captions take up.

use crate::figure::layout::geometry::{AXES, LineSegment, Spot, X, Y, along, distance};

#[derive(Clone, Copy)]
pub struct CentredBox {
    pub centre: Spot,
    pub half_size: Spot,
}

impl CentredBox {
    pub fn point(centre: Spot) -> Self {
        Self { centre, half_size: [0.0; 2] }
    }

    /// The smallest box that holds all the spots.
    pub fn around(spots: &[Spot]) -> Self {
        let values = |axis: usize| spots.iter().map(move |spot| spot[axis]);
        let low = AXES.map(|axis| values(axis).fold(f64::MAX, f64::min));
        let high = AXES.map(|axis| values(axis).fold(f64::MIN, f64::max));
        let centre = along(low, high, 0.5);
        Self { centre, half_size: AXES.map(|axis| high[axis] - centre[axis]) }
    }

    /// Larger by `outset` on every side.
    pub fn grown(self, outset: f64) -> Self {
        Self { half_size: self.half_size.map(|half| half + outset), ..self }
    }

    /// The space between two boxes across and down, which is negative where they overlap.
    fn gaps(&self, other: &Self) -> Spot {
        AXES.map(|axis| {
            let apart = (self.centre[axis] - other.centre[axis]).abs();
            apart - self.half_size[axis] - other.half_size[axis]
        })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.gaps(other).into_iter().all(|gap| gap < 0.0)
    }

    pub fn distance_to(&self, other: &Self) -> f64 {
        distance(self.gaps(other).map(|gap| gap.max(0.0)), [0.0; 2])
    }

    /// Whether all of it lies in a picture of this size.
    pub fn is_inside(&self, size: Spot) -> bool {
        AXES.into_iter().all(|axis| {
            let half = self.half_size[axis];
            (half..=size[axis] - half).contains(&self.centre[axis])
        })
    }

    /// A segment misses a box only if they are apart across, down, or at right angles to it.
    pub fn is_crossed_by(&self, [from, to]: LineSegment) -> bool {
        let middle = along(from, to, 0.5);
        let half_run = AXES.map(|axis| to[axis] - middle[axis]);
        if !self.overlaps(&Self { centre: middle, half_size: half_run.map(f64::abs) }) {
            return false;
        }
        let offset = AXES.map(|axis| self.centre[axis] - middle[axis]);
        let apart = (half_run[X] * offset[Y] - half_run[Y] * offset[X]).abs();
        apart <= half_run[X].abs() * self.half_size[Y] + half_run[Y].abs() * self.half_size[X]
    }
}

/// How far apart two spots are across or down, whichever is more.
pub fn square_distance(a: Spot, b: Spot) -> f64 {
    (a[X] - b[X]).abs().max((a[Y] - b[Y]).abs())
}
