//! One run of a built program, with its log read as it is written.

use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, mem};

use super::advice::LoggingAdvice;
use super::build::BuiltProgram;
use super::{advice, ending};
use crate::files::output::input_text;
use crate::judge::run::{Ending, Invocation, Run, Runner, Signals, lock};
use crate::judge::source::{BuildError, Crash, Language};
use crate::puzzle::replay::{Log, MOST_MOVES, Recording, RunEnd, RunLimit, SourceText};
use crate::puzzle::{Listing, Puzzle};

/// A program that runs for longer is cut off.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// Sanitizers make a program about three times slower, so a longer run does without them. This is
/// more than the subsets of the judge's 15 rings.
const MOST_SANITIZED_MOVES: usize = 40_000;

pub struct LoggedRun {
    source: Arc<SourceText>,
    language: Language,
    has_print_sites: bool,
    run: Run,
    log: Log,
}

impl LoggedRun {
    /// Runs the sanitized build if there is one, unless that turns out to have a long way to go.
    pub fn of(
        built: &mut BuiltProgram,
        language: Language,
        listing: &Listing,
        signals: &Signals,
    ) -> Result<Self, BuildError> {
        let source = built.source.clone();
        let has_print_sites = built.has_print_sites;
        let run_up_to = |invocation: &Invocation, most_moves| {
            let (run, log) =
                run_and_log(invocation, listing, most_moves, signals).map_err(|error| {
                    BuildError::ProgramNotStarted { path: source.path.clone(), error }
                })?;
            Ok(Self { source: source.clone(), language, has_print_sites, run, log })
        };
        let Some(sanitized) = built.sanitized.clone() else {
            return run_up_to(&built.ordinary(signals)?, MOST_MOVES);
        };

        let short = run_up_to(&sanitized, MOST_SANITIZED_MOVES)?;
        if short.log.move_count() <= MOST_SANITIZED_MOVES {
            return Ok(short);
        }
        let ordinary = run_up_to(&built.ordinary(signals)?, MOST_MOVES)?;
        if !ordinary.has_crashed() {
            return Ok(ordinary);
        }
        // Only a sanitizer can say where it crashed.
        let whole = run_up_to(&sanitized, MOST_MOVES)?;
        Ok(if whole.has_crashed() { whole } else { ordinary })
    }

    fn has_crashed(&self) -> bool {
        matches!(self.run.ending, Ending::Crashed(_))
    }

    /// There is no recording of a run that was interrupted.
    pub fn judge(mut self, puzzle: Puzzle, signals: &Signals) -> Option<Recording> {
        let end = match self.run.ending.clone() {
            _ if self.log.is_overfull() => RunEnd::Cut(RunLimit::Moves),
            Ending::Interrupted => return None,
            Ending::TimedOut => RunEnd::Cut(RunLimit::Time(TIME_LIMIT)),
            Ending::Flooded => RunEnd::Cut(RunLimit::Output),
            Ending::Crashed(status) => self.crash(status),
            Ending::Finished => {
                self.log.end_line();
                ending::answered(&puzzle, &self.run.output, signals)
            }
        };
        let kind = puzzle.kind();
        let failed_attempt = advice::failed_attempt(&self.log, &self.run.output, kind);
        let recording = Recording::new(puzzle, self.source, self.log, end);
        let advice = LoggingAdvice::for_run(&recording, self.has_print_sites, failed_attempt);
        let Some(advice) = advice else { return Some(recording) };
        Some(recording.with_notice(|vocabulary| advice.notice(self.language, vocabulary)))
    }

    /// A runtime's report is told in one phrase, so its lines are taken out of the log.
    fn crash(&mut self, status: String) -> RunEnd {
        self.log.end_line();
        let Some(crash) = Crash::find(&self.run.errors, &self.source.path) else {
            return RunEnd::Crashed { what: status, line: None };
        };
        let report = self.run.errors[crash.report_start..].trim_start();
        self.log.forget_last_lines(report.lines().count());
        RunEnd::Crashed { what: crash.what, line: crash.line }
    }
}

/// The run is cancelled once it has logged more than `most_moves`, or the log can take no more.
fn run_and_log(
    invocation: &Invocation,
    listing: &Listing,
    most_moves: usize,
    signals: &Signals,
) -> io::Result<(Run, Log)> {
    // That must not seem to be the user's wish to stop.
    let signals = signals.separately_cancelled();
    let shared_log = Arc::new(Mutex::new(Log::new(listing.kind)));

    let listeners_log = Arc::clone(&shared_log);
    let listeners_signals = signals.clone();
    let listener = move |block: &[u8]| {
        let mut log = lock(&listeners_log);
        log.read(block);
        if log.move_count() > most_moves || log.is_overfull() {
            listeners_signals.cancel();
        }
    };
    let runner = Runner { invocation, signals: &signals };
    let run = runner.run_listening(&input_text([listing]), TIME_LIMIT, listener)?;
    let log = mem::replace(&mut *lock(&shared_log), Log::new(listing.kind));
    Ok((run, log))
}
