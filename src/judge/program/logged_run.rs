//! One run of a built program, with its log read as it is written.

use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, mem};

use super::build::BuiltProgram;
use super::{advice, ending};
use crate::files::output::input_text;
use crate::judge::run::{Ending, Run, Runner, Signals, lock};
use crate::judge::source::{Crash, Language};
use crate::puzzle::replay::{Log, Recording, RunEnd, RunLimit, SourceText};
use crate::puzzle::{Listing, Puzzle};

/// A program that runs for longer is cut off.
const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct LoggedRun {
    source: Arc<SourceText>,
    language: Language,
    has_print_sites: bool,
    run: Run,
    log: Log,
}

impl LoggedRun {
    /// Fails only if the program cannot be started.
    pub fn of(
        built: &BuiltProgram,
        language: Language,
        listing: &Listing,
        signals: &Signals,
    ) -> io::Result<Self> {
        // A full log ends this run, and must not seem to be the user's wish to stop.
        let signals = signals.separately_cancelled();
        let shared_log = Arc::new(Mutex::new(Log::new(listing.kind)));
        let listener = reader_into(Arc::clone(&shared_log), signals.clone());
        let runner = Runner { invocation: &built.invocation, signals: &signals };
        let run = runner.run_listening(&input_text([listing]), TIME_LIMIT, listener)?;

        let log = mem::replace(&mut *lock(&shared_log), Log::new(listing.kind));
        Ok(Self {
            source: built.source.clone(),
            language,
            has_print_sites: built.has_print_sites,
            run,
            log,
        })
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
        let notice =
            advice::for_run(&recording, self.language, self.has_print_sites, failed_attempt);
        Some(recording.with_notice(notice))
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

/// Reads each block into the log, and cancels the run once that is full.
fn reader_into(log: Arc<Mutex<Log>>, signals: Signals) -> impl FnMut(&[u8]) + Send {
    move |block| {
        let mut log = lock(&log);
        log.read(block);
        if log.is_overfull() {
            signals.cancel();
        }
    }
}
