//! Words beside nodes and edges, kept clear of the lines and of each other.
//!
//! Captions are placed greedily, one at a time. Each tries every wording on every side of what it
//! describes, and then in smaller letters. It never lies on a line, a node or an earlier caption,
//! nor nearer to another node or edge than to its own. It is left out if it would have to.

use std::ops::Range;

use super::boxes::CentredBox;
use super::painter::VectorGraphPainter;
use crate::figure::layout::geometry::{AXES, LineSegment, Spot, X, Y, distance_to_segment};
use crate::figure::{Role, font};
use crate::sorting::SharedSort;

/// A figure with more nodes has no room for their captions.
const MOST_CAPTIONED: usize = 60;
/// The size of a caption in radii of a node, and its limits.
const TEXT_SIZE: f64 = 0.72;
const SMALLEST_TEXT: f64 = 11.0;
const LARGEST_TEXT: f64 = 19.0;
/// A caption that has no room is tried again at this share of its size.
const SQUEEZED_SHARE: f64 = 0.82;
/// The space between a node and its caption, in radii, and its limit.
const NODE_GAP: f64 = 0.42;
const LEAST_NODE_GAP: f64 = 4.0;
/// Half the height of a caption, in sizes of its text.
const HALF_HEIGHT: f64 = 0.55;
const SIDE_PADDING: f64 = 1.0;
/// A node's caption would rather have this much more room from the lines, in sizes of its text.
const ELBOW_ROOM: f64 = 0.5;
/// Any other node or edge must be this many times as far from a caption as its own.
const CLEARLY_FURTHER: f64 = 1.15;
/// An edge's label would rather have other edges this many times as far, as it has off a crossing.
const MUCH_FURTHER: f64 = 2.0;
/// Captions that are side by side keep this far apart, so that they do not read as one.
const WORD_SPACE: f64 = 4.0;

/// The directions in which a caption may lie, best first: below, above, beside, and then ever
/// nearer to the corners.
const SIDES: [Spot; 16] = [
    [0.0, 1.0],
    [0.0, -1.0],
    [1.0, 0.0],
    [-1.0, 0.0],
    [0.55, 1.0],
    [-0.55, 1.0],
    [0.55, -1.0],
    [-0.55, -1.0],
    [1.0, 0.55],
    [-1.0, 0.55],
    [1.0, -0.55],
    [-1.0, -0.55],
    [0.9, 0.9],
    [-0.9, 0.9],
    [0.9, -0.9],
    [-0.9, -0.9],
];

/// A place on an edge, and one of the two directions at right angles to it.
#[derive(Clone, Copy)]
pub struct EdgeSide {
    pub spot: Spot,
    /// Of length 1.
    pub outward: Spot,
}

