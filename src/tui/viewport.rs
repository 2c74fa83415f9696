//! The one mapping between points and cells, for drawing and for the mouse alike.

use ratatui::layout::{Position, Rect};

use super::layout::ASPECT;
use crate::files::Point;
use crate::search::Direction;

const ZOOMS: [f64; 6] = [1.0, 1.5, 2.25, 3.5, 5.0, 8.0];

/// How far a fitted drawing may be stretched out of shape.
const MOST_STRETCH: f64 = 1.45;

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Rect,
    /// The columns and rows kept free around the points.
    pub margin: [u16; 2],
    /// The cell of the point (0, 0), and the cells in a whole span.
    origin: [f64; 2],
    scale: [f64; 2],
    /// The cells that the whole drawing covers at this zoom.
    pub cells: f64,
}

impl Viewport {
    /// Shows the whole canvas, so that rings stay where they are put whatever else is drawn.
    pub fn whole(area: Rect, camera: Camera) -> Self {
        let margin = if area.height >= 20 { [5, 2] } else { [2, 0] };
        Self::showing(area, camera, margin, [0.0; 2], [1.0; 2], f64::INFINITY)
    }

    /// Fills the area with the points, leaving `margin` cells around them.
    pub fn fitted(area: Rect, camera: Camera, points: &[Point], margin: [u16; 2]) -> Self {
        let bound = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| {
                points.iter().map(|point| point.share()[axis]).reduce(pick).unwrap_or(0.5)
            })
        };
        // Many points need the room more than they need their shape.
        let stretch = if points.len() > 7 { 2.0 * MOST_STRETCH } else { MOST_STRETCH };
        Self::showing(area, camera, margin, bound(f64::min), bound(f64::max), stretch)
    }

    fn showing(
        area: Rect,
        camera: Camera,
        margin: [u16; 2],
        low: [f64; 2],
        high: [f64; 2],
        stretch: f64,
    ) -> Self {
        let size = [area.width, area.height];
        let room =
            [0, 1].map(|axis| f64::from(size[axis].saturating_sub(1 + 2 * margin[axis]).max(1)));
        let [across, down] = [0, 1].map(|axis| room[axis] / (high[axis] - low[axis]).max(0.6));
        // A cell is twice as tall as it is wide.
        let true_shape = 2.0 * ASPECT;
        let scale =
            [across.min(down * true_shape * stretch), down.min(across / true_shape * stretch)];
        let origin = [0, 1].map(|axis| {
            let middle =
                f64::from([area.x, area.y][axis]) + f64::from(size[axis].saturating_sub(1)) / 2.0;
            let looked_at = low[axis] + (high[axis] - low[axis]) * camera.centre[axis];
            middle - looked_at * scale[axis] * camera.zoom()
        });
        let cells = f64::from(area.area()) * camera.zoom().powi(2);
        Self { area, margin, origin, scale: scale.map(|cells| cells * camera.zoom()), cells }
    }

    /// The column and row of a point, which may lie outside the area.
    pub fn cell(&self, point: Point) -> [i32; 2] {
        [0, 1]
            .map(|axis| (self.origin[axis] + point.share()[axis] * self.scale[axis]).round() as i32)
    }

    pub fn point(&self, cell: Position) -> Point {
        let [x, y] = [0, 1]
            .map(|axis| (f64::from([cell.x, cell.y][axis]) - self.origin[axis]) / self.scale[axis]);
        Point::at_share(x, y)
    }
}
