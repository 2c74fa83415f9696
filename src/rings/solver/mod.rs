//! The exact ring solver.

pub(super) mod bounds;
pub(super) mod branching;
pub(super) mod finish;
pub(super) mod partial;

use std::ops::ControlFlow;

use self::branching::{Branching, Turn};
use self::partial::Board;
use super::bits::Bits;
use super::puzzle::{Rings, RingsError};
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

/// What the solver knows so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The smallest working set found.
    pub best: RingSet,
    /// No smaller number of rings can work.
    pub at_least: usize,
    pub branches: u64,
    /// A rough share of the proof that is done, from 0 to 1.
    pub explored: f64,
}

impl Progress {
    pub fn is_proved(&self) -> bool {
        self.at_least >= self.best.len()
    }
}

/// Hears of progress every few milliseconds, and may stop the solver.
pub type Watcher<'a> = &'a mut dyn FnMut(&Progress) -> ControlFlow<()>;

impl Rings {
    /// Finds a smallest set of rings to open. The problem is NP-hard: 64 rings take a fraction
    /// of a second, but some puzzles near the limit of 128 take too long to wait for.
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
        self.allows(goal)?;
        Ok(self.answer_for(self.smallest_set(goal).best))
    }

    pub(crate) fn answer_for(&self, opened: RingSet) -> RingsAnswer {
        RingsAnswer {
            open: opened.iter().map(Ring::number).collect(),
            chain: self.finished_chain(opened).into_iter().map(Ring::number).collect(),
        }
    }

    pub(crate) fn smallest_set(&self, goal: Goal) -> Progress {
        self.solve_watched(goal, &mut |_| ControlFlow::Continue(()))
    }

    /// Runs until the answer is proved or the watcher stops it.
    pub(crate) fn solve_watched(&self, goal: Goal, watcher: Watcher) -> Progress {
        if self.verdict(RingSet::EMPTY, goal).works() {
            return Progress { best: RingSet::EMPTY, at_least: 0, branches: 0, explored: 1.0 };
        }
        match self.count() {
            ..=16 => run::<u16>(&Board::new(self, goal), watcher),
            17..=64 => run::<u64>(&Board::new(self, goal), watcher),
            _ => run::<u128>(&Board::new(self, goal), watcher),
        }
    }
}

fn run<B: Bits>(board: &Board<B>, watcher: Watcher) -> Progress {
    let best = RingSet(board.all.widened());
    let mut progress = Progress { best, at_least: 1, branches: 0, explored: 0.0 };
    let mut prover = Branching::new(board);
    loop {
        let mut effort = 2000;
        while effort > 0 && !progress.is_proved() {
            match prover.advance(progress.best.len() - 1, &mut effort) {
                Turn::Found(opened) => progress.best = RingSet(opened.widened()),
                Turn::Exhausted => progress.at_least = progress.best.len(),
                Turn::Paused => {}
            }
        }
        progress.branches = prover.branches;
        progress.explored = prover.explored();
        if progress.is_proved() || watcher(&progress).is_break() {
            return progress;
        }
    }
}
