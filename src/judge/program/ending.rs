//! Judges how a run on one puzzle ended.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::judge::check;
use crate::judge::run::Signals;
use crate::puzzle::Puzzle;
use crate::puzzle::replay::RunEnd;
use crate::rings::RingPuzzle;

/// A ring puzzle that takes longer to prove leaves the program's answer unjudged.
const PROOF_TIME: Duration = Duration::from_secs(10);

/// Judges the output of a program that ended by itself.
pub fn answered(puzzle: &Puzzle, output: &str, signals: &Signals) -> RunEnd {
    let deadline = Instant::now() + PROOF_TIME;
    let mut best = None;
    let solve = |_, rings: &RingPuzzle| {
        let progress = rings.solve_watched(&mut |_| {
            let must_stop = signals.is_interrupted() || Instant::now() > deadline;
            if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if !progress.is_proved() {
            return Err(());
        }
        best = Some(progress.best);
        Ok(progress.best)
    };
    let outcome = check([puzzle.clone()], output, solve).next();
    match outcome {
        Some(Ok(checked)) => RunEnd::Answered { checked, best },
        Some(Err(())) | None => RunEnd::Unjudged,
    }
}
