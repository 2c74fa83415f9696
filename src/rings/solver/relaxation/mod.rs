//! The linear-programming bound, which is what proves large sparse puzzles.
//!
//! **Idea.** Let rings be partly closed, and close as much as linear constraints allow (`program`).
//! Cheap, approximate steps find a price for each constraint (`sweeps`), and those prices prove a
//! lower bound (`dual_bound`), which prunes the node or settles some of its rings. Otherwise the
//! search branches on a partly closed ring, and both children carry on from these prices.
//!
//! **Contract.** Rings are settled and nodes are pruned only by the counting bounds or by a
//! [`DualBound`], so an unfinished or badly rounded solution can cost time but never an answer.
//!
//! **Cost.** A node takes from 20 to 200 passes over its links. Solving the program exactly would
//! make the tree a little smaller, but each node several times as dear.

mod dual_bound;
mod program;
mod sweeps;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::dual_bound::DualBound;
pub use self::program::Joints;
use self::program::LinearProgram;
use self::sweeps::Sweeper;
use super::bounds::{can_prune, ring_to_branch_on};
use super::branching::{BoundingRule, NodeAction, Subproblem};
use super::finish::finish;
use super::partial::{Board, Degrees, Partial};
use super::split::PieceBounds;
use crate::rings::bits::Bits;

/// The bound is worked out after each batch of this many sweeps.
const SWEEPS_PER_BATCH: usize = 10;
const FEWEST_BATCHES_AT_A_NODE: usize = 2;
const MOST_BATCHES_AT_A_NODE: usize = 20;
/// The root starts from nothing, and every search starts from the root, so it gets more.
const BATCHES_AT_THE_ROOT: usize = 60;
/// A node whose solution opens this much less than the budget is unlikely ever to be pruned.
const HOPELESS_GAP: f32 = 0.2;
/// A batch costs one unit of effort for every so many links and rings.
const SWEPT_PER_EFFORT: usize = 10;
/// A group with a lower price than this at the root seldom pays for its sweeps below it.
const IDLE_PRICE: f32 = 1e-3;
/// A ring is partly closed if its unknown is in this range.
const FRACTIONAL: Range<f32> = 0.05..0.95;

/// The linear program, solved as far as it was at one node of the search.
#[derive(Clone)]
pub struct Relaxation<B> {
    program: LinearProgram<B>,
}

impl<B: Bits> Relaxation<B> {
    /// Solves the program at the root.
    pub fn new(board: &Board<B>, pieces: &[PieceBounds<B>], joints: Joints) -> Self {
        let root = Partial::new(board);
        let mut program = LinearProgram::new(board, pieces, joints);
        program.narrow_to(board, &root, Degrees::new(board, &root).forks);
        let mut sweeper = Sweeper::new(&program, board, &root);
        for _ in 0..BATCHES_AT_THE_ROOT * SWEEPS_PER_BATCH {
            sweeper.sweep(&mut program);
        }
        program.groups.retain(|group| group.price > IDLE_PRICE);
        Self { program }
    }

    /// No working set has fewer rings than this.
    pub fn root_bound(&self, board: &Board<B>) -> usize {
        DualBound::new(&self.program, board, &Partial::new(board)).at_least.ceil() as usize
    }

    /// Sweeps until the bound shows that the budget is too small, or is unlikely ever to. The work
    /// is taken off `effort`, but running out of that does not stop it.
    fn bound(&mut self, subproblem: &Subproblem<B>, effort: &mut usize) -> DualBound {
        let Subproblem { board, ref partial, degrees, budget, .. } = *subproblem;
        let program = &mut self.program;
        program.narrow_to(board, partial, degrees.forks);
        let mut sweeper = Sweeper::new(program, board, partial);
        let batch_effort = (program.links.len() + board.ring_count()) / SWEPT_PER_EFFORT;

        let mut batches = 0;
        loop {
            for _ in 0..SWEEPS_PER_BATCH {
                sweeper.sweep(program);
            }
            batches += 1;
            *effort = effort.saturating_sub(batch_effort);

            let bound = DualBound::new(program, board, partial);
            if bound.at_least > budget as f64 || batches == MOST_BATCHES_AT_A_NODE {
                return bound;
            }
            let closed: f32 = program.closed[..board.ring_count()].iter().sum();
            let opened = (board.ring_count() as f32 - closed).max(bound.at_least as f32);
            let is_hopeless = opened < budget as f32 - HOPELESS_GAP;
            if is_hopeless && batches >= FEWEST_BATCHES_AT_A_NODE {
                return bound;
            }
        }
    }

    /// The partly closed free ring to branch on, if there is one. A ring scores highly if it is
    /// about half opened or somewhat more, and has many links and many forks beside it.
    fn fractional_ring(
        &self,
        board: &Board<B>,
        partial: &Partial<B>,
        degrees: &Degrees<B>,
    ) -> Option<usize> {
        let kept_forks = partial.kept & degrees.forks;
        let mut best = None;
        let mut best_score = 0.0;
        for ring in partial.free.members() {
            let closed = self.program.closed[ring];
            if !FRACTIONAL.contains(&closed) {
                continue;
            }
            let forks_beside = (board.links[ring] & degrees.forks).count();
            let kept_forks_beside = (board.links[ring] & kept_forks).count();
            let influence = usize::from(degrees.of[ring]) + 2 * (forks_beside + kept_forks_beside);
            let opened = 1.0 - closed;
            let score = (opened.min(closed) + opened / 2.0) * influence as f32;
            if score >= best_score {
                best = Some(ring);
                best_score = score;
            }
        }
        best
    }

    /// A working set near the program's solution. Each free ring that is over half closed is kept,
    /// if the rings kept before it allow that.
    fn rounded_set(&self, board: &Board<B>, mut partial: Partial<B>) -> B {
        for ring in partial.free.members() {
            if self.program.closed[ring] > 0.5 && partial.free.has(ring) {
                partial.keep(board, ring);
            }
        }
        finish(board, partial.kept)
    }
}

impl<B: Bits> BoundingRule<B> for Relaxation<B> {
    fn examine(&mut self, subproblem: Subproblem<B>, effort: &mut usize) -> NodeAction<B> {
        let Subproblem { board, degrees, budget, openings_left, .. } = subproblem;
        // The counting bounds are far cheaper, so they go first.
        if can_prune(board, subproblem.partial, degrees, openings_left) {
            return NodeAction::Prune;
        }
        let bound = self.bound(&subproblem, effort);
        let partial = subproblem.partial;
        let before_fixing = *partial;
        let may_work = bound.fix_rings(board, partial, budget);
        if !may_work {
            return NodeAction::Prune;
        }
        if let Some(ring) = self.fractional_ring(board, partial, degrees) {
            return NodeAction::BranchOn(ring);
        }
        if partial.free != before_fixing.free {
            return NodeAction::Revisit;
        }
        // The solution closes no free ring in part, so it may well be an answer.
        let opened = self.rounded_set(board, before_fixing);
        if opened.count() <= budget {
            return NodeAction::Report(opened);
        }
        NodeAction::BranchOn(ring_to_branch_on(board, partial, degrees))
    }
}
