//! Builds a learner's program and runs it on one puzzle, to record the moves that it logs.

mod advice;
mod build;
mod ending;
mod logged_run;
mod print_sites;
mod review;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use self::build::BuiltProgram;
use self::logged_run::LoggedRun;
pub use self::review::{LogReview, review};
use super::run::{Signals, lock};
use super::source::{BuildError, Language};
use crate::files::FileError;
use crate::goal::Goal;
use crate::puzzle::replay::{Recording, RunEnd, SourceText};
use crate::puzzle::{Kind, Listing, Puzzle};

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
            Err(cause) => return Some(ending::unreadable(puzzle, &self.path, cause)),
        };
        let signals = self.signals.stopped_by(stop);
        let recording = match self.build_and_run(bytes, listing, &signals) {
            Ok(run) => run.judge(puzzle, &signals)?,
            Err(error) => ending::not_built(puzzle, &self.path, bytes, error),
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
        LoggedRun::of(built, self.language, listing, signals)
    }
}
