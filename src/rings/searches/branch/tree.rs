//! The tree of the branching search: what each node on and beside the path is labelled with.

use super::{Branch, BranchEnding, BranchNode, BranchStep, BranchSummary};
use crate::rings::{Obstacle, Ring};
use crate::search::{Finished, Level, Standing, Subtree, Tree, TreeNode};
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
        let mut level = Level::new(finished, |branch| self.finished_node(branch), current, waiting);

        let is_given_up = matches!(self.last, BranchStep::Pruned | BranchStep::Done);
        if is_given_up && depth == self.above.len() {
            level.prune_untried();
        }
        level
    }

    fn choice(&self, ring: Ring) -> String {
        format!("open {}", self.puzzle.rings.label(ring))
    }

    fn path_node(&self, choice: String, depth: usize, step: Option<u64>) -> TreeNode {
        if let Some(node) = self.above.get(depth) {
            return TreeNode::new(choice, self.note(node), Standing::Path, step);
        }
        TreeNode::new(choice, self.current_note(), Standing::Current, step)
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
        let BranchSummary { ring, best, improved, ending, .. } = branch.summary;
        let choice = self.choice(ring);

        if branch.size() > STEPS_OF_A_LEAF {
            let steps = count(branch.size(), "step");
            let result = if improved { format!("best {best}") } else { "no better".to_owned() };
            let folded = branch.node(choice, format!("{steps}, {result}"), Standing::Folded);
            return TreeNode { inside: self.inside(branch), ..folded };
        }
        match ending {
            BranchEnding::NewBest => {
                branch.node(choice, format!("works: best {best}"), Standing::Success)
            }
            BranchEnding::Blocked => {
                let noun = self.examined(branch.summary).obstacle.map_or("", Obstacle::noun);
                branch.node(choice, format!("a kept {noun}"), Standing::DeadEnd)
            }
            BranchEnding::Pruned => {
                let bound = self.examined(branch.summary).bound;
                branch.node(choice, format!("bound {bound} ≥ best {best}"), Standing::Pruned)
            }
        }
    }

    /// A finished branch's node, with its bound and its obstacle as the search found them.
    fn examined(&self, summary: BranchSummary) -> BranchNode {
        let BranchSummary { opened, kept, .. } = summary;
        let rings = &self.puzzle.rings;
        let obstacle = rings.tightest_obstacle(rings.all() - opened, kept);
        BranchNode { obstacle, ..BranchNode::new(&self.puzzle, opened, kept, None) }
    }

    /// What lies beneath a finished branch, if that is still known.
    fn inside(&self, branch: &Finished<BranchSummary>) -> Option<Subtree> {
        let tried = self.descent.children_of(branch)?;
        let mut node = self.examined(branch.summary);
        node.trying = tried.last().map(|child| child.summary.ring);
        if let Some(obstacle) = node.obstacle {
            node.untried = obstacle.rings() - node.kept;
        }
        for child in &tried {
            node.untried = node.untried.without(child.summary.ring);
        }

        let never_tried =
            node.waiting(&self.puzzle.rings).into_iter().map(|ring| self.choice(ring));
        let mut children = Level::new(&tried, |child| self.finished_node(child), None, never_tried);
        children.prune_untried();
        Some(Subtree { note: self.note(&node), children })
    }
}
