//! Obstacles: the forks and cycles that keep closed rings from forming paths.
//!
//! Every obstacle must lose a ring. So obstacles that share no ring give a lower bound, and the
//! rings of any one obstacle are a complete set of choices to branch on. They are picked greedily,
//! so there may be more than are found.

use std::cmp::Reverse;

use super::puzzle::Rings;
use super::set::{Ring, RingSet};
use crate::words::joined;

/// A longer cycle is named by its length and one ring, rather than by all its rings.
const LONGEST_LISTED_CYCLE: usize = 8;
/// A ring forks when it has this many closed neighbours.
pub(super) const FORK_ARMS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A ring and three or more of its neighbours.
    Fork {
        centre: Ring,
        arms: RingSet,
    },
    Cycle(RingSet),
}

impl Obstacle {
    pub fn rings(self) -> RingSet {
        match self {
            Self::Fork { centre, arms } => arms.with(centre),
            Self::Cycle(rings) => rings,
        }
    }

    /// `the fork at 1 (to 2, 3, 4)` or `the cycle {1, 2, 3}`.
    pub fn name(self, rings: &Rings) -> String {
        match self {
            Self::Fork { centre, arms } => {
                let arms = joined(rings.labels(arms), ", ");
                format!("the fork at {} (to {arms})", rings.label(centre))
            }
            Self::Cycle(cycle) if cycle.len() > LONGEST_LISTED_CYCLE => {
                let lowest = rings.labels(cycle).next().unwrap_or_default();
                format!("the cycle of {} through {lowest}", cycle.len())
            }
            Self::Cycle(cycle) => format!("the cycle {}", rings.braced(cycle)),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Fork { .. } => "fork",
            Self::Cycle(_) => "cycle",
        }
    }
}

impl Rings {
    /// A triangle through `centre` among the rings `within`, or else a fork there. Where there is a
    /// choice of neighbours, those of the lowest `rank` are taken.
    fn obstacle_at<K: Ord>(
        &self,
        centre: Ring,
        within: RingSet,
        rank: impl Fn(Ring) -> K,
    ) -> Option<Obstacle> {
        let around = self.neighbours(centre) & within;
        let best_of = |set: RingSet| set.iter().min_by_key(|&ring| rank(ring));

        let third_corners = |second: Ring| self.neighbours(second) & around;
        let in_triangles = around.iter().filter(|&ring| !third_corners(ring).is_empty()).collect();
        if let Some(second) = best_of(in_triangles) {
            let third = best_of(third_corners(second))?;
            return Some(Obstacle::Cycle(RingSet::from_iter([centre, second, third])));
        }

        let mut arms = RingSet::EMPTY;
        for _ in 0..FORK_ARMS {
            let arm = best_of(around - arms)?;
            arms = arms.with(arm);
        }
        Some(Obstacle::Fork { centre, arms })
    }

    /// Whether `ring` is part of any fork or cycle among the rings `within`.
    pub(super) fn is_in_obstacle(&self, ring: Ring, within: RingSet) -> bool {
        let centres = (self.neighbours(ring) & within).with(ring);
        if centres.iter().any(|centre| self.degree(centre, within) >= FORK_ARMS) {
            return true;
        }
        // A ring is on a cycle if two of its neighbours are still connected without it.
        self.pieces(within.without(ring)).any(|piece| self.degree(ring, piece) > 1)
    }

    /// The pieces of `within` that are cycles. There must be no fork among those rings.
    fn cycles(&self, within: RingSet) -> impl Iterator<Item = Obstacle> + '_ {
        self.pieces(within).filter(|&piece| self.count_paths(piece).is_err()).map(Obstacle::Cycle)
    }

    /// Obstacles among the rings `within` that share no ring. They are picked from the least linked
    /// rings inwards, since those spoil the fewest others.
    pub(super) fn obstacles(&self, within: RingSet) -> Vec<Obstacle> {
        let mut found = Vec::new();
        let mut unused = within;
        let mut untried_centres = within;
        loop {
            let degree = |ring: Ring| (self.neighbours(ring) & unused).len();
            let centres = untried_centres & unused;
            let Some(centre) = centres.iter().min_by_key(|&ring| degree(ring)) else { break };
            untried_centres = untried_centres.without(centre);
            if let Some(obstacle) = self.obstacle_at(centre, unused, degree) {
                unused = unused - obstacle.rings();
                found.push(obstacle);
            }
        }
        found.extend(self.cycles(unused));
        found
    }

    /// The obstacle to branch on: the one with the fewest rings that are not `kept`, then the
    /// most linked, since opening those settles the most.
    pub(super) fn tightest_obstacle(&self, closed: RingSet, kept: RingSet) -> Option<Obstacle> {
        let degree = |ring: Ring| (self.neighbours(ring) & closed).len();
        // Kept rings come first, since they add no choice, and then the most linked.
        let ring_rank = |ring: Ring| (!kept.contains(ring), Reverse(degree(ring)));
        let obstacle_rank = |obstacle: &Obstacle| {
            let choices = (obstacle.rings() - kept).len();
            let total_degree: usize = obstacle.rings().iter().map(degree).sum();
            (choices, Reverse(total_degree))
        };
        let forks_and_triangles =
            closed.iter().filter_map(|centre| self.obstacle_at(centre, closed, ring_rank));
        let tightest = forks_and_triangles.min_by_key(obstacle_rank);
        tightest.or_else(|| self.cycles(closed).min_by_key(obstacle_rank))
    }
}
