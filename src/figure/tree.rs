//! The part of a search tree that is on show, described for any painter: which subtrees are
//! unfolded, where each node lies, and what its marks mean.

use super::legend::{Glossary, Legend, Symbol};
use super::role::Role;
use crate::search::{Level, Standing, Tree, TreeNode};

/// A longer note takes two lines in a diagram.
const LONGEST_NOTE_LINE: usize = 10;

/// What each standing is called, the most needed first.
const MEANINGS: [(Standing, &str); 8] = [
    (Standing::Pruned, "pruned"),
    (Standing::Untried, "untried"),
    (Standing::Folded, "folded"),
    (Standing::Finished, "finished"),
    (Standing::DeadEnd, "dead end"),
    (Standing::Success, "works"),
    (Standing::Current, "here"),
    (Standing::Path, "way here"),
];

/// The sign that tells a node's standing with no need of colour.
pub fn standing_mark(standing: Standing) -> char {
    match standing {
        Standing::Path => '▾',
        Standing::Current => '▶',
        Standing::Finished => '●',
        Standing::Folded => '▸',
        Standing::Success => '✓',
        Standing::DeadEnd => '✗',
        Standing::Pruned => '⊘',
        Standing::Untried => '·',
    }
}

impl Role {
    pub fn of_standing(standing: Standing) -> Self {
        match standing {
            Standing::Path | Standing::Current => Self::Accent,
            Standing::Finished | Standing::Folded => Self::Text,
            Standing::Success => Self::Good,
            Standing::DeadEnd => Self::Bad,
            Standing::Pruned => Self::Opened,
            Standing::Untried => Self::Muted,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ShownNode<'a> {
    pub choice: &'a str,
    pub note: &'a str,
    pub standing: Standing,
    /// The step that a click on it goes to.
    pub step: Option<u64>,
    /// The root is at 0.
    pub depth: usize,
    /// The index of its parent. Only the root has none.
    pub parent: Option<usize>,
    pub is_last_sibling: bool,
}

impl ShownNode<'_> {
    pub fn is_on_path(&self) -> bool {
        matches!(self.standing, Standing::Path | Standing::Current)
    }

    /// Its choice, after the mark of its standing.
    pub fn label(&self) -> String {
        format!("{} {}", standing_mark(self.standing), self.choice)
    }

    /// Its note for a diagram. A long one is broken at the space nearest its middle.
    pub fn note_lines(&self) -> Vec<&str> {
        let note = self.note;
        if note.is_empty() {
            return Vec::new();
        }
        let length = |text: &str| text.chars().count();
        let breaks = note.match_indices(' ').map(|(at, _)| [&note[..at], &note[at + 1..]]);
        match breaks.min_by_key(|[first, second]| length(first).max(length(second))) {
            Some(lines) if length(note) > LONGEST_NOTE_LINE => lines.to_vec(),
            _ => vec![note],
        }
    }
}

/// Explains the marks of these nodes.
pub fn legend(nodes: &[ShownNode]) -> Legend {
    let mut glossary = Glossary::default();
    for (standing, meaning) in MEANINGS {
        glossary.define_in_any_colour(Symbol::TreeNode(standing), meaning);
    }
    let sample = |node: &ShownNode| {
        Symbol::TreeNode(node.standing).in_role(Role::of_standing(node.standing))
    };
    glossary.legend(&Vec::from_iter(nodes.iter().map(sample)))
}

pub struct ShownTree<'a> {
    /// Each node comes before its children, as in an outline.
    pub nodes: Vec<ShownNode<'a>>,
    /// How many levels are left out below the root.
    pub hidden_levels: usize,
    /// The subtrees that ended at this step or later are unfolded, if they can be.
    unfolded_from: u64,
    /// The last step of the latest subtree that is folded, but need not be.
    next_to_unfold: Option<u64>,
}

impl<'a> ShownTree<'a> {
    /// The tree without its first `skipped` levels, and with every finished subtree folded.
    pub fn folded(tree: &'a Tree, skipped: usize) -> Self {
        Self::new(tree, skipped, u64::MAX)
    }

    /// All that is known of the tree.
    pub fn unfolded(tree: &'a Tree) -> Self {
        Self::new(tree, 0, 0)
    }

    /// Unfolds the finished subtrees, the latest first, for as long as the result `fits`.
    pub fn fitted(tree: &'a Tree, skipped: usize, fits: impl Fn(&Self) -> bool) -> Self {
        let mut shown = Self::folded(tree, skipped);
        while let Some(step) = shown.next_to_unfold {
            let fuller = Self::new(tree, skipped, step);
            if !fits(&fuller) {
                break;
            }
            shown = fuller;
        }
        shown
    }

