//! A verdict with every ring and number that it takes to explain it.
//!
//! A [`Verdict`] is worked out for millions of sets, so it holds as little as it can. The rest is
//! added here, for the few that are shown.

use super::puzzle::RingPuzzle;
use super::set::{Ring, RingSet};
use super::verdict::Verdict;

/// Why opening a set of rings works or fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub opened: RingSet,
    pub grounds: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// The `arms` are all the closed neighbours of `centre`, and there are more than two.
    Fork { centre: Ring, arms: RingSet },
    /// These closed rings form a cycle.
    Cycle(RingSet),
    /// The `pieces` need this many `joints`, and fewer rings are open.
    TooFewJoints { pieces: usize, joints: usize },
    /// The `pieces` need this many `joints`, and at least as many rings are open.
    EnoughJoints { pieces: usize, joints: usize },
    /// No ring is open, and the rings have the shape of the goal.
    AlreadyFinished,
    /// No ring is closed, so they can be joined in any order.
    AllOpen,
}

impl Judgement {
    /// The `verdict` must be that of `opened`.
    pub fn new(puzzle: &RingPuzzle, opened: RingSet, verdict: Verdict) -> Self {
        let grounds = match verdict {
            Verdict::Fork(centre) => {
                Grounds::Fork { centre, arms: puzzle.rings.neighbours(centre) - opened }
            }
            Verdict::Cycle(cycle) => Grounds::Cycle(cycle),
            Verdict::Pieces(pieces) => {
                Grounds::TooFewJoints { pieces, joints: puzzle.goal.joints_for(pieces) }
            }
            Verdict::Ok(_) if opened.is_empty() => Grounds::AlreadyFinished,
            Verdict::Ok(0) => Grounds::AllOpen,
            Verdict::Ok(pieces) => {
                Grounds::EnoughJoints { pieces, joints: puzzle.goal.joints_for(pieces) }
            }
        };
        Self { opened, grounds }
    }

    pub fn works(self) -> bool {
        match self.grounds {
            Grounds::Fork { .. } | Grounds::Cycle(_) | Grounds::TooFewJoints { .. } => false,
            Grounds::EnoughJoints { .. } | Grounds::AlreadyFinished | Grounds::AllOpen => true,
        }
    }
}

impl RingPuzzle {
    pub fn judgement(&self, opened: RingSet) -> Judgement {
        Judgement::new(self, opened, self.verdict(opened))
    }
}
