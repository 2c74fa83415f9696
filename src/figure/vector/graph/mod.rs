//! A figure's nodes and edges as shapes.

mod captions;
mod edges;

use std::f64::consts::{PI, TAU};

use super::interlock::{self, Hoop};
use super::{Drawing, Ink, Outline, Pen, Touch, toward};
use crate::figure::layout::geometry::{Spot, Spots, along, distance};
use crate::figure::{
    Figure, Framing, Half, Key, Mark, Node, Projection, Role, Sample, Stroke, font,
};
use crate::puzzle::Kind;
use crate::search::Pick;

/// The size of a node where there is no crowd.
fn usual_radius(size: Spot) -> f64 {
    (size[0].min(size[1]) / 15.0).clamp(13.0, 30.0)
}

/// The room to keep free around the points, for their bodies, loops and captions.
pub fn margin(figure: &Figure, size: Spot) -> Spot {
    let radius = usual_radius(size);
    let widest =
        figure.nodes.iter().map(|node| font::width(&node.label, 0.85 * radius)).fold(0.0, f64::max);
    let room = match figure.kind {
        Kind::Rings if figure.nodes.len() > 16 => [1.9, 1.3],
        Kind::Rings => [2.2, 1.7],
        Kind::Dominoes => [3.6, 2.5],
    };
    [(room[0] * radius).max(widest.min(7.0 * radius) / 2.0 + radius), room[1] * radius]
}

struct Painter<'a> {
    figure: &'a Figure,
    drawing: Drawing,
    centres: Spots,
    /// Half the size of each node's body.
    bodies: Spots,
    radius: f64,
    /// The lines drawn so far, and the boxes taken, which captions keep clear of.
    lines: Vec<[Spot; 2]>,
    boxes: Vec<[Spot; 2]>,
}

impl Drawing {
    /// As large as it fits, or smaller if that leaves its rings room to interlock.
    pub fn fitted(figure: &Figure, size: Spot) -> (Self, Projection) {
        let (places, usual) = (figure.places(), margin(figure, size));
        let projection = |margin: Spot| Projection::new(Framing::Fitted, &places, size, margin);
        let shares = [0.12, 0.18, 0.24, 0.3]
            .into_iter()
            .flat_map(|across| [0.14, 0.2, 0.26, 0.32].map(|down| [across, down]));
        let mut roomier = shares
            .filter(|_| places.len() <= 16)
            .map(|share| projection([share[0] * size[0], share[1] * size[1]]));
        let is_round = |radii: Spot| (0.8..1.5).contains(&(radii[0] / radii[1]));
        let interlocks = |seen: &Projection| {
            interlock::radii(figure, &Vec::from_iter(places.iter().map(|&at| seen.place(at))), size)
                .is_some_and(is_round)
        };
        let seen = roomier.find(interlocks).unwrap_or(projection(usual));
        (Self::of_figure(figure, size, seen), seen)
    }

    pub fn of_figure(figure: &Figure, size: Spot, projection: Projection) -> Self {
        let centres: Spots = figure.nodes.iter().map(|node| projection.place(node.at)).collect();
        // The closest few pairs may touch, or one pair would shrink every node.
        let nearest = |a: usize| {
            (0..centres.len())
                .filter(|&b| b != a)
                .map(|b| distance(centres[a], centres[b]))
                .fold(f64::MAX, f64::min)
        };
        let mut gaps: Vec<f64> = (0..centres.len()).map(nearest).collect();
        gaps.sort_by(f64::total_cmp);
        let radius = gaps
            .get(gaps.len() / 6)
            .map_or(f64::MAX, |gap| gap / 2.7)
            .clamp(7.0, usual_radius(size));
        let body = |node: &Node| {
            [
                (font::width(&node.label, 0.85 * radius) / 2.0 + 0.4 * radius)
                    .clamp(radius, 3.9 * radius),
                radius,
            ]
        };
        let bodies = figure
            .nodes
            .iter()
            .map(|node| if node.label.len() > 3 { body(node) } else { [radius; 2] })
            .collect();
        let mut painter = Painter {
            figure,
            drawing: Self::new(size),
            centres,
            bodies,
            radius,
            lines: Vec::new(),
            boxes: Vec::new(),
        };
        match interlock::radii(figure, &painter.centres, size) {
            Some(radii) => painter.interlocked(radii),
            None => painter.joined(),
        }
        if let Some((from, to)) = figure.tether {
            painter.drawing.add(
                Outline::Path(vec![painter.centres[from], projection.place(to)]),
                Pen::Line(3.0),
                Role::Accent,
            );
        }
        painter.drawing
    }