    fn new(tree: &'a Tree, skipped: usize, unfolded_from: u64) -> Self {
        let hidden_levels = tree.hidden + skipped;
        let mut shown =
            Self { nodes: Vec::new(), hidden_levels, unfolded_from, next_to_unfold: None };
        shown.add(&tree.root, None, &tree.levels[skipped..]);
        shown
    }

    /// Adds a node and all beneath it. `path_levels` lie beneath it if it is on the path.
    fn add(&mut self, node: &'a TreeNode, parent: Option<usize>, path_levels: &'a [Level]) {
        let index = self.nodes.len();
        self.nodes.push(ShownNode {
            choice: &node.choice,
            note: &node.note,
            standing: node.standing,
            step: node.step,
            depth: parent.map_or(0, |parent| self.nodes[parent].depth + 1),
            parent,
            is_last_sibling: true,
        });

        if node.is_on_path() {
            if let Some((children, deeper)) = path_levels.split_first() {
                self.add_children(index, children, deeper);
            }
        } else if let Some(inside) = &node.inside {
            if node.step < Some(self.unfolded_from) {
                self.next_to_unfold = self.next_to_unfold.max(node.step);
                return;
            }
            self.nodes[index].standing = Standing::Finished;
            self.nodes[index].note = &inside.note;
            self.add_children(index, &inside.children, &[]);
        }
    }

    fn add_children(&mut self, parent: usize, children: &'a Level, path_levels: &'a [Level]) {
        for (place, child) in children.nodes.iter().enumerate() {
            let index = self.nodes.len();
            self.add(child, Some(parent), path_levels);
            self.nodes[index].is_last_sibling = place + 1 == children.nodes.len();
        }
    }

    /// The indices of a node's children, from the left.
    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let depth = self.nodes[parent].depth;
        let beneath =
            (parent + 1..self.nodes.len()).take_while(move |&node| self.nodes[node].depth > depth);
        beneath.filter(move |&node| self.nodes[node].parent == Some(parent))
    }

    /// For each depth, the most lines that a note has there.
    pub fn note_lines_by_depth(&self) -> Vec<usize> {
        let mut lines = Vec::new();
        for node in &self.nodes {
            if node.depth == lines.len() {
                lines.push(0);
            }
            lines[node.depth] = node.note_lines().len().max(lines[node.depth]);
        }
        lines
    }

    /// Lays out nodes of these widths as a tidy tree. Each subtree lies as close to its left-hand
    /// siblings as their outlines allow, and each parent is midway over its children.
    pub fn spread(&self, widths: &[f64]) -> TreeSpread {
        let mut middles = vec![0.0; self.nodes.len()];
        let extents = self.spread_subtree(0, widths, &mut middles);
        let left = extents.iter().map(|&[left, _]| left).fold(0.0, f64::min);
        let right = extents.iter().map(|&[_, right]| right).fold(0.0, f64::max);

        // So far each middle is measured from that of the parent.
        for (index, node) in self.nodes.iter().enumerate() {
            middles[index] += node.parent.map_or(-left, |parent| middles[parent]);
        }
        TreeSpread { middles, width: right - left }
    }

    /// Sets how far each node beneath `root` is to the right of its parent. Returns the left and
    /// right edges of each level of the subtree, measured from the middle of `root`.
    fn spread_subtree(&self, root: usize, widths: &[f64], offsets: &mut [f64]) -> Vec<[f64; 2]> {
        let mut extents: Vec<[f64; 2]> = Vec::new();
        let mut last_offset = 0.0;
        for child in self.children(root) {
            let own_extents = self.spread_subtree(child, widths, offsets);
            let overlaps =
                extents.iter().zip(&own_extents).map(|([_, end], [start, _])| end - start);
            last_offset = overlaps.fold(0.0, f64::max);
            offsets[child] = last_offset;
            for (level, [left, right]) in own_extents.into_iter().enumerate() {
                match extents.get_mut(level) {
                    Some([_, end]) => *end = right + last_offset,
                    None => extents.push([left + last_offset, right + last_offset]),
                }
            }
        }

        let middle = last_offset / 2.0;
        for child in self.children(root) {
            offsets[child] -= middle;
        }
        for extent in &mut extents {
            *extent = extent.map(|edge| edge - middle);
        }
        extents.insert(0, [-widths[root] / 2.0, widths[root] / 2.0]);
        extents
    }
}

/// Where the nodes of a tree lie across a diagram.
pub struct TreeSpread {
    /// The middle of each node, from the diagram's left edge.
    pub middles: Vec<f64>,
    pub width: f64,
}
