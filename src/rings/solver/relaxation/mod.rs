//! The linear-programming bound, which is what proves large sparse puzzles.
//!
//! **Idea.** Let rings be partly opened, and minimise the total under linear constraints that every
//! working set meets (`constraints`). There are too many of those to list, so each step finds some
//! that the current point breaks (`separation`) and pivots on one (`simplex`). The dual values then
//! give a lower bound (`dual_bound`), which prunes the node or settles some of its rings. Otherwise
//! the search branches on a partly opened ring, and both children carry on from this simplex.
//!
//! **Contract.** Rings are settled and nodes are pruned only by the counting bounds or by a
//! [`DualBound`], so rounding in the simplex can cost time but never an answer.
//!
//! **Cost.** For n unknowns, a node takes at most 8n pivots, and usually far fewer. Each pivot
//! takes time of the order of n², and so does copying the simplex for a child.

mod constraints;
mod dual_bound;
mod separation;
mod simplex;

use self::constraints::Constraint;
pub use self::constraints::LinearProgram;
use self::dual_bound::DualBound;
use self::separation::BrokenConstraint;
use self::simplex::{LinearTerm, Simplex};
use super::bounds::{can_prune, ring_to_branch_on};
use super::branching::{BoundingRule, NodeAction, Subproblem};
use super::finish::finish;
use super::partial::{Board, Degrees, Partial};
use crate::random::Random;
use crate::rings::bits::Bits;

/// How many of the most broken constraints are compared before each pivot.
const CANDIDATES: usize = 12;
/// A pivot takes about as long as this many nodes that use only the counting bounds.
const PIVOT_EFFORT: usize = 8;
/// A simplex can stall, so a node gets no more pivots than this for each unknown.
const MOST_PIVOTS_PER_UNKNOWN: usize = 8;
/// The simplex's cost is a little too high, since its costs are perturbed. So the true bound is
/// worked out early only once that cost is this far past the budget.
const COST_ALLOWANCE: f32 = 0.05;
/// A ring is partly opened if its unknown is in this range.
const FRACTIONAL: std::ops::Range<f32> = 0.01..0.99;

/// The linear program, solved as far as it was at one node of the search.
#[derive(Clone)]
pub struct Relaxation<'a, B: Bits> {
    program: &'a LinearProgram<'a, B>,
    simplex: Simplex<Constraint<B>>,
}

/// Vectors that are reused from one pivot to the next, to save allocating them.
struct PivotBuffers<B> {
    broken: Vec<BrokenConstraint<B>>,
    terms: Vec<LinearTerm>,
    slopes: Vec<f32>,
    /// The slopes of the constraint that was chosen for the pivot.
    chosen_slopes: Vec<f32>,
}

impl<'a, B: Bits> Relaxation<'a, B> {
    pub fn new(program: &'a LinearProgram<'a, B>) -> Self {
        // Slightly uneven costs break the ties on which a simplex stalls.
        let mut random = Random::new(0);
        let mut costs = Vec::with_capacity(program.unknown_count());
        for unknown in 0..program.unknown_count() {
            let perturbation = random.between(100, 1000) as f32 * 1e-6;
            costs.push(program.cost_of(unknown) + perturbation);
        }
        let simplex = Simplex::new(costs, |unknown| Constraint::Floor { unknown, value: 0.0 });
        Self { program, simplex }
    }

    /// Pivots until no broken constraint is found, or the bound shows that `budget` rings are too
    /// few, or the simplex can get no further. Each pivot is taken off `effort`, but running out of
    /// that does not stop it.
    pub fn bound(&mut self, partial: &Partial<B>, budget: usize, effort: &mut usize) -> DualBound {
        let program = self.program;
        let is_permanent = |constraint| program.pins_decided_ring(constraint, partial);
        self.simplex.freeze(is_permanent);

        let mut buffers = PivotBuffers {
            broken: Vec::new(),
            terms: Vec::new(),
            slopes: Vec::new(),
            chosen_slopes: Vec::new(),
        };
        for _ in 0..MOST_PIVOTS_PER_UNKNOWN * program.unknown_count() {
            if self.simplex.cost > budget as f32 + COST_ALLOWANCE {
                let bound = self.current_bound(partial);
                if bound.at_least > budget as f64 {
                    return bound;
                }
            }
            *effort = effort.saturating_sub(PIVOT_EFFORT);
            let Some(chosen) = self.choose_broken(partial, &mut buffers) else { break };
            let has_pivoted =
                self.simplex.pivot(chosen.constraint, chosen.shortfall, &buffers.chosen_slopes);
            if !has_pivoted {
                break;
            }
            if is_permanent(chosen.constraint) {
                self.simplex.freeze(is_permanent);
            }
        }
        self.current_bound(partial)
    }

