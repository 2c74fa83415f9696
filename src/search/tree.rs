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
    path: Vec<PathNode>,
    /// The finished children of each node on the path, from the root down.
    finished: Vec<Finished<T>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct PathNode {
    first_step: u64,
    /// Where its children start in `finished`.
    first_child: usize,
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
        self.path.push(PathNode { first_step: self.step, first_child: self.finished.len() });
    }

    /// The deepest node ended with the step before this one.
    pub fn leave(&mut self, summary: T) {
        let Some(node) = self.path.pop() else { return };
        self.finished.truncate(node.first_child);
        self.finished.push(Finished { summary, steps: node.first_step..self.step });
    }

    /// The finished children of the path's node at `depth`, where the root is at 0.
    pub fn finished(&self, depth: usize) -> &[Finished<T>] {
        // The root is not in `path`, so the node at `depth` is `path[depth - 1]`.
        let start = if depth == 0 { 0 } else { self.path[depth - 1].first_child };
        let end = match self.path.get(depth) {
            Some(child) => child.first_child,
            None => self.finished.len(),
        };
        &self.finished[start..end]
    }

    /// When the path went on from its node at `depth`.
    pub fn entered(&self, depth: usize) -> Option<u64> {
        self.path.get(depth).map(|child| child.first_step)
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
    /// The finished children, then the one on the path, then those still to be tried.
    pub fn new<T>(
        finished: &[Finished<T>],
        describe: impl Fn(&Finished<T>) -> TreeNode,
        current: Option<TreeNode>,
        waiting: impl Iterator<Item = String>,
    ) -> Self {
        // The earliest share one line, which counts as one of those shown.
        let folded = if finished.len() > SIBLINGS { finished.len() + 1 - SIBLINGS } else { 0 };
        let (early, late) = finished.split_at(folded);

        let mut nodes = Vec::new();
        if let Some(last) = early.last() {
            let steps: u64 = early.iter().map(Finished::size).sum();
            let choice = format!("{folded} earlier");
            nodes.push(last.node(choice, count(steps, "step"), Standing::Folded));
        }
        nodes.extend(late.iter().map(describe));
        nodes.extend(current);
        nodes.extend(waiting_nodes(waiting));
        Self { nodes }
    }
}

/// If there are many, the last node stands for all the rest.
fn waiting_nodes(mut waiting: impl Iterator<Item = String>) -> Vec<TreeNode> {
    let mut choices: Vec<String> = waiting.by_ref().take(SIBLINGS - 1).collect();
    let left_out = waiting.count();
    if left_out > 0 {
        choices.pop();
        choices.push(format!("{} more", left_out + 1));
    }
    let node =
        |choice| TreeNode { choice, note: String::new(), standing: Standing::Waiting, step: None };
    choices.into_iter().map(node).collect()
}

/// A node as an indented outline lists it.
#[derive(Clone, Copy)]
pub struct OutlineRow<'a> {
    pub node: &'a TreeNode,
    pub depth: usize,
    pub is_last_sibling: bool,
}

impl Tree {
    /// Every node, from the top down.
    pub fn outline(&self) -> Vec<OutlineRow<'_>> {
        let mut rows = vec![OutlineRow { node: &self.root, depth: 0, is_last_sibling: true }];
        // Siblings that come after the path are listed after everything beneath it.
        let mut put_off = Vec::new();
        for (depth, Level { nodes }) in (1..).zip(&self.levels) {
            let row = |index: usize| {
                let is_last_sibling = index + 1 == nodes.len();
                OutlineRow { node: &nodes[index], depth, is_last_sibling }
            };
            let after_path = match nodes.iter().position(TreeNode::is_on_path) {
                Some(on_path) => on_path + 1,
                None => nodes.len(),
            };
            rows.extend((0..after_path).map(row));
            put_off.extend((after_path..nodes.len()).rev().map(row));
        }
        rows.extend(put_off.into_iter().rev());
        rows
    }
}
