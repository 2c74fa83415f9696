//! A figure's nodes and edges as shapes.
//!
//! Linked rings pass through each other if `overlap` finds a size at which they can, and are then
//! drawn by `interlocked`. Any other figure is drawn as `edges`, `nodes` and `captions`, once
//! `bodies` has given each node room of its own.

mod bodies;
mod boxes;
mod captions;
mod edges;
mod interlocked;
mod nodes;
mod overlap;
mod painter;
mod sizes;
mod spacing;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::bodies::NodeBodies;
pub use self::boxes::CentredBox;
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
/// A figure whose nodes lack room is stretched across by the first of these that gives them enough.
const WIDENINGS: [f64; 3] = [1.4, 2.0, 2.8];

impl Drawing {
    /// A figure as large as it fits, or smaller if that leaves its rings room to interlock.
    pub fn fitted(figure: &Figure, size: Spot) -> (Self, Projection) {
        let places = figure.places();
        let projection = interlocking_projection(figure, &places, size)
            .unwrap_or_else(|| roomy_projection(figure, &places, size));
        (Self::of_figure(figure, size, projection), projection)
    }

    pub fn of_figure(figure: &Figure, size: Spot, projection: Projection) -> Self {
        let bodies = NodeBodies::new(figure, size, projection);
        let mut painter = VectorGraphPainter::new(figure, size, bodies);
        if let Some(radii) = interlocking_radii(figure, &painter.bodies.centres, size) {
            painter.draw_interlocked(radii);
        } else {
            painter.drawing.is_cramped = painter.bodies.are_cramped();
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

/// The figure as large as it fits, and stretched across if it has long names or little height.
fn roomy_projection(figure: &Figure, places: &[Point], size: Spot) -> Projection {
    let margin = margin(figure, size);
    let fitted = Projection::new(Framing::Fitted, places, size, margin);
    let reaches = places.iter().map(|&point| (fitted.place(point)[X] - size[X] / 2.0).abs());
    let most_widening = (size[X] / 2.0 - margin[X]) / reaches.fold(0.0, f64::max);

    let mut projection = fitted;
    for widening in WIDENINGS {
        let wider = fitted.widened(widening.min(most_widening), size);
        if wider == projection || NodeBodies::new(figure, size, projection).are_comfortable(size) {
            break;
        }
        projection = wider;
    }
    projection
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
