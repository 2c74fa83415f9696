//! The body of each node: where it lies, how wide it is, and the label that it has room for.
//!
//! **Idea.** Each node first gets a square of its own. One with a long label then widens, until it
//! is halfway to the next node on its level. If labels would be cut, smaller nodes are tried, and
//! the size that cuts the fewest is kept.
//!
//! **Contract.** No two bodies overlap, and no two labels are the same.
//!
//! **Cost.** Quadratic in the nodes, for each size that is tried.

use super::boxes::CentredBox;
use super::sizes::{
    LEAST_PITCH, LONG_LABEL_SIZE, SMALLEST_RADIUS, comfortable_radius, margin, node_radius,
};
use super::spacing::move_apart;
use crate::figure::layout::geometry::{Spot, Spots, X, Y};
use crate::figure::short_names::{NameToFit, short_names};
use crate::figure::{Figure, Projection, font};

/// A label of up to this many bytes fits in a node that is not widened.
const LONGEST_SHORT_LABEL: usize = 3;
/// A long label is no smaller than this, if its node is tall enough.
pub const SMALLEST_LABEL: f64 = 9.5;
/// The shares of their largest radius to which nodes may shrink for their labels, down to a limit.
const SHRINKINGS: [f64; 5] = [0.85, 0.72, 0.6, 0.5, 0.4];
const SMALLEST_SHRUNK_RADIUS: f64 = 11.0;
/// A picture is cramped if more nodes than this had to be moved, and more than one in so many.
const MOST_MOVED: usize = 4;
const ONE_MOVED_NODE_IN: usize = 4;
/// Rounding must not cut the very label for which a node was widened.
const WIDTH_TOLERANCE: f64 = 1e-6;

// The rest are in radii.
const LARGEST_LONG_LABEL: f64 = 1.25;
/// The room at each end of a long label, in an oval ring and in a face.
const RING_PADDING: f64 = 0.65;
const FACE_PADDING: f64 = 0.4;
/// The room for a label in a node that is not widened.
const LEAST_LABEL_ROOM: f64 = 1.6;
/// Widened nodes leave this much of the edge between them in sight, and more if it has a head.
const EDGE_ROOM: f64 = 1.0;
const ONE_WAY_EDGE_ROOM: f64 = 1.8;
/// The room between a widened node and the side of the picture, for its halo and its badge.
const SIDE_ROOM: f64 = 0.5;

pub struct NodeBodies {
    pub centres: Spots,
    /// Half the height of every node.
    pub radius: f64,
    pub half_sizes: Spots,
    /// The room for each node's label.
    label_rooms: Vec<f64>,
    moved_count: usize,
    /// Whether nodes were made smaller for their labels, or any label must be cut.
    are_labels_squeezed: bool,
}

/// A label as it is written in its node.
pub struct FittedLabel {
    pub text: String,
    pub size: f64,
}

impl NodeBodies {
    pub fn new(figure: &Figure, size: Spot, projection: Projection) -> Self {
        let mut centres: Spots =
            figure.nodes.iter().map(|node| projection.place(node.at)).collect();
        let largest = node_radius(figure, &centres, size);
        let moved_count = move_apart(&mut centres, LEAST_PITCH * largest, size);

        let widener = NodeWidener::new(figure, &centres, size);
        let smallest = largest.min(SMALLEST_SHRUNK_RADIUS);
        let mut best = widener.widths_at(largest);
        for share in SHRINKINGS {
            if best.cut_count == 0 || largest == smallest {
                break;
            }
            let shrunk = widener.widths_at((share * largest).max(smallest));
            if shrunk.is_better_than(&best) {
                best = shrunk;
            }
        }

        let NodeWidths { radius, half_widths, cut_count } = best;
        let label_room = |&half_width: &f64| widener.label_room(half_width, radius);
        Self {
            radius,
            half_sizes: half_widths.iter().map(|&half_width| [half_width, radius]).collect(),
            label_rooms: half_widths.iter().map(label_room).collect(),
            moved_count,
            are_labels_squeezed: radius < largest || cut_count > 0,
            centres,
        }
    }

    /// Whether more room would not make the nodes easier to read.
    pub fn are_comfortable(&self, size: Spot) -> bool {
        self.radius >= comfortable_radius(size) && !self.are_labels_squeezed
    }

    /// Whether the nodes are too small to read, or too far from their places to show the graph.
    pub fn are_cramped(&self) -> bool {
        let most_moved = MOST_MOVED.max(self.centres.len() / ONE_MOVED_NODE_IN);
        self.radius < SMALLEST_RADIUS || self.moved_count > most_moved
    }

