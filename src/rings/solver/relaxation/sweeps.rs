//! Moving the linear program towards its solution, by the *primal-dual hybrid gradient* method.
//!
//! **Idea.** In a *sweep*, each unknown takes a small step in the direction that pays at the
//! current prices. Each price then rises if its constraint is broken, and falls if there is room to
//! spare. Prices look at where the unknowns are *heading*, one more step on, which stops the two
//! from circling each other. A step is smaller the more terms its row or column has (the
//! preconditioning of Pock and Chambolle).
//!
//! **Contract.** The values tend to the solution, but are never exact, and may stray a little out
//! of their ranges. The caller must check whatever it concludes from them.
//!
//! **Cost.** A sweep is one pass over the rings, links and groups. A child of a node starts from
//! its parent's values, and a few dozen sweeps are then enough.

use std::ops::Range;

use super::program::{Joints, LinearProgram, PerRing};
use crate::rings::MOST_RINGS;
use crate::rings::bits::Bits;
use crate::rings::solver::partial::{Board, Partial};

/// Unknowns are about this many times as large as prices, and their steps are scaled to match.
const SCALE: f32 = 5.0;
/// Every move goes this many times as far as its step says, which saves sweeps. It must be under 2.
const OVERSHOOT: f32 = 1.7;
/// The constraint on joints has a term for every unknown, and would otherwise slow them all down.
const JOINTS_WEIGHT: f32 = 0.5;
/// Values head for this in place of zero, or they would dwindle to subnormal numbers, which are
/// slow.
const NEARLY_ZERO: f32 = 1e-12;

/// The constraint that a link stays has a term for the link, and one for each end.
const STAY_TERMS: f32 = 3.0;
/// The constraint that it goes has a term for the link, and one for that end.
const GO_TERMS: f32 = 2.0;
/// A link is in the constraint that it stays, and in the one on forks at each end.
const LINK_WEIGHT: f32 = 3.0;
/// Where joints are counted, it is also in the two that it goes, and in the one on joints.
const LINK_WEIGHT_WITH_JOINTS: f32 = LINK_WEIGHT + 2.0 + JOINTS_WEIGHT;

/// The step sizes at one node, and the sums that one part of a sweep hands to the next.
pub struct Sweeper {
    ring_count: usize,
    /// The range of each ring's `closed`: 0 to 1 if it is free, and one value if it is not.
    least_closed: PerRing,
    most_closed: PerRing,
    closed_steps: PerRing,
    fork_price_steps: PerRing,
    /// The most that twice the closed rings, less the links that stay, may come to.
    joint_limit: f32,
    /// Where each ring's `closed` is heading.
    closed_ahead: PerRing,
    /// For each ring, where the sum of its links is heading.
    links_ahead: PerRing,
    /// What its links and groups charge each ring for being closed.
    charges: PerRing,
}

impl Sweeper {
    /// Prepares to sweep a program that has been narrowed to the node `partial`.
    pub fn new<B: Bits>(
        program: &LinearProgram<B>,
        board: &Board<B>,
        partial: &Partial<B>,
    ) -> Self {
        let zeros = [0.0; MOST_RINGS];
        let mut sweeper = Self {
            ring_count: board.ring_count(),
            least_closed: [NEARLY_ZERO; MOST_RINGS],
            most_closed: [NEARLY_ZERO; MOST_RINGS],
            closed_steps: zeros,
            fork_price_steps: zeros,
            joint_limit: (board.ring_count() + board.joints_saved) as f32,
            closed_ahead: zeros,
            links_ahead: zeros,
            charges: zeros,
        };

        let mut link_counts = zeros;
        for link in &program.links {
            for (end, go_price) in link.ends().into_iter().zip(link.go_prices) {
                link_counts[end] += 1.0;
                sweeper.charges[end] += link.stay_price - go_price;
            }
        }
        let mut group_counts = zeros;
        for group in &program.groups {
            for ring in group.rings.members() {
                group_counts[ring] += 1.0;
                sweeper.charges[ring] += group.price;
            }
        }

        for ring in partial.live().members() {
            let mut column_weight = 2.0 + link_counts[ring] + group_counts[ring];
            if program.joints == Joints::Counted {
                column_weight += link_counts[ring] + 2.0 * JOINTS_WEIGHT;
            }
            sweeper.closed_steps[ring] = SCALE / column_weight;
            sweeper.fork_price_steps[ring] = price_step(2.0 + link_counts[ring]);
            sweeper.most_closed[ring] = 1.0;
        }
        for ring in partial.kept.members() {
            sweeper.least_closed[ring] = 1.0;
        }
        sweeper
    }

