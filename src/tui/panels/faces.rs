//! The graph of faces, with the path that the tiles take through it.

use std::collections::BTreeMap;
use std::ops::Range;

use ratatui::layout::Rect;

use super::graph::{Edge, Graph, Layer, Mark, Node, Stroke};
use super::painter::{Line, Painter, ink, key};
use super::rings::piece_letter;
use crate::dominoes::{DominoScene, Dominoes, Face, Placed, TileId};
use crate::files::Point;
use crate::tui::theme::Role;
use crate::tui::viewport::{Camera, Viewport};
use crate::words::ordinal;

/// More equal tiles than this share one line.
const MOST_LANES: usize = 3;

pub struct FacesPanel<'a> {
    pub set: &'a Dominoes,
    pub positions: &'a [Point],
    pub scene: &'a DominoScene,
    pub camera: Camera,
    pub selected: Option<TileId>,
    /// Faces that a hint points at.
    pub hinted: &'a [Face],
}

/// Where a tile lies in the scene.
#[derive(Clone, Copy)]
enum Standing {
    Loose,
    Stacked(Placed),
    Laid(Placed, usize),
}

impl<'a> FacesPanel<'a> {
    pub fn new(
        set: &'a Dominoes,
        positions: &'a [Point],
        scene: &'a DominoScene,
        camera: Camera,
    ) -> Self {
        Self { set, positions, scene, camera, selected: None, hinted: &[] }
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        let area = painter.panel(panel, title);
        let has_doubles = self.set.tiles().iter().any(|[a, b]| a == b);
        let margin = match area.height {
            24.. => [12, 3 + u16::from(has_doubles)],
            18.. if self.positions.len() <= 7 => [12, 3],
            _ => [6, 1],
        };
        let viewport = Viewport::fitted(area, self.camera, self.positions, margin);
        let degrees: Vec<(Face, usize)> = self.set.face_graph().degrees().collect();
        // In a crowd, full captions would be hard to match with their faces.
        let has_room = degrees.len() as f64 * 60.0 <= viewport.cells || degrees.len() <= 7;
        let nodes = degrees
            .iter()
            .zip(self.positions)
            .map(|(&(face, degree), &at)| self.node(face, degree, at, has_room))
            .collect();
        let index = |face: Face| degrees.partition_point(|&(lower, _)| lower < face);
        let is_roomy = self.set.count() as f64 * 45.0 <= viewport.cells;
        let edges = self.edges(index, is_roomy, viewport.cells);
        let has_label = |mark: char| {
            edges.iter().flat_map(|edge| &edge.label).any(|label| label.text.contains(mark))
        };
        let [has_counts, has_shares] = ['×', '/'].map(has_label);
        let omissions = Graph { nodes, edges, tether: None }.draw(painter, viewport);

        let (scene, glyphs) = (self.scene, painter.look.glyphs);
        let stroke = |stroke: Stroke, role, meaning| key(stroke.sample(glyphs), role, meaning);
        let stacked = scene.stack.as_ref().map_or(0, Vec::len);
        let is_partial =
            (1..self.set.count()).contains(&(scene.line.len() + stacked)) || scene.at.is_some();
        let legend: [Option<Line>; 9] = [
            (!self.hinted.is_empty()).then(|| key("?", Role::Accent, "hint")),
            (!scene.bad_faces.is_empty()).then(|| {
                key("!n!", Role::Bad, if scene.at.is_some() { "stuck" } else { "odd face" })
            }),
            (!scene.groups.is_empty()).then(|| key("A B", Role::Group(0), "groups")),
            (!scene.line.is_empty()).then(|| stroke(self.laid_stroke(), Role::Good, "laid")),
            (stacked > 0).then(|| stroke(Stroke::Solid, Role::Group(1), "stack")),
            Some(if is_partial {
                stroke(Stroke::Dotted, Role::Text, "left")
            } else {
                key(if has_room { "deg" } else { "dn" }, Role::Text, "halves with that face")
            }),
            has_shares.then(|| key("k/n", Role::Text, "tiles used")),
            (!scene.line.is_empty()).then(|| key("1st", Role::Good, "order")),
            has_counts.then(|| key("×n", Role::Text, "equal tiles")),
        ];
        painter.legend(panel, legend.into_iter().flatten());
        omissions.advice(self.camera).into_iter().for_each(|advice| painter.corner(panel, &advice));
    }

    /// Beside a stack, laid tiles need more than a colour to tell them apart.
    fn laid_stroke(&self) -> Stroke {
        if self.scene.stack.is_some() { Stroke::Thick } else { Stroke::Solid }
    }

    fn node(&self, face: Face, degree: usize, at: Point, has_room: bool) -> Node {
        let scene = self.scene;
        let group = scene.groups.iter().position(|group| group.contains(&face));
        let (mark, role) = match group {
            _ if scene.bad_faces.contains(&face) => (Mark::Fault, Role::Bad),
            Some(group) => (Mark::Plain, Role::Group(group)),
            None if scene.at == Some(face) => (Mark::Plain, Role::Accent),
            None => (Mark::Plain, Role::Strong),
        };
        let first = scene.stack.iter().flatten().chain(&scene.line).next();
        let is_start = first.is_some_and(|&first| self.set.left(first) == face);
        let is_end = scene.line.len() == self.set.count()
            && scene.line.last().is_some_and(|&last| self.set.right(last) == face);
        let tag = match (is_start, is_end, group) {
            _ if self.hinted.contains(&face) => Some(ink("?", Role::Accent).reversed_if(true)),
            (.., Some(group)) => Some(ink(piece_letter(group), role)),
            (true, true, _) => Some(ink("start+end", Role::Good)),
            (true, ..) => Some(ink("start", Role::Good)),
            (_, true, _) => Some(ink("end", Role::Good)),
            _ => None,
        };
        let with_tag = |text: String| {
            tag.iter()
                .cloned()
                .chain(tag.as_ref().map(|_| ink(' ', Role::Text)))
                .chain([ink(text, Role::Muted)])
                .collect()
        };
        let parity = if degree % 2 == 1 { " odd" } else { "" };
        let mut captions: Vec<Line> =
            vec![with_tag(format!("deg {degree}{parity}")), with_tag(format!("deg {degree}"))];
        if !has_room {
            captions = vec![with_tag(format!("d{degree}"))];
        }
        captions.extend(tag.map(|tag| vec![tag]));
        Node {
            at,
            name: face.to_string(),
            mark,
            role,
            is_selected: scene.at == Some(face),
            captions,
            target: None,
        }
    }

