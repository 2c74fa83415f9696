//! How an export is getting on, and how it is stopped.

use std::fmt;
use std::ops::ControlFlow;

use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportProgress {
    /// The search has come this far, on the way to the steps that are wanted.
    Step(u64),
    Frame {
        number: usize,
        frames: usize,
    },
    /// A worksheet has come to this puzzle.
    Puzzle {
        number: usize,
        puzzles: usize,
    },
}

/// Hears of progress many times a second, and says whether to go on.
pub type ExportWatcher<'a> = dyn FnMut(ExportProgress) -> ControlFlow<()> + 'a;

/// Why there is no file.
#[derive(Debug, PartialEq, Eq)]
pub enum Unfinished {
    Refused(String),
    /// The watcher stopped it at this point.
    Stopped(ExportProgress),
}

impl ExportProgress {
    /// Tells the watcher, and fails if that says to stop.
    pub fn tell(self, watcher: &mut ExportWatcher) -> Result<(), Unfinished> {
        match watcher(self) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Unfinished::Stopped(self)),
        }
    }
}

impl fmt::Display for ExportProgress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(step) => write!(out, "step {} of the search", grouped(step)),
            Self::Frame { number, frames } => write!(out, "frame {number} of {frames}"),
            Self::Puzzle { number, puzzles } => write!(out, "puzzle {number} of {puzzles}"),
        }
    }
}

impl From<String> for Unfinished {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}
