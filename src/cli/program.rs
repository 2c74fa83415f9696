//! `--program` for the commands that need its run at once.

use std::path::Path;
use std::sync::Arc;

use super::failure::{Failure, tell};
use crate::files::Document;
use crate::judge::program::WatchedProgram;
use crate::judge::run::Signals;
use crate::puzzle::Algorithm;
use crate::puzzle::replay::{Notice, RunEnd};

/// Does `work` while Ctrl-C and the like are caught, so that they end the learner's program too.
pub fn catching_signals<T>(work: impl FnOnce(Signals) -> Result<T, Failure>) -> Result<T, Failure> {
    let signals = Signals::catch()?;
    let outcome = work(signals.clone());
    if let Some(signal) = signals.fatal() {
        return Err(Failure::Killed(signal as u8));
    }
    signals.release()?;
    outcome
}

/// Runs the program on the case at `index`, and gives its moves as a search.
pub fn search_of(source: &Path, document: &Document, index: usize) -> Result<Algorithm, Failure> {
    let listing = &document.cases[index].listing;
    let goal = document.goal;
    listing.puzzle(goal).require_posed().map_err(Failure::bad)?;
    let recording = catching_signals(|signals| {
        let program = WatchedProgram::open(source, signals)?;
        let recording = program.record(&program.read(), listing, goal, Arc::default());
        recording.ok_or_else(|| Failure::bad("the run was interrupted"))
    })?;
    let recording = Arc::new(recording).in_words(document.vocabulary);

    let notice = recording.notice().map(notice_text).unwrap_or_default();
    if let RunEnd::NotBuilt { cause, .. } = &recording.end {
        return Err(Failure::bad(format!("{cause} {notice}")));
    }
    if !notice.is_empty() {
        tell(notice);
    }
    Ok(Algorithm::of_recording(recording))
}

fn notice_text(notice: &Notice) -> String {
    format!("{}:\n{}", notice.title, textwrap::indent(&notice.lines.join("\n"), "  "))
}
