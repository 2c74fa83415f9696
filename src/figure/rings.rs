//! A scene of rings as a figure: rings are nodes, and links are edges.

use super::edge::{Edge, Stroke};
use super::graph::Figure;
use super::legend::{Glossary, Symbol};
use super::node::{Mark, Node, group_tag, hint_tag};
use super::role::Role;
use crate::dominoes::TileKind;
use crate::files::Point;
use crate::puzzle::Kind;
use crate::rings::{Obstacle, Ring, RingScene, RingSet, Rings, Verdict};
use crate::search::Pick;
use crate::vocabulary::Vocabulary;

pub fn figure(
    rings: &Rings,
    places: &[Point],
    scene: &RingScene,
    selected: Option<Pick>,
) -> Figure {
    let builder = RingFigureBuilder::new(rings, scene, selected);
    let nodes = rings.all().iter().map(|ring| builder.node(ring, places[ring.index()])).collect();
    let edges: Vec<Edge> = rings.links().map(|(a, b)| builder.edge(a, b)).collect();
    Figure {
        kind: Kind::Rings,
        tile_kind: TileKind::Ordinary,
        vocabulary: Vocabulary::Puzzle,
        nodes,
        edges,
        glossary: builder.glossary(),
        tether: None,
        may_interlock: true,
    }
}

/// Decides how each ring and link of a scene looks.
struct RingFigureBuilder<'a> {
    rings: &'a Rings,
    scene: &'a RingScene,
    selected: Option<Pick>,
    /// The fork or cycle that the scene is about.
    fault: Option<Obstacle>,
    /// The sets of rings that each have a letter and a colour.
    groups: Vec<RingSet>,
    /// Whether the groups are pieces that lack joints. If not, they are the scene's obstacles.
    are_groups_pieces: bool,
}

impl<'a> RingFigureBuilder<'a> {
    fn new(rings: &'a Rings, scene: &'a RingScene, selected: Option<Pick>) -> Self {
        let fault = match scene.verdict {
            Some(Verdict::Fork(centre)) => {
                let arms = rings.neighbours(centre) - scene.opened;
                Some(Obstacle::Fork { centre, arms })
            }
            Some(Verdict::Cycle(cycle)) => Some(Obstacle::Cycle(cycle)),
            _ => scene.evidence,
        };
        let are_groups_pieces = matches!(scene.verdict, Some(Verdict::Pieces(_)));
        let groups = if are_groups_pieces {
            rings.pieces(rings.all() - scene.opened).collect()
        } else {
            scene.obstacles.iter().map(|obstacle| obstacle.rings()).collect()
        };
        Self { rings, scene, selected, fault, groups, are_groups_pieces }
    }

    fn group_of(&self, ring: Ring) -> Option<usize> {
        self.groups.iter().position(|group| group.contains(ring))
    }

    /// The centre of a fork is at fault, and so is every ring of a cycle.
    fn is_at_fault(&self, ring: Ring) -> bool {
        match self.fault {
            Some(Obstacle::Fork { centre, .. }) => ring == centre,
            Some(Obstacle::Cycle(cycle)) => cycle.contains(ring),
            None => false,
        }
    }

    fn node(&self, ring: Ring, at: Point) -> Node {
        let vertex = ring.vertex();
        let mark = self.ring_mark(ring);
        let is_focus = self.scene.focus == Some(ring);
        let tag = if self.scene.hinted.contains(ring) {
            Some(hint_tag())
        } else {
            self.group_of(ring).map(group_tag)
        };
        Node {
            vertex,
            at,
            label: self.rings.label(ring),
            pips: None,
            mark,
            role: self.ring_role(ring, mark),
            is_selected: is_focus || self.selected == Some(Pick::Vertex(vertex)),
            tag,
            degree: None,
        }
    }

    fn ring_mark(&self, ring: Ring) -> Mark {
        if self.scene.opened.contains(ring) {
            Mark::Opened
        } else if self.scene.kept.contains(ring) || self.scene.seen.contains(ring) {
            Mark::Settled
        } else if self.is_at_fault(ring) {
            Mark::Fault
        } else {
            Mark::Plain
        }
    }

