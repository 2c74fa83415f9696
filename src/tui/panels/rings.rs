//! The drawing of rings and links.

use ratatui::layout::Rect;

use super::graph::{Detail, Edge, Graph, Layer, Mark, Node, Stroke};
use super::painter::{Line, Painter, ink, key};
use crate::files::Point;
use crate::rings::{Ring, RingScene, RingSet, Rings, Verdict};
use crate::tui::hits::Target;
use crate::tui::theme::Role;
use crate::tui::viewport::{Camera, Viewport};

pub struct RingsPanel<'a> {
    pub rings: &'a Rings,
    pub positions: &'a [Point],
    pub scene: &'a RingScene,
    pub camera: Camera,
    pub selected: Option<Ring>,
    /// Rings that a hint points at.
    pub hinted: RingSet,
    /// What the scene's settled rings are called.
    pub settled: &'static str,
    /// A link being drawn from a ring to a cell.
    pub tether: Option<(Ring, [i32; 2])>,
}

impl<'a> RingsPanel<'a> {
    pub fn new(
        rings: &'a Rings,
        positions: &'a [Point],
        scene: &'a RingScene,
        camera: Camera,
    ) -> Self {
        Self {
            rings,
            positions,
            scene,
            camera,
            selected: None,
            hinted: RingSet::EMPTY,
            settled: "kept",
            tether: None,
        }
    }

    /// Fills a panel with the rings.
    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        let area = painter.panel(panel, title);
        let margin = if area.height >= 16 { [7, 2] } else { [3, u16::from(area.height >= 10)] };
        self.draw_through(
            painter,
            panel,
            Viewport::fitted(area, self.camera, self.positions, margin),
        );
    }

    /// Returns whether the panel's corner is still free.
    pub fn draw_through(&self, painter: &mut Painter, panel: Rect, viewport: Viewport) -> bool {
        let pieces = self.pieces();
        let nodes = self.rings.all().iter().map(|ring| self.node(ring, &pieces)).collect();
        let edges = self.rings.links().map(|(a, b)| self.edge(a, b, &pieces)).collect();
        let tether = self.tether.map(|(ring, cell)| (ring.index(), cell));
        let omissions = Graph { nodes, edges, tether }.draw(painter, viewport);

        let mark = |mark: Mark, role, meaning: &str| {
            key(&mark.around("n", omissions.detail), role, meaning)
        };
        let has_opened = !self.scene.opened.is_empty();
        let legend: [Option<Line>; 7] = [
            (!self.faulty().is_empty()).then(|| {
                mark(
                    Mark::Fault,
                    Role::Bad,
                    self.scene.verdict.map_or("", |verdict| verdict.kind().name()),
                )
            }),
            (!pieces.is_empty()).then(|| key("A B", Role::Group(0), "pieces")),
            (!self.hinted.is_empty()).then(|| key("?", Role::Accent, "hint")),
            (!self.scene.settled.is_empty()).then(|| mark(Mark::Settled, Role::Good, self.settled)),
            has_opened.then(|| mark(Mark::Opened, Role::Opened, "opened")),
            (has_opened && !omissions.hid_links)
                .then(|| key(Stroke::Dotted.sample(painter.look.glyphs), Role::Opened, "cut link")),
            Some(mark(
                Mark::Plain,
                Role::Text,
                if self.scene.undecided.is_empty() { "closed" } else { "undecided" },
            )),
        ];
        painter.legend(panel, legend.into_iter().flatten());
        omissions.advice(self.camera).map(|advice| painter.corner(panel, &advice)).is_none()
    }

    /// The separate pieces, when they are the evidence.
    fn pieces(&self) -> Vec<RingSet> {
        let are_evidence = matches!(self.scene.verdict, Some(Verdict::Pieces(_)));
        self.rings.pieces(self.rings.all() - self.scene.opened).filter(|_| are_evidence).collect()
    }

    fn faulty(&self) -> RingSet {
        match self.scene.verdict {
            Some(Verdict::Fork(ring)) => RingSet::of(ring),
            Some(Verdict::Cycle(cycle)) => cycle,
            _ => RingSet::EMPTY,
        }
    }

    fn node(&self, ring: Ring, pieces: &[RingSet]) -> Node {
        let piece = pieces.iter().position(|piece| piece.contains(ring));
        let (mark, role) = match piece {
            _ if self.scene.opened.contains(ring) => (Mark::Opened, Role::Opened),
            _ if self.faulty().contains(ring) => (Mark::Fault, Role::Bad),
            Some(piece) => (Mark::Plain, Role::Group(piece)),
            None if self.scene.settled.contains(ring) => (Mark::Settled, Role::Good),
            None => (Mark::Plain, Role::Strong),
        };
        let caption = match piece {
            _ if self.hinted.contains(ring) => Some(ink('?', Role::Accent).reversed_if(true)),
            Some(piece) => Some(ink(piece_letter(piece), role)),
            None => None,
        };
        Node {
            at: self.positions[ring.index()],
            name: ring.to_string(),
            mark,
            role,
            is_selected: self.scene.focus.or(self.selected) == Some(ring),
            captions: caption.into_iter().map(|ink| vec![ink]).collect(),
            target: Some(Target::Ring(ring)),
        }
    }

    fn edge(&self, a: Ring, b: Ring, pieces: &[RingSet]) -> Edge {
        let (scene, ends) = (self.scene, RingSet::of(a).with(b));
        let touches = |set: RingSet| !(ends & set).is_empty();
        let is_selected = self.selected.is_some_and(|ring| ends.contains(ring));
        let (stroke, role, layer) = match pieces.iter().position(|&piece| touches(piece)) {
            _ if touches(scene.opened) && is_selected => {
                (Stroke::Dotted, Role::Accent, Layer::Selected)
            }
            _ if touches(scene.opened) => (Stroke::Dotted, Role::Opened, Layer::Faint),
            _ if touches(self.faulty()) && !touches(scene.undecided) => {
                (Stroke::Thick, Role::Bad, Layer::Selected)
            }
            _ if scene.link.is_some_and(|link| link == (a, b) || link == (b, a)) => {
                (Stroke::Thick, Role::Accent, Layer::Selected)
            }
            _ if is_selected => (Stroke::Thick, Role::Accent, Layer::Selected),
            Some(piece) => (Stroke::Solid, Role::Group(piece), Layer::Marked),
            None if (ends - scene.settled).is_empty() => (Stroke::Solid, Role::Good, Layer::Marked),
            None => (Stroke::Solid, Role::Text, Layer::Plain),
        };
        Edge {
            ends: [a.index(), b.index()],
            lane: 0.0,
            stroke,
            role,
            layer,
            label: None,
            is_directed: false,
        }
    }
}

/// A ring as the drawing names it in full, for lists beside it.
pub fn ring_label(ring: Ring, opened: RingSet) -> (String, Role) {
    let (mark, role) = if opened.contains(ring) {
        (Mark::Opened, Role::Opened)
    } else {
        (Mark::Plain, Role::Strong)
    };
    (mark.around(&ring.to_string(), Detail::Full), role)
}

/// A to Z, then A2 and so on.
pub fn piece_letter(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{letter}{}", index / 26 + 1) }
}