    pub fn bounds(&self, node: usize) -> CentredBox {
        CentredBox { centre: self.centres[node], half_size: self.half_sizes[node] }
    }

    /// Each node's label, cut to its room. A short one is written at `short_size`, if that fits.
    pub fn labels(&self, figure: &Figure, short_size: f64) -> Vec<FittedLabel> {
        let long_size = long_label_size(self.radius);
        let mut names = Vec::with_capacity(figure.nodes.len());
        for (node, &room) in figure.nodes.iter().zip(&self.label_rooms) {
            let room = if is_short(&node.label) { f64::INFINITY } else { room + WIDTH_TOLERANCE };
            names.push(NameToFit::of(node, room));
        }
        let texts = short_names(&names, |text| font::width(text, long_size));

        let mut labels = Vec::with_capacity(texts.len());
        for (index, text) in texts.into_iter().enumerate() {
            let usual = if is_short(&figure.nodes[index].label) { short_size } else { long_size };
            let size = usual.min(self.label_rooms[index] / font::width(&text, 1.0));
            labels.push(FittedLabel { text, size });
        }
        labels
    }
}

pub fn is_short(label: &str) -> bool {
    label.len() <= LONGEST_SHORT_LABEL
}

fn long_label_size(radius: f64) -> f64 {
    (LONG_LABEL_SIZE * radius).max(SMALLEST_LABEL).min(LARGEST_LONG_LABEL * radius)
}

/// How wide the nodes are at one radius.
struct NodeWidths {
    radius: f64,
    half_widths: Vec<f64>,
    /// How many nodes are narrower than their labels ask.
    cut_count: usize,
}

impl NodeWidths {
    /// Where most labels are cut anyway, smaller nodes at least keep more of each.
    fn is_better_than(&self, larger: &Self) -> bool {
        self.cut_count < larger.cut_count || 2 * larger.cut_count > self.half_widths.len()
    }
}

struct NodeWidener<'a> {
    figure: &'a Figure,
    centres: &'a [Spot],
    /// The width of each long label at size 1, and 0 for a short one.
    label_widths: Vec<f64>,
    /// The least room between a centre and the side of the picture.
    side_margin: f64,
}

impl<'a> NodeWidener<'a> {
    fn new(figure: &'a Figure, centres: &'a [Spot], size: Spot) -> Self {
        let width = |label: &str| if is_short(label) { 0.0 } else { font::width(label, 1.0) };
        let label_widths = figure.nodes.iter().map(|node| width(&node.label)).collect();
        Self { figure, centres, label_widths, side_margin: margin(figure, size)[X] }
    }

    fn padding(&self, radius: f64) -> f64 {
        self.figure.kind.pick(RING_PADDING, FACE_PADDING) * radius
    }

    fn label_room(&self, half_width: f64, radius: f64) -> f64 {
        (2.0 * (half_width - self.padding(radius))).max(LEAST_LABEL_ROOM * radius)
    }

    fn widths_at(&self, radius: f64) -> NodeWidths {
        let half_width_for = |label_width: &f64| {
            (label_width * long_label_size(radius) / 2.0 + self.padding(radius)).max(radius)
        };
        let wanted: Vec<f64> = self.label_widths.iter().map(half_width_for).collect();
        let half_widths: Vec<f64> =
            (0..wanted.len()).map(|node| self.half_width(node, &wanted, radius)).collect();
        let cut_count = half_widths.iter().zip(&wanted).filter(|(got, want)| got < want).count();
        NodeWidths { radius, half_widths, cut_count }
    }

    /// Two nodes on one level share the room between them equally, unless one needs less.
    fn half_width(&self, node: usize, wanted: &[f64], radius: f64) -> f64 {
        if wanted[node] <= radius {
            return radius;
        }
        let [x, y] = self.centres[node];
        let edge_room = self.figure.tile_kind.pick(EDGE_ROOM, ONE_WAY_EDGE_ROOM) * radius;
        let level_height = LEAST_PITCH * radius - 2.0 * WIDTH_TOLERANCE;

        let mut half_width = wanted[node].min(self.side_margin - SIDE_ROOM * radius);
        for (other, centre) in self.centres.iter().enumerate() {
            if other != node && (centre[Y] - y).abs() < level_height {
                let between = (centre[X] - x).abs() - edge_room;
                half_width = half_width.min((between / 2.0).max(between - wanted[other]));
            }
        }
        half_width.max(radius)
    }
}
