//! How large the nodes of a figure are, and how much room they need around them.

use crate::figure::layout::geometry::{Spot, X, Y, distance};
use crate::figure::{Figure, font};
use crate::puzzle::Kind;

/// Where there is no crowd, the shorter side of a picture is this many radii long, within limits.
const RADII_PER_SIDE: f64 = 15.0;
const SMALLEST_USUAL_RADIUS: f64 = 13.0;
const LARGEST_RADIUS: f64 = 30.0;
/// In a crowd, nodes shrink until their centres are this many radii apart, down to a limit.
const RADII_BETWEEN_NODES: f64 = 2.7;
/// Arrowheads need more than that, and words need more again.
const RADII_FOR_ARROWS: f64 = 3.6;
const RADII_FOR_WORDS: f64 = 4.4;
const SMALLEST_RADIUS: f64 = 7.0;
/// One node in this many may be closer than that, or else one close pair would shrink every node.
const ONE_CLOSE_NODE_IN: usize = 6;

/// More rings than this get the narrower margin.
const MOST_UNCROWDED_RINGS: usize = 16;
/// A label of up to this many bytes fits in a node that is not widened.
const LONGEST_SHORT_LABEL: usize = 3;

// The rest are in radii.
pub const LONG_LABEL_SIZE: f64 = 0.85;
const LONG_LABEL_PADDING: f64 = 0.4;
const MOST_HALF_WIDTH: f64 = 3.9;
const RING_MARGIN: Spot = [2.2, 1.7];
const CROWDED_RING_MARGIN: Spot = [1.9, 1.3];
const FACE_MARGIN: Spot = [3.6, 2.5];
/// The margin grows for a label up to this wide.
const WIDEST_LABEL: f64 = 7.0;

/// The radius of a node where there is no crowd.
fn usual_radius(size: Spot) -> f64 {
    let shorter_side = size[X].min(size[Y]);
    (shorter_side / RADII_PER_SIDE).clamp(SMALLEST_USUAL_RADIUS, LARGEST_RADIUS)
}

/// The room to keep free around the points, for their bodies, loops and captions.
pub fn margin(figure: &Figure, size: Spot) -> Spot {
    let radius = usual_radius(size);
    let in_radii = match figure.kind {
        Kind::Rings if figure.nodes.len() > MOST_UNCROWDED_RINGS => CROWDED_RING_MARGIN,
        Kind::Rings => RING_MARGIN,
        Kind::Dominoes => FACE_MARGIN,
    };
    let label_size = LONG_LABEL_SIZE * radius;
    let label_widths = figure.nodes.iter().map(|node| font::width(&node.label, label_size));
    let widest_label = label_widths.fold(0.0, f64::max).min(WIDEST_LABEL * radius);
    let room_for_labels = widest_label / 2.0 + radius;
    [(in_radii[X] * radius).max(room_for_labels), in_radii[Y] * radius]
}

/// The radius of every node, when they have these centres in a picture of this size.
pub fn node_radius(figure: &Figure, centres: &[Spot], size: Spot) -> f64 {
    let radii_between = if figure.has_words() {
        RADII_FOR_WORDS
    } else {
        figure.tile_kind.pick(RADII_BETWEEN_NODES, RADII_FOR_ARROWS)
    };
    let mut gaps: Vec<f64> = (0..centres.len()).map(|node| gap_to_nearest(centres, node)).collect();
    gaps.sort_by(f64::total_cmp);
    match gaps.get(gaps.len() / ONE_CLOSE_NODE_IN) {
        Some(gap) => (gap / radii_between).clamp(SMALLEST_RADIUS, usual_radius(size)),
        None => usual_radius(size),
    }
}

fn gap_to_nearest(centres: &[Spot], node: usize) -> f64 {
    let others = (0..centres.len()).filter(|&other| other != node);
    others.map(|other| distance(centres[node], centres[other])).fold(f64::MAX, f64::min)
}

/// Half the width and height of a node's body, which is widened to hold a long label.
pub fn body_half_size(label: &str, radius: f64) -> Spot {
    if label.len() <= LONGEST_SHORT_LABEL {
        return [radius; 2];
    }
    let label_width = font::width(label, LONG_LABEL_SIZE * radius);
    let half_width = label_width / 2.0 + LONG_LABEL_PADDING * radius;
    [half_width.clamp(radius, MOST_HALF_WIDTH * radius), radius]
}
