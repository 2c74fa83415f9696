//! The faces of a planar graph, by the method of Demoucron, Malgrange and Pertuiset. A face here is
//! a region of the plane that edges enclose, not a face of a domino.
//!
//! **Idea.** Embed any cycle, which makes two faces. What is left of the graph falls into fragments,
//! and a fragment fits a face that holds every embedded node that it touches. Take the fragment that
//! fits the fewest faces, embed a path through it, which splits a face in two, and repeat. If some
//! fragment fits no face, the graph is not planar.
//!
//! **Contract.** The graph must be connected, with at least three nodes and no cut vertex.
//!
//! **Cost.** One round for each face. Every round finds the fragments afresh and tries each of them
//! against each face, so this is for small graphs only.

use super::reach::BreadthFirstTree;

/// Each face as the cycle of nodes around it, or `None` if the graph is not planar.
pub fn planar_faces(neighbours: &[Vec<usize>]) -> Option<Vec<Vec<usize>>> {
    let mut embedding = PartialEmbedding::of_cycle(neighbours, first_cycle(neighbours)?);
    while let Some(fragment) = embedding.most_constrained_fragment() {
        let face = embedding.faces_that_fit(&fragment).next()?;
        embedding.split_face(face, &fragment.path)?;
    }
    Some(embedding.faces)
}

/// A cycle through node 0: its first edge, and the shortest other way between that edge's ends.
fn first_cycle(neighbours: &[Vec<usize>]) -> Option<Vec<usize>> {
    let second = *neighbours[0].first()?;
    let tree = BreadthFirstTree::search(neighbours, 0, |from, to| [from, to] != [0, second]);
    Some(tree.path_to_root(second))
}

/// A part of the graph that is not embedded yet: either one edge between embedded nodes, or a
/// connected group of other nodes with all their edges.
struct Fragment {
    /// The embedded nodes that it touches.
    attachments: Vec<usize>,
    /// A path through it, from one of its attachments to another.
    path: Vec<usize>,
}

struct PartialEmbedding<'a> {
    neighbours: &'a [Vec<usize>],
    /// Whether each node is embedded.
    has_node: Vec<bool>,
    /// Whether the edge between each two nodes is embedded.
    has_edge: Vec<Vec<bool>>,
    faces: Vec<Vec<usize>>,
}

impl<'a> PartialEmbedding<'a> {
    fn of_cycle(neighbours: &'a [Vec<usize>], cycle: Vec<usize>) -> Self {
        let count = neighbours.len();
        let closed_path = [&cycle[..], &cycle[..1]].concat();
        let mut embedding = Self {
            neighbours,
            has_node: vec![false; count],
            has_edge: vec![vec![false; count]; count],
            // A cycle bounds both its inside and its outside.
            faces: vec![cycle; 2],
        };
        embedding.mark_embedded(&closed_path);
        embedding
    }

    fn mark_embedded(&mut self, path: &[usize]) {
        for &node in path {
            self.has_node[node] = true;
        }
        for pair in path.windows(2) {
            self.has_edge[pair[0]][pair[1]] = true;
            self.has_edge[pair[1]][pair[0]] = true;
        }
    }

    /// The fragment that fits the fewest faces, or `None` once the whole graph is embedded.
    fn most_constrained_fragment(&self) -> Option<Fragment> {
        self.fragments().into_iter().min_by_key(|fragment| self.faces_that_fit(fragment).count())
    }

    fn faces_that_fit(&self, fragment: &Fragment) -> impl Iterator<Item = usize> {
        let fits =
            |&face: &usize| fragment.attachments.iter().all(|node| self.faces[face].contains(node));
        (0..self.faces.len()).filter(fits)
    }

    fn fragments(&self) -> Vec<Fragment> {
        let mut fragments = Vec::new();
        let mut is_seen = self.has_node.clone();
        let embedded_nodes = (0..self.neighbours.len()).filter(|&node| self.has_node[node]);
        for from in embedded_nodes {
            for &next in &self.neighbours[from] {
                let is_lone_edge = self.has_node[next] && !self.has_edge[from][next];
                if is_lone_edge && from < next {
                    let ends = vec![from, next];
                    fragments.push(Fragment { attachments: ends.clone(), path: ends });
                } else if !is_seen[next] {
                    let group = self.group_fragment(from, next, &mut is_seen);
                    if let Some(fragment) = group {
                        fragments.push(fragment);
                    }
                }
            }
        }
        fragments
    }

    /// The fragment that the edge from the embedded node `from` to `entry` leads into. Its nodes are
    /// marked as seen. It is `None` only if `from` is a cut vertex.
    fn group_fragment(&self, from: usize, entry: usize, is_seen: &mut [bool]) -> Option<Fragment> {
        // The search reaches embedded nodes, but does not go on from them.
        let tree = BreadthFirstTree::search(self.neighbours, entry, |node, _| !self.has_node[node]);
        let mut attachments = Vec::new();
        for node in (0..self.neighbours.len()).filter(|&node| tree.reaches(node)) {
            is_seen[node] = true;
            if self.has_node[node] {
                attachments.push(node);
            }
        }
        let far_end = *attachments.iter().find(|&&node| node != from)?;
        let mut path = tree.path_to_root(far_end);
        path.push(from);
        Some(Fragment { attachments, path })
    }

    /// Embeds a path across a face, which becomes two. It is `None` unless both ends are on the face.
    fn split_face(&mut self, face: usize, path: &[usize]) -> Option<()> {
        let [first, inner @ .., last] = path else {
            return None;
        };
        let mut boundary = self.faces.swap_remove(face);
        let start = boundary.iter().position(|node| node == first)?;
        boundary.rotate_left(start);
        let end = boundary.iter().position(|node| node == last)?;

        // One face follows the boundary from `first` to `last`, and returns along the path.
        let one_side = boundary[..=end].iter().chain(inner.iter().rev()).copied().collect();
        // The other follows the rest of the boundary back to `first`, and then takes the path.
        let other_side = [&boundary[end..], &[*first], inner].concat();
        self.faces.push(one_side);
        self.faces.push(other_side);
        self.mark_embedded(path);
        Some(())
    }
}
