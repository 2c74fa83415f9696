//! `--program` for the commands that need its run at once.

use std::path::Path;
use std::sync::Arc;

use super::failure::{Failure, tell};
use crate::goal::Goal;
use crate::judge::program::WatchedProgram;
use crate::judge::run::Signals;
use crate::puzzle::replay::{Notice, RunEnd};
use crate::puzzle::{Algorithm, Listing};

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

/// Runs the program on a case, and gives its moves as a search.
pub fn search_of(source: &Path, listing: &Listing, goal: Goal) -> Result<Algorithm, Failure> {
    listing.puzzle(goal).require_posed().map_err(Failure::bad)?;
    let recording = catching_signals(|signals| {
        let program = WatchedProgram::open(source, signals)?;
        let recording = program.record(&program.read(), listing, goal, Arc::default());
        recording.ok_or_else(|| Failure::bad("the run was interrupted"))
    })?;

    let notice = recording.notice.as_ref().map(notice_text).unwrap_or_default();
    if let RunEnd::NotBuilt { cause, .. } = &recording.end {
        return Err(Failure::bad(format!("{cause} {notice}")));
    }
    if !notice.is_empty() {
        tell(notice);
    }
    Ok(Algorithm::of_recording(Arc::new(recording)))
}

fn notice_text(notice: &Notice) -> String {
    format!("{}:\n{}", notice.title, textwrap::indent(&notice.lines.join("\n"), "  "))
}
