//! Edges as lines, with bows for parallel ones and loops for doubles.
//!
//! A one-way tile ends in an arrowhead at its second face. An ordinary tile has one part of the way
//! along it, once it has been walked.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use super::boxes::CentredBox;
use super::captions::EdgeSide;
use super::painter::VectorGraphPainter;
use crate::figure::layout::geometry::{
    LineSegment, Spot, Spots, along, bearing, distance, on_circle, on_ellipse, segment,
};
use crate::figure::vector::drawing::Touch;
use crate::figure::vector::shape::{Outline, Pen, arc};
use crate::figure::{Edge, Role, Stroke};
use crate::sorting::SharedSort;

// The more edges there are, the less is drawn for each.
/// With more edges than this, lines are thinner, and only selected and repeated edges are labelled.
const MOST_UNCROWDED: usize = 14;
/// With more than this, repeated edges are not labelled.
const MOST_WITH_COUNTS: usize = 30;
/// With more than this, words are left out too.
const MOST_WITH_WORDS: usize = 40;
/// With more than this, laid tiles look like unused ones but for their colour: bold lines and
/// arrows along them would blot the rest out.
const MOST_WITH_BOLD_CHAIN: usize = 40;
/// With more than this, lines are thinner still.
const MOST_WITH_MEDIUM_LINES: usize = 60;
/// With more than this, edges cannot be clicked.
const MOST_CLICKABLE: usize = 200;

/// In an uncrowded figure, a plain line is this many times thinner than a radius, within limits.
const LINES_PER_RADIUS: f64 = 8.0;
const THINNEST_LINE: f64 = 1.2;
const THICKEST_LINE: f64 = 3.0;
/// The shares of that width which lines keep in a crowd, and in a larger crowd.
const MEDIUM_LINE_SHARE: f64 = 0.75;
const THIN_LINE_SHARE: f64 = 0.5;
/// A selected edge is this many times as wide as a plain line, or as the least width if that is more.
const SELECTED_EMPHASIS: f64 = 1.3;
const LEAST_WIDTH_EMPHASISED: f64 = 1.5;
const TETHER_PEN: Pen = Pen::Line(3.0);

// These are in radii of a node.
const LOOP_RADIUS: f64 = 0.75;
/// A loop's centre lies this far outside the body of its node.
const LOOP_OFFSET: f64 = 0.55;
/// A loop needs this much room from the centre of its node.
const LOOP_REACH: f64 = 2.4;
/// Limits on the distance between the middles of two parallel edges.
const LEAST_LANE_WIDTH: f64 = 1.3;
const MOST_LANE_WIDTH: f64 = 2.6;

// These are shares of the length of an edge.
const LANE_WIDTH: f64 = 0.3;
/// An arrowhead is centred on the second of these, and points away from the first.
const ARROW_BEHIND: f64 = 0.58;
const ARROW_CENTRE: f64 = 0.64;
/// The places beside which a label may go, best first.
const LABEL_PLACES: [f64; 9] = [0.5, 0.42, 0.58, 0.35, 0.65, 0.28, 0.72, 0.2, 0.8];
/// The direction of an edge at a place is measured over this much on either side.
const TANGENT_REACH: f64 = 0.02;

/// The angle between an arrowhead's tip and each of its other corners, as seen from its centre.
const ARROW_CORNER_ANGLE: f64 = 2.4;
/// The length of the head of a one-way edge, in widths of a plain line, and what is added to that.
const HEAD_LENGTH: f64 = 4.0;
const HEAD_EXTRA_LENGTH: f64 = 7.0;
/// The place for such a head is sought by moving back along the edge this far at a time.
const HEAD_SEARCH_STEP: f64 = 0.75;
/// Captions keep this far from the middle of a line, in widths of a plain one. That clears the
/// widest stroke, so that they hold still when an edge changes its role.
const LINE_CLEARANCE: f64 = 2.0;
const BELOW_AND_RIGHT: f64 = PI / 3.0;
/// A line whose middle is no further than this from the middle of its ends is straight.
const LEAST_BULGE: f64 = 1.0;
/// A straight edge and a bow are drawn as this many straight steps.
const STRAIGHT_STEPS: u32 = 2;
const BOW_STEPS: u32 = 16;
/// An edge is cut into this many parts, and can be clicked at the cuts that are not next to an end.
const TOUCH_STEPS: u32 = 16;
const TOUCH_REACH: Spot = [3.0; 2];

pub struct RoutedEdge<'a> {
    edge: &'a Edge,
    /// Points at even steps, from the edge's first end to its second.
    curve: Spots,
    /// Which of the painter's lines are its own, once it has been drawn.
    lines: Range<usize>,
}

