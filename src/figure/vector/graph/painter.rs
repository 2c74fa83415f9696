//! The state that is shared while a figure is drawn. The files beside this one add its steps.

use std::f64::consts::TAU;

use super::sizes::{body_half_size, node_radius};
use crate::figure::layout::geometry::{
    AXES, LineSegment, Spot, Spots, bearing, on_circle, other_end,
};
use crate::figure::vector::drawing::Drawing;
use crate::figure::vector::ring::DrawnRing;
use crate::figure::{Figure, Mark, Node, Projection};

/// How many evenly spaced directions are tried in looking for a free one.
const DIRECTIONS: i32 = 16;

/// An upright rectangle.
#[derive(Clone, Copy)]
pub struct CentredBox {
    pub centre: Spot,
    pub half_size: Spot,
}

impl CentredBox {
    pub fn overlaps(&self, other: &Self) -> bool {
        AXES.into_iter().all(|axis| {
            let apart = (self.centre[axis] - other.centre[axis]).abs();
            apart < self.half_size[axis] + other.half_size[axis]
        })
    }

    /// Whether all of it lies in a picture of this size.
    pub fn is_inside(&self, size: Spot) -> bool {
        AXES.into_iter().all(|axis| {
            let half = self.half_size[axis];
            (half..=size[axis] - half).contains(&self.centre[axis])
        })
    }
}

pub struct VectorGraphPainter<'a> {
    pub figure: &'a Figure,
    pub drawing: Drawing,
    /// The centre of each node.
    pub centres: Spots,
    /// Half the size of each node's body.
    pub bodies: Spots,
    /// Half the height of every node, which most other sizes are measured in.
    pub radius: f64,
    /// The edges drawn so far, which captions avoid if they can.
    pub drawn_lines: Vec<LineSegment>,
    /// The nodes, arrowheads and captions drawn so far, which captions never cover.
    pub taken_boxes: Vec<CentredBox>,
}

impl<'a> VectorGraphPainter<'a> {
    pub fn new(figure: &'a Figure, size: Spot, projection: Projection) -> Self {
        let centres: Spots = figure.nodes.iter().map(|node| projection.place(node.at)).collect();
        let radius = node_radius(figure, &centres, size);
        let bodies = figure.nodes.iter().map(|node| body_half_size(&node.label, radius)).collect();
        Self {
            figure,
            drawing: Drawing::new(size),
            centres,
            bodies,
            radius,
            drawn_lines: Vec::new(),
            taken_boxes: Vec::new(),
        }
    }

    pub fn ring_of(&self, node: usize) -> DrawnRing {
        let Node { role, mark, .. } = self.figure.nodes[node];
        DrawnRing { centre: self.centres[node], role, is_open: mark == Mark::Opened }
    }

    /// The direction from a node that is furthest from its edges. If possible, it is one that stays
    /// in the picture for `reach`.
    pub fn free_bearing(&self, node: usize, reach: f64) -> f64 {
        let centre = self.centres[node];
        let edge_bearings = self.edge_bearings(node);
        let merit = |&angle: &f64| {
            let tip = CentredBox { centre: on_circle(centre, reach, angle), half_size: [0.0; 2] };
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
            .map(|neighbour| bearing(self.centres[node], self.centres[neighbour]))
            .collect()
    }
}

/// How far `angle` is from the nearest of `bearings`: from -100 if it is one of them, to 100 if it
/// is opposite them all. A whole number lets directions that are nearly as good tie.
fn clearance(angle: f64, bearings: &[f64]) -> i32 {
    let closeness = bearings.iter().map(|bearing| libm::cos(bearing - angle)).fold(-1.0, f64::max);
    (-100.0 * closeness) as i32
}
