//! The drawing of a graph, for rings and faces alike.

mod curves;
mod raster;
mod seating;

use ratatui::layout::{Margin, Rect};

pub use self::raster::Stroke;
use self::raster::{Dot, Raster, cell_of, centre_of};
use self::seating::Seating;
use super::painter::{Ink, Line, Painter, ink, key, width};
use crate::files::Point;
use crate::search::Direction;
use crate::tui::action::{Action, ViewAction};
use crate::tui::hits::Target;
use crate::tui::keymap::key_for;
use crate::tui::theme::{Glyphs, Role};
use crate::tui::viewport::{Camera, Viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Opened,
    Fault,
    Settled,
}

pub struct Node {
    pub at: Point,
    pub name: String,
    pub mark: Mark,
    pub role: Role,
    pub is_selected: bool,
    /// Ways to caption it, the fullest first.
    pub captions: Vec<Line>,
    pub target: Option<Target>,
}

/// What lies on top. Where there is too much to draw, the lowest layers are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Faint,
    Plain,
    Marked,
    Selected,
}

pub struct Edge {
    pub ends: [usize; 2],
    /// How far it bows out from a straight line, in lanes.
    pub lane: f64,
    pub stroke: Stroke,
    pub role: Role,
    pub layer: Layer,
    pub label: Option<Ink>,
    /// Whether the label also shows the way from the first end to the second.
    pub is_directed: bool,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// A line being drawn from a node to a cell.
    pub tether: Option<(usize, [i32; 2])>,
}

/// How much of each node's label there is room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Full,
    Bare,
    Dots,
}

impl Mark {
    pub fn around(self, name: &str, detail: Detail) -> String {
        let [open, close, dot] =
            [["(", ")", "●"], ["<", ">", "◇"], ["!", "!", "!"], ["[", "]", "■"]][self as usize];
        match (detail, self) {
            (Detail::Dots, _) => dot.to_owned(),
            (Detail::Bare, Self::Plain) => name.to_owned(),
            _ => format!("{open}{name}{close}"),
        }
    }
}

/// What a drawing had to leave out.
pub struct Omissions {
    pub detail: Detail,
    pub hid_links: bool,
}

impl Omissions {
    /// For the panel's corner: how to see more.
    pub fn advice(&self, camera: Camera) -> Option<Line> {
        let zoom = Action::View(ViewAction::Zoom(Direction::Forward));
        let text = match (self.detail, self.hid_links) {
            (Detail::Dots, _) => "zooms in for numbers".to_owned(),
            _ if camera.zoom() > 1.0 => format!("zoom ×{}, HJKL pan", camera.zoom()),
            (_, true) => "zooms; select for all links".to_owned(),
            _ => return None,
        };
        Some(
            key(&key_for(zoom), Role::Accent, text).into_iter().map(|ink| ink.does(zoom)).collect(),
        )
    }
}

impl Graph {
    pub fn draw(&self, painter: &mut Painter, viewport: Viewport) -> Omissions {
        painter.region(viewport.area, Target::Canvas);
        painter.hits.canvas = Some(viewport);
        let detail = self.detail(&viewport);
        let label = |node: &Node| {
            let text =
                node.mark.around(&node.name, if node.is_selected { Detail::Full } else { detail });
            ink(text, node.role).reversed_if(node.is_selected)
        };
        let labels: Vec<Ink> = self.nodes.iter().map(label).collect();

        let mut seating = Seating::new(viewport.area);
        let mut seats = Vec::new();
        let mut centres: Vec<Dot> = Vec::new();
        for (node, label) in self.nodes.iter().zip(&labels) {
            let (cell, width) = (viewport.cell(node.at), width(std::slice::from_ref(label)));
            let seat = seating.nearest(cell, width).inspect(|&seat| seating.take(seat));
            centres.push(centre_of(
                seat.map_or(cell, |seat| [(seat.x + (width - 1) / 2).into(), seat.y.into()]),
            ));
            seats.push(seat);
        }

        let mut raster = Raster::new(viewport.area, painter.look.glyphs);
        let has_room = detail == Detail::Full
            && painter.look.glyphs == Glyphs::Unicode
            && viewport.margin[1] >= 2;
        let radius = has_room.then(|| curves::ring_radius(&centres)).flatten();
        let (traced, hid_links) = self.trace_edges(&mut raster, &centres, radius, &viewport);
        if let Some((from, cell)) = self.tether {
            raster.path(&[centres[from], centre_of(cell)], Stroke::Thick, Role::Accent);
        }
        let mut bodies = seats.clone();
        if let Some(radius) = radius {
            for ((node, &centre), body) in self.nodes.iter().zip(&centres).zip(&mut bodies) {
                let stroke = if node.is_selected || node.mark == Mark::Fault {
                    Stroke::Thick
                } else {
                    Stroke::Solid
                };
                raster.path(
                    &curves::ring(centre, radius, node.mark == Mark::Opened),
                    stroke,
                    node.role,
                );
                let around = |seat: Rect| {
                    seat.outer(Margin::new(radius as u16 / 2 - 1, radius as u16 / 4))
                        .intersection(viewport.area)
                };
                *body = body.map(around).inspect(|&body| seating.take(body));
            }
        }
        raster.paint(painter);

        for ((node, label), (seat, body)) in
            self.nodes.iter().zip(labels).zip(seats.iter().zip(&bodies))
        {
            if let (Some(seat), Some(body)) = (*seat, *body) {
                painter.line(seat, &[label]);
                node.target.into_iter().for_each(|target| painter.region(body, target));
            }
        }
        self.label_edges(painter, &mut seating, &centres, traced);
        for (node, body) in self.nodes.iter().zip(bodies) {
            body.into_iter()
                .for_each(|body| caption(painter, &mut seating, &raster, node, body, &seats));
        }
        Omissions { detail, hid_links }
    }

