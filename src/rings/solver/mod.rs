//! The exact ring solver, and the ways to call it.
//!
//! It finds a smallest set of rings to open, and proves that none is smaller. Start reading at
//! `proof.rs`, which gives the plan and says what it promises and costs.

mod annealing;
pub(super) mod bounds;
pub(super) mod branching;
mod clique_cover;
mod communities;
mod decomposition;
pub(super) mod finish;
mod lanes;
pub(super) mod partial;
mod proof;
mod relaxation;
mod sieve;
mod split;
mod symmetry;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use self::partial::Board;
pub use self::proof::Progress;
use self::proof::{Watcher, prove};
use super::puzzle::{RingPuzzle, Rings, RingsError};
use super::set::{Ring, RingSet};
use crate::goal::Goal;

/// A smallest set of rings to open, and the chain that it gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RingsAnswer {
    /// The numbers of the rings to open, lowest first.
    pub open: Vec<usize>,
    /// The numbers of all the rings, in the order of the finished chain.
    pub chain: Vec<usize>,
}

impl Rings {
    /// Finds a smallest set of rings to open. The problem is NP-hard, so no time is promised. The
    /// slowest puzzle of 64 rings that we have found takes about 3 seconds on two cores, and 128
    /// rings with 30% of their pairs linked take too long to wait for.
    ///
    /// ```
    /// use chainwalk::{Goal, Rings};
    ///
    /// let two_triangles = Rings::new(6, [(1, 2), (2, 3), (3, 1), (4, 5), (5, 6), (6, 4)])?;
    /// let answer = two_triangles.solve(Goal::Line)?;
    /// assert_eq!(answer.open.len(), 2);
    /// assert_eq!(answer.chain.len(), 6);
    /// # Ok::<(), chainwalk::RingsError>(())
    /// ```
    pub fn solve(&self, goal: Goal) -> Result<RingsAnswer, RingsError> {
        let puzzle = RingPuzzle { rings: self.clone(), goal };
        puzzle.check_goal()?;
        let proof = puzzle.smallest_set();
        Ok(self.answer_for(proof.best))
    }

    /// The answer that a working set gives, in the numbers that people call the rings by.
    pub(crate) fn answer_for(&self, opened: RingSet) -> RingsAnswer {
        RingsAnswer {
            open: opened.iter().map(Ring::number).collect(),
            chain: self.finished_chain(opened).into_iter().map(Ring::number).collect(),
        }
    }
}

impl RingPuzzle {
    /// Runs until the answer is proved, however long that takes.
    pub fn smallest_set(&self) -> Progress {
        self.solve_watched(&mut |_| ControlFlow::Continue(()))
    }

    /// Runs until the answer is proved or the watcher stops it.
    pub fn solve_watched(&self, watcher: Watcher) -> Progress {
        // The solver breaks every cycle, so it would miss a necklace that is already finished.
        if self.verdict(RingSet::EMPTY).works() {
            return Progress { best: RingSet::EMPTY, at_least: 0, branches: 0, explored: 1.0 };
        }

        // The narrowest word that has a bit for each ring is the fastest.
        match self.rings.count() {
            ..=sieve::MOST_SIEVED => sieve::prove(self),
            17..=64 => prove::<u64>(&Board::new(&self.rings, self.goal), watcher),
            _ => prove::<u128>(&Board::new(&self.rings, self.goal), watcher),
        }
    }
}