    pub fn sweep<B: Bits>(&mut self, program: &mut LinearProgram<B>) {
        self.move_rings(program);
        self.charges.fill(0.0);
        self.links_ahead.fill(0.0);
        self.move_links(program);
        self.move_group_prices(program);
        self.move_fork_prices(program);
        if program.joints == Joints::Counted {
            self.move_joint_price(program);
        }
    }

    #[inline]
    fn rings(&self) -> Range<usize> {
        // The limit shows the compiler that these are valid indexes into a `PerRing`.
        0..self.ring_count.min(MOST_RINGS)
    }

    fn move_rings<B>(&mut self, program: &mut LinearProgram<B>) {
        let worth = 1.0 - 2.0 * program.joint_price;
        for ring in self.rings() {
            let closed = program.closed[ring];
            let gain = worth + 2.0 * program.fork_prices[ring] - self.charges[ring];
            let stepped = closed + self.closed_steps[ring] * gain;
            let next = at_most(at_least(stepped, self.least_closed[ring]), self.most_closed[ring]);
            self.closed_ahead[ring] = 2.0 * next - closed;
            program.closed[ring] = overshot(closed, next);
        }
    }

    /// Moves each link's unknown, and then the prices of its own constraints.
    fn move_links<B>(&mut self, program: &mut LinearProgram<B>) {
        let counts_joints = program.joints == Joints::Counted;
        let column_weight = if counts_joints { LINK_WEIGHT_WITH_JOINTS } else { LINK_WEIGHT };
        let stays_step = SCALE / column_weight;
        for link in &mut program.links {
            let [a, b] = link.ends();
            let mut gain = link.stay_price - program.fork_prices[a] - program.fork_prices[b];
            if counts_joints {
                gain += program.joint_price - link.go_prices[0] - link.go_prices[1];
            }
            let next = at_least(link.stays + stays_step * gain, NEARLY_ZERO);
            let stays_ahead = 2.0 * next - link.stays;
            link.stays = overshot(link.stays, next);

            let excess = self.closed_ahead[a] + self.closed_ahead[b] - stays_ahead - 1.0;
            link.stay_price = moved(link.stay_price, price_step(STAY_TERMS) * excess);

            for (end, go_price) in [a, b].into_iter().zip(&mut link.go_prices) {
                let mut charge = link.stay_price;
                if counts_joints {
                    let excess = stays_ahead - self.closed_ahead[end];
                    *go_price = moved(*go_price, price_step(GO_TERMS) * excess);
                    charge -= *go_price;
                }
                self.charges[end] += charge;
                self.links_ahead[end] += stays_ahead;
            }
        }
    }

    fn move_group_prices<B: Bits>(&mut self, program: &mut LinearProgram<B>) {
        for group in &mut program.groups {
            let closed: f32 = group.rings.members().map(|ring| self.closed_ahead[ring]).sum();
            let excess = closed - group.most_closed as f32;
            group.price = moved(group.price, price_step(group.rings.count() as f32) * excess);
            for ring in group.rings.members() {
                self.charges[ring] += group.price;
            }
        }
    }

    fn move_fork_prices<B>(&self, program: &mut LinearProgram<B>) {
        for ring in self.rings() {
            let excess = self.links_ahead[ring] - 2.0 * self.closed_ahead[ring];
            let change = self.fork_price_steps[ring] * excess;
            program.fork_prices[ring] = moved(program.fork_prices[ring], change);
        }
    }

    fn move_joint_price<B>(&self, program: &mut LinearProgram<B>) {
        let closed: f32 = self.closed_ahead[..self.ring_count].iter().sum();
        let link_ends: f32 = self.links_ahead[..self.ring_count].iter().sum();
        let excess = 2.0 * closed - link_ends / 2.0 - self.joint_limit;
        let row_weight = (2 * self.ring_count + program.links.len()) as f32;
        let change = JOINTS_WEIGHT * price_step(row_weight) * excess;
        program.joint_price = moved(program.joint_price, change);
    }
}

/// The step for the price of a constraint, given the sum of the sizes of its factors.
#[inline]
fn price_step(row_weight: f32) -> f32 {
    1.0 / (SCALE * row_weight)
}

/// A price after one move.
#[inline]
fn moved(price: f32, change: f32) -> f32 {
    overshot(price, at_least(price + change, NEARLY_ZERO))
}

#[inline]
fn overshot(value: f32, next: f32) -> f32 {
    value + OVERSHOOT * (next - value)
}

/// This is one instruction, where `f32::max` takes several for the sake of NaN.
#[inline]
fn at_least(value: f32, least: f32) -> f32 {
    if value > least { value } else { least }
}

#[inline]
fn at_most(value: f32, most: f32) -> f32 {
    if value < most { value } else { most }
}
