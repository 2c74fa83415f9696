//! The tree of the branching search: what each node on and beside the path is labelled with.

use super::{Branch, BranchNode, BranchStep, BranchSummary};
use crate::rings::{Obstacle, Ring};
use crate::search::{Finished, Level, Standing, Tree, TreeNode};
use crate::words::count;

/// A branch with nothing below it takes one step to open its ring, and one to judge the set.
const STEPS_OF_A_LEAF: u64 = 2;

impl Branch {
    /// The tree with at most `most` levels, which are the deepest. The root is at depth 0.
    pub(super) fn deepest_levels(&self, most: usize) -> Tree {
        let path_length = self.above.len() + 1;
        let hidden = path_length.saturating_sub(most);
        Tree {
            root: self.path_node("start".to_owned(), 0, Some(0)),
            hidden,
            levels: (hidden..path_length).map(|depth| self.children(depth)).collect(),
            summary: self.summary(),
        }
    }

    fn summary(&self) -> String {
        let bound = self.here.bound;
        match self.best_size() {
            Some(best) if self.last == BranchStep::Done => format!("done: the fewest is {best}"),
            Some(best) => format!("bound {bound}, best {best}"),
            None => format!("bound {bound}, no best yet"),
        }
    }

    /// The finished, current and waiting branches of the path's node at `depth`.
    fn children(&self, depth: usize) -> Level {
        let parent = self.above.get(depth).unwrap_or(&self.here);
        let finished = self.descent.finished(depth);
        let entered = self.descent.entered(depth);
        let current =
            parent.trying.map(|ring| self.path_node(self.choice(ring), depth + 1, entered));
        let waiting = parent.waiting(&self.puzzle.rings).into_iter().map(|ring| self.choice(ring));
        Level::new(finished, |branch| self.finished_node(branch), current, waiting)
    }

    fn choice(&self, ring: Ring) -> String {
        format!("open {}", self.puzzle.rings.label(ring))
    }

    fn path_node(&self, choice: String, depth: usize, step: Option<u64>) -> TreeNode {
        if let Some(node) = self.above.get(depth) {
            return TreeNode { choice, note: self.note(node), standing: Standing::Path, step };
        }
        TreeNode { choice, note: self.current_note(), standing: Standing::Current, step }
    }

    /// What a node branches on, or its bound if it has no branches.
    fn note(&self, node: &BranchNode) -> String {
        let rings = &self.puzzle.rings;
        match node.obstacle {
            Some(Obstacle::Fork { centre, .. }) => format!("fork at {}", rings.label(centre)),
            Some(Obstacle::Cycle(cycle)) => format!("cycle {}", rings.braced(cycle)),
            None if node.trying.is_some() => "too few joints".to_owned(),
            None => format!("bound {}", node.bound),
        }
    }

    fn current_note(&self) -> String {
        match self.last {
            BranchStep::NewBest => format!("works: best {}", self.here.opened.len()),
            BranchStep::Pruned => {
                let bound = self.lower_bound();
                let best = self.best_size().unwrap_or(0);
                match bound.more {
                    0 => format!("{} open ≥ best {best}", bound.opened),
                    more => format!("{} + {more} more ≥ best {best}", bound.opened),
                }
            }
            BranchStep::Blocked(obstacle) => format!("a kept {}", obstacle.noun()),
            BranchStep::Start | BranchStep::Open(_) | BranchStep::Done => self.note(&self.here),
        }
    }

    fn finished_node(&self, branch: &Finished<BranchSummary>) -> TreeNode {
        let BranchSummary { ring, bound, best, improved, ending } = branch.summary;
        let choice = self.choice(ring);
        let best = best.unwrap_or(0);

        if branch.size() > STEPS_OF_A_LEAF {
            let steps = count(branch.size(), "step");
            let result = if improved { format!("best {best}") } else { "no better".to_owned() };
            return branch.node(choice, format!("{steps}, {result}"), Standing::Folded);
        }
        match ending {
            BranchStep::NewBest => {
                branch.node(choice, format!("works: best {best}"), Standing::Success)
            }
            BranchStep::Blocked(obstacle) => {
                branch.node(choice, format!("a kept {}", obstacle.noun()), Standing::Failure)
            }
            _ => branch.node(choice, format!("bound {bound} ≥ best {best}"), Standing::Failure),
        }
    }
}
