//! How a run on one puzzle ended, or why there was none.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use crate::judge::check;
use crate::judge::run::Signals;
use crate::judge::source::BuildError;
use crate::puzzle::Puzzle;
use crate::puzzle::replay::{Notice, PROOF_TIME, Recording, RunEnd, SourceText};
use crate::rings::RingPuzzle;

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

pub fn unreadable(puzzle: Puzzle, path: &Path, cause: &str) -> Recording {
    let cause = format!("{} cannot be read: {cause}.", path.display());
    let source = Arc::new(SourceText::unread(path));
    Recording::without_run(puzzle, source, RunEnd::NotBuilt { cause, line: None })
}

pub fn not_built(puzzle: Puzzle, path: &Path, bytes: &[u8], error: BuildError) -> Recording {
    let source = Arc::new(SourceText::new(path, bytes, BTreeMap::new()));
    let BuildError::Compile { messages, line, .. } = error else {
        let end = RunEnd::NotBuilt { cause: format!("{error}."), line: None };
        return Recording::without_run(puzzle, source, end);
    };
    let place = line.map(|line| format!(", at line {line}")).unwrap_or_default();
    let cause = format!("{} does not compile{place}.", source.name());
    let lines = messages.lines().map(str::to_owned).collect();
    let notice = Notice { title: "The compiler says".to_owned(), lines };
    let recording = Recording::without_run(puzzle, source, RunEnd::NotBuilt { cause, line });
    recording.with_notice(|_| notice.clone())
}
