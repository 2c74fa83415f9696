//! The lower bound that a set of dual values proves, worked out apart from the simplex.
//!
//! **Idea.** Give each constraint any weight that is not negative, its *dual value*. A working set
//! meets every constraint, and so it meets their weighted sum. Its size is therefore at least the
//! weighted sum of what they ask, plus each unknown times its *reduced cost*: its own cost less its
//! factor in that sum. Putting each unknown at the cheaper end of its range gives the bound.
//!
//! **Contract.** The bound holds for any dual values, so rounding in the simplex can weaken it but
//! never falsify it. It is summed in `f64`, with a margin for its own rounding.
//!
//! **Cost.** It takes one pass over the terms of the weighted constraints, and one over the
//! unknowns.

use super::constraints::{Constraint, LinearProgram};
use crate::rings::bits::Bits;
use crate::rings::solver::partial::{Board, Partial};

/// Higher dual values are left out, so that the sums in a bound stay small.
const HIGHEST_DUAL: f32 = 1e3;
/// This is taken off every bound, and is far more than the rounding in those sums.
const MARGIN: f64 = 1e-6;

pub struct DualBound {
    /// No working set that agrees with the node has fewer rings than this.
    pub at_least: f64,
    reduced_costs: Vec<f64>,
}

impl DualBound {
    /// The bound at the node `partial`, from constraints and their positive dual values.
    pub fn new<B: Bits>(
        program: &LinearProgram<B>,
        partial: &Partial<B>,
        duals: impl Iterator<Item = (Constraint<B>, f32)>,
    ) -> Self {
        let unknowns = 0..program.unknown_count();
        let mut reduced_costs: Vec<f64> =
            unknowns.map(|unknown| program.cost_of(unknown).into()).collect();
        let mut at_least = -MARGIN;
        let mut terms = Vec::new();
        for (constraint, dual) in duals {
            // Floors and ceilings are accounted for below, by the ranges of the unknowns.
            let is_range =
                matches!(constraint, Constraint::Floor { .. } | Constraint::Ceiling { .. });
            if is_range || dual >= HIGHEST_DUAL {
                continue;
            }
            let dual = f64::from(dual);
            let least = program.write_row(constraint, &mut terms);
            at_least += dual * f64::from(least);
            for term in &terms {
                reduced_costs[term.unknown] -= dual * f64::from(term.factor);
            }
        }
        for (unknown, &cost) in reduced_costs.iter().enumerate() {
            let range = program.range_of(unknown, partial);
            let cheaper_end = if cost < 0.0 { range.most } else { range.least };
            at_least += cost * f64::from(cheaper_end);
        }
        Self { at_least, reduced_costs }
    }

    /// Reduced-cost fixing. Putting a ring at the dearer end of its range adds the size of its
    /// reduced cost to the bound. Where that would lift the bound past `budget`, the ring is
    /// settled the other way. Returns whether the node may still hold a set within the budget.
    pub fn fix_rings<B: Bits>(
        &self,
        board: &Board<B>,
        partial: &mut Partial<B>,
        budget: usize,
    ) -> bool {
        let slack = budget as f64 - self.at_least;
        for ring in partial.free.members() {
            let cost_of_opening = self.reduced_costs[ring];
            if cost_of_opening > slack {
                // The ring must be kept, but keeping an earlier one may have opened it.
                if !partial.free.has(ring) {
                    return false;
                }
                partial.keep(board, ring);
            } else if -cost_of_opening > slack {
                partial.open(B::bit(ring));
            }
        }
        slack >= 0.0
    }
}
