//! A figure: the nodes and edges that every painter draws from, and their legend.

use super::edge::Edge;
use super::legend::{Glossary, Legend, LegendSample, Symbol};
use super::node::{Node, hint_tag};
use super::role::Role;
use super::short_names::{NameToFit, is_stand_in, short_names, width_in_columns};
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
    pub glossary: Glossary,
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

    /// How many of these labels, one for each node, give a number in place of a name.
    pub fn names_lost_in(&self, labels: &[String]) -> usize {
        labels.iter().zip(&self.nodes).filter(|(label, node)| is_stand_in(label, node)).count()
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

    /// Explains what it holds now, so whoever restyles a node or an edge need not correct a legend.
    pub fn legend(&self) -> Legend {
        let mut drawn = Vec::new();
        for node in &self.nodes {
            drawn.push(Symbol::Mark(node.mark).in_role(node.role));
            drawn.extend(self.caption_samples(node));
        }
        for edge in &self.edges {
            drawn.push(Symbol::Stroke(edge.stroke).in_role(edge.role));
            if edge.copies.is_partly_used() {
                drawn.push(Symbol::COPIES_USED.in_role(Role::Text));
            } else if edge.copies.all > 1 {
                drawn.push(Symbol::COPIES.in_role(Role::Text));
            }
        }
        drawn.dedup();
        self.glossary.legend(&drawn)
    }

    /// What a node's caption holds. A tag that is a word, such as `start`, explains itself.
    fn caption_samples(&self, node: &Node) -> Vec<LegendSample> {
        let mut samples = Vec::new();
        if let Some((_, role @ Role::Group(group))) = node.tag {
            samples.push(Symbol::GroupLetter(group).in_role(role));
        } else if node.tag == Some(hint_tag()) {
            samples.push(Symbol::HINT.in_role(Role::Accent));
        }
        if let Some(degree) = node.degree {
            // A degree that follows a tag has the tag's colour, which says nothing about the degree.
            let stands_out = node.tag.is_none() && !degree.is_balanced();
            let role = if stands_out { Role::Opened } else { Role::Muted };
            samples.push(self.tile_kind.pick(Symbol::DEGREE, Symbol::IN_AND_OUT).in_role(role));
        }
        samples
    }

    /// Whether its edges stand for words or k-mers.
    pub fn has_words(&self) -> bool {
        self.edges.iter().any(|edge| edge.word.is_some())
    }
}
