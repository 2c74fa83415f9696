//! The nodes of a figure that is drawn with lines: small rings, or square faces of tiles.

use super::painter::{CentredBox, VectorGraphPainter};
use super::sizes::LONG_LABEL_SIZE;
use crate::figure::layout::geometry::{X, Y};
use crate::figure::vector::drawing::Touch;
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{Half, Role};
use crate::puzzle::Kind;
use crate::search::Pick;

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
        let top_right = [centre[X] + BADGE_OFFSET * body[X], centre[Y] - BADGE_OFFSET * body[Y]];
        self.drawing.badge(node.mark, node.role, top_right, BADGE_RADIUS * self.radius);

        let half_size = body.map(|half| half + CAPTION_CLEARANCE);
        self.taken_boxes.push(CentredBox { centre, half_size });
        self.drawing.add_touch(centre, body, Touch::Pick(Pick::Vertex(node.vertex)));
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
        let face = Half { label: node.label.clone(), face: node.vertex };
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
                Outline::rounded_box(centre, half_size, FACE_CORNER_RADIUS * self.radius + outset)
            }
        }
    }
}
