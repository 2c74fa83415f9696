//! The lower bound that a set of prices proves, worked out apart from the sweeps that found them.
//!
//! **Idea.** Pay for the room to spare in each constraint at its price. A working set breaks none,
//! so that can only add to its count of closed rings. The total is then a constant, plus each
//! unknown times its *gain*. Putting each unknown at the better end of its range gives the most
//! rings that can be closed, and so the fewest that must be opened.
//!
//! **Contract.** The bound holds for any prices, so poor ones can weaken it but
//! never falsify it. It is summed in `f64`, with a margin for its own rounding.
//!
//! **Cost.** It takes one pass over the rings, links and groups.

use super::program::LinearProgram;
use crate::rings::MOST_RINGS;
use crate::rings::bits::Bits;
use crate::rings::solver::partial::{Board, Partial};

/// This is taken off every bound, and is far more than the rounding in its sums.
const MARGIN: f64 = 1e-6;

pub struct DualBound {
    /// No working set that agrees with the node has fewer rings than this.
    pub at_least: f64,
    /// What closing each ring is worth at these prices.
    gains: [f64; MOST_RINGS],
}

impl DualBound {
    pub fn new<B: Bits>(
        program: &LinearProgram<B>,
        board: &Board<B>,
        partial: &Partial<B>,
    ) -> Self {
        let fork_prices = program.fork_prices.map(usable);
        let joint_price = usable(program.joint_price);
        let mut gains = fork_prices.map(|fork_price| 1.0 + 2.0 * fork_price - 2.0 * joint_price);
        let mut most_closed = joint_price * (board.ring_count() + board.joints_saved) as f64;

        for link in &program.links {
            let stay_price = usable(link.stay_price);
            let mut link_gain = stay_price + joint_price;
            for (end, go_price) in link.ends().into_iter().zip(link.go_prices.map(usable)) {
                gains[end] += go_price - stay_price;
                link_gain -= go_price + fork_prices[end];
            }
            most_closed += stay_price + link_gain.max(0.0);
        }
        for group in &program.groups {
            let price = usable(group.price);
            most_closed += price * group.most_closed as f64;
            for ring in group.rings.members() {
                gains[ring] -= price;
            }
        }
        for ring in partial.kept.members() {
            most_closed += gains[ring];
        }
        for ring in partial.free.members() {
            most_closed += gains[ring].max(0.0);
        }

        Self { at_least: board.ring_count() as f64 - most_closed - MARGIN, gains }
    }

    /// Reduced-cost fixing. Putting a ring at the worse end of its range adds the size of its gain
    /// to the bound. Where that would lift the bound past `budget`, the ring is settled the other
    /// way. Returns whether the node may still hold a set within the budget.
    pub fn fix_rings<B: Bits>(
        &self,
        board: &Board<B>,
        partial: &mut Partial<B>,
        budget: usize,
    ) -> bool {
        let slack = budget as f64 - self.at_least;
        if slack < 0.0 {
            return false;
        }
        for ring in partial.free.members() {
            let gain = self.gains[ring];
            if gain > slack {
                // The ring must be kept, but keeping an earlier one may have opened it.
                if !partial.free.has(ring) {
                    return false;
                }
                partial.keep(board, ring);
            } else if -gain > slack {
                partial.open(B::bit(ring));
            }
        }
        true
    }
}

/// A price that the bound may rest on. A sweep can leave one just below zero.
fn usable(price: f32) -> f64 {
    price.max(0.0).into()
}
