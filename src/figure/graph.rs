//! A figure: the nodes, edges and legend that every painter draws from.

use super::edge::Edge;
use super::legend::LegendEntry;
use super::node::Node;
use super::short_names::{NameToFit, short_names, width_in_columns};
use crate::dominoes::TileKind;
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::Kind;
use crate::vocabulary::Vocabulary;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub kind: Kind,
    pub tile_kind: TileKind,
    pub vocabulary: Vocabulary,
    /// In rising order of their vertices.
    pub nodes: Vec<Node>,
    /// Parallel edges are next to each other, and among them so are those that are equal.
    pub edges: Vec<Edge>,
    pub legend: Vec<LegendEntry>,
    /// An edge that the user is drawing, from the node with this index to a place.
    pub tether: Option<(usize, Point)>,
    /// Whether linked rings may be drawn through each other, with no line between them.
    pub may_interlock: bool,
}

impl Figure {
    pub fn places(&self) -> Vec<Point> {
        self.nodes.iter().map(|node| node.at).collect()
    }

    /// Each node's label, cut to this many columns of a terminal. They stay distinct.
    pub fn labels_within(&self, columns: usize) -> Vec<String> {
        let room = columns as f64;
        let to_fit = |node| NameToFit::of(node, room);
        short_names(&Vec::from_iter(self.nodes.iter().map(to_fit)), width_in_columns)
    }

    /// The index of a vertex's node.
    pub fn node_of(&self, vertex: Vertex) -> Option<usize> {
        self.nodes.binary_search_by_key(&vertex, |node| node.vertex).ok()
    }

    /// Adds a node that has no edges, in its place among the others.
    pub fn insert_node(&mut self, node: Node) {
        let index = self.nodes.partition_point(|other| other.vertex < node.vertex);
        self.nodes.insert(index, node);
        for end in self.edges.iter_mut().flat_map(|edge| &mut edge.ends) {
            if *end >= index {
                *end += 1;
            }
        }
    }

    /// The runs of edges that join the same two nodes.
    pub fn bundles(&self) -> impl Iterator<Item = &[Edge]> {
        self.edges.chunk_by(Edge::is_parallel_to)
    }

    /// The runs of edges that can stand in for each other. One-way tiles must point the same way.
    pub fn equal_edges(&self) -> impl Iterator<Item = &[Edge]> {
        self.edges.chunk_by(|a, b| a.canonical(self.tile_kind) == b.canonical(self.tile_kind))
    }

    /// Whether every edge leads only from its first end to its second.
    pub fn is_one_way(&self) -> bool {
        self.tile_kind == TileKind::OneWay
    }

    /// Whether its edges stand for words or k-mers.
    pub fn has_words(&self) -> bool {
        self.edges.iter().any(|edge| edge.word.is_some())
    }
}
