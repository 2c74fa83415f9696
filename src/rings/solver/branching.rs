//! Depth-first branch and bound, which asks whether a set of at most `budget` rings works.
//!
//! **Idea.** Each node of the tree is a [`Partial`]. A node with no fork is solved outright by
//! [`finish`]. At any other, a [`BoundingRule`] prunes it or names a free ring, which one child
//! opens and the other keeps. The nodes still to visit are on an explicit stack, so the search can
//! pause for other work, or give part of its tree away.
//!
//! **Contract.** Every set that it reports works and is within the budget. Once it is exhausted, no
//! working set within the budget is smaller than all those reported. It reads no clock: work is
//! counted in *effort*, one unit of which is a node that uses only the counting bounds.
//!
//! **Cost.** The tree can be exponential in the number of rings. The stack holds at most one node
//! for each ring and one more, each with its own copy of the bounding rule.

use super::finish::finish;
use super::partial::{Board, Degrees, Partial};
use super::symmetry::{orbit, twins};
use crate::rings::bits::Bits;

/// Finding an orbit takes about this much effort.
const ORBIT_EFFORT: usize = 50;

/// A node that still has a fork, as a bounding rule sees it.
pub struct Subproblem<'a, B: Bits> {
    pub board: &'a Board<B>,
    pub partial: &'a mut Partial<B>,
    pub degrees: &'a Degrees<B>,
    /// How many rings may be opened in all.
    pub budget: usize,
    /// How many rings may be opened beyond those that already are.
    pub openings_left: usize,
}

/// Decides what to do with a node. Each child gets a copy of the rule, so that it can start from
/// what was worked out for its parent.
pub trait BoundingRule<B: Bits>: Clone + Send {
    /// The rule may settle free rings itself. It takes any costly work off `effort`.
    fn examine(&mut self, subproblem: Subproblem<B>, effort: &mut usize) -> NodeAction<B>;
}

/// What a bounding rule tells the search to do with a node.
pub enum NodeAction<B> {
    /// Drop the node, since no way on from it stays within the budget.
    Prune,
    /// Try this free ring both ways.
    BranchOn(usize),
    /// Visit the node again, since the rule has settled some of its rings.
    Revisit,
    /// Report this working set, which is within the budget.
    Report(B),
}

/// Why a call of [`Branching::advance`] returned.
pub enum BranchingOutcome<B> {
    /// This set works, and is within the budget.
    Found(B),
    /// The whole tree has been searched.
    Exhausted,
    /// The effort ran out.
    Paused,
}

/// A node that is still to be visited.
struct PendingNode<B: Bits, R> {
    partial: Partial<B>,
    rule: R,
    /// Its part of the whole tree, counting the two children of any node as equal.
    tree_share: f32,
    /// Whether to look for an orbit when branching here. That stops paying below the first ring
    /// that was alone in its orbit.
    may_be_symmetric: bool,
}

/// A search of one tree, or of one subtree that was split off.
pub struct Branching<'a, B: Bits, R> {
    board: &'a Board<B>,
    stack: Vec<PendingNode<B, R>>,
    /// How many nodes have been visited.
    pub branches: u64,
}

impl<'a, B: Bits, R: BoundingRule<B>> Branching<'a, B, R> {
    pub fn new(board: &'a Board<B>, rule: R) -> Self {
        let partial = Partial::new(board);
        let mut stack = Vec::with_capacity(board.ring_count() + 1);
        stack.push(PendingNode { partial, rule, tree_share: 1.0, may_be_symmetric: false });
        Self { board, stack, branches: 0 }
    }

    /// Turns on orbital branching. If any ring of an orbit is kept, it may as well be the one that
    /// is branched on, so the child that opens that ring opens its whole orbit.
    pub fn using_symmetry(mut self) -> Self {
        for node in &mut self.stack {
            node.may_be_symmetric = true;
        }
        self
    }

    /// The share of the whole tree that this search has still to visit.
    pub fn unexplored(&self) -> f64 {
        self.stack.iter().map(|node| f64::from(node.tree_share)).sum()
    }

    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty()
    }

    /// Hands the pending node nearest the root to a search of its own, unless it is the only one.
    pub fn split_off(&mut self) -> Option<Self> {
        if self.stack.len() <= 1 {
            return None;
        }
        let node = self.stack.remove(0);
        Some(Self { board: self.board, stack: vec![node], branches: 0 })
    }

    /// Looks for a working set of at most `budget` rings, until `effort` is used up. The budget
    /// must never rise between calls, since pruned nodes are gone for good.
    pub fn advance(&mut self, budget: usize, effort: &mut usize) -> BranchingOutcome<B> {
        let board = self.board;
        while *effort > 0 {
            let Some(mut node) = self.stack.pop() else {
                return BranchingOutcome::Exhausted;
            };
            *effort -= 1;
            self.branches += 1;

            let partial = &mut node.partial;
            let already_opened = partial.opened(board).count();
            if already_opened > budget {
                continue;
            }
            let degrees = Degrees::new(board, partial);
            if !degrees.forks.any() {
                let opened = finish(board, partial.live());
                if opened.count() <= budget {
                    return BranchingOutcome::Found(opened);
                }
                continue;
            }

            let openings_left = budget - already_opened;
            let subproblem =
                Subproblem { board, partial, degrees: &degrees, budget, openings_left };
            match node.rule.examine(subproblem, effort) {
                NodeAction::Prune => {}
                NodeAction::BranchOn(ring) => self.branch(node, ring, effort),
                NodeAction::Revisit => self.stack.push(node),
                NodeAction::Report(opened) => {
                    // A smaller set may still lie below this node.
                    self.stack.push(node);
                    return BranchingOutcome::Found(opened);
                }
            }
        }
        BranchingOutcome::Paused
    }

    /// Pushes both children of `node`. The one that opens `ring` opens its twins too, and is
    /// visited first.
    fn branch(&mut self, mut node: PendingNode<B, R>, ring: usize, effort: &mut usize) {
        let [keeping, mut opening] = node.partial.children(self.board, ring);
        opening.open(twins(self.board, &node.partial, ring));
        if node.may_be_symmetric {
            *effort = effort.saturating_sub(ORBIT_EFFORT);
            let orbit = orbit(self.board, &node.partial, ring);
            node.may_be_symmetric = orbit != B::bit(ring);
            opening.open(orbit);
        }
        node.tree_share /= 2.0;
        self.stack.push(PendingNode { partial: keeping, rule: node.rule.clone(), ..node });
        self.stack.push(PendingNode { partial: opening, ..node });
    }
}
