//! A picture, described once. A scene becomes a [`Figure`] of nodes and edges, each with a role and
//! a place, and painters turn that into text cells, pixels or exports. Nothing here knows a terminal.

pub mod assembly;
mod chain;
mod dominoes;
pub mod font;
pub mod layout;
mod rings;
mod role;
#[cfg(test)]
mod tests;
pub mod vector;
mod view;

pub use chain::{Chain, ChainRing, ChainTile, Half, RingChain, TileRow};
pub use role::{Palette, Rgb, Role, Theme};
pub use view::{Camera, Framing, Projection};

use crate::dominoes::Degree;
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::{Kind, Scene};
use crate::search::Pick;

/// How a node differs from the others, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Opened,
    Fault,
    Settled,
}

/// How an edge differs from the others, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    Dashed,
    Plain,
    Double,
    Bold,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub vertex: Vertex,
    pub at: Point,
    pub label: String,
    pub mark: Mark,
    pub role: Role,
    pub is_selected: bool,
    /// A word beside it, such as `start` or a piece's letter.
    pub tag: Option<(String, Role)>,
    pub degree: Option<Degree>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    /// Places in [`Figure::nodes`].
    pub ends: [usize; 2],
    pub pick: Pick,
    pub stroke: Stroke,
    pub role: Role,
    /// Whether it is walked from its first end to its second.
    pub is_directed: bool,
    pub is_selected: bool,
    /// Its place in the chain, counting from 1.
    pub order: Option<usize>,
    /// How many equal tiles or links it stands for, and how many of those are used.
    pub copies: [usize; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sample {
    Mark(Mark),
    Stroke(Stroke),
    Word(&'static str),
}

/// One entry of a legend.
pub type Key = (Sample, Role, &'static str);

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub kind: Kind,
    /// In rising order of their vertices.
    pub nodes: Vec<Node>,
    /// Parallel edges are next to each other.
    pub edges: Vec<Edge>,
    pub legend: Vec<Key>,
    /// An edge being drawn from a node to a place.
    pub tether: Option<(usize, Point)>,
    /// Whether linked rings may be drawn through each other, with no line between them.
    pub may_interlock: bool,
}

impl Figure {
    /// `places` has one for each ring or used face.
    pub fn new(scene: &Scene, places: &[Point], selected: Option<Pick>) -> Self {
        match scene {
            Scene::Rings(puzzle, marks) => rings::figure(&puzzle.rings, places, marks, selected),
            Scene::Dominoes(puzzle, marks) => {
                dominoes::figure(&puzzle.set, places, marks, selected)
            }
        }
    }

    pub fn places(&self) -> Vec<Point> {
        self.nodes.iter().map(|node| node.at).collect()
    }

    pub fn node_of(&self, vertex: Vertex) -> Option<usize> {
        self.nodes.binary_search_by_key(&vertex, |node| node.vertex).ok()
    }

    /// The runs of edges that join the same two nodes.
    pub fn bundles(&self) -> impl Iterator<Item = &[Edge]> {
        self.edges.chunk_by(|a, b| a.span() == b.span())
    }
}

impl Node {
    /// Ways to caption it, the fullest first.
    pub fn captions(&self) -> Vec<(String, Role)> {
        let is_odd = self.degree.is_some_and(Degree::is_odd);
        let role =
            self.tag.as_ref().map_or(if is_odd { Role::Opened } else { Role::Muted }, |tag| tag.1);
        let lead = self.tag.as_ref().map(|(tag, _)| format!("{tag} ")).unwrap_or_default();
        let degrees = self.degree.into_iter().flat_map(|degree| {
            let odd = is_odd.then(|| format!("{lead}deg {degree} odd")).filter(|_| lead.is_empty());
            odd.into_iter().chain([format!("{lead}deg {degree}"), format!("{lead}d{degree}")])
        });
        degrees.map(|text| (text, role)).chain(self.tag.clone()).collect()
    }
}

impl Edge {
    fn new(ends: [usize; 2], pick: Pick, stroke: Stroke, role: Role) -> Self {
        Self {
            ends,
            pick,
            stroke,
            role,
            is_directed: false,
            is_selected: false,
            order: None,
            copies: [1, 0],
        }
    }

    /// Its ends, lower first.
    pub fn span(&self) -> [usize; 2] {
        [self.ends[0].min(self.ends[1]), self.ends[0].max(self.ends[1])]
    }

    /// `×4`, `2/4`, `3rd`, or nothing.
    pub fn label(&self) -> Option<String> {
        match (self.copies, self.order, self.pick) {
            ([1, _], Some(order), _) => Some(crate::words::ordinal(order)),
            ([1, _], None, Pick::Tile(index)) if self.is_selected => {
                Some(format!("tile {}", index + 1))
            }
            ([1, _], ..) => None,
            ([all, used], ..) if used == 0 || used == all => Some(format!("×{all}")),
            ([all, used], ..) => Some(format!("{used}/{all}")),
        }
    }
}

/// A to Z, then A2 and so on.
fn group_tag(index: usize) -> (String, Role) {
    let letter = char::from(b'A' + (index % 26) as u8);
    (
        if index < 26 { letter.to_string() } else { format!("{letter}{}", index / 26 + 1) },
        Role::Group(index),
    )
}

fn hint_tag() -> (String, Role) {
    ("?".to_owned(), Role::Accent)
}