    /// One line of keys, centred.
    pub fn legend(&mut self, keys: &[Key], [middle, y]: Spot, size: f64) {
        let sample = 2.4 * size;
        let width = |(_, _, meaning): &Key| sample + font::width(meaning, size) + 1.6 * size;
        let mut left = middle - keys.iter().map(width).sum::<f64>() / 2.0;
        for key @ (mark, role, meaning) in keys {
            let centre = [left + sample / 2.0, y];
            match *mark {
                Sample::Word(word) => self.text(word, centre, size, *role),
                Sample::Stroke(stroke) => self.stroke(
                    vec![[left + 4.0, y], [left + sample - 4.0, y]],
                    stroke,
                    *role,
                    size / 7.0,
                ),
                Sample::Mark(mark) => {
                    self.hoop(
                        Hoop { centre, role: *role, is_open: mark == Mark::Opened },
                        [0.55 * size; 2],
                        size / 6.0,
                        -PI / 2.0,
                    );
                    self.badge(
                        mark,
                        *role,
                        toward(centre, -PI / 4.0, [0.7 * size; 2]),
                        0.42 * size,
                    );
                }
            }
            self.text(
                meaning,
                [left + sample + 3.0 + font::width(meaning, size) / 2.0, y],
                size,
                Role::Muted,
            );
            left += width(key);
        }
    }

    fn stroke(&mut self, curve: Spots, stroke: Stroke, role: Role, unit: f64) {
        let pen = match stroke {
            Stroke::Dashed => Pen::Dashes(1.15 * unit),
            Stroke::Plain => Pen::Line(unit),
            Stroke::Bold => Pen::Line(2.3 * unit),
            Stroke::Double => Pen::Line(3.0 * unit),
        };
        self.add(Outline::Path(curve.clone()), pen, role);
        if stroke == Stroke::Double {
            self.add(Outline::Path(curve), Pen::Line(unit), Ink::Paper);
        }
    }

    fn badge(&mut self, mark: Mark, role: Role, at: Spot, radius: f64) {
        match mark {
            Mark::Fault => {
                self.add(Outline::Ellipse(at, [radius; 2]), Pen::Fill, role);
                self.text('!', at, 1.6 * radius, Ink::Paper);
            }
            Mark::Settled => self.add(Outline::Box(at, [0.75 * radius; 2], 1.0), Pen::Fill, role),
            Mark::Plain | Mark::Opened => {}
        }
    }
}