impl RoutedEdge<'_> {
    /// The point this share of the way along it.
    fn point_at(&self, share: f64) -> Spot {
        let step = share * (self.curve.len() - 1) as f64;
        let before = self.curve[step.floor() as usize];
        let after = self.curve[step.ceil() as usize];
        along(before, after, step.fract())
    }

    /// The bearing on which a bow or a loop bulges. A straight line has none.
    fn outward(&self) -> Option<f64> {
        let between_ends = along(self.point_at(0.0), self.point_at(1.0), 0.5);
        let middle = self.point_at(0.5);
        let is_bent = distance(between_ends, middle) > LEAST_BULGE;
        if is_bent { Some(bearing(between_ends, middle)) } else { None }
    }

    /// Where a label may go, best first: outside a bow, and below or to the right of a line.
    fn label_sides(&self) -> Vec<EdgeSide> {
        let better = self.outward().unwrap_or(BELOW_AND_RIGHT);
        let mut sides = Vec::new();
        for share in LABEL_PLACES {
            let behind = self.point_at(share - TANGENT_REACH);
            let ahead = self.point_at(share + TANGENT_REACH);
            let mut sideways = bearing(behind, ahead) + PI / 2.0;
            if libm::cos(sideways - better) < 0.0 {
                sideways += PI;
            }
            let outward = on_circle([0.0; 2], 1.0, sideways);
            sides.push(EdgeSide { spot: self.point_at(share), outward });
        }
        let opposite =
            |&side: &EdgeSide| EdgeSide { outward: side.outward.map(|part| -part), ..side };
        let other_sides: Vec<EdgeSide> = sides.iter().map(opposite).collect();
        sides.extend(other_sides);
        sides
    }

    /// The last share of the way along it, up to `share`, whose point is not to be passed over.
    fn back_from(&self, mut share: f64, should_pass: impl Fn(Spot) -> bool) -> f64 {
        let length: f64 = self.curve.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
        let step = HEAD_SEARCH_STEP / length;
        while share > step && should_pass(self.point_at(share)) {
            share -= step;
        }
        share
    }

    /// Its curve, as far as this share of the way along it.
    fn curve_up_to(&self, share: f64) -> Spots {
        let whole_steps = (share * (self.curve.len() - 1) as f64) as usize;
        let mut curve = self.curve[..=whole_steps].to_vec();
        curve.push(self.point_at(share));
        curve
    }
}

