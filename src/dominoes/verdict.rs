//! Whether a set has a chain, with the evidence, and how to repair one that has none.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;

use super::puzzle::{Dominoes, Face, TileId};
use crate::goal::Goal;

/// Faces are nodes, in rising order, and edge `i` is tile `i + 1`. Unused faces have no node.
#[derive(Clone, Debug)]
pub struct FaceGraph {
    pub graph: UnGraph<Face, ()>,
    degrees: Vec<usize>,
}

/// Why a set has no chain. Both can hold at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Obstruction {
    /// The odd faces, if there are too many.
    pub odd: Vec<Face>,
    /// The groups of faces, if there are several.
    pub groups: Vec<Vec<Face>>,
}

impl Dominoes {
    pub(crate) fn face_graph(&self) -> FaceGraph {
        let mut faces = self.tiles().as_flattened().to_vec();
        faces.sort_unstable();
        let degrees = faces.chunk_by(|a, b| a == b).map(<[Face]>::len).collect();
        faces.dedup();
        let mut graph = UnGraph::with_capacity(faces.len(), self.count());
        for &face in &faces {
            graph.add_node(face);
        }
        let node = |face| NodeIndex::new(faces.partition_point(|&lower| lower < face));
        graph.extend_with_edges(self.tiles().iter().map(|&[a, b]| (node(a), node(b))));
        FaceGraph { graph, degrees }
    }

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
    /// Each used face with its degree, in which a double counts twice.
    pub fn degrees(&self) -> impl Iterator<Item = (Face, usize)> + '_ {
        self.graph.node_weights().copied().zip(self.degrees.iter().copied())
    }

    pub fn odd_faces(&self) -> Vec<Face> {
        self.degrees().filter(|(_, degree)| degree % 2 == 1).map(|(face, _)| face).collect()
    }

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

    pub fn obstruction(&self, goal: Goal) -> Option<Obstruction> {
        let odd = Some(self.odd_faces()).filter(|odd| odd.len() > goal.odd_faces_allowed());
        let groups = Some(self.groups()).filter(|groups| groups.len() > 1);
        (odd.is_some() || groups.is_some()).then(|| Obstruction {
            odd: odd.unwrap_or_default(),
            groups: groups.unwrap_or_default(),
        })
    }

    /// The fewest tiles to add so that a chain exists.
    ///
    /// A group with `2k` odd faces cannot be laid in fewer than `max(k, 1)` lines, and each new
    /// tile joins only two line ends. These tiles join them all, so none can be spared.
    pub fn repair(&self, goal: Goal) -> Vec<[Face; 2]> {
        if self.obstruction(goal).is_none() {
            return Vec::new();
        }
        let odd = self.odd_faces();
        let line_ends = |group: Vec<Face>| {
            let ends: Vec<Face> =
                group.iter().copied().filter(|face| odd.binary_search(face).is_ok()).collect();
            if ends.is_empty() { vec![group[0]; 2] } else { ends }
        };
        let mut ends: Vec<Face> = self.groups().into_iter().flat_map(line_ends).collect();
        ends.rotate_left(1);
        let mut tiles = ends.as_chunks::<2>().0.to_vec();
        tiles.truncate(tiles.len() - goal.joints_saved());
        tiles
    }
}