impl Painter<'_> {
    fn hoop(&self, node: usize) -> Hoop {
        let Node { role, mark, .. } = self.figure.nodes[node];
        Hoop { centre: self.centres[node], role, is_open: mark == Mark::Opened }
    }

    /// The way from a node that is furthest from its edges, and stays in the picture for `reach`.
    fn free_bearing(&self, node: usize, reach: f64) -> f64 {
        let centre = self.centres[node];
        let others = self
            .figure
            .edges
            .iter()
            .filter(|edge| edge.ends.contains(&node))
            .map(|edge| edge.ends[0] ^ edge.ends[1] ^ node);
        let bearings: Vec<f64> = others
            .filter(|&other| other != node)
            .map(|other| {
                libm::atan2(self.centres[other][1] - centre[1], self.centres[other][0] - centre[0])
            })
            .collect();
        let room = |angle: &f64| {
            let tip = toward(centre, *angle, [reach; 2]);
            let crowding =
                bearings.iter().map(|bearing| libm::cos(bearing - angle)).fold(-1.0, f64::max);
            (
                (0..2).all(|axis| (0.0..=self.drawing.size[axis]).contains(&tip[axis])),
                (-100.0 * crowding) as i32,
            )
        };
        (0..16).rev().map(|step| f64::from(step - 4) * TAU / 16.0).max_by_key(room).unwrap_or(0.0)
    }

    fn interlocked(&mut self, radii: Spot) {
        let (figure, width) = (self.figure, interlock::thickness(radii));
        self.drawing.is_interlocked = true;
        let mut order: Vec<usize> = (0..figure.nodes.len()).collect();
        order.sort_by_key(|&node| figure.nodes[node].mark != Mark::Opened);
        for &node in &order {
            self.drawing.hoop(self.hoop(node), radii, width, self.free_bearing(node, 0.0));
        }
        for edge in figure.edges.iter().filter(|edge| edge.stroke != Stroke::Dashed) {
            self.drawing.weave(edge.ends.map(|end| self.hoop(end)), radii);
        }
        let size = (0.62 * radii[1]).clamp(10.0, 26.0);
        for (index, node) in figure.nodes.iter().enumerate() {
            let centre = self.centres[index];
            if node.is_selected {
                self.drawing.add(
                    Outline::Ellipse(centre, [0.85 * size; 2]),
                    Pen::Fill,
                    Role::Accent,
                );
            }
            let ink = if node.is_selected { Ink::Paper } else { node.role.into() };
            self.drawing.text_within(&node.label, centre, size, 0.9 * radii[0], ink);
            let bearing = self.free_bearing(index, 0.0);
            self.drawing.badge(node.mark, node.role, toward(centre, bearing, radii), 0.5 * size);
            if let Some((tag, role)) = &node.tag {
                self.drawing.text(
                    tag,
                    toward(centre, bearing, radii.map(|radius| 0.6 * radius)),
                    0.7 * size,
                    *role,
                );
            }
            self.drawing.touches.push((
                centre,
                radii.map(|radius| 0.72 * radius),
                Touch::Pick(Pick::Vertex(node.vertex)),
            ));
        }
        for edge in &figure.edges {
            let middle = along(self.centres[edge.ends[0]], self.centres[edge.ends[1]], 0.5);
            if edge.is_selected || edge.stroke == Stroke::Bold {
                self.drawing.add(Outline::Ellipse(middle, [0.8 * width; 2]), Pen::Fill, edge.role);
            }
            self.drawing.touches.push((middle, [0.2 * radii[1]; 2], Touch::Pick(edge.pick)));
        }
    }

    fn node(&mut self, index: usize) {
        let (node, centre, body, radius) =
            (&self.figure.nodes[index], self.centres[index], self.bodies[index], self.radius);
        let (is_ring, width) = (self.figure.kind == Kind::Rings, (radius / 4.5).max(1.6));
        let outline = |grow: f64| {
            let half = body.map(|half| half + grow);
            if is_ring {
                Outline::Ellipse(centre, half)
            } else {
                Outline::Box(centre, half, 0.3 * radius + grow)
            }
        };
        if node.is_selected {
            self.drawing.add(outline(1.7 * width), Pen::Fill, Role::Accent);
            self.drawing.add(outline(0.9 * width), Pen::Fill, Ink::Paper);
        }
        if is_ring {
            self.drawing.add(outline(0.0), Pen::Fill, Ink::Paper);
            self.drawing.hoop(self.hoop(index), body, width, self.free_bearing(index, 0.0));
            self.drawing.text_within(
                &node.label,
                centre,
                if body[0] > radius { 0.85 } else { 1.05 } * radius,
                1.65 * body[0],
                node.role,
            );
        } else {
            self.drawing.add(outline(0.0), Pen::Fill, Ink::Ivory);
            self.drawing.add(
                outline(0.0),
                Pen::Line(if node.role == Role::Strong { 0.45 } else { 1.0 } * width),
                node.role,
            );
            let half = if body[0] > radius { [body[0], 0.75 * radius] } else { body };
            self.drawing.face(&Half { label: node.label.clone(), face: node.vertex }, centre, half);
        }
        self.drawing.badge(
            node.mark,
            node.role,
            [centre[0] + 0.9 * body[0], centre[1] - 0.9 * radius],
            0.45 * radius,
        );
        self.boxes.push([centre, body.map(|half| half + 1.0)]);
        self.drawing.touches.push((centre, body, Touch::Pick(Pick::Vertex(node.vertex))));
    }
}
