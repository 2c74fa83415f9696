//! The nodes of a figure that is drawn with lines: small rings, square faces, or round vertices.

use super::painter::{CentredBox, VectorGraphPainter};
use super::sizes::LONG_LABEL_SIZE;
use crate::figure::layout::geometry::{AXES, Spot, X, Y, distance};
use crate::figure::vector::drawing::Touch;
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{Half, Mark, Role};
use crate::puzzle::Kind;
use crate::search::Pick;
use crate::vocabulary::Vocabulary;

/// A node's border is this many times thinner than its radius is long, down to a limit.
const BORDERS_PER_RADIUS: f64 = 4.5;
const THINNEST_BORDER: f64 = 1.6;
/// The space that captions keep from a node.
const CAPTION_CLEARANCE: f64 = 1.0;
/// The room for a ring's label, in half widths of the ring.
const RING_LABEL_ROOM: f64 = 1.65;
/// How far a badge is to the right of a node's centre and above it, in half sizes of the node.
const BADGE_OFFSET: f64 = 0.9;

// These are in widths of the border.
/// The halo of the selected node lies between these distances from its body.
const HALO_INSIDE: f64 = 0.9;
const HALO_OUTSIDE: f64 = 1.7;
const PLAIN_FACE_BORDER: f64 = 0.45;

// These are in radii.
const SHORT_LABEL_SIZE: f64 = 1.05;
const FACE_CORNER_RADIUS: f64 = 0.3;
/// A widened face is lettered as if this were half its height, which makes its text smaller.
const WIDE_FACE_HALF_HEIGHT: f64 = 0.75;
/// A vertex's label keeps this much further from its round ends than from a square side.
const ROUND_END_INSET: f64 = 0.1;
const BADGE_RADIUS: f64 = 0.45;

impl VectorGraphPainter<'_> {
    pub fn draw_nodes(&mut self) {
        for index in 0..self.figure.nodes.len() {
            self.draw_node(index);
        }
    }

    fn draw_node(&mut self, index: usize) {
        let node = &self.figure.nodes[index];
        let centre = self.centres[index];
        let body = self.bodies[index];
        if node.is_selected {
            self.draw_halo(index);
        }
        match self.figure.kind {
            Kind::Rings => self.draw_ring_node(index),
            Kind::Dominoes => self.draw_face_node(index),
        }
        let badge_centre = self.badge_centre(index);
        self.drawing.badge(node.mark, node.role, badge_centre, BADGE_RADIUS * self.radius);

        let half_size = body.map(|half| half + CAPTION_CLEARANCE);
        self.taken_boxes.push(CentredBox { centre, half_size });
        self.drawing.add_touch(centre, body, Touch::Pick(Pick::Vertex(node.vertex)));
    }

    fn badge_centre(&self, index: usize) -> Spot {
        let centre = self.centres[index];
        let body = self.bodies[index];
        [centre[X] + BADGE_OFFSET * body[X], centre[Y] - BADGE_OFFSET * body[Y]]
    }

    /// Whether a spot will be hidden by a face, with its halo and its badge.
    pub fn is_under_face(&self, index: usize, spot: Spot) -> bool {
        let node = &self.figure.nodes[index];
        let is_under_badge = node.mark == Mark::Fault
            && distance(spot, self.badge_centre(index)) < BADGE_RADIUS * self.radius;

        // A rounded box is all that lies within its corner radius of a smaller box.
        let corner_radius = self.face_corner_radius();
        let past_smaller_box = AXES.map(|axis| {
            let from_centre = (spot[axis] - self.centres[index][axis]).abs();
            (from_centre + corner_radius - self.bodies[index][axis]).max(0.0)
        });
        let borders = if node.is_selected { HALO_OUTSIDE } else { PLAIN_FACE_BORDER };
        let reach = corner_radius + borders * self.border_width();
        is_under_badge || distance(past_smaller_box, [0.0; 2]) < reach
    }

    fn face_corner_radius(&self) -> f64 {
        self.figure.vocabulary.pick(FACE_CORNER_RADIUS, 1.0) * self.radius
    }

    fn draw_halo(&mut self, index: usize) {
        let outside = self.body_outline(index, HALO_OUTSIDE * self.border_width());
        let inside = self.body_outline(index, HALO_INSIDE * self.border_width());
        self.drawing.add(outside, Pen::Fill, Role::Accent);
        self.drawing.add(inside, Pen::Fill, VectorColour::Paper);
    }

    fn draw_ring_node(&mut self, index: usize) {
        let node = &self.figure.nodes[index];
        let body = self.bodies[index];
        // Filling the ring hides the ends of its edges, which run to its centre.
        self.drawing.add(self.body_outline(index, 0.0), Pen::Fill, VectorColour::Paper);
        let gap_bearing = self.free_bearing(index, 0.0);
        self.drawing.ring(self.ring_of(index), body, self.border_width(), gap_bearing);

        let size_in_radii = if self.is_widened(index) { LONG_LABEL_SIZE } else { SHORT_LABEL_SIZE };
        let size = size_in_radii * self.radius;
        let most_width = RING_LABEL_ROOM * body[X];
        self.drawing.text_within(&node.label, self.centres[index], size, most_width, node.role);
    }

    fn draw_face_node(&mut self, index: usize) {
        let node = &self.figure.nodes[index];
        let outline = self.body_outline(index, 0.0);
        let mut border_width = self.border_width();
        if node.role == Role::Strong {
            border_width *= PLAIN_FACE_BORDER;
        }
        self.drawing.add(outline.clone(), Pen::Fill, VectorColour::Ivory);
        self.drawing.add(outline, Pen::Line(border_width), node.role);

        let mut half_size = self.bodies[index];
        if self.is_widened(index) {
            half_size[Y] = WIDE_FACE_HALF_HEIGHT * self.radius;
        }
        if self.figure.vocabulary == Vocabulary::Graph {
            half_size[X] -= ROUND_END_INSET * self.radius;
        }
        let face = Half { label: node.label.clone(), pips: node.pips };
        self.drawing.face(&face, self.centres[index], half_size);
    }

    fn border_width(&self) -> f64 {
        (self.radius / BORDERS_PER_RADIUS).max(THINNEST_BORDER)
    }

    /// Whether a node has been made wider to hold its label.
    fn is_widened(&self, index: usize) -> bool {
        self.bodies[index][X] > self.radius
    }

    /// The outline that runs `outset` outside a node's body.
    fn body_outline(&self, index: usize, outset: f64) -> Outline {
        let centre = self.centres[index];
        let half_size = self.bodies[index].map(|half| half + outset);
        match self.figure.kind {
            Kind::Rings => Outline::Ellipse { centre, radii: half_size },
            Kind::Dominoes => {
                Outline::rounded_box(centre, half_size, self.face_corner_radius() + outset)
            }
        }
    }
}
