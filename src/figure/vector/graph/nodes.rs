//! The nodes of a figure that is drawn with lines: small rings, square faces, or round vertices.

use super::bodies::FittedLabel;
use super::boxes::CentredBox;
use super::painter::VectorGraphPainter;
use crate::figure::layout::geometry::{AXES, Spot, X, Y, distance};
use crate::figure::vector::drawing::Touch;
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{Half, Mark, Role};
use crate::puzzle::Kind;
use crate::search::Pick;

/// A node's border is this many times thinner than its radius is long, down to a limit.
const BORDERS_PER_RADIUS: f64 = 4.5;
const THINNEST_BORDER: f64 = 1.6;
/// The space that captions keep from a node.
const CAPTION_CLEARANCE: f64 = 1.0;
const LARGEST_LABEL: f64 = 28.0;
/// How far a badge is to the right of a node's centre and above it, in half sizes of the node.
const BADGE_OFFSET: f64 = 0.9;

// These are in widths of the border.
/// The halo of the selected node lies between these distances from its body.
const HALO_INSIDE: f64 = 0.9;
const HALO_OUTSIDE: f64 = 1.7;
const PLAIN_FACE_BORDER: f64 = 0.45;

// These are in radii.
const SHORT_RING_LABEL_SIZE: f64 = 1.05;
const SHORT_FACE_LABEL_SIZE: f64 = 1.1;
const FACE_CORNER_RADIUS: f64 = 0.3;
const BADGE_RADIUS: f64 = 0.45;

impl VectorGraphPainter<'_> {
    pub fn draw_nodes(&mut self) {
        let short_size = self.figure.kind.pick(SHORT_RING_LABEL_SIZE, SHORT_FACE_LABEL_SIZE);
        let short_size = (short_size * self.bodies.radius).min(LARGEST_LABEL);
        for (index, label) in self.bodies.labels(self.figure, short_size).into_iter().enumerate() {
            self.draw_node(index, label);
        }
    }

    fn draw_node(&mut self, index: usize, label: FittedLabel) {
        let node = &self.figure.nodes[index];
        let centre = self.bodies.centres[index];
        let body = self.bodies.half_sizes[index];
        if node.is_selected {
            self.draw_halo(index);
        }
        match self.figure.kind {
            Kind::Rings => self.draw_ring_node(index, label),
            Kind::Dominoes => self.draw_face_node(index, label),
        }
        let badge_centre = self.badge_centre(index);
        let badge_radius = BADGE_RADIUS * self.bodies.radius;
        self.drawing.badge(node.mark, node.role, badge_centre, badge_radius);
        if matches!(node.mark, Mark::Fault | Mark::Settled) {
            self.taken_boxes.push(CentredBox::point(badge_centre).grown(badge_radius));
        }

        self.taken_boxes.push(self.bodies.bounds(index).grown(CAPTION_CLEARANCE));
        self.drawing.add_touch(centre, body, Touch::Pick(Pick::Vertex(node.vertex)));
    }

    fn badge_centre(&self, index: usize) -> Spot {
        let centre = self.bodies.centres[index];
        let body = self.bodies.half_sizes[index];
        [centre[X] + BADGE_OFFSET * body[X], centre[Y] - BADGE_OFFSET * body[Y]]
    }

    /// Whether a spot will be hidden by a face, with its halo and its badge.
    pub fn is_under_face(&self, index: usize, spot: Spot) -> bool {
        let node = &self.figure.nodes[index];
        let is_under_badge = node.mark == Mark::Fault
            && distance(spot, self.badge_centre(index)) < BADGE_RADIUS * self.bodies.radius;

        // A rounded box is all that lies within its corner radius of a smaller box.
        let corner_radius = self.face_corner_radius();
        let past_smaller_box = AXES.map(|axis| {
            let from_centre = (spot[axis] - self.bodies.centres[index][axis]).abs();
            (from_centre + corner_radius - self.bodies.half_sizes[index][axis]).max(0.0)
        });
        let borders = if node.is_selected { HALO_OUTSIDE } else { PLAIN_FACE_BORDER };
        let reach = corner_radius + borders * self.border_width();
        is_under_badge || distance(past_smaller_box, [0.0; 2]) < reach
    }

    fn face_corner_radius(&self) -> f64 {
        self.figure.vocabulary.pick(FACE_CORNER_RADIUS, 1.0) * self.bodies.radius
    }

    fn draw_halo(&mut self, index: usize) {
        let outside = self.body_outline(index, HALO_OUTSIDE * self.border_width());
        let inside = self.body_outline(index, HALO_INSIDE * self.border_width());
        self.drawing.add(outside, Pen::Fill, Role::Accent);
        self.drawing.add(inside, Pen::Fill, VectorColour::Paper);
    }

    fn draw_ring_node(&mut self, index: usize, label: FittedLabel) {
        let node = &self.figure.nodes[index];
        let body = self.bodies.half_sizes[index];
        // Filling the ring hides the ends of its edges, which run to its centre.
        self.drawing.add(self.body_outline(index, 0.0), Pen::Fill, VectorColour::Paper);
        let gap_bearing = self.free_bearing(index, 0.0);
        self.drawing.ring(self.ring_of(index), body, self.border_width(), gap_bearing);
        self.drawing.text(label.text, self.bodies.centres[index], label.size, node.role);
    }

    fn draw_face_node(&mut self, index: usize, label: FittedLabel) {
        let node = &self.figure.nodes[index];
        let outline = self.body_outline(index, 0.0);
        let mut border_width = self.border_width();
        if node.role == Role::Strong {
            border_width *= PLAIN_FACE_BORDER;
        }
        self.drawing.add(outline.clone(), Pen::Fill, VectorColour::Ivory);
        self.drawing.add(outline, Pen::Line(border_width), node.role);

        let CentredBox { centre, half_size } = self.bodies.bounds(index);
        if node.pips.is_some() {
            self.drawing.face(&Half { label: label.text, pips: node.pips }, centre, half_size);
        } else {
            self.drawing.text(label.text, centre, label.size, VectorColour::Pip);
        }
    }

    fn border_width(&self) -> f64 {
        (self.bodies.radius / BORDERS_PER_RADIUS).max(THINNEST_BORDER)
    }

    /// The outline that runs `outset` outside a node's body.
    fn body_outline(&self, index: usize, outset: f64) -> Outline {
        let centre = self.bodies.centres[index];
        let half_size = self.bodies.half_sizes[index].map(|half| half + outset);
        match self.figure.kind {
            Kind::Rings => Outline::Ellipse { centre, radii: half_size },
            Kind::Dominoes => {
                Outline::rounded_box(centre, half_size, self.face_corner_radius() + outset)
            }
        }
    }
}
