//! One branch and bound search, spread over the cores.
//!
//! **Idea.** The tree is dealt into *lanes*, each of which searches a subtree of its own. In a
//! round, every lane gets the same effort, on whichever core is idle. Between rounds, finished
//! lanes are dropped and those with the most left to do are split.
//!
//! **Contract.** The lanes together visit the nodes that a single search would. Nothing depends on
//! the clock or on the number of cores, so every machine finds the same set.
//!
//! **Cost.** A round starts its threads afresh and waits for its slowest lane. The first round has
//! only one lane, so a short search starts no thread.

use super::branching::{BoundingRule, Branching, BranchingOutcome};
use crate::cores;
use crate::rings::bits::Bits;
use crate::sorting::SharedSort;

/// This is also the most cores that one search can use.
const MOST_LANES: usize = 16;

pub struct ParallelBranching<'a, B: Bits, R> {
    lanes: Vec<Branching<'a, B, R>>,
}

impl<'a, B: Bits, R: BoundingRule<B>> ParallelBranching<'a, B, R> {
    pub fn new(search: Branching<'a, B, R>) -> Self {
        Self { lanes: vec![search] }
    }

    pub fn lane_count(&self) -> usize {
        self.lanes.len()
    }

    /// Roughly how much of the tree is done, from 0 to 1.
    pub fn explored(&self) -> f64 {
        1.0 - self.lanes.iter().map(Branching::unexplored).sum::<f64>()
    }

    /// Runs one round of looking for a set of at most `budget` rings, and adds the number of nodes
    /// visited to `branches`. If several lanes find a set, only the first lane's is reported.
    pub fn advance(
        &mut self,
        budget: usize,
        effort_per_lane: usize,
        branches: &mut u64,
    ) -> BranchingOutcome<B> {
        let mut outcomes: Vec<_> = self.lanes.iter().map(|_| BranchingOutcome::Paused).collect();
        cores::run_in_parallel(self.lanes.iter_mut().zip(&mut outcomes), |(lane, outcome)| {
            let mut effort = effort_per_lane;
            *outcome = lane.advance(budget, &mut effort);
        });
        for lane in &mut self.lanes {
            *branches += lane.branches;
            lane.branches = 0;
        }
        for outcome in outcomes {
            if let BranchingOutcome::Found(opened) = outcome {
                return BranchingOutcome::Found(opened);
            }
        }
        self.rebalance();
        if self.lanes.is_empty() { BranchingOutcome::Exhausted } else { BranchingOutcome::Paused }
    }

    /// Drops the finished lanes. While there is room, it then splits each of the others once,
    /// starting with the one that has the most left to do.
    fn rebalance(&mut self) {
        self.lanes.retain(|lane| !lane.is_exhausted());
        self.lanes.order_by(|a, b| b.unexplored().total_cmp(&a.unexplored()));
        let old_lanes = self.lanes.len();
        for index in 0..old_lanes {
            if self.lanes.len() == MOST_LANES {
                break;
            }
            if let Some(new_lane) = self.lanes[index].split_off() {
                self.lanes.push(new_lane);
            }
        }
    }
}
