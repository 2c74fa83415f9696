//! The search tree, in memory that follows its depth and not its size.
//!
//! The current path is kept, with a summary of each finished sibling along it, and so are the last
//! [`RECENT_NODES`] nodes that were left. A finished subtree that lies wholly among those can still
//! be shown. Any other is only a summary, but a seek to its last step makes it the path again.
//!
//! Entering or leaving a node takes constant time, and what is kept depends only on the step.

use std::collections::VecDeque;
use std::ops::Range;

use crate::words::count;

/// More finished or waiting siblings than this share a line.
const SIBLINGS: usize = 5;
/// This is about as many nodes as a large screen shows. Every checkpoint has a copy of them.
pub const RECENT_NODES: usize = 48;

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
    /// The last nodes to be left, in that order, so each follows all that lies beneath it.
    recent: VecDeque<Finished<T>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct PathNode {
    first_step: u64,
    /// Where its children start in `finished`.
    first_child: usize,
}

impl<T: Clone> Descent<T> {
    pub fn new() -> Self {
        Self { step: 0, path: Vec::new(), finished: Vec::new(), recent: VecDeque::new() }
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
        let left = Finished { summary, steps: node.first_step..self.step };
        self.finished.push(left.clone());

        if self.recent.len() == RECENT_NODES {
            self.recent.pop_front();
        }
        self.recent.push_back(left);
    }

    /// The children of a finished node, or `None` if anything beneath it may have been forgotten.
    pub fn children_of(&self, parent: &Finished<T>) -> Option<Vec<Finished<T>>> {
        let oldest = self.recent.front()?;
        if self.recent.len() == RECENT_NODES && oldest.steps.end > parent.steps.start {
            return None;
        }
        // From the last child back, each one is the latest node to end before the next begins.
        let mut children = Vec::new();
        let mut latest_end = parent.steps.end;
        for node in self.recent.iter().rev() {
            if node.steps.start > parent.steps.start && node.steps.end <= latest_end {
                latest_end = node.steps.start;
                children.push(node.clone());
            }
        }
        children.reverse();
        Some(children)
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
    /// It has been searched, and its children are given.
    Finished,
    /// It has been searched, and only a summary of it is given.
    Folded,
    Success,
    DeadEnd,
    /// A bound has shown that it need not be searched.
    Pruned,
    Untried,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub choice: String,
    /// What was found there, or why it ended.
    pub note: String,
    pub standing: Standing,
    /// The step at which it was last on the path. One that is on the path has its first.
    pub step: Option<u64>,
    /// What lies beneath a folded node, if that is still known.
    pub inside: Option<Subtree>,
}

/// What a folded node shows once it is unfolded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtree {
    /// It takes the place of the summary.
    pub note: String,
    pub children: Level,
}

/// The children of one node, in the order that they are tried.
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
    pub fn new(choice: String, note: String, standing: Standing, step: Option<u64>) -> Self {
        Self { choice, note, standing, step, inside: None }
    }

    pub fn is_on_path(&self) -> bool {
        matches!(self.standing, Standing::Path | Standing::Current)
    }
}

impl<T> Finished<T> {
    pub fn size(&self) -> u64 {
        self.steps.end - self.steps.start
    }

    pub fn node(&self, choice: String, note: String, standing: Standing) -> TreeNode {
        TreeNode::new(choice, note, standing, Some(self.steps.end - 1))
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

    /// The children of a node that has been left.
    pub fn all_finished<T>(
        finished: &[Finished<T>],
        describe: impl Fn(&Finished<T>) -> TreeNode,
    ) -> Self {
        Self::new(finished, describe, None, std::iter::empty())
    }

    /// Says that the children which were waiting will never be tried.
    pub fn prune_untried(&mut self) {
        for node in &mut self.nodes {
            if node.standing == Standing::Untried {
                node.standing = Standing::Pruned;
            }
        }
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
    let node = |choice| TreeNode::new(choice, String::new(), Standing::Untried, None);
    choices.into_iter().map(node).collect()
}