impl VectorGraphPainter<'_> {
    /// A tag such as `start` matters more than a degree, so nodes that have one come first.
    pub fn caption_nodes(&mut self) {
        let nodes = &self.figure.nodes;
        if nodes.len() > MOST_CAPTIONED {
            return;
        }
        let mut order: Vec<usize> = (0..nodes.len()).collect();
        order.order_by_key(|&node| nodes[node].tag.is_none());
        for node in order {
            let place = |painter: &Self, half_size| painter.place_by_node(node, half_size);
            self.write_first_that_fits(&nodes[node].captions(), place);
        }
    }

    /// Labels the edge that is drawn as these of the lines, on the first of `sides` that has room.
    pub fn write_by_edge(
        &mut self,
        wordings: &[(String, Role)],
        lines: Range<usize>,
        sides: &[EdgeSide],
    ) {
        self.write_first_that_fits(wordings, |painter, half_size| {
            [MUCH_FURTHER, CLEARLY_FURTHER].into_iter().find_map(|further| {
                sides.iter().map(|&side| painter.box_on(side, half_size)).find(|&bounds| {
                    painter.has_room_for(bounds, 0.0)
                        && painter.is_nearest_to_lines(bounds, &lines, further)
                })
            })
        });
    }

    /// `wordings` come fullest first, and `place` finds room for a box of half a given size.
    fn write_first_that_fits(
        &mut self,
        wordings: &[(String, Role)],
        place: impl Fn(&Self, Spot) -> Option<CentredBox>,
    ) {
        let usual_size = self.caption_size();
        for size in [usual_size, SQUEEZED_SHARE * usual_size] {
            for (text, role) in wordings {
                let half_size = [font::width(text, size) / 2.0 + SIDE_PADDING, HALF_HEIGHT * size];
                if let Some(bounds) = place(self, half_size) {
                    self.drawing.text(text, bounds.centre, size, *role);
                    let half_size = [half_size[X] + WORD_SPACE, half_size[Y]];
                    self.taken_boxes.push(CentredBox { half_size, ..bounds });
                    return;
                }
            }
        }
    }

    fn caption_size(&self) -> f64 {
        (TEXT_SIZE * self.bodies.radius).clamp(SMALLEST_TEXT, LARGEST_TEXT)
    }

    fn place_by_node(&self, node: usize, half_size: Spot) -> Option<CentredBox> {
        let gap = (NODE_GAP * self.bodies.radius).max(LEAST_NODE_GAP);
        let around = self.bodies.bounds(node).grown(gap);
        let box_on = |side: Spot| {
            let reach = |axis: usize| around.half_size[axis] + half_size[axis];
            let centre = AXES.map(|axis| around.centre[axis] + side[axis] * reach(axis));
            CentredBox { centre, half_size }
        };
        [ELBOW_ROOM * self.caption_size(), 0.0].into_iter().find_map(|elbow_room| {
            SIDES.into_iter().map(box_on).find(|&bounds| {
                self.is_nearest_to_node(bounds, node) && self.has_room_for(bounds, elbow_room)
            })
        })
    }

    /// The box that just clears an edge on this side.
    fn box_on(&self, EdgeSide { spot, outward }: EdgeSide, half_size: Spot) -> CentredBox {
        let cleared = half_size.map(|half| half + self.line_clearance + SIDE_PADDING);
        let reach = outward[X].abs() * cleared[X] + outward[Y].abs() * cleared[Y];
        CentredBox { centre: AXES.map(|axis| spot[axis] + reach * outward[axis]), half_size }
    }

    fn has_room_for(&self, bounds: CentredBox, elbow_room: f64) -> bool {
        let cleared = bounds.grown(self.line_clearance + elbow_room);
        bounds.is_inside(self.drawing.size)
            && !self.taken_boxes.iter().any(|taken| bounds.overlaps(taken))
            && !self.drawn_lines.iter().any(|&line| cleared.is_crossed_by(line))
    }

    /// The eye may go by a caption's middle or by its nearest end, so both must agree.
    fn is_nearest_to_node(&self, bounds: CentredBox, node: usize) -> bool {
        [bounds, CentredBox::point(bounds.centre)].into_iter().all(|part| {
            let distance_to = |node: usize| part.distance_to(&self.bodies.bounds(node));
            let least = CLEARLY_FURTHER * distance_to(node);
            (0..self.figure.nodes.len()).all(|other| other == node || distance_to(other) > least)
        })
    }

    /// Whether all other lines are this many times `further` from its middle than its `own`.
    fn is_nearest_to_lines(&self, bounds: CentredBox, own: &Range<usize>, further: f64) -> bool {
        let distance_to = |lines: &[LineSegment]| {
            let distances = lines.iter().map(|&line| distance_to_segment(bounds.centre, line));
            distances.fold(f64::INFINITY, f64::min)
        };
        let least = further * distance_to(&self.drawn_lines[own.clone()]);
        distance_to(&self.drawn_lines[..own.start]) > least
            && distance_to(&self.drawn_lines[own.end..]) > least
    }
}
