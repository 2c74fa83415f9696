//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::FileError;
use crate::words::{abridged, joined};

/// A shell reports a death by signal as this plus the signal's number.
const SIGNAL_EXIT_BASE: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    FaultFound,
    BadInput,
    OutOfTime,
    /// The explorer was ended by the signal with this number.
    Signalled(u8),
    /// The process must die of this signal, so that a shell's loop stops too.
    Killed(u8),
}

#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    /// The message says how far the work had come.
    OutOfTime(String),
    /// Whoever read the output has had enough.
    ClosedPipe,
    /// This signal was caught while a learner's program ran, and that has now been ended.
    Killed(u8),
}

/// Writes a line to standard error. If that is closed, there is no one left to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

impl Failure {
    pub fn bad(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }

    pub fn report(self) -> Status {
        match self {
            Self::BadInput(message) => {
                let lines = message.lines().map(abridged);
                tell(format_args!("error: {}", joined(lines, "\n")));
                Status::BadInput
            }
            Self::OutOfTime(message) => {
                tell(message);
                Status::OutOfTime
            }
            Self::ClosedPipe => Status::Done,
            Self::Killed(signal) => Status::Killed(signal),
        }
    }
}

impl Status {
    /// For [`Self::Killed`] this does not return, on systems that have signals.
    pub fn exit_code(self) -> ExitCode {
        #[cfg(unix)]
        if let Self::Killed(signal) = self {
            crate::signals::run_default_action(signal.into());
        }
        let code = match self {
            Self::Done => 0,
            Self::FaultFound => 1,
            Self::BadInput => 2,
            Self::OutOfTime => 3,
            Self::Signalled(signal) | Self::Killed(signal) => SIGNAL_EXIT_BASE + signal,
        };
        ExitCode::from(code)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::bad(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::bad(error) }
    }
}