impl<'a> VectorGraphPainter<'a> {
    /// Draws every edge, with the selected and the bolder ones on top. Returns them in that order.
    pub fn draw_edges(&mut self) -> Vec<RoutedEdge<'a>> {
        let mut edges = self.route_edges();
        edges.order_by_key(|routed| (routed.edge.is_selected, routed.edge.stroke));
        let line_width = self.plain_line_width();
        self.line_clearance = LINE_CLEARANCE * line_width.max(LEAST_WIDTH_EMPHASISED);
        for routed in &mut edges {
            self.draw_edge(routed, line_width);
            self.record_lines(routed);
            if self.figure.edges.len() <= MOST_CLICKABLE {
                self.make_clickable(routed);
            }
        }
        edges
    }

    /// Labels the edges that [`Self::draw_edges`] returned. Those on top get the best places.
    pub fn label_edges(&mut self, edges: &[RoutedEdge]) {
        for routed in edges.iter().rev() {
            if self.should_label(routed.edge) {
                let labels = routed.edge.labels(self.figure.vocabulary).into_iter();
                let wordings: Vec<_> = labels.map(|label| (label, routed.edge.role)).collect();
                self.write_by_edge(&wordings, routed.lines.clone(), &routed.label_sides());
            }
        }
    }

    /// Draws the edge that the user is dragging out from a node.
    pub fn draw_tether(&mut self, node: usize, end: Spot) {
        self.drawing.add(
            Outline::Path(vec![self.bodies.centres[node], end]),
            TETHER_PEN,
            Role::Accent,
        );
    }

    fn should_label(&self, edge: &Edge) -> bool {
        let edge_count = self.figure.edges.len();
        let shows_count = edge.copies.all > 1 && edge_count <= MOST_WITH_COUNTS;
        let shows_word = edge.word.is_some() && edge_count <= MOST_WITH_WORDS;
        edge_count <= MOST_UNCROWDED || edge.is_selected || shows_count || shows_word
    }

    fn plain_line_width(&self) -> f64 {
        let full_width =
            (self.bodies.radius / LINES_PER_RADIUS).clamp(THINNEST_LINE, THICKEST_LINE);
        let edge_count = self.figure.edges.len();
        if edge_count > MOST_WITH_MEDIUM_LINES {
            THIN_LINE_SHARE * full_width
        } else if edge_count > MOST_UNCROWDED {
            MEDIUM_LINE_SHARE * full_width
        } else {
            full_width
        }
    }

    fn route_edges(&self) -> Vec<RoutedEdge<'a>> {
        let mut routed = Vec::with_capacity(self.figure.edges.len());
        for bundle in self.figure.bundles() {
            let middle = (bundle.len() - 1) as f64 / 2.0;
            for (index, edge) in bundle.iter().enumerate() {
                let lane = index as f64 - middle;
                routed.push(RoutedEdge { edge, curve: self.curve(edge, lane), lines: 0..0 });
            }
        }
        routed
    }

    /// Parallel edges each have a `lane`. Lane 0 is straight, and the others bow out on either side.
    fn curve(&self, edge: &Edge, lane: f64) -> Spots {
        let [lower, higher] = edge.span();
        if lower == higher {
            return self.loop_curve(lower);
        }
        // Lanes are measured from the lower node, so that parallel edges agree on their sides.
        let mut curve = self.bow_curve([lower, higher], lane);
        if edge.ends[0] != lower {
            curve.reverse();
        }
        curve
    }

    /// A circle on the freest side of a node, which starts and ends under the node.
    fn loop_curve(&self, node: usize) -> Spots {
        let bearing = self.free_bearing(node, LOOP_REACH * self.bodies.radius);
        let offset =
            self.bodies.half_sizes[node].map(|half| half + LOOP_OFFSET * self.bodies.radius);
        let centre = on_ellipse(self.bodies.centres[node], offset, bearing);
        arc(centre, [LOOP_RADIUS * self.bodies.radius; 2], bearing + PI, TAU)
    }

    /// A parabola between two nodes, whose middle lies `lane` lanes off the straight line.
    fn bow_curve(&self, ends: [usize; 2], lane: f64) -> Spots {
        let [from, to] = segment(&self.bodies.centres, ends);
        let sideways = bearing(from, to) + PI / 2.0;
        let lane_width = (LANE_WIDTH * distance(from, to))
            .clamp(LEAST_LANE_WIDTH * self.bodies.radius, MOST_LANE_WIDTH * self.bodies.radius);
        let bulge = lane * lane_width;
        let steps = if lane == 0.0 { STRAIGHT_STEPS } else { BOW_STEPS };
        let point = |step: u32| {
            let share = f64::from(step) / f64::from(steps);
            let offset = 4.0 * bulge * share * (1.0 - share);
            on_circle(along(from, to, share), offset, sideways)
        };
        (0..=steps).map(point).collect()
    }

    fn draw_edge(&mut self, routed: &RoutedEdge, line_width: f64) {
        let edge = routed.edge;
        let is_toned_down =
            self.figure.edges.len() > MOST_WITH_BOLD_CHAIN && edge.role == Role::Good;
        let stroke = if is_toned_down { Stroke::Plain } else { edge.stroke };
        let width = if edge.is_selected {
            line_width.max(LEAST_WIDTH_EMPHASISED) * SELECTED_EMPHASIS
        } else {
            line_width
        };
        if self.figure.is_one_way() {
            self.draw_one_way_edge(routed, stroke, width);
            return;
        }
        self.drawing.stroke(routed.curve.clone(), stroke, edge.role, width);
        if edge.is_directed && (!is_toned_down || edge.is_selected) {
            let corners = arrowhead(routed, line_width);
            self.taken_boxes.push(CentredBox::around(&corners));
            self.drawing.add(Outline::Path(corners.to_vec()), Pen::Fill, edge.role);
        }
    }

    /// The line stops at the base of its head, so that a wide one does not blunt the tip.
    fn draw_one_way_edge(&mut self, routed: &RoutedEdge, stroke: Stroke, width: f64) {
        let Edge { ends: [_, target], role, .. } = *routed.edge;
        let length = HEAD_LENGTH * width + HEAD_EXTRA_LENGTH;
        let tip_share = routed.back_from(1.0, |spot| self.is_under_face(target, spot));
        let tip = routed.point_at(tip_share);
        let base_share = routed.back_from(tip_share, |spot| distance(spot, tip) < length);
        let head: LineSegment = [routed.point_at(base_share), tip];

        self.drawing.stroke(routed.curve_up_to(base_share), stroke, role, width);
        self.drawing.arrowhead(head, role);
        let sideways = bearing(head[0], tip) + PI / 2.0;
        let [left, right] = [0.5, -0.5].map(|share| on_circle(head[0], share * length, sideways));
        self.taken_boxes.push(CentredBox::around(&[tip, left, right]));
    }

    /// Notes where an edge lies, so that captions can avoid it.
    fn record_lines(&mut self, routed: &mut RoutedEdge) {
        let first = self.drawn_lines.len();
        self.drawn_lines.extend(routed.curve.windows(2).map(|pair| [pair[0], pair[1]]));
        routed.lines = first..self.drawn_lines.len();
    }

    fn make_clickable(&mut self, routed: &RoutedEdge) {
        for step in 2..=TOUCH_STEPS - 2 {
            let centre = routed.point_at(f64::from(step) / f64::from(TOUCH_STEPS));
            self.drawing.add_touch(centre, TOUCH_REACH, Touch::Pick(routed.edge.pick));
        }
    }
}

/// The corners of the head on an ordinary tile that has been walked.
fn arrowhead(routed: &RoutedEdge, line_width: f64) -> [Spot; 3] {
    let centre = routed.point_at(ARROW_CENTRE);
    let heading = bearing(routed.point_at(ARROW_BEHIND), centre);
    let radius = 2.4 * line_width + 4.0;
    let turns = [0.0, ARROW_CORNER_ANGLE, -ARROW_CORNER_ANGLE];
    turns.map(|turn| on_circle(centre, radius, heading + turn))
}