    fn detail(&self, viewport: &Viewport) -> Detail {
        let demand = |detail| {
            self.nodes
                .iter()
                .map(|node| node.mark.around(&node.name, detail).len() + 1)
                .sum::<usize>() as f64
        };
        match viewport.cells {
            cells if demand(Detail::Full) * 4.0 <= cells => Detail::Full,
            cells if demand(Detail::Bare) * 2.4 <= cells => Detail::Bare,
            _ => Detail::Dots,
        }
    }

    /// Returns the curve of each edge that was drawn, and whether any were left out.
    fn trace_edges(
        &self,
        raster: &mut Raster,
        centres: &[Dot],
        radius: Option<f64>,
        viewport: &Viewport,
    ) -> (Vec<(usize, Vec<Dot>)>, bool) {
        let length = |edge: &Edge| curves::distance(centres[edge.ends[0]], centres[edge.ends[1]]);
        let dots_from = |lowest: Layer| {
            self.edges.iter().filter(|edge| edge.layer >= lowest).map(length).sum::<f64>()
        };
        let mut layers = [Layer::Faint, Layer::Plain, Layer::Marked].into_iter();
        let lowest = layers
            .find(|&layer| dots_from(layer) <= 2.5 * viewport.cells)
            .unwrap_or(Layer::Selected);

        let mut order: Vec<usize> =
            (0..self.edges.len()).filter(|&index| self.edges[index].layer >= lowest).collect();
        order.sort_by_key(|&index| self.edges[index].layer);
        let hid_links = order.len() < self.edges.len();
        let trace = |index: usize| {
            let Edge { ends: [a, b], lane, stroke, role, .. } = self.edges[index];
            let curve = if a == b {
                let others = self
                    .edges
                    .iter()
                    .filter(|edge| edge.ends.contains(&a))
                    .flat_map(|edge| edge.ends);
                curves::double(
                    centres[a],
                    others.filter(|&other| other != a).map(|other| centres[other]),
                    radius,
                    viewport.area,
                )
            } else {
                curves::link(centres[a], centres[b], if a < b { lane } else { -lane }, radius)
            };
            raster.path(&curve, stroke, role);
            (index, curve)
        };
        (order.into_iter().map(trace).collect(), hid_links)
    }

    fn label_edges(
        &self,
        painter: &mut Painter,
        seating: &mut Seating,
        centres: &[Dot],
        curves: Vec<(usize, Vec<Dot>)>,
    ) {
        for (index, curve) in curves.into_iter().rev() {
            let Edge { label: Some(label), ends: [a, b], is_directed, .. } = &self.edges[index]
            else {
                continue;
            };
            let mut label = label.clone();
            if *is_directed && a != b && painter.look.glyphs == Glyphs::Unicode {
                let [across, down] = [0, 1].map(|axis| centres[*b][axis] - centres[*a][axis]);
                match (across.abs() > down.abs(), across > 0.0, down > 0.0) {
                    (true, true, _) => label.text.push('→'),
                    (true, false, _) => label.text.insert(0, '←'),
                    (false, _, true) => label.text.push('↓'),
                    (false, _, false) => label.text.push('↑'),
                }
            }
            let label = [label];
            let mut places = [0.5, 0.38, 0.62, 0.27, 0.73]
                .into_iter()
                .map(|share| cell_of(curves::along(&curve, share)));
            if let Some(seat) = places.find_map(|cell| seating.free_seat(cell, width(&label))) {
                seating.take(seat);
                painter.line(seat, &label);
            }
        }
    }
}

/// Sets the fullest caption that fits beside a node, where it covers the fewest lines.
fn caption(
    painter: &mut Painter,
    seating: &mut Seating,
    raster: &Raster,
    node: &Node,
    body: Rect,
    all: &[Option<Rect>],
) {
    let [left, right, top, bottom] =
        [body.left(), body.right(), body.top(), body.bottom()].map(i32::from);
    let [column, row] = [(left + right - 1) / 2, (top + bottom - 1) / 2];
    // One that lies as near to another node would be taken for that node's.
    let is_mine = |seat: &Rect| {
        all.iter()
            .flatten()
            .all(|&other| body.intersects(other) || gap(*seat, other) > gap(*seat, body) + 1)
    };
    let mut best: Option<(usize, Rect, &Line)> = None;
    for (brevity, line) in node.captions.iter().enumerate() {
        let half = i32::from(width(line)) / 2;
        let shifts = (0..=half).flat_map(|shift| [shift, -shift]);
        let rows = shifts.flat_map(|shift| [bottom, top - 1].map(|row| [column + shift, row]));
        let beside = [[right + 1 + (i32::from(width(line)) - 1) / 2, row], [left - 2 - half, row]];
        for seat in rows
            .chain(beside)
            .filter_map(|cell| seating.free_seat(cell, width(line)))
            .filter(is_mine)
        {
            let covered = seat
                .positions()
                .filter(|cell| raster.is_inked([cell.x.into(), cell.y.into()]))
                .count();
            let cost = 4 * brevity + covered;
            best = best.filter(|best| best.0 <= cost).or(Some((cost, seat, line)));
        }
    }
    if let Some((_, seat, line)) = best {
        seating.take(seat);
        painter.line(seat, line);
    }
}

/// The columns between two boxes, with each row between them counted as two.
fn gap(a: Rect, b: Rect) -> u16 {
    let across = a.left().max(b.left()).saturating_sub(a.right().min(b.right()));
    across + 2 * (a.top().max(b.top()) + 1).saturating_sub(a.bottom().min(b.bottom()))
}
