//! Whether a set has a chain, with the evidence, and how to repair one that has none.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;

use super::balance::Balance;
use super::puzzle::{DominoPuzzle, Dominoes, Face, TileId};
use crate::goal::Goal;

/// Faces are nodes, in rising order, and edge `i` is tile `i + 1`. Unused faces have no node.
#[derive(Clone, Debug)]
pub struct FaceGraph {
    graph: UnGraph<Face, ()>,
    pub balance: Balance,
    goal: Goal,
}

/// Why a set has no chain. Both can hold at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Obstruction {
    /// The odd faces, if there are too many.
    pub odd: Vec<Face>,
    /// The groups of faces, if there are several.
    pub groups: Vec<Vec<Face>>,
}

impl DominoPuzzle {
    pub fn face_graph(&self) -> FaceGraph {
        let balance = self.balance();
        let faces: Vec<Face> = balance.faces().collect();
        let mut graph = UnGraph::with_capacity(faces.len(), self.set.count());
        for &face in &faces {
            graph.add_node(face);
        }
        let node = |face| NodeIndex::new(faces.partition_point(|&lower| lower < face));
        graph.extend_with_edges(self.set.tiles().iter().map(|&[a, b]| (node(a), node(b))));
        FaceGraph { graph, balance, goal: self.goal }
    }

    /// Why there is no chain, if there is none.
    pub fn obstruction(&self) -> Option<Obstruction> {
        self.face_graph().obstruction()
    }
}

impl Dominoes {
    /// The tiles that `is_unused` accepts and that cannot be reached from `face` through such tiles.
    pub(super) fn out_of_reach(
        &self,
        face: Face,
        is_unused: impl Fn(TileId) -> bool,
    ) -> Vec<TileId> {
        let (mut ids, tiles) = self.only(is_unused);
        let mut groups = UnionFind::<Face>::new(self.face_range());
        tiles.iter().for_each(|&[a, b]| _ = groups.union(a, b));
        ids.retain(|&tile| !groups.equiv(self.tile(tile)[0], face));
        ids
    }

    /// The tiles that `keep` accepts, as a set of their own.
    pub(super) fn only(&self, keep: impl Fn(TileId) -> bool) -> (Vec<TileId>, Vec<[Face; 2]>) {
        self.ids().filter(|&tile| keep(tile)).map(|tile| (tile, self.tile(tile))).unzip()
    }
}

impl FaceGraph {
    /// The faces that tiles connect, in rising order.
    fn groups(&self) -> Vec<Vec<Face>> {
        let faces = |mut nodes: Vec<NodeIndex>| {
            nodes.sort_unstable();
            nodes.into_iter().map(|node| self.graph[node]).collect()
        };
        let mut groups: Vec<Vec<Face>> = kosaraju_scc(&self.graph).into_iter().map(faces).collect();
        groups.sort_unstable();
        groups
    }

    pub fn obstruction(&self) -> Option<Obstruction> {
        let mut obstruction = Obstruction::default();
        if !self.balance.allows_chain() {
            obstruction.odd = self.balance.odd_faces().to_vec();
        }
        let groups = self.groups();
        if groups.len() > 1 {
            obstruction.groups = groups;
        }
        if obstruction.odd.is_empty() && obstruction.groups.is_empty() {
            return None;
        }
        Some(obstruction)
    }

    /// The fewest tiles to add so that a chain exists.
    ///
    /// A group with `2k` odd faces cannot be laid in fewer than `max(k, 1)` lines, and each new
    /// tile joins only two line ends. These tiles join them all, so none can be spared.
    pub fn repair(&self) -> Vec<[Face; 2]> {
        if self.obstruction().is_none() {
            return Vec::new();
        }
        let groups = self.groups();
        let mut ends: Vec<Face> =
            groups.iter().flat_map(|group| self.balance.line_ends(group)).collect();
        ends.rotate_left(1);
        let mut tiles = ends.as_chunks::<2>().0.to_vec();
        tiles.truncate(tiles.len() - self.goal.joints_saved());
        tiles
    }
}
