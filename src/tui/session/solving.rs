//! The slow part of finding a puzzle's answers, which runs on another thread and sends back news.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::count::Count;
use crate::puzzle::Puzzle;
use crate::rings::{Alternatives, Argument, Progress, QUICK_RINGS, RingPuzzle};
use crate::tui::background::{ReportThrottle, StopFlag};

/// The chains of more tiles than this may take a noticeable time to count.
const QUICK_TILES: usize = 12;

/// Asks for rings to be solved, or for the chains of a set of dominoes to be counted.
pub struct SolverRequest {
    pub puzzle: Puzzle,
    pub stop: StopFlag,
}

pub enum SolverNews {
    /// The ring solver's bounds so far, with its best set.
    Bounds(Arc<RingPuzzle>, Progress),
    /// Why no smaller set works, and the sets that are as small.
    Sets(Arc<RingPuzzle>, Argument, Alternatives),
    /// How many chains the dominoes make.
    Chains(Count),
}

impl SolverRequest {
    /// A quick request is met while one frame waits, so no puzzle is drawn without its answer.
    pub fn is_quick(&self) -> bool {
        self.puzzle.size() <= self.puzzle.kind().pick(QUICK_RINGS, QUICK_TILES)
    }

    /// Works until it is done or stopped, and calls `tell` with what it learns on the way.
    pub fn run(&self, tell: &mut dyn FnMut(SolverNews)) {
        match &self.puzzle {
            Puzzle::Rings(puzzle) => solve_rings(puzzle, &self.stop, tell),
            Puzzle::Dominoes(puzzle) => {
                let count = puzzle.count_chains(self.stop.as_atomic());
                tell(SolverNews::Chains(count));
            }
        }
    }
}

fn solve_rings(puzzle: &Arc<RingPuzzle>, stop: &StopFlag, tell: &mut dyn FnMut(SolverNews)) {
    let mut throttle = ReportThrottle::new();
    let progress = puzzle.solve_watched(&mut |&progress| {
        throttle.report_if_due(|| tell(SolverNews::Bounds(puzzle.clone(), progress)));
        if stop.is_set() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    tell(SolverNews::Bounds(puzzle.clone(), progress));
    if !progress.is_proved() {
        return;
    }

    let argument = puzzle.argument(&progress, stop.as_atomic());
    let alternatives = puzzle.alternatives(progress.best, stop.as_atomic());
    // Either of these is incomplete if it was stopped.
    if !stop.is_set() {
        tell(SolverNews::Sets(puzzle.clone(), argument, alternatives));
    }
}
