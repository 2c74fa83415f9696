//! Builds a learner's program and runs it on one puzzle, to record the moves that it logs.

mod advice;
mod build;
mod ending;
mod print_sites;
mod review;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use self::build::BuiltProgram;
pub use self::review::{LogReview, review};
use super::run::{Ending, Run, Runner, Signals, lock};
use super::source::{BuildError, Crash, Language};
use crate::files::FileError;
use crate::files::output::input_text;
use crate::goal::Goal;
use crate::puzzle::replay::{Log, Notice, Recording, RunEnd, RunLimit, SourceText};
use crate::puzzle::{Kind, Listing, Puzzle};

/// A program that runs for longer is cut off.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const MOST_SOURCE_BYTES: u64 = 1 << 20;

/// What a source file held when it was read, or why it could not be.
pub type SourceBytes = Result<Vec<u8>, String>;

/// A source file that the user has asked to watch.
pub struct WatchedProgram {
    pub path: PathBuf,
    language: Language,
    signals: Signals,
    /// The latest build, which serves until the source changes. Its lock is held for as long as a
    /// compiler or the program is running.
    built: Mutex<Option<BuiltProgram>>,
}

/// What a run left behind.
struct LoggedRun {
    source: Arc<SourceText>,
    has_print_sites: bool,
    run: Run,
    log: Log,
}

impl WatchedProgram {
    /// Refuses a file that cannot be read or is in no known language. Nothing is built yet.
    pub fn open(path: &Path, signals: Signals) -> Result<Self, FileError> {
        let refusal = |cause| FileError::new(&path.display().to_string(), cause);
        let Some(language) = Language::of(path) else {
            return Err(refusal(
                "this is not a C, C++, Python, Rust, Java or Go source".to_owned(),
            ));
        };
        let program = Self { path: path.to_owned(), language, signals, built: Mutex::default() };
        program.read().map_err(refusal)?;
        Ok(program)
    }

    pub fn read(&self) -> SourceBytes {
        let about = fs::metadata(&self.path).map_err(|error| error.to_string())?;
        // A pipe or a device could keep the reader waiting for ever.
        if !about.is_file() {
            return Err("this is not an ordinary file".to_owned());
        }
        if about.len() > MOST_SOURCE_BYTES {
            return Err(format!(
                "too long for a source: the limit is {} MiB",
                MOST_SOURCE_BYTES >> 20
            ));
        }
        fs::read(&self.path).map_err(|error| error.to_string())
    }

    /// The puzzle whose answers the source spells out, if it has those of just one.
    pub fn puzzle_kind(&self) -> Option<Kind> {
        let text = String::from_utf8_lossy(&self.read().ok()?).to_lowercase();
        match (text.contains("minimum links"), text.contains("no solution")) {
            (true, false) => Some(Kind::Rings),
            (false, true) => Some(Kind::Dominoes),
            _ => None,
        }
    }

    /// What to show until the first run on a puzzle has ended.
    pub fn pending(&self, puzzle: &Puzzle) -> Recording {
        let source = Arc::new(SourceText::unread(&self.path));
        Recording::without_run(puzzle.clone(), source, RunEnd::Pending)
    }

