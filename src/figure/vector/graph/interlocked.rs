//! A figure as rings that pass through each other, with no lines between them.

use super::overlap::LABEL_ROOM;
use super::painter::VectorGraphPainter;
use crate::figure::layout::geometry::{Spot, X, Y, along, on_ellipse, segment};
use crate::figure::vector::drawing::Touch;
use crate::figure::vector::ring::ring_thickness;
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{Edge, Mark, Role, Stroke, font};
use crate::search::Pick;
use crate::sorting::SharedSort;

const SMALLEST_LABEL: f64 = 10.0;
const LARGEST_LABEL: f64 = 26.0;
/// The radius of the dot on a link, in thicknesses of a ring.
const LINK_DOT_RADIUS: f64 = 0.8;

// These are in radii of a ring.
const LABEL_SIZE: f64 = 0.62;
const TAG_DISTANCE: f64 = 0.6;
const RING_TOUCH_REACH: f64 = 0.72;
const LINK_TOUCH_REACH: f64 = 0.2;

// These are in sizes of the label.
const SELECTION_RADIUS: f64 = 0.85;
const BADGE_RADIUS: f64 = 0.5;
const TAG_SIZE: f64 = 0.7;

impl VectorGraphPainter<'_> {
    pub fn draw_interlocked(&mut self, radii: Spot) {
        let figure = self.figure;
        self.drawing.is_interlocked = true;
        self.draw_bare_rings(radii);
        for edge in &figure.edges {
            let is_cut = edge.stroke == Stroke::Dashed;
            if !is_cut {
                let rings = edge.ends.map(|end| self.ring_of(end));
                self.drawing.interlock(rings, radii);
            }
        }
        for node in 0..figure.nodes.len() {
            self.annotate_ring(node, radii);
        }
        for edge in &figure.edges {
            self.annotate_link(edge, radii);
        }
    }

    /// Opened rings are drawn first, so that they lie under the rings that they have let go.
    fn draw_bare_rings(&mut self, radii: Spot) {
        let nodes = &self.figure.nodes;
        let mut order: Vec<usize> = (0..nodes.len()).collect();
        order.order_by_key(|&node| nodes[node].mark != Mark::Opened);
        for node in order {
            let gap_bearing = self.free_bearing(node, 0.0);
            self.drawing.ring(self.ring_of(node), radii, ring_thickness(radii), gap_bearing);
        }
    }

    /// Gives a ring its label, and its badge and tag on the side away from its links.
    fn annotate_ring(&mut self, index: usize, radii: Spot) {
        let node = &self.figure.nodes[index];
        let centre = self.bodies.centres[index];
        let size = (LABEL_SIZE * radii[Y]).clamp(SMALLEST_LABEL, LARGEST_LABEL);
        if node.is_selected {
            let disc = Outline::circle(centre, SELECTION_RADIUS * size);
            self.drawing.add(disc, Pen::Fill, Role::Accent);
        }
        let colour = if node.is_selected { VectorColour::Paper } else { node.role.into() };
        let size_that_fits = LABEL_ROOM * radii[X] / font::width(&node.label, 1.0);
        self.drawing.text(&node.label, centre, size.min(size_that_fits), colour);

        let bearing = self.free_bearing(index, 0.0);
        let badge_centre = on_ellipse(centre, radii, bearing);
        self.drawing.badge(node.mark, node.role, badge_centre, BADGE_RADIUS * size);
        if let Some((tag, role)) = &node.tag {
            let tag_centre = on_ellipse(centre, radii.map(|radius| TAG_DISTANCE * radius), bearing);
            self.drawing.text(tag, tag_centre, TAG_SIZE * size, *role);
        }

        let reach = radii.map(|radius| RING_TOUCH_REACH * radius);
        self.drawing.add_touch(centre, reach, Touch::Pick(Pick::Vertex(node.vertex)));
    }

    /// A link has no line, so it is clicked, and shown by a dot, where its two rings overlap.
    fn annotate_link(&mut self, edge: &Edge, radii: Spot) {
        let [from, to] = segment(&self.bodies.centres, edge.ends);
        let middle = along(from, to, 0.5);
        if edge.is_selected || edge.stroke == Stroke::Bold {
            let dot = Outline::circle(middle, LINK_DOT_RADIUS * ring_thickness(radii));
            self.drawing.add(dot, Pen::Fill, edge.role);
        }
        self.drawing.add_touch(middle, [LINK_TOUCH_REACH * radii[Y]; 2], Touch::Pick(edge.pick));
    }
}
