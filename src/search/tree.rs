//! The search tree, in memory that follows its depth and not its size.
//!
//! Only the current path is kept, with a summary of each finished sibling along it. Unfolding a
//! subtree is a seek to its last step, where it is the current path again.

use std::ops::Range;

use crate::words::count;

/// More finished or waiting siblings than this share a line.
const SIBLINGS: usize = 5;

/// A subtree that has been left.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished<T> {
    pub summary: T,
    pub steps: Range<u64>,
}

/// The bookkeeping that a depth-first search does for its tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Descent<T> {
    /// The number of the step being made.
    step: u64,
    /// For each node on the path: its first step, and where its children start in `finished`.
    path: Vec<(u64, usize)>,
    finished: Vec<Finished<T>>,
}

impl<T> Descent<T> {
    pub fn new() -> Self {
        Self { step: 0, path: Vec::new(), finished: Vec::new() }
    }

    /// Called as each step begins.
    pub fn tick(&mut self) {
        self.step += 1;
    }

    pub fn enter(&mut self) {
        self.path.push((self.step, self.finished.len()));
    }

    /// The deepest node ended with the step before this one.
    pub fn leave(&mut self, summary: T) {
        if let Some((first, children)) = self.path.pop() {
            self.finished.truncate(children);
            self.finished.push(Finished { summary, steps: first..self.step });
        }
    }

    /// The finished children of the path's node at `depth`, where the root is at 0.
    pub fn finished(&self, depth: usize) -> &[Finished<T>] {
        let start = depth.checked_sub(1).map_or(0, |parent| self.path[parent].1);
        &self.finished[start..self.path.get(depth).map_or(self.finished.len(), |child| child.1)]
    }

    /// When the path went on from its node at `depth`.
    pub fn entered(&self, depth: usize) -> Option<u64> {
        self.path.get(depth).map(|&(first, _)| first)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// On the way to the current node.
    Path,
    Current,
    Folded,
    Success,
    Failure,
    Waiting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub choice: String,
    /// What was found there, or why it ended.
    pub note: String,
    pub standing: Standing,
    /// The step that shows it unfolded.
    pub step: Option<u64>,
}

/// The children of one node of the path, in the order that they are tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub nodes: Vec<TreeNode>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub root: TreeNode,
    /// How many levels lie between the root and the first of `levels`.
    pub hidden: usize,
    pub levels: Vec<Level>,
    /// The best so far, or how the search ended.
    pub summary: String,
}

impl TreeNode {
    pub fn is_on_path(&self) -> bool {
        matches!(self.standing, Standing::Path | Standing::Current)
    }
}

impl<T> Finished<T> {
    pub fn size(&self) -> u64 {
        self.steps.end - self.steps.start
    }

    pub fn node(&self, choice: String, note: String, standing: Standing) -> TreeNode {
        TreeNode { choice, note, standing, step: Some(self.steps.end - 1) }
    }
}

impl Level {
    pub fn new<T>(
        finished: &[Finished<T>],
        describe: impl Fn(&Finished<T>) -> TreeNode,
        current: Option<TreeNode>,
        mut waiting: impl Iterator<Item = String>,
    ) -> Self {
        let shared = if finished.len() > SIBLINGS { finished.len() + 1 - SIBLINGS } else { 0 };
        let (early, late) = finished.split_at(shared);
        let mut nodes = Vec::from_iter(early.last().map(|last| {
            let steps = count(early.iter().map(Finished::size).sum::<u64>(), "step");
            last.node(format!("{shared} earlier"), steps, Standing::Folded)
        }));
        nodes.extend(late.iter().map(describe).chain(current));
        let mut choices: Vec<String> = waiting.by_ref().take(SIBLINGS - 1).collect();
        if let (Some(last), more @ 1..) = (choices.last_mut(), waiting.count()) {
            *last = format!("{} more", more + 1);
        }
        nodes.extend(choices.into_iter().map(|choice| TreeNode {
            choice,
            note: String::new(),
            standing: Standing::Waiting,
            step: None,
        }));
        Self { nodes }
    }
}

impl Tree {
    /// Every node from the top down, with its depth and whether it is the last of its siblings.
    pub fn outline(&self) -> Vec<(usize, bool, &TreeNode)> {
        let (mut above, mut below) = (vec![(0, true, &self.root)], Vec::new());
        for (depth, Level { nodes }) in (1..).zip(&self.levels) {
            let split =
                nodes.iter().position(TreeNode::is_on_path).map_or(nodes.len(), |at| at + 1);
            let row = |index: usize| (depth, index + 1 == nodes.len(), &nodes[index]);
            above.extend((0..split).map(row));
            below.extend((split..nodes.len()).rev().map(row));
        }
        above.extend(below.into_iter().rev());
        above
    }
}