    /// Runs the program that `bytes` make. There is no recording if that is stopped or interrupted.
    pub fn record(
        &self,
        bytes: &SourceBytes,
        listing: &Listing,
        goal: Goal,
        stop: Arc<AtomicBool>,
    ) -> Option<Recording> {
        let puzzle = listing.puzzle(goal);
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(cause) => {
                let cause = format!("{} cannot be read: {cause}.", self.path.display());
                let source = Arc::new(SourceText::unread(&self.path));
                return Some(Recording::without_run(
                    puzzle,
                    source,
                    RunEnd::NotBuilt { cause, line: None },
                ));
            }
        };
        let signals = self.signals.stopped_by(stop);
        let recording = match self.build_and_run(bytes, listing, &signals) {
            Ok(logged) => self.judge(puzzle, logged, &signals)?,
            Err(error) => self.not_built(puzzle, bytes, error),
        };
        if signals.is_interrupted() { None } else { Some(recording) }
    }

    /// Waits for a run that has been stopped to end, and removes what was built.
    pub fn clean_up(&self) {
        *lock(&self.built) = None;
    }

    fn build_and_run(
        &self,
        bytes: &[u8],
        listing: &Listing,
        signals: &Signals,
    ) -> Result<LoggedRun, BuildError> {
        let mut latest = lock(&self.built);
        if signals.is_interrupted() {
            return Err(BuildError::Interrupted);
        }
        let built = match latest.take() {
            Some(built) if built.bytes == bytes => built,
            _ => BuiltProgram::new(&self.path, bytes, listing.kind, signals)?,
        };
        let built = latest.insert(built);

        // A full log ends this run, and must not seem to be the user's wish to stop.
        let run_signals = signals.separately_cancelled();
        let log = Arc::new(Mutex::new(Log::new(listing.kind)));
        let listener = {
            let log = Arc::clone(&log);
            let run_signals = run_signals.clone();
            move |block: &[u8]| {
                let mut log = lock(&log);
                log.read(block);
                if log.is_overfull() {
                    run_signals.cancel();
                }
            }
        };
        let runner = Runner { invocation: &built.invocation, signals: &run_signals };
        let run = runner.run_listening(&input_text([listing]), TIME_LIMIT, listener);
        let run =
            run.map_err(|error| BuildError::ToolNotStarted { language: self.language, error })?;

        let log = std::mem::replace(&mut *lock(&log), Log::new(listing.kind));
        let source = built.source.clone();
        Ok(LoggedRun { source, has_print_sites: built.has_print_sites, run, log })
    }

    fn judge(&self, puzzle: Puzzle, logged: LoggedRun, signals: &Signals) -> Option<Recording> {
        let LoggedRun { source, has_print_sites, run, mut log } = logged;
        let end = match &run.ending {
            _ if log.is_overfull() => RunEnd::Cut(RunLimit::Moves),
            Ending::Interrupted => return None,
            Ending::TimedOut => RunEnd::Cut(RunLimit::Time(TIME_LIMIT)),
            Ending::Flooded => RunEnd::Cut(RunLimit::Output),
            Ending::Crashed(status) => self.crashed(status, &run.errors, &mut log),
            Ending::Finished => {
                log.end_line();
                ending::answered(&puzzle, &run.output, signals)
            }
        };

        let kind = puzzle.kind();
        let mut notice = None;
        if log.move_count() == 0 {
            // A program that can log may rightly make no move, as when the degrees allow no chain.
            let remark = advice::failed_attempt(&log, &run.output, kind);
            if remark.is_some() || !has_print_sites {
                notice = Some(advice::how_to_log(self.language, kind, remark));
            }
        }
        Some(Recording::new(puzzle, source, log, end).with_notice(notice))
    }

    /// A runtime's report is told in one phrase, so its lines are taken out of the log.
    fn crashed(&self, status: &str, errors: &str, log: &mut Log) -> RunEnd {
        log.end_line();
        let Some(crash) = Crash::find(errors, &self.path) else {
            return RunEnd::Crashed { what: status.to_owned(), line: None };
        };
        log.forget_last_lines(errors[crash.report_start..].trim_start().lines().count());
        RunEnd::Crashed { what: crash.what, line: crash.line }
    }

    fn not_built(&self, puzzle: Puzzle, bytes: &[u8], error: BuildError) -> Recording {
        let source = Arc::new(SourceText::new(&self.path, bytes, Default::default()));
        let BuildError::Compile { messages, line, .. } = error else {
            let end = RunEnd::NotBuilt { cause: format!("{error}."), line: None };
            return Recording::without_run(puzzle, source, end);
        };
        let place = line.map(|line| format!(", at line {line}")).unwrap_or_default();
        let cause = format!("{} does not compile{place}.", source.name());
        let lines = messages.lines().map(str::to_owned).collect();
        let notice = Notice { title: "The compiler says".to_owned(), lines };
        let recording = Recording::without_run(puzzle, source, RunEnd::NotBuilt { cause, line });
        recording.with_notice(Some(notice))
    }
}
