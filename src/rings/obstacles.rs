//! Forks and cycles that share no ring. Each needs an opened ring of its own.

use std::cmp::Reverse;

use super::puzzle::Rings;
use super::set::{Ring, RingSet};
use crate::words::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Fork { centre: Ring, arms: RingSet },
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
                format!(
                    "the fork at {} (to {})",
                    rings.label(centre),
                    joined(rings.labels(arms), ", ")
                )
            }
            Self::Cycle(cycle) if cycle.len() > 8 => {
                format!(
                    "the cycle of {} through {}",
                    cycle.len(),
                    joined(rings.labels(cycle).take(1), "")
                )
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
    /// The triangle or else the fork at `centre`, with the neighbours that `rank` puts first.
    fn obstacle_at<K: Ord>(
        &self,
        centre: Ring,
        within: RingSet,
        rank: impl Fn(Ring) -> K,
    ) -> Option<Obstacle> {
        let around = self.neighbours(centre) & within;
        let first = |set: RingSet| set.iter().min_by_key(|&ring| rank(ring));
        let paired = around.iter().filter(|&ring| !(self.neighbours(ring) & around).is_empty());
        if let Some(second) = first(paired.collect()) {
            let third = first(self.neighbours(second) & around)?;
            return Some(Obstacle::Cycle(RingSet::from_iter([centre, second, third])));
        }
        let arms =
            (0..3).try_fold(RingSet::EMPTY, |arms, _| Some(arms.with(first(around - arms)?)))?;
        Some(Obstacle::Fork { centre, arms })
    }

    /// The pieces of `within` that are cycles, where it has no fork.
    fn cycles(&self, within: RingSet) -> impl Iterator<Item = Obstacle> + '_ {
        self.pieces(within).filter(|&piece| self.count_paths(piece).is_err()).map(Obstacle::Cycle)
    }

    /// Picks obstacles among the rings `within` greedily, from the least linked rings inwards,
    /// since those spoil the fewest others.
    pub(super) fn obstacles(&self, mut within: RingSet) -> Vec<Obstacle> {
        let mut found = Vec::new();
        let degree = |ring: Ring, within: RingSet| (self.neighbours(ring) & within).len();
        let mut centres = within;
        while let Some(centre) = (centres & within).iter().min_by_key(|&ring| degree(ring, within))
        {
            centres = centres.without(centre);
            if let Some(obstacle) = self.obstacle_at(centre, within, |ring| degree(ring, within)) {
                within = within - obstacle.rings();
                found.push(obstacle);
            }
        }
        found.extend(self.cycles(within));
        found
    }

    /// The obstacle to branch on: the one with the fewest rings that are not `kept`, then the
    /// most linked, since opening those settles the most.
    pub(super) fn tightest_obstacle(&self, closed: RingSet, kept: RingSet) -> Option<Obstacle> {
        let degree = |ring: Ring| (self.neighbours(ring) & closed).len();
        let rank = |ring: Ring| (!kept.contains(ring), Reverse(degree(ring)));
        let local = closed.iter().filter_map(|centre| self.obstacle_at(centre, closed, rank));
        let cost = |obstacle: &Obstacle| {
            let rings = obstacle.rings();
            ((rings - kept).len(), Reverse(rings.iter().map(degree).sum::<usize>()))
        };
        local.min_by_key(cost).or_else(|| self.cycles(closed).min_by_key(cost))
    }
}
