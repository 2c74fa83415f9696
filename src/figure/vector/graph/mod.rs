//! A figure's nodes and edges as shapes.
//!
//! Linked rings pass through each other if `overlap` finds a size at which they can, and are then
//! drawn by `interlocked`. Any other figure is drawn as `edges`, `nodes` and `captions`.

mod captions;
mod edges;
mod interlocked;
mod nodes;
mod overlap;
mod painter;
mod sizes;

use std::ops::Range;

use self::overlap::interlocking_radii;
use self::painter::VectorGraphPainter;
pub use self::sizes::margin;
use super::drawing::Drawing;
use crate::figure::layout::geometry::{Spot, Spots, X, Y};
use crate::figure::{Figure, Framing, Projection};
use crate::files::Point;

/// A figure with more nodes is never shrunk to let its rings interlock.
const MOST_SHRUNK: usize = 16;
/// The margins that are tried for that, as shares of the picture's width and of its height.
const SIDE_MARGINS: [f64; 4] = [0.12, 0.18, 0.24, 0.3];
const TOP_MARGINS: [f64; 4] = [0.14, 0.2, 0.26, 0.32];
/// Shrinking is worth while only if it gives rings of such a width over height.
const ROUND_ASPECTS: Range<f64> = 0.8..1.5;

impl Drawing {
    /// A figure as large as it fits, or smaller if that leaves its rings room to interlock.
    pub fn fitted(figure: &Figure, size: Spot) -> (Self, Projection) {
        let places = figure.places();
        let projection = interlocking_projection(figure, &places, size).unwrap_or_else(|| {
            Projection::new(Framing::Fitted, &places, size, margin(figure, size))
        });
        (Self::of_figure(figure, size, projection), projection)
    }

    pub fn of_figure(figure: &Figure, size: Spot, projection: Projection) -> Self {
        let mut painter = VectorGraphPainter::new(figure, size, projection);
        if let Some(radii) = interlocking_radii(figure, &painter.centres, size) {
            painter.draw_interlocked(radii);
        } else {
            let edges = painter.draw_edges();
            painter.draw_nodes();
            // What is written first has the best places, and a word matters more than a degree.
            if figure.has_words() {
                painter.label_edges(&edges);
                painter.caption_nodes();
            } else {
                painter.caption_nodes();
                painter.label_edges(&edges);
            }
        }
        if let Some((node, end)) = figure.tether {
            painter.draw_tether(node, projection.place(end));
        }
        painter.drawing
    }
}

/// The first projection, by rising margins, in which the rings interlock and are about round.
fn interlocking_projection(figure: &Figure, places: &[Point], size: Spot) -> Option<Projection> {
    if places.len() > MOST_SHRUNK {
        return None;
    }
    for side_margin in SIDE_MARGINS {
        for top_margin in TOP_MARGINS {
            let margin = [side_margin * size[X], top_margin * size[Y]];
            let projection = Projection::new(Framing::Fitted, places, size, margin);
            let centres: Spots = places.iter().map(|&point| projection.place(point)).collect();
            if let Some(radii) = interlocking_radii(figure, &centres, size)
                && ROUND_ASPECTS.contains(&(radii[X] / radii[Y]))
            {
                return Some(projection);
            }
        }
    }
    None
}
