//! The one mapping between a figure's points and a picture, for drawing and for the mouse alike.

use super::layout::ASPECT;
use super::layout::geometry::{AXES, Spot, X, Y};
use crate::files::Point;
use crate::search::Direction;

const ZOOMS: [f64; 4] = [1.0, 1.6, 2.5, 4.0];

/// Fitted points are taken to span at least this share of the canvas, so that a few close ones are
/// not blown up to fill the picture.
const LEAST_FITTED_SPAN: f64 = 0.45;
/// How far fitted points may be stretched along one axis. A crowd needs the room more than it needs
/// its shape.
const MOST_STRETCH: f64 = 1.5;
const MOST_CROWDED_STRETCH: f64 = 2.6;
const MOST_UNCROWDED: usize = 10;

/// A point is well within view up to this share of the way from the middle to the edge.
const WELL_WITHIN: f64 = 0.7;

/// Which part of a drawing is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// An index into [`ZOOMS`].
    level: usize,
    /// The middle of what is in view, as shares of the whole drawing.
    centre: Spot,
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

    /// Half of what is in view, as a share of the whole drawing.
    fn half_view(self) -> f64 {
        0.5 / self.zoom()
    }

    pub fn zoomed(self, direction: Direction) -> Self {
        let level = direction.moved(self.level, 1).min(ZOOMS.len() - 1);
        Self { level, ..self }.looking_at(self.centre)
    }

    /// Moves as near to `centre` as it can without looking past the edge of the drawing.
    pub fn looking_at(self, centre: Spot) -> Self {
        let half = self.half_view();
        Self { centre: centre.map(|share| share.clamp(half, 1.0 - half)), ..self }
    }

    /// Moves by shares of what is in view.
    pub fn panned(self, by: Spot) -> Self {
        self.looking_at(AXES.map(|axis| self.centre[axis] + by[axis] / self.zoom()))
    }

    /// How far a point is from the middle of the view, across or down, whichever is further.
    fn distance_to(self, point: Point) -> f64 {
        let target = point.share();
        let [across, down] = AXES.map(|axis| (target[axis] - self.centre[axis]).abs());
        across.max(down)
    }

    /// Moves to `point` only if it is out of view.
    pub fn showing(self, point: Point) -> Self {
        let is_in_view = self.distance_to(point) <= self.half_view();
        if is_in_view { self } else { self.looking_at(point.share()) }
    }

    /// Moves to the nearest of `points`, unless that is already well within view.
    pub fn showing_any(self, points: &[Point]) -> Self {
        let by_distance =
            |a: &Point, b: &Point| self.distance_to(*a).total_cmp(&self.distance_to(*b));
        let Some(nearest) = points.iter().copied().min_by(by_distance) else { return self };
        let is_well_in_view = self.distance_to(nearest) <= WELL_WITHIN * self.half_view();
        if is_well_in_view { self } else { self.looking_at(nearest.share()) }
    }

    /// Which part of the zoomed drawing a window of this size shows.
    pub fn window(self, size: Spot) -> CameraWindow {
        let zoomed_size = size.map(|side| side * self.zoom());
        let corner = AXES.map(|axis| self.centre[axis] * zoomed_size[axis] - size[axis] / 2.0);
        CameraWindow { zoomed_size, corner }
    }
}

pub struct CameraWindow {
    /// The size of the whole drawing, of which the window may show only a part.
    pub zoomed_size: Spot,
    /// Where in that drawing the window's top left corner lies.
    pub corner: Spot,
}

/// What a picture is scaled to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Framing {
    /// The whole canvas, so that what is placed stays put whatever else is drawn.
    Canvas,
    /// The points, as large as they fit.
    Fitted,
}

/// Maps the canvas onto a picture, whose units are as tall as they are wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// Where the canvas's top left corner lies in the picture.
    origin: Spot,
    /// The width and height of the whole canvas in the picture.
    scale: Spot,
}

impl Projection {
    /// Centres what is framed in a picture of this size, and leaves `margin` free on each side.
    pub fn new(framing: Framing, points: &[Point], size: Spot, margin: Spot) -> Self {
        let room = AXES.map(|axis| (size[axis] - 2.0 * margin[axis]).max(1.0));
        match framing {
            Framing::Canvas => Self::centred_on([0.5; 2], room, size),
            Framing::Fitted => Self::fitted(points, room, size),
        }
    }

    fn fitted(points: &[Point], room: Spot, size: Spot) -> Self {
        let shares = |axis: usize| points.iter().map(move |point| point.share()[axis]);
        let low = AXES.map(|axis| shares(axis).reduce(f64::min).unwrap_or(0.5));
        let high = AXES.map(|axis| shares(axis).reduce(f64::max).unwrap_or(0.5));
        let middle = AXES.map(|axis| (low[axis] + high[axis]) / 2.0);
        let span = AXES.map(|axis| (high[axis] - low[axis]).max(LEAST_FITTED_SPAN));

        let most_width = room[X] / span[X];
        let most_height = room[Y] / span[Y];
        let is_crowded = points.len() > MOST_UNCROWDED;
        let stretch = if is_crowded { MOST_CROWDED_STRETCH } else { MOST_STRETCH };
        let width = most_width.min(most_height * ASPECT * stretch);
        let height = most_height.min(most_width / ASPECT * stretch);
        Self::centred_on(middle, [width, height], size)
    }

    /// Puts `middle`, which is in shares of the canvas, in the middle of a picture of this size.
    fn centred_on(middle: Spot, scale: Spot, size: Spot) -> Self {
        let origin = AXES.map(|axis| size[axis] / 2.0 - middle[axis] * scale[axis]);
        Self { origin, scale }
    }

    /// Stretched across by `factor`, about the middle of a picture of this size.
    pub fn widened(mut self, factor: f64, size: Spot) -> Self {
        self.origin[X] -= (factor - 1.0) * (size[X] / 2.0 - self.origin[X]);
        self.scale[X] *= factor;
        self
    }

    /// As seen through a window that starts at `corner`.
    pub fn seen_from(self, corner: Spot) -> Self {
        Self { origin: AXES.map(|axis| self.origin[axis] - corner[axis]), ..self }
    }

    /// Where a point of the canvas lies in the picture.
    pub fn place(&self, point: Point) -> Spot {
        let share = point.share();
        AXES.map(|axis| self.origin[axis] + share[axis] * self.scale[axis])
    }

    /// The point of the canvas that is nearest to a place in the picture.
    pub fn point(&self, place: Spot) -> Point {
        let [x, y] = AXES.map(|axis| (place[axis] - self.origin[axis]) / self.scale[axis]);
        Point::at_share(x, y)
    }
}
