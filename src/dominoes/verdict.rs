//! Whether a set has a chain, with the evidence, and how to repair one that has none.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;

use super::balance::Balance;
use super::puzzle::{DominoPuzzle, Dominoes, Face, TileId};

use crate::sorting::SharedSort;

/// Faces are nodes, in rising order, and edge `i` is tile `i + 1`. Unused faces have no node.
#[derive(Clone, Debug)]
pub struct FaceGraph {
    graph: UnGraph<Face, ()>,
    pub balance: Balance,
}

/// Why a set has no chain. Both reasons can hold at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Obstruction {
    /// The unbalanced faces, if they leave too many halves unpaired.
    pub unbalanced: Vec<Face>,
    /// The groups of faces, if there are several.
    pub groups: Vec<Vec<Face>>,
}

impl DominoPuzzle {
    pub fn face_graph(&self) -> FaceGraph {
        let balance = self.balance();
        let faces: Vec<Face> = balance.faces().collect();
        let node_of = |face| NodeIndex::new(faces.partition_point(|&lower| lower < face));

        let mut graph = UnGraph::with_capacity(faces.len(), self.set.count());
        for &face in &faces {
            graph.add_node(face);
        }
        for &[a, b] in self.set.tiles() {
            graph.add_edge(node_of(a), node_of(b), ());
        }
        FaceGraph { graph, balance }
    }

    /// Why there is no chain, if there is none.
    pub fn obstruction(&self) -> Option<Obstruction> {
        self.face_graph().obstruction()
    }
}

impl Dominoes {
    /// The tiles that `is_unused` accepts and that no path of such tiles leads to from `face`.
    ///
    /// This also tells whether a tile is a bridge: crossing one leaves tiles out of reach.
    /// petgraph's `bridges` would not do, as it allows no two edges between the same nodes.
    pub(crate) fn out_of_reach(
        &self,
        face: Face,
        is_unused: impl Fn(TileId) -> bool,
    ) -> Vec<TileId> {
        let mut tiles: Vec<TileId> = self.ids().filter(|&tile| is_unused(tile)).collect();
        let mut groups = UnionFind::<Face>::new(self.face_range());
        for &tile in &tiles {
            let [a, b] = self.tile(tile);
            groups.union(a, b);
        }
        tiles.retain(|&tile| !groups.equiv(self.tile(tile)[0], face));
        tiles
    }
}

impl FaceGraph {
    /// The groups of faces that tiles connect. The groups and their faces are in rising order.
    fn groups(&self) -> Vec<Vec<Face>> {
        let mut groups = Vec::new();
        for nodes in kosaraju_scc(&self.graph) {
            let mut faces: Vec<Face> = nodes.into_iter().map(|node| self.graph[node]).collect();
            faces.sort_unstable();
            groups.push(faces);
        }
        groups.order_by(Ord::cmp);
        groups
    }

    /// Why there is no chain, if there is none.
    pub fn obstruction(&self) -> Option<Obstruction> {
        let mut obstruction = Obstruction::default();
        if !self.balance.allows_chain() {
            obstruction.unbalanced = self.balance.unbalanced_faces().to_vec();
        }
        let groups = self.groups();
        if groups.len() > 1 {
            obstruction.groups = groups;
        }
        if obstruction.unbalanced.is_empty() && obstruction.groups.is_empty() {
            return None;
        }
        Some(obstruction)
    }

    /// The fewest tiles to add so that a chain exists.
    pub fn repair(&self) -> Vec<[Face; 2]> {
        if self.obstruction().is_none() {
            return Vec::new();
        }
        self.balance.repair(&self.groups())
    }
}
