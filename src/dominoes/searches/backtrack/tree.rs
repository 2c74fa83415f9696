//! The tree of the backtracking search, in which each node below the root is a tile.

use super::{Backtrack, BacktrackStep};
use crate::dominoes::puzzle::Placed;
use crate::dominoes::searches::trail::Trail;
use crate::search::{Finished, Level, Standing, Subtree, Tree, TreeNode};
use crate::words::count;

/// The number of the step that starts the search, after one step for each check.
const START_STEP: u64 = 2;
/// A tile that leads straight to a dead end takes one step to lay, and one to find that.
const DEAD_END_STEPS: u64 = 2;

impl Backtrack {
    /// The tree with at most `most` levels, which are the deepest.
    pub(super) fn search_tree(&self, most: usize) -> Tree {
        let levels = if self.has_started() { self.deepest_levels(most) } else { Vec::new() };
        // There is a level for each tile laid, and one for the tiles that could come next.
        let all_levels = self.trail.laid.len() + 1;
        let hidden = if levels.is_empty() { 0 } else { all_levels - levels.len() };
        let summary = count(self.dead_ends, "dead end");
        Tree { root: self.root_node(), hidden, levels, summary }
    }

    fn has_started(&self) -> bool {
        !matches!(
            self.step,
            BacktrackStep::CheckDegrees | BacktrackStep::Isolated(_) | BacktrackStep::NoneIsolated
        )
    }

    fn root_node(&self) -> TreeNode {
        if !self.has_started() {
            return self.path_node("checks first".to_owned(), 0, Some(0));
        }
        let start = self.trail.set().face_name(self.trail.start());
        self.path_node(start, 0, Some(START_STEP))
    }

    /// The deepest `most` levels, from the top down.
    fn deepest_levels(&self, most: usize) -> Vec<Level> {
        let mut levels = Vec::new();
        let mut trail = self.trail.clone();
        let mut chosen = None;
        while levels.len() < most {
            levels.push(self.level(&trail, chosen));
            chosen = trail.take_back();
            if chosen.is_none() {
                break;
            }
        }
        levels.reverse();
        levels
    }

    /// The tiles that can follow `trail`, which is a first part of the search's own. `chosen` is
    /// the one that the search went on with, if it has.
    fn level(&self, trail: &Trail, chosen: Option<Placed>) -> Level {
        let depth = trail.laid.len();
        let finished = self.descent.finished(depth);
        let mut tried = finished.len();
        let mut current = None;
        if let Some(placed) = chosen {
            let entered = self.descent.entered(depth);
            current = Some(self.path_node(self.node_label(placed), depth + 1, entered));
            tried += 1;
        }
        let untried = trail.pool.fitting(trail.end()).skip(tried);
        let waiting = untried.map(|placed| self.node_label(placed));
        Level::new(finished, |subtree| self.finished_node(subtree), current, waiting)
    }

    /// `2 [4|2]`.
    fn node_label(&self, placed: Placed) -> String {
        format!("{} {}", placed.tile(), self.trail.set().bars_as_laid(placed))
    }

    fn finished_node(&self, subtree: &Finished<Placed>) -> TreeNode {
        let label = self.node_label(subtree.summary);
        if subtree.size() <= DEAD_END_STEPS {
            return subtree.node(label, "dead end".to_owned(), Standing::DeadEnd);
        }
        let note = format!("{}, in vain", count(subtree.size(), "step"));
        let inside = self.descent.children_of(subtree).map(|children| Subtree {
            note: String::new(),
            children: Level::all_finished(&children, |child| self.finished_node(child)),
        });
        TreeNode { inside, ..subtree.node(label, note, Standing::Folded) }
    }

    /// The node of the current path at `depth`, which was entered at `step`.
    fn path_node(&self, choice: String, depth: usize, step: Option<u64>) -> TreeNode {
        if depth < self.trail.laid.len() {
            return TreeNode::new(choice, String::new(), Standing::Path, step);
        }
        let note = match self.step {
            BacktrackStep::DeadEnd => "dead end",
            BacktrackStep::Solved => self.trail.set().vocabulary.pick("all laid", "all walked"),
            BacktrackStep::Failed => "all in vain",
            _ => "",
        };
        TreeNode::new(choice, note.to_owned(), Standing::Current, step)
    }
}