    fn current_bound(&self, partial: &Partial<B>) -> DualBound {
        DualBound::new(self.program, partial, self.simplex.positive_duals())
    }

    /// The broken constraint to pivot on, whose slopes it leaves in `buffers.chosen_slopes`.
    ///
    /// Of the most broken ones it takes the one that is farthest away, by its shortfall over the
    /// length of its slopes. That saves many pivots over taking the greatest shortfall.
    fn choose_broken(
        &self,
        partial: &Partial<B>,
        buffers: &mut PivotBuffers<B>,
    ) -> Option<BrokenConstraint<B>> {
        let PivotBuffers { broken, terms, slopes, chosen_slopes } = buffers;
        self.program.find_broken(partial, &self.simplex.point, broken);
        if broken.len() > CANDIDATES {
            broken.select_nth_unstable_by(CANDIDATES, |a, b| b.shortfall.total_cmp(&a.shortfall));
        }
        let mut chosen = None;
        let mut farthest = 0.0;
        for &candidate in broken.iter().take(CANDIDATES) {
            self.program.write_row(candidate.constraint, terms);
            self.simplex.write_slopes(terms, slopes);
            // The small addend keeps the divisor above zero.
            let divisor = 1e-6 + squared_length(slopes);
            let squared_distance = candidate.shortfall * candidate.shortfall / divisor;
            if squared_distance > farthest {
                chosen = Some(candidate);
                farthest = squared_distance;
                std::mem::swap(slopes, chosen_slopes);
            }
        }
        chosen
    }

    /// The partly opened free ring to branch on, if there is one. A ring scores highly if it is
    /// about half opened or somewhat more, and has many links and many forks beside it.
    fn fractional_ring(
        &self,
        board: &Board<B>,
        partial: &Partial<B>,
        degrees: &Degrees<B>,
    ) -> Option<usize> {
        let point = &self.simplex.point;
        let kept_forks = partial.kept & degrees.forks;
        let mut best = None;
        let mut best_score = 0.0;
        for ring in partial.free.members() {
            let opened = point[ring];
            if !FRACTIONAL.contains(&opened) {
                continue;
            }
            let forks_beside = (board.links[ring] & degrees.forks).count();
            let kept_forks_beside = (board.links[ring] & kept_forks).count();
            let influence = usize::from(degrees.of[ring]) + forks_beside + 3 * kept_forks_beside;
            let uncertainty = opened.min(1.0 - opened);
            let score = (uncertainty + opened / 2.0) * (influence as f32 + 0.1);
            if score >= best_score {
                best = Some(ring);
                best_score = score;
            }
        }
        best
    }

    /// A working set near the simplex's point. Each free ring that is less than half opened is
    /// kept, if the rings kept before it allow that.
    fn rounded_set(&self, board: &Board<B>, mut partial: Partial<B>) -> B {
        for ring in partial.free.members() {
            if self.simplex.point[ring] < 0.5 && partial.free.has(ring) {
                partial.keep(board, ring);
            }
        }
        finish(board, partial.kept)
    }
}

impl<B: Bits> BoundingRule<B> for Relaxation<'_, B> {
    fn examine(&mut self, subproblem: Subproblem<B>, effort: &mut usize) -> NodeAction<B> {
        let Subproblem { board, partial, degrees, budget, openings_left } = subproblem;
        // The counting bounds are far cheaper, so they go first.
        if can_prune(board, partial, degrees, openings_left) {
            return NodeAction::Prune;
        }
        let before_fixing = *partial;
        let bound = self.bound(partial, budget, effort);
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
        // The simplex's point opens no free ring in part, so it may well be an answer.
        let opened = self.rounded_set(board, before_fixing);
        if opened.count() <= budget {
            return NodeAction::Report(opened);
        }
        NodeAction::BranchOn(ring_to_branch_on(board, partial, degrees))
    }
}

/// The sum of the squares. It keeps eight separate sums, so that it compiles to vector
/// instructions.
fn squared_length(values: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    let (chunks, rest) = values.as_chunks::<8>();
    for chunk in chunks {
        for (sum, value) in sums.iter_mut().zip(chunk) {
            *sum += value * value;
        }
    }
    let sum_of_rest: f32 = rest.iter().map(|value| value * value).sum();
    sums.iter().sum::<f32>() + sum_of_rest
}
