//! Forks and cycles that share no ring. Each needs an opened ring of its own.

use std::fmt;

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
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fork { centre, arms } => {
                write!(out, "the fork at {centre} (to {})", joined(arms.iter(), ", "))
            }
            Self::Cycle(rings) => write!(out, "the cycle {rings}"),
        }
    }
}

impl Rings {
    /// Picks obstacles among the rings `within` greedily, from the least linked rings inwards,
    /// since those spoil the fewest others.
    pub(super) fn obstacles(&self, mut within: RingSet) -> Vec<Obstacle> {
        let mut found = Vec::new();
        loop {
            let degree = |ring: Ring| (self.neighbours(ring) & within).len();
            let cost = |obstacle: &Obstacle| obstacle.rings().iter().map(degree).sum::<usize>();
            let at = |centre: Ring| {
                let mut around: Vec<Ring> = (self.neighbours(centre) & within).iter().collect();
                around.sort_by_key(|&ring| degree(ring));
                let triangle = around.iter().find_map(|&second| {
                    let third = self.neighbours(second) & self.neighbours(centre) & within;
                    Some(RingSet::from_iter([centre, second, third.lowest()?]))
                });
                let fork = || Some(around.get(..3)?.iter().copied().collect());
                triangle
                    .map(Obstacle::Cycle)
                    .or_else(|| Some(Obstacle::Fork { centre, arms: fork()? }))
            };
            let Some(obstacle) = within.iter().filter_map(at).min_by_key(cost) else { break };
            within = within - obstacle.rings();
            found.push(obstacle);
        }
        let cycles = self.pieces(within).filter(|&piece| self.count_paths(piece).is_err());
        found.extend(cycles.map(Obstacle::Cycle));
        found
    }
}
