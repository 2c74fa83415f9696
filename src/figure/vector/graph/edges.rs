//! Edges as lines, with bows for parallel ones and loops for doubles.

use std::f64::consts::{PI, TAU};

use super::Painter;
use crate::figure::layout::geometry::{Spot, Spots, along, distance};
use crate::figure::vector::{Outline, Pen, Touch, arc, toward};
use crate::figure::{Edge, Role, Stroke};

/// With more edges than this, only the selected ones and their neighbours in the chain are labelled.
const MOST_LABELLED: usize = 14;

impl Painter<'_> {
    fn curve(&self, edge: &Edge, lane: f64) -> Spots {
        let ([a, b], radius) = (edge.span(), self.radius);
        if a == b {
            let bearing = self.free_bearing(a, 2.4 * radius);
            let centre =
                toward(self.centres[a], bearing, self.bodies[a].map(|half| half + 0.55 * radius));
            return arc(centre, [0.75 * radius; 2], bearing + PI, TAU);
        }
        let (from, to) = (self.centres[a], self.centres[b]);
        let (length, angle) = (distance(from, to), libm::atan2(to[1] - from[1], to[0] - from[0]));
        let bow = lane * (0.3 * length).clamp(1.3 * radius, 2.6 * radius);
        let steps = if lane == 0.0 { 2 } else { 16 };
        let point = |step: i32| {
            let share = f64::from(step) / f64::from(steps);
            toward(along(from, to, share), angle + PI / 2.0, [4.0 * bow * share * (1.0 - share); 2])
        };
        let mut curve: Spots = (0..=steps).map(point).collect();
        if edge.ends[0] != a {
            curve.reverse();
        }
        curve
    }

    pub(super) fn joined(&mut self) {
        let (figure, radius) = (self.figure, self.radius);
        let is_crowded = figure.edges.len() > MOST_LABELLED;
        let unit = (radius / 8.0).clamp(1.2, 3.0)
            * if figure.edges.len() > 60 {
                0.5
            } else if is_crowded {
                0.75
            } else {
                1.0
            };
        let lanes = figure.bundles().flat_map(|bundle| {
            bundle
                .iter()
                .enumerate()
                .map(|(lane, edge)| (edge, lane as f64 - (bundle.len() - 1) as f64 / 2.0))
        });
        let mut curves: Vec<(&Edge, Spots)> =
            lanes.map(|(edge, lane)| (edge, self.curve(edge, lane))).collect();
        curves.sort_by_key(|(edge, _)| (edge.is_selected, edge.stroke));
        for (edge, curve) in &curves {
            // Where all of a crowd is laid, bold lines would only blot it out.
            let is_thinned = figure.edges.len() > 40 && edge.role == Role::Good;
            let stroke = if is_thinned { Stroke::Plain } else { edge.stroke };
            self.drawing.stroke(
                curve.clone(),
                stroke,
                edge.role,
                if edge.is_selected { unit.max(1.5) * 1.3 } else { unit },
            );
            if figure.edges.len() <= 200 {
                self.lines.extend(curve.windows(2).map(|pair| [pair[0], pair[1]]));
                let touches = (2..=14).map(|step| {
                    (at_share(curve, f64::from(step) / 16.0), [3.0; 2], Touch::Pick(edge.pick))
                });
                self.drawing.touches.extend(touches);
            }
            if edge.is_directed && (!is_thinned || edge.is_selected) {
                self.arrowhead(curve, edge.role, unit);
            }
        }
        (0..figure.nodes.len()).for_each(|node| self.node(node));
        if figure.nodes.len() <= 60 {
            (0..figure.nodes.len()).for_each(|node| self.caption(node));
        }
        for (edge, curve) in curves.iter().rev().filter(|(edge, _)| {
            !is_crowded || edge.is_selected || edge.copies[0] > 1 && figure.edges.len() <= 30
        }) {
            let places = [0.5, 0.36, 0.64, 0.25, 0.75].map(|share| at_share(curve, share));
            edge.label()
                .into_iter()
                .for_each(|label| self.beside(&[(label, edge.role)], &places, [2.6 * unit; 2]));
        }
    }

    fn arrowhead(&mut self, curve: &Spots, role: Role, unit: f64) {
        let (back, tip) = (at_share(curve, 0.58), at_share(curve, 0.64));
        let (angle, size) =
            (libm::atan2(tip[1] - back[1], tip[0] - back[0]), [2.4 * unit + 4.0; 2]);
        let corners = [0.0, 2.4, -2.4].map(|turn| toward(tip, angle + turn, size));
        self.drawing.add(Outline::Path(corners.to_vec()), Pen::Fill, role);
    }
}

/// The point at this share of the way along a curve of even steps.
fn at_share(curve: &[Spot], share: f64) -> Spot {
    let place = share * (curve.len() - 1) as f64;
    along(curve[place.floor() as usize], curve[place.ceil() as usize], place.fract())
}
