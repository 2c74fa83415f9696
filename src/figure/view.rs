//! The one mapping between a figure's points and a picture, for drawing and for the mouse alike.

use super::layout::ASPECT;
use crate::files::Point;
use crate::search::Direction;

const ZOOMS: [f64; 4] = [1.0, 1.6, 2.5, 4.0];

/// Which part of a drawing is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    level: usize,
    /// As shares of the whole drawing.
    centre: [f64; 2],
}

impl Default for Camera {
    fn default() -> Self {
        Self { level: 0, centre: [0.5; 2] }
    }
}

impl Camera {
    pub fn zoom(self) -> f64 {
        ZOOMS[self.level]
    }

    pub fn zoomed(self, direction: Direction) -> Self {
        Self { level: direction.moved(self.level, 1).min(ZOOMS.len() - 1), ..self }
            .looking_at(self.centre)
    }

    pub fn looking_at(self, centre: [f64; 2]) -> Self {
        let half = 0.5 / self.zoom();
        Self { centre: centre.map(|share| share.clamp(half, 1.0 - half)), ..self }
    }

    /// Moves by shares of what is in view.
    pub fn panned(self, by: [f64; 2]) -> Self {
        self.looking_at([0, 1].map(|axis| self.centre[axis] + by[axis] / self.zoom()))
    }

    /// Moves only if `point` is out of view.
    pub fn showing(self, point: Point) -> Self {
        let outside = [0, 1]
            .into_iter()
            .any(|axis| (point.share()[axis] - self.centre[axis]).abs() > 0.5 / self.zoom());
        if outside { self.looking_at(point.share()) } else { self }
    }

    /// The size of the whole zoomed drawing, and where in it a window of this size starts.
    pub fn window(self, size: [f64; 2]) -> [[f64; 2]; 2] {
        let whole = size.map(|side| side * self.zoom());
        [whole, [0, 1].map(|axis| self.centre[axis] * whole[axis] - size[axis] / 2.0)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Framing {
    /// The whole canvas, so that what is placed stays put whatever else is drawn.
    Canvas,
    /// The points, as large as they fit.
    Fitted,
}

/// In units that are as tall as they are wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    origin: [f64; 2],
    scale: [f64; 2],
}

impl Projection {
    pub fn new(framing: Framing, points: &[Point], size: [f64; 2], margin: [f64; 2]) -> Self {
        let bound = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| {
                points.iter().map(|point| point.share()[axis]).reduce(pick).unwrap_or(0.5)
            })
        };
        let room = [0, 1].map(|axis| (size[axis] - 2.0 * margin[axis]).max(1.0));
        let (low, high, scale) = match framing {
            Framing::Canvas => ([0.0; 2], [1.0; 2], room),
            Framing::Fitted => {
                let (low, high) = (bound(f64::min), bound(f64::max));
                let [across, down] =
                    [0, 1].map(|axis| room[axis] / (high[axis] - low[axis]).max(0.45));
                // Many points need the room more than they need their shape.
                let stretch = if points.len() > 10 { 2.6 } else { 1.5 };
                (
                    low,
                    high,
                    [across.min(down * ASPECT * stretch), down.min(across / ASPECT * stretch)],
                )
            }
        };
        let origin =
            [0, 1].map(|axis| size[axis] / 2.0 - (low[axis] + high[axis]) / 2.0 * scale[axis]);
        Self { origin, scale }
    }

    /// As seen through a window that starts at `corner`.
    pub fn seen_from(self, corner: [f64; 2]) -> Self {
        Self { origin: [0, 1].map(|axis| self.origin[axis] - corner[axis]), ..self }
    }

    pub fn place(&self, point: Point) -> [f64; 2] {
        [0, 1].map(|axis| self.origin[axis] + point.share()[axis] * self.scale[axis])
    }

    pub fn point(&self, place: [f64; 2]) -> Point {
        let [x, y] = [0, 1].map(|axis| (place[axis] - self.origin[axis]) / self.scale[axis]);
        Point::at_share(x, y)
    }
}
