//! A scene of rings as a figure.

use super::{Edge, Figure, Key, Mark, Node, Role, Sample, Stroke, group_tag, hint_tag};
use crate::files::Point;
use crate::puzzle::Kind;
use crate::rings::{Obstacle, Ring, RingScene, RingSet, Rings, Verdict};
use crate::search::Pick;

/// The fork or cycle that the scene is about.
fn fault(rings: &Rings, scene: &RingScene) -> Option<Obstacle> {
    match scene.verdict {
        Some(Verdict::Fork(centre)) => {
            Some(Obstacle::Fork { centre, arms: rings.neighbours(centre) - scene.opened })
        }
        Some(Verdict::Cycle(cycle)) => Some(Obstacle::Cycle(cycle)),
        _ => scene.evidence,
    }
}

fn holds(obstacle: &Obstacle, ends: RingSet) -> bool {
    (ends - obstacle.rings()).is_empty()
        && !matches!(obstacle, Obstacle::Fork { centre, .. } if !ends.contains(*centre))
}

pub fn figure(
    rings: &Rings,
    places: &[Point],
    scene: &RingScene,
    selected: Option<Pick>,
) -> Figure {
    let fault = fault(rings, scene);
    let faulty = match fault {
        Some(Obstacle::Fork { centre, .. }) => RingSet::of(centre),
        other => other.map(Obstacle::rings).unwrap_or_default(),
    };
    let lacks_joints = matches!(scene.verdict, Some(Verdict::Pieces(_)));
    let groups: Vec<RingSet> = match lacks_joints {
        true => rings.pieces(rings.all() - scene.opened).collect(),
        false => scene.obstacles.iter().map(|obstacle| obstacle.rings()).collect(),
    };
    let node = |ring: Ring| {
        let group = groups.iter().position(|group| group.contains(ring));
        let (mark, role) = match group {
            _ if scene.opened.contains(ring) => (Mark::Opened, Role::Opened),
            _ if scene.settled.contains(ring) => (
                Mark::Settled,
                if faulty.contains(ring) {
                    Role::Bad
                } else {
                    group.map_or(Role::Good, Role::Group)
                },
            ),
            _ if faulty.contains(ring) => (Mark::Fault, Role::Bad),
            _ => (Mark::Plain, group.map_or(Role::Strong, Role::Group)),
        };
        Node {
            vertex: ring.vertex(),
            at: places[ring.index()],
            label: rings.label(ring),
            mark,
            role,
            is_selected: scene.focus == Some(ring) || selected == Some(Pick::Vertex(ring.vertex())),
            tag: scene.hinted.contains(ring).then(hint_tag).or(group.map(group_tag)),
            degree: None,
        }
    };
    let edge = |(a, b): (Ring, Ring)| {
        let (ends, pick) = (RingSet::of(a).with(b), Pick::Link([a.vertex(), b.vertex()]));
        let is_selected =
            selected == Some(pick) || [Some((a, b)), Some((b, a))].contains(&scene.link);
        let is_faulty = fault.is_some_and(|fault| holds(&fault, ends));
        let is_cut = !(ends & scene.opened).is_empty();
        let (stroke, role) = match scene.obstacles.iter().position(|obstacle| holds(obstacle, ends))
        {
            _ if is_selected => (Stroke::Double, Role::Accent),
            _ if is_cut => (Stroke::Dashed, if is_faulty { Role::Bad } else { Role::Opened }),
            _ if is_faulty => (Stroke::Bold, Role::Bad),
            Some(group) => (Stroke::Bold, Role::Group(group)),
            None => {
                let piece = groups.iter().position(|piece| lacks_joints && piece.contains(a));
                (Stroke::Plain, piece.map_or(Role::Text, Role::Group))
            }
        };
        Edge { is_selected, ..Edge::new([a.index(), b.index()], pick, stroke, role) }
    };
    let edges: Vec<Edge> = rings.links().map(edge).collect();
    let has_cut = edges.iter().any(|edge| edge.stroke == Stroke::Dashed);
    let legend: [Option<Key>; 7] = [
        fault.map(|fault| (Sample::Stroke(Stroke::Bold), Role::Bad, fault.noun())),
        (!groups.is_empty()).then_some((
            Sample::Word("A B"),
            Role::Group(0),
            if lacks_joints { "pieces" } else { "need 1 each" },
        )),
        (!scene.hinted.is_empty()).then_some((Sample::Word("?"), Role::Accent, "look here")),
        (!scene.opened.is_empty()).then_some((Sample::Mark(Mark::Opened), Role::Opened, "opened")),
        (!scene.settled.is_empty()).then_some((
            Sample::Mark(Mark::Settled),
            Role::Good,
            if scene.bound.is_some() { "kept" } else { "seen" },
        )),
        has_cut.then_some((Sample::Stroke(Stroke::Dashed), Role::Opened, "cut link")),
        Some((Sample::Mark(Mark::Plain), Role::Strong, "closed")),
    ];
    let nodes = rings.all().iter().map(node).collect();
    Figure {
        kind: Kind::Rings,
        nodes,
        edges,
        legend: legend.into_iter().flatten().collect(),
        tether: None,
        may_interlock: true,
    }
}