    fn ring_role(&self, ring: Ring, mark: Mark) -> Role {
        if mark == Mark::Opened {
            Role::Opened
        } else if self.is_at_fault(ring) {
            Role::Bad
        } else if mark == Mark::Settled {
            Role::Good
        } else if let Some(group) = self.group_of(ring) {
            Role::Group(group)
        } else {
            Role::Strong
        }
    }

    fn edge(&self, a: Ring, b: Ring) -> Edge {
        let pick = Pick::Link([a.vertex(), b.vertex()]);
        let is_followed = self.scene.link == Some((a, b)) || self.scene.link == Some((b, a));
        let is_selected = is_followed || self.selected == Some(pick);
        let (stroke, role) =
            if is_selected { (Stroke::Double, Role::Accent) } else { self.link_style(a, b) };
        Edge { is_selected, ..Edge::new([a.index(), b.index()], pick, stroke, role) }
    }

    /// How a link looks when it is not selected.
    fn link_style(&self, a: Ring, b: Ring) -> (Stroke, Role) {
        let is_at_fault = self.fault.is_some_and(|fault| has_link(fault, a, b));
        let is_cut = self.scene.opened.contains(a) || self.scene.opened.contains(b);
        if is_cut {
            let role = if is_at_fault { Role::Bad } else { Role::Opened };
            return (Stroke::Dashed, role);
        }
        if is_at_fault {
            return (Stroke::Bold, Role::Bad);
        }
        let obstacle = self.scene.obstacles.iter().position(|&obstacle| has_link(obstacle, a, b));
        if let Some(obstacle) = obstacle {
            return (Stroke::Bold, Role::Group(obstacle));
        }
        if self.are_groups_pieces
            && let Some(piece) = self.group_of(a)
        {
            return (Stroke::Plain, Role::Group(piece));
        }
        (Stroke::Plain, Role::Text)
    }

    fn glossary(&self) -> Glossary {
        let mut glossary = Glossary::default();
        glossary.define(Symbol::HINT, Role::Accent, "look here");
        if let Some(fault) = self.fault {
            glossary.define(Symbol::Mark(Mark::Fault), Role::Bad, fault.noun());
            glossary.define(Symbol::Stroke(Stroke::Bold), Role::Bad, fault.noun());
        }
        for (group, &rings) in self.groups.iter().enumerate() {
            let has_letter = !(rings - self.scene.hinted).is_empty();
            glossary.define_group(group, has_letter, self.group_meaning());
        }
        glossary.define(Symbol::Mark(Mark::Opened), Role::Opened, "opened");

        let settled = if self.scene.seen.is_empty() { "kept" } else { "seen" };
        glossary.define_in_any_colour(Symbol::Mark(Mark::Settled), settled);
        let highlighted = if self.scene.link.is_some() { "followed" } else { "selected" };
        glossary.define(Symbol::Stroke(Stroke::Double), Role::Accent, highlighted);
        glossary.define(Symbol::Stroke(Stroke::Dashed), Role::Opened, "cut link");
        if let Some(fault) = self.fault {
            let meaning = match fault {
                Obstacle::Fork { .. } => "cut from the fork",
                Obstacle::Cycle(_) => "cut from the cycle",
            };
            glossary.define(Symbol::Stroke(Stroke::Dashed), Role::Bad, meaning);
        }
        glossary.define(Symbol::Mark(Mark::Plain), Role::Strong, "closed");
        glossary.define(Symbol::Stroke(Stroke::Plain), Role::Text, "link");
        glossary
    }

    fn group_meaning(&self) -> &'static str {
        let is_only_one = self.groups.len() == 1;
        if self.are_groups_pieces {
            if is_only_one { "a piece" } else { "pieces" }
        } else if is_only_one {
            "needs 1"
        } else {
            "need 1 each"
        }
    }
}

/// Whether the link between two rings is part of an obstacle. One between two arms of a fork is not.
fn has_link(obstacle: Obstacle, a: Ring, b: Ring) -> bool {
    let has_both_ends = obstacle.rings().contains(a) && obstacle.rings().contains(b);
    match obstacle {
        Obstacle::Fork { centre, .. } => has_both_ends && (a == centre || b == centre),
        Obstacle::Cycle(_) => has_both_ends,
    }
}
