//! Words beside nodes and edges, kept clear of the lines and of each other.
//!
//! Captions are placed greedily, one at a time. Each tries every wording on every side of what it
//! describes. It never covers a node or an earlier caption, and is left out if it would have to.

use super::painter::{CentredBox, VectorGraphPainter};
use crate::figure::layout::geometry::{AXES, LineSegment, Spot, X, Y, distance_to_segment};
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{Role, font};

/// A figure with more nodes has no room for their captions.
const MOST_CAPTIONED: usize = 60;
/// The size of a caption in radii of a node, and its limits.
const TEXT_SIZE: f64 = 0.72;
const SMALLEST_TEXT: f64 = 11.0;
const LARGEST_TEXT: f64 = 19.0;
/// The space between a node and its caption, in radii, and its limit.
const NODE_GAP: f64 = 0.42;
const LEAST_NODE_GAP: f64 = 4.0;
/// Half the height of a caption, in sizes of its text.
const HALF_HEIGHT: f64 = 0.55;
const SIDE_PADDING: f64 = 1.0;
const BACKING_CORNER_RADIUS: f64 = 3.0;

/// The directions in which a caption may lie, best first: below, above, beside, and at the corners.
const SIDES: [Spot; 12] = [
    [0.0, 1.0],
    [0.0, -1.0],
    [1.0, 0.0],
    [-1.0, 0.0],
    [0.8, 0.8],
    [-0.8, 0.8],
    [0.8, -0.8],
    [-0.8, -0.8],
    [1.0, 1.0],
    [-1.0, 1.0],
    [1.0, -1.0],
    [-1.0, -1.0],
];

/// Each step to a shorter wording costs 1, and each line under the caption costs this.
const LINE_COST: usize = 3;
const MOST_LINES_COUNTED: usize = 4;
/// A line this near to a caption counts as under it.
const LINE_CLEARANCE: f64 = 2.0;
/// This replaces it among one-way tiles, whose labels are often long and lie against a slant.
const ONE_WAY_LINE_CLEARANCE: f64 = 5.0;

struct CaptionPlacement {
    /// An index into the wordings.
    wording: usize,
    bounds: CentredBox,
    cost: usize,
}

impl VectorGraphPainter<'_> {
    pub fn caption_nodes(&mut self) {
        let nodes = &self.figure.nodes;
        if nodes.len() > MOST_CAPTIONED {
            return;
        }
        let gap = (NODE_GAP * self.radius).max(LEAST_NODE_GAP);
        for (index, node) in nodes.iter().enumerate() {
            let clearance = self.bodies[index].map(|half| half + gap);
            self.write_beside(&node.captions(), &[self.centres[index]], clearance);
        }
    }

    /// Writes one of `wordings`, which come fullest first, at `clearance` from one of the `places`.
    /// It takes the fullest that fits, and keeps off the lines if it can.
    pub fn write_beside(&mut self, wordings: &[(String, Role)], places: &[Spot], clearance: Spot) {
        let Some(placement) = self.cheapest_placement(wordings, places, clearance) else {
            return;
        };
        let CentredBox { centre, half_size } = placement.bounds;
        let may_cover_line = placement.cost >= LINE_COST;
        if may_cover_line {
            let backing = Outline::rounded_box(centre, half_size, BACKING_CORNER_RADIUS);
            self.drawing.add(backing, Pen::Fill, VectorColour::Paper);
        }
        let (text, role) = &wordings[placement.wording];
        self.drawing.text(text, centre, self.caption_size(), *role);
        self.taken_boxes.push(placement.bounds);
    }

    fn caption_size(&self) -> f64 {
        (TEXT_SIZE * self.radius).clamp(SMALLEST_TEXT, LARGEST_TEXT)
    }

    /// The first of the cheapest placements, or `None` if there is no room for any.
    fn cheapest_placement(
        &self,
        wordings: &[(String, Role)],
        places: &[Spot],
        clearance: Spot,
    ) -> Option<CaptionPlacement> {
        let size = self.caption_size();
        let mut best = None;
        let mut best_cost = usize::MAX;
        for (wording, (text, _)) in wordings.iter().enumerate() {
            let half_size = [font::width(text, size) / 2.0 + SIDE_PADDING, HALF_HEIGHT * size];
            for bounds in boxes_around(places, clearance, half_size) {
                // No placement from here on can cost less than this wording alone does.
                if best_cost <= wording {
                    return best;
                }
                if !self.has_room_for(bounds) {
                    continue;
                }
                let cost = wording + LINE_COST * self.lines_under(bounds);
                if cost < best_cost {
                    best_cost = cost;
                    best = Some(CaptionPlacement { wording, bounds, cost });
                }
            }
        }
        best
    }

    fn has_room_for(&self, bounds: CentredBox) -> bool {
        bounds.is_inside(self.drawing.size)
            && !self.taken_boxes.iter().any(|taken| bounds.overlaps(taken))
    }

    /// How many lines pass under a caption, up to a limit. The caption is taken as a row of circles.
    fn lines_under(&self, CentredBox { centre, half_size }: CentredBox) -> usize {
        let radius =
            half_size[Y] + self.figure.tile_kind.pick(LINE_CLEARANCE, ONE_WAY_LINE_CLEARANCE);
        let reach = (half_size[X] - half_size[Y]).max(0.0);
        let circles =
            [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| [centre[X] + share * reach, centre[Y]]);
        let passes_under = |line: LineSegment| {
            circles.iter().any(|&circle| distance_to_segment(circle, line) < radius)
        };
        self.drawn_lines.iter().filter(|&&line| passes_under(line)).take(MOST_LINES_COUNTED).count()
    }
}

/// The boxes of this size on every side of every place, best first.
fn boxes_around(
    places: &[Spot],
    clearance: Spot,
    half_size: Spot,
) -> impl Iterator<Item = CentredBox> {
    let reach = AXES.map(|axis| clearance[axis] + half_size[axis]);
    let box_at = move |place: Spot, side: Spot| {
        let centre = AXES.map(|axis| place[axis] + side[axis] * reach[axis]);
        CentredBox { centre, half_size }
    };
    places.iter().flat_map(move |&place| SIDES.map(|side| box_at(place, side)))
}
