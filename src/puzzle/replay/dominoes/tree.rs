//! The tree of a backtracking program, in which each node below the root is a tile that it laid.

use super::LaidTiles;
use super::claim::{Outlook, TileClaim};
use crate::search::{Finished, Level, RECENT_NODES, Standing, Subtree, Tree, TreeNode};
use crate::words::count;

/// As with a built-in search, only recent subtrees unfold. A node takes a step in and a step out.
const RECENT_STEPS: u64 = 2 * RECENT_NODES as u64;

impl LaidTiles {
    pub fn has_tree(&self) -> bool {
        self.takes_back && !self.splices()
    }

    /// The tree after a step, with at most `most` levels, which are the deepest.
    pub fn tree(&self, step: usize, most: usize) -> Tree {
        // Only wrong moves make a path longer than the set, and they may make it endless.
        let most = most.min(self.puzzle.set.count() + 1);
        let mut levels = Vec::new();
        let mut chosen = None;
        let mut last_step_in_level = step;
        while levels.len() < most {
            let current = chosen.map(|lay| self.path_node(lay, step));
            let finished = self.finished_before(last_step_in_level);
            let describe = |subtree: &Finished<usize>| self.finished_node(subtree, step);
            levels.push(Level::new(&finished, describe, current, std::iter::empty()));

            chosen = self.top(last_step_in_level);
            let Some(lay) = chosen else { break };
            last_step_in_level = lay - 1;
        }
        levels.reverse();

        let hidden = if levels.is_empty() { 0 } else { self.depth(step) + 1 - levels.len() };
        let standing = if self.depth(step) == 0 { Standing::Current } else { Standing::Path };
        let root = TreeNode::new("start".to_owned(), String::new(), standing, Some(0));
        Tree { root, hidden, levels, summary: count(self.lays(step), "try") }
    }

    /// The subtrees that had been left, one after another, by this step. Each is summed up by the
    /// step that entered it.
    fn finished_before(&self, mut step: usize) -> Vec<Finished<usize>> {
        let mut finished = Vec::new();
        while step > 0 {
            match self.claim(step) {
                TileClaim::Undo { step: lay } => {
                    finished.push(Finished { summary: lay, steps: lay as u64..step as u64 });
                    step = lay - 1;
                }
                TileClaim::Idle => step -= 1,
                _ => break,
            }
        }
        finished.reverse();
        finished
    }

    /// `2 [4|2]`.
    fn node_label(&self, lay: usize) -> String {
        match self.claim(lay) {
            TileClaim::Lay { placed, .. }
            | TileClaim::Used { placed, .. }
            | TileClaim::Misfit { placed, .. } => {
                format!("{} {}", placed.tile(), self.puzzle.set.bars_as_laid(placed))
            }
            TileClaim::Turned(tile) => format!("{tile} {}", self.puzzle.set.bars_as_given(tile)),
            _ => "?".to_owned(),
        }
    }

    fn node_note(&self, lay: usize) -> String {
        let template = match self.claim(lay) {
            TileClaim::Lay { outlook: Outlook::DeadEnd, .. } => "dead end",
            TileClaim::Lay { outlook: Outlook::AllLaid, .. } => "all {laid}",
            TileClaim::Absent(_) => "no such {edge}",
            TileClaim::Used { .. } => "already used",
            TileClaim::Misfit { .. } => "does not fit",
            TileClaim::Turned(_) => "wrong way",
            _ => "",
        };
        self.puzzle.set.vocabulary.fill(template)
    }

    fn finished_node(&self, subtree: &Finished<usize>, step: usize) -> TreeNode {
        let lay = subtree.summary;
        let label = self.node_label(lay);
        let note = self.node_note(lay);
        match self.claim(lay) {
            TileClaim::Lay { outlook: Outlook::GoesOn | Outlook::Unknown, .. } => {
                let folded = subtree.node(label, count(subtree.size(), "step"), Standing::Folded);
                TreeNode { inside: self.inside(subtree, step), ..folded }
            }
            TileClaim::Lay { outlook: Outlook::AllLaid, .. } => {
                subtree.node(label, note, Standing::Success)
            }
            _ => subtree.node(label, note, Standing::DeadEnd),
        }
    }

    /// What lies beneath a finished node, if it is recent at this step.
    fn inside(&self, subtree: &Finished<usize>, step: usize) -> Option<Subtree> {
        if step as u64 - subtree.steps.start > RECENT_STEPS {
            return None;
        }
        let finished = self.finished_before(subtree.steps.end as usize - 1);
        let children = Level::all_finished(&finished, |child| self.finished_node(child, step));
        Some(Subtree { note: String::new(), children })
    }

    fn path_node(&self, lay: usize, step: usize) -> TreeNode {
        let standing = if self.top(step) == Some(lay) { Standing::Current } else { Standing::Path };
        let note = self.node_note(lay);
        TreeNode::new(self.node_label(lay), note, standing, Some(lay as u64))
    }
}