    fn edges(&self, index: impl Fn(Face) -> usize, is_roomy: bool, cells: f64) -> Vec<Edge> {
        let mut standing = vec![Standing::Loose; self.set.count()];
        for &placed in self.scene.stack.iter().flatten() {
            standing[placed.tile().index()] = Standing::Stacked(placed);
        }
        // Hierholzer's chain grows from the right-hand end.
        let offset =
            if self.scene.stack.is_some() { self.set.count() - self.scene.line.len() } else { 0 };
        for (place, &placed) in self.scene.line.iter().enumerate() {
            standing[placed.tile().index()] = Standing::Laid(placed, offset + place + 1);
        }
        // With no room to number every tile, a stretch of the path stands out from the rest.
        let marked = self.scene.focus.or(self.selected).map(|tile| standing[tile.index()]);
        let centre = match marked {
            Some(Standing::Laid(_, order)) => order,
            _ if self.scene.at.is_some() && offset == 0 => self.scene.line.len(),
            _ => offset + 1,
        };
        let stretch =
            if is_roomy { 0..usize::MAX } else { centre.saturating_sub(2)..centre.max(3) + 3 };
        let mut equal: BTreeMap<[Face; 2], Vec<TileId>> = BTreeMap::new();
        for tile in self.set.ids() {
            let [a, b] = self.set.tile(tile);
            equal.entry([a.min(b), a.max(b)]).or_default().push(tile);
        }
        let can_count = equal.len() as f64 * 28.0 <= cells;
        let mut edges = Vec::new();
        for ([a, b], tiles) in equal {
            let each =
                tiles.iter().map(|&tile| self.edge(tile, standing[tile.index()], &index, &stretch));
            if tiles.len() == 1 || is_roomy && a != b && tiles.len() <= MOST_LANES {
                let middle = (tiles.len() - 1) as f64 / 2.0;
                edges.extend(
                    each.enumerate()
                        .map(|(lane, edge)| Edge { lane: lane as f64 - middle, ..edge }),
                );
            } else if let Some(mut edge) = each.max_by_key(|edge| edge.layer) {
                let laid = tiles
                    .iter()
                    .filter(|tile| !matches!(standing[tile.index()], Standing::Loose))
                    .count();
                let count = if (1..tiles.len()).contains(&laid) {
                    format!("{laid}/{}", tiles.len())
                } else {
                    format!("×{}", tiles.len())
                };
                let count = can_count.then_some(count);
                match (count, edge.label.as_mut()) {
                    (Some(count), Some(label))
                        if edge.layer == Layer::Selected && laid == tiles.len() =>
                    {
                        label.text = format!("{count} {}", label.text);
                    }
                    (Some(count), _) => {
                        (edge.label, edge.is_directed) = (Some(ink(count, edge.role)), false)
                    }
                    (None, _) => {}
                }
                edges.push(edge);
            }
        }
        edges
    }

    fn edge(
        &self,
        tile: TileId,
        standing: Standing,
        index: impl Fn(Face) -> usize,
        stretch: &Range<usize>,
    ) -> Edge {
        let scene = self.scene;
        let (placed, order) = match standing {
            Standing::Loose => (Placed::new(tile, false), None),
            Standing::Stacked(placed) => (placed, None),
            Standing::Laid(placed, order) => (placed, Some(order)),
        };
        let has_begun = scene.at.is_some() || !scene.line.is_empty();
        let group = scene.groups.iter().position(|group| group.contains(&self.set.left(placed)));
        let (stroke, role, layer) = match standing {
            _ if scene.bad_tile == Some(tile) => (Stroke::Thick, Role::Bad, Layer::Selected),
            _ if scene.focus.or(self.selected) == Some(tile) => {
                (Stroke::Thick, Role::Accent, Layer::Selected)
            }
            Standing::Stacked(_) if scene.spliced.contains(&tile) => {
                (Stroke::Solid, Role::Opened, Layer::Marked)
            }
            Standing::Laid(_, order) if stretch.contains(&order) => {
                (self.laid_stroke(), Role::Good, Layer::Marked)
            }
            Standing::Laid(..) => (Stroke::Solid, Role::Muted, Layer::Plain),
            Standing::Stacked(_) => (Stroke::Solid, Role::Group(1), Layer::Marked),
            Standing::Loose if has_begun => (Stroke::Dotted, Role::Text, Layer::Faint),
            Standing::Loose => (Stroke::Solid, group.map_or(Role::Text, Role::Group), Layer::Plain),
        };
        let label = match order {
            Some(order) if layer >= Layer::Marked => Some(ordinal(order)),
            None if layer == Layer::Selected => Some(format!("tile {tile}")),
            _ => None,
        };
        let ends = [self.set.left(placed), self.set.right(placed)].map(index);
        Edge {
            ends,
            lane: 0.0,
            stroke,
            role,
            layer,
            label: label.map(|text| ink(text, role)),
            is_directed: order.is_some(),
        }
    }
}
