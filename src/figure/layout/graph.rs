//! A puzzle as the graph that a layout sees, and the connected pieces of that graph.

use std::cmp::Reverse;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{NodeIndex, UnGraph};

use crate::names::Vertex;
use crate::puzzle::{Listing, ordered};
use crate::sorting::SharedSort;

/// A puzzle's graph without loops or repeated edges, since neither affects where a node goes.
pub struct SimpleGraph {
    /// In rising order. A node is an index into this list.
    pub vertices: Vec<Vertex>,
    /// In rising order, each with its lower node first.
    pub edges: Vec<[usize; 2]>,
}

/// One connected piece of a [`SimpleGraph`], with its nodes numbered afresh from 0.
pub struct ConnectedPiece {
    /// The number that each node has in the whole graph, in rising order.
    pub original_nodes: Vec<usize>,
    /// The neighbours of each node, in rising order.
    pub neighbours: Vec<Vec<usize>>,
    /// In rising order, each with its lower node first.
    pub edges: Vec<[usize; 2]>,
}

impl SimpleGraph {
    pub fn of(listing: &Listing) -> Self {
        let vertices = listing.vertices();
        let node_of = |vertex: Vertex| vertices.partition_point(|&lower| lower < vertex);
        let without_loops = listing.pairs.iter().filter(|[a, b]| a != b);
        let mut edges: Vec<_> = without_loops.map(|&pair| ordered(pair).map(node_of)).collect();
        edges.sort_unstable();
        edges.dedup();
        Self { vertices, edges }
    }

    /// Its connected pieces, largest first. Those of one size are in order of their lowest nodes.
    pub fn pieces(&self) -> Vec<ConnectedPiece> {
        let graph = undirected(self.vertices.len(), &self.edges);
        let components = kosaraju_scc(&graph).into_iter();
        let mut pieces: Vec<_> =
            components.map(|nodes| ConnectedPiece::new(&graph, nodes)).collect();
        pieces.order_by_key(|piece| (Reverse(piece.node_count()), piece.original_nodes[0]));
        pieces
    }
}

impl ConnectedPiece {
    fn new(graph: &UnGraph<(), ()>, mut members: Vec<NodeIndex>) -> Self {
        members.order_by(Ord::cmp);
        let renumbered = |member: NodeIndex| members.binary_search(&member).ok();
        let mut neighbours = Vec::new();
        let mut edges = Vec::new();
        for (node, &member) in members.iter().enumerate() {
            let mut around: Vec<usize> = graph.neighbors(member).filter_map(renumbered).collect();
            around.sort_unstable();
            let higher = around.iter().filter(|&&other| node < other);
            edges.extend(higher.map(|&other| [node, other]));
            neighbours.push(around);
        }
        let original_nodes = members.iter().map(|member| member.index()).collect();
        Self { original_nodes, neighbours, edges }
    }

    pub fn node_count(&self) -> usize {
        self.neighbours.len()
    }

    /// How many links apart each two nodes are.
    pub fn distances(&self) -> Vec<Vec<f64>> {
        (0..self.node_count()).map(|start| self.distances_from(start)).collect()
    }

    /// A breadth-first search that stops once every node is reached. petgraph's shortest paths look
    /// at every link, which on a dense puzzle would hold up an edit by several milliseconds.
    fn distances_from(&self, start: usize) -> Vec<f64> {
        let mut distances = vec![f64::INFINITY; self.node_count()];
        distances[start] = 0.0;
        let mut reached = vec![start];
        let mut next_to_visit = 0;
        while reached.len() < self.node_count() {
            let node = reached[next_to_visit];
            next_to_visit += 1;
            for &neighbour in &self.neighbours[node] {
                if distances[neighbour].is_infinite() {
                    distances[neighbour] = distances[node] + 1.0;
                    reached.push(neighbour);
                }
            }
        }
        distances
    }
}

fn undirected(node_count: usize, edges: &[[usize; 2]]) -> UnGraph<(), ()> {
    let mut graph = UnGraph::with_capacity(node_count, edges.len());
    for _ in 0..node_count {
        graph.add_node(());
    }
    for &[a, b] in edges {
        graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), ());
    }
    graph
}
