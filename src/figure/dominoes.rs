//! A scene of dominoes as a figure: faces are nodes, and tiles are edges.

use super::{Edge, Figure, Key, Mark, Node, Role, Sample, Stroke, group_tag, hint_tag};
use crate::dominoes::{Degree, Degrees, DominoScene, Dominoes, Face, Placed, TileId};
use crate::files::Point;
use crate::puzzle::Kind;
use crate::search::Pick;

/// More equal tiles than this share one edge.
const MOST_LANES: usize = 3;

/// Where a tile lies in the scene.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Loose,
    Stranded,
    Stacked(Placed),
    Laid(Placed, usize),
}

fn standings(set: &Dominoes, scene: &DominoScene) -> Vec<Standing> {
    let mut standings = vec![Standing::Loose; set.count()];
    scene.stranded.iter().for_each(|tile| standings[tile.index()] = Standing::Stranded);
    scene
        .stack
        .iter()
        .flatten()
        .for_each(|&placed| standings[placed.tile().index()] = Standing::Stacked(placed));
    // Hierholzer's chain grows from the right-hand end.
    let first = if scene.stack.is_some() { set.count() - scene.line.len() + 1 } else { 1 };
    for (order, &placed) in (first..).zip(&scene.line) {
        standings[placed.tile().index()] = Standing::Laid(placed, order);
    }
    standings
}

pub fn figure(
    set: &Dominoes,
    places: &[Point],
    scene: &DominoScene,
    selected: Option<Pick>,
) -> Figure {
    let mut faces = set.tiles().as_flattened().to_vec();
    faces.sort_unstable();
    faces.dedup();
    let index = |face: Face| faces.partition_point(|&lower| lower < face);
    let group = |face: Face| scene.groups.iter().position(|group| group.contains(&face));
    let (standings, mut degrees) = (standings(set, scene), vec![0; faces.len()]);
    let edge = |tile: TileId| {
        let standing = standings[tile.index()];
        let (placed, order) = match standing {
            Standing::Loose | Standing::Stranded => (None, None),
            Standing::Stacked(placed) => (Some(placed), None),
            Standing::Laid(placed, order) => (Some(placed), Some(order)),
        };
        let (ends, pick) =
            (placed.map_or(set.tile(tile), |placed| set.faces(placed)), Pick::Tile(tile.index()));
        if placed.is_none() || scene.degrees == Degrees::Whole {
            ends.iter().for_each(|&face| degrees[index(face)] += 1);
        }
        let (stroke, role) = match standing {
            _ if scene.bad_tile == Some(tile) => (Stroke::Double, Role::Bad),
            Standing::Loose => (Stroke::Plain, group(ends[0]).map_or(Role::Text, Role::Group)),
            Standing::Stranded => (Stroke::Dashed, Role::Bad),
            Standing::Stacked(_) if scene.spliced.contains(&tile) => (Stroke::Double, Role::Opened),
            Standing::Stacked(_) => (Stroke::Double, Role::Group(0)),
            Standing::Laid(..) => (Stroke::Bold, Role::Good),
        };
        let is_focus = scene.focus == Some(tile) || selected == Some(pick);
        let is_selected = is_focus || scene.bad_tile == Some(tile);
        let role = if is_focus && role != Role::Bad { Role::Accent } else { role };
        let (is_directed, copies) = (placed.is_some(), [1, usize::from(placed.is_some())]);
        Edge {
            is_directed,
            is_selected,
            order,
            copies,
            ..Edge::new(ends.map(index), pick, stroke, role)
        }
    };
    let mut each: Vec<Edge> = set.ids().map(edge).collect();
    each.sort_by_key(Edge::span);
    let edges: Vec<Edge> = each.chunk_by(|a, b| a.span() == b.span()).flat_map(bundled).collect();

    let start = scene.used().next().map(|first| set.left(first)).filter(|_| {
        scene.stack.as_ref().is_none_or(|stack| !stack.is_empty()) || scene.at.is_none()
    });
    let end =
        scene.line.last().filter(|_| scene.line.len() == set.count()).map(|&last| set.right(last));
    let node = |((&face, &at), degree): ((&Face, &Point), usize)| {
        let is_here = scene.at == Some(face);
        let (mark, role) = match group(face) {
            _ if scene.bad_faces.contains(&face) => (Mark::Fault, Role::Bad),
            _ if is_here => (Mark::Plain, Role::Accent),
            group => (Mark::Plain, group.map_or(Role::Strong, Role::Group)),
        };
        let course = match (start == Some(face), end == Some(face)) {
            (true, true) => Some("ends"),
            (true, false) => Some("start"),
            (false, is_end) => is_end.then_some("end"),
        };
        let tag = scene.hinted.contains(&face).then(hint_tag).or(group(face).map(group_tag));
        let is_complete = scene.degrees == Degrees::Unused && end.is_some();
        Node {
            vertex: face,
            at,
            label: set.label(face),
            mark,
            role,
            is_selected: is_here || selected == Some(Pick::Vertex(face)),
            tag: tag.or(course.map(|word| (word.to_owned(), Role::Good))),
            degree: (scene.degrees != Degrees::Hidden && !is_complete).then_some(Degree(degree)),
        }
    };
    let nodes = faces.iter().zip(places).zip(degrees).map(node).collect();
    Figure {
        kind: Kind::Dominoes,
        nodes,
        legend: legend(scene, &edges),
        edges,
        tether: None,
        may_interlock: false,
    }
}

