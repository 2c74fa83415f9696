//! The state that is shared while a figure is drawn. The files beside this one add its steps.

use std::f64::consts::TAU;

use super::bodies::NodeBodies;
use super::boxes::CentredBox;
use crate::figure::layout::geometry::{LineSegment, Spot, bearing, on_circle, other_end};
use crate::figure::vector::drawing::Drawing;
use crate::figure::vector::ring::DrawnRing;
use crate::figure::{Figure, Mark, Node};

/// How many evenly spaced directions are tried in looking for a free one.
const DIRECTIONS: i32 = 16;

pub struct VectorGraphPainter<'a> {
    pub figure: &'a Figure,
    pub drawing: Drawing,
    pub bodies: NodeBodies,
    /// The edges drawn so far, which captions never cover.
    pub drawn_lines: Vec<LineSegment>,
    /// How far captions keep from the middle of a line.
    pub line_clearance: f64,
    /// The nodes, arrowheads and captions drawn so far, which captions never cover.
    pub taken_boxes: Vec<CentredBox>,
}

impl<'a> VectorGraphPainter<'a> {
    pub fn new(figure: &'a Figure, size: Spot, bodies: NodeBodies) -> Self {
        Self {
            figure,
            drawing: Drawing::new(size),
            bodies,
            drawn_lines: Vec::new(),
            line_clearance: 0.0,
            taken_boxes: Vec::new(),
        }
    }

    pub fn ring_of(&self, node: usize) -> DrawnRing {
        let Node { role, mark, .. } = self.figure.nodes[node];
        DrawnRing { centre: self.bodies.centres[node], role, is_open: mark == Mark::Opened }
    }

    /// The direction from a node that is furthest from its edges. If possible, it is one that stays
    /// in the picture for `reach`.
    pub fn free_bearing(&self, node: usize, reach: f64) -> f64 {
        let centre = self.bodies.centres[node];
        let edge_bearings = self.edge_bearings(node);
        let merit = |&angle: &f64| {
            let tip = CentredBox::point(on_circle(centre, reach, angle));
            (tip.is_inside(self.drawing.size), clearance(angle, &edge_bearings))
        };
        // The directions go clockwise from straight up. The last of equals wins, so they are reversed.
        let quarter_turn = DIRECTIONS / 4;
        let angle_of = |step: i32| f64::from(step - quarter_turn) * TAU / f64::from(DIRECTIONS);
        (0..DIRECTIONS).rev().map(angle_of).max_by_key(merit).unwrap_or(0.0)
    }

    /// The directions in which a node's edges leave it, apart from loops.
    fn edge_bearings(&self, node: usize) -> Vec<f64> {
        let neighbours = self.figure.edges.iter().filter_map(|edge| other_end(edge.ends, node));
        neighbours
            .filter(|&neighbour| neighbour != node)
            .map(|neighbour| bearing(self.bodies.centres[node], self.bodies.centres[neighbour]))
            .collect()
    }
}

/// How far `angle` is from the nearest of `bearings`: from -100 if it is one of them, to 100 if it
/// is opposite them all. A whole number lets directions that are nearly as good tie.
fn clearance(angle: f64, bearings: &[f64]) -> i32 {
    let closeness = bearings.iter().map(|bearing| libm::cos(bearing - angle)).fold(-1.0, f64::max);
    (-100.0 * closeness) as i32
}
