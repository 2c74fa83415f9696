//! How large the nodes of a figure are, and how much room they need around them.

use super::boxes::{CentredBox, square_distance};
use crate::figure::layout::geometry::{AXES, Spot, X, Y, distance};
use crate::figure::{Figure, font};
use crate::sorting::SharedSort;

/// Where there is no crowd, the shorter side of a picture is this many radii long, within limits.
const RADII_PER_SIDE: f64 = 15.0;
const SMALLEST_USUAL_RADIUS: f64 = 13.0;
const LARGEST_RADIUS: f64 = 30.0;
/// However small the picture, that side is at least this many radii long.
const FEWEST_RADII_PER_SIDE: f64 = 8.0;

/// In a crowd, nodes shrink until their centres are this many radii apart, down to a limit.
const RADII_BETWEEN_NODES: f64 = 2.7;
/// Arrowheads need more than that, and words need more again.
const RADII_FOR_ARROWS: f64 = 3.6;
const RADII_FOR_WORDS: f64 = 4.4;
/// A number cannot be read in a smaller node.
pub const SMALLEST_RADIUS: f64 = 7.0;
/// One node in this many may be closer than that, or else one close pair would shrink every node.
const ONE_CLOSE_NODE_IN: usize = 6;
/// To keep its closest pair apart, a figure's nodes shrink to no less than this share.
const SMALLEST_SHARE_FOR_A_PAIR: f64 = 0.6;
/// Nodes and the space between them cover no more than this share of a picture. In a fuller one,
/// some would find no free place.
const MOST_COVERED: f64 = 0.45;

/// More nodes than this get the narrower margins.
const MOST_UNCROWDED: usize = 16;
/// No margin takes more than these shares of the picture's width and of its height, so that a small
/// picture keeps most of its room for the nodes.
const MOST_MARGIN_SHARE: Spot = [0.2, 0.17];

// The rest are in radii.
/// Any two centres are this far apart, across or down.
pub const LEAST_PITCH: f64 = 2.3;
pub const LONG_LABEL_SIZE: f64 = 0.85;
const RING_MARGIN: Spot = [2.2, 1.7];
const CROWDED_RING_MARGIN: Spot = [1.9, 1.3];
const FACE_MARGIN: Spot = [3.6, 2.5];
const CROWDED_FACE_MARGIN: Spot = [2.4, 1.8];
/// The margin grows for a label up to this wide.
const WIDEST_LABEL: f64 = 11.0;

/// The radius of a node where there is no crowd.
fn usual_radius(size: Spot) -> f64 {
    let shorter_side = size[X].min(size[Y]);
    let radius = (shorter_side / RADII_PER_SIDE).clamp(SMALLEST_USUAL_RADIUS, LARGEST_RADIUS);
    radius.min(shorter_side / FEWEST_RADII_PER_SIDE)
}

/// The radius that is large enough in a picture of this size, even if there is room for more.
pub fn comfortable_radius(size: Spot) -> f64 {
    usual_radius(size).min(SMALLEST_USUAL_RADIUS)
}

/// The room to keep free around the points, for their bodies, loops and captions.
pub fn margin(figure: &Figure, size: Spot) -> Spot {
    let is_crowded = figure.nodes.len() > MOST_UNCROWDED;
    let in_radii = if is_crowded {
        figure.kind.pick(CROWDED_RING_MARGIN, CROWDED_FACE_MARGIN)
    } else {
        figure.kind.pick(RING_MARGIN, FACE_MARGIN)
    };
    let mut margin = in_radii.map(|radii| radii * usual_radius(size));

    let radius = if is_crowded { comfortable_radius(size) } else { usual_radius(size) };
    let label_widths = figure.nodes.iter().map(|node| font::width(&node.label, LONG_LABEL_SIZE));
    let widest_label = label_widths.fold(0.0, f64::max).min(WIDEST_LABEL);
    margin[X] = margin[X].max((widest_label / 2.0 + 1.0) * radius);
    AXES.map(|axis| margin[axis].min(MOST_MARGIN_SHARE[axis] * size[axis]))
}

/// The largest radius for nodes that have these centres in a picture of this size.
pub fn node_radius(figure: &Figure, centres: &[Spot], size: Spot) -> f64 {
    let in_crowd = radius_in_crowd(figure, centres).min(usual_radius(size));
    let closest = gaps_to_nearest(centres, square_distance).fold(f64::MAX, f64::min);
    let kept_apart = (closest / LEAST_PITCH).clamp(SMALLEST_SHARE_FOR_A_PAIR * in_crowd, in_crowd);
    kept_apart.max(SMALLEST_RADIUS).min(usual_radius(size)).min(radius_when_full(centres, size))
}

/// The radius that leaves room for the edges between most nodes.
fn radius_in_crowd(figure: &Figure, centres: &[Spot]) -> f64 {
    let radii_between = if figure.has_words() {
        RADII_FOR_WORDS
    } else {
        figure.tile_kind.pick(RADII_BETWEEN_NODES, RADII_FOR_ARROWS)
    };
    let mut gaps: Vec<f64> = gaps_to_nearest(centres, distance).collect();
    gaps.order_by(f64::total_cmp);
    gaps.get(gaps.len() / ONE_CLOSE_NODE_IN).map_or(f64::MAX, |gap| gap / radii_between)
}

/// The radius at which the nodes that are in view fill the picture.
fn radius_when_full(centres: &[Spot], size: Spot) -> f64 {
    let in_view = centres.iter().filter(|&&centre| CentredBox::point(centre).is_inside(size));
    let area_each = MOST_COVERED * size[X] * size[Y] / in_view.count().max(1) as f64;
    area_each.sqrt() / LEAST_PITCH
}

fn gaps_to_nearest(
    centres: &[Spot],
    measure: impl Fn(Spot, Spot) -> f64,
) -> impl Iterator<Item = f64> {
    (0..centres.len()).map(move |node| {
        let others = (0..centres.len()).filter(|&other| other != node);
        others.map(|other| measure(centres[node], centres[other])).fold(f64::MAX, f64::min)
    })
}