/// Equal tiles as an edge each, or as one that looks like the most important of them.
fn bundled(equal: &[Edge]) -> Vec<Edge> {
    let lanes = if equal[0].ends[0] == equal[0].ends[1] { 1 } else { MOST_LANES };
    if equal.len() <= lanes {
        return equal.to_vec();
    }
    let used = equal.iter().map(|edge| edge.copies[1]).sum();
    let chief = equal
        .iter()
        .rev()
        .max_by_key(|edge| (edge.is_selected, edge.role == Role::Bad, edge.stroke));
    let pick = equal.iter().find(|edge| !edge.is_directed).map(|unused| unused.pick);
    Vec::from_iter(chief.map(|chief| Edge {
        copies: [equal.len(), used],
        is_directed: chief.is_directed && chief.is_selected,
        pick: pick.unwrap_or(chief.pick),
        ..chief.clone()
    }))
}

fn legend(scene: &DominoScene, edges: &[Edge]) -> Vec<Key> {
    let stroke = |stroke, role, meaning| {
        edges.iter().any(|edge| (edge.stroke, edge.role) == (stroke, role)).then_some((
            Sample::Stroke(stroke),
            role,
            meaning,
        ))
    };
    let is_shared = |edge: &Edge| (1..edge.copies[0]).contains(&edge.copies[1]);
    let is_stuck = scene.at.is_some() && scene.degrees != Degrees::Whole;
    let keys = [
        (!scene.hinted.is_empty()).then_some((Sample::Word("?"), Role::Accent, "look here")),
        (!scene.bad_faces.is_empty()).then_some((
            Sample::Mark(Mark::Fault),
            Role::Bad,
            if is_stuck { "stuck" } else { "odd" },
        )),
        (!scene.groups.is_empty()).then_some((Sample::Word("A B"), Role::Group(0), "groups")),
        stroke(Stroke::Dashed, Role::Bad, "stranded"),
        stroke(Stroke::Double, Role::Opened, "loop"),
        stroke(Stroke::Double, Role::Group(0), "stack"),
        stroke(Stroke::Bold, Role::Good, "laid"),
        edges.iter().any(is_shared).then_some((Sample::Word("k/n"), Role::Text, "tiles used")),
        match scene.degrees {
            Degrees::Whole => Some((Sample::Word("deg"), Role::Text, "halves with that face")),
            Degrees::Unused => Some((Sample::Word("deg"), Role::Text, "halves left")),
            Degrees::Hidden => None,
        },
        stroke(Stroke::Plain, Role::Text, "a tile"),
    ];
    keys.into_iter().flatten().collect()
}
