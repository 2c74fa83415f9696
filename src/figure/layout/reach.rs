//! A breadth-first search that may use only some edges, and that remembers its paths.
//!
//! Neighbours are tried in the order that they are listed. That order decides which of two equally
//! short paths is found, and so which planar drawing results. One search is linear in the graph.

use std::collections::VecDeque;

pub struct BreadthFirstTree {
    /// The node from which each node was first reached. The root is its own parent.
    parents: Vec<Option<usize>>,
}

impl BreadthFirstTree {
    /// Searches from `root`, and steps from a node to a neighbour only if `may_step` allows it.
    pub fn search(
        neighbours: &[Vec<usize>],
        root: usize,
        may_step: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut parents = vec![None; neighbours.len()];
        parents[root] = Some(root);
        let mut queue = VecDeque::from([root]);
        while let Some(node) = queue.pop_front() {
            for &next in &neighbours[node] {
                if parents[next].is_none() && may_step(node, next) {
                    parents[next] = Some(node);
                    queue.push_back(next);
                }
            }
        }
        Self { parents }
    }

    pub fn reaches(&self, node: usize) -> bool {
        self.parents[node].is_some()
    }

    /// A shortest path from a node that was reached back to the root, with both of its ends.
    pub fn path_to_root(&self, mut node: usize) -> Vec<usize> {
        let mut path = vec![node];
        while let Some(parent) = self.parents[node]
            && parent != node
        {
            path.push(parent);
            node = parent;
        }
        path
    }
}
