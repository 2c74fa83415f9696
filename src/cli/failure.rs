//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::FileError;
use crate::words::{abridged, joined};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    FaultFound,
    BadInput,
    OutOfTime,
    /// Ended by the signal with this number.
    Signalled(u8),
    /// To die of this signal, so that a shell's loop stops too.
    Killed(u8),
}

#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    /// The bounds that had been reached.
    OutOfTime(String),
    /// Whoever read the output has had enough.
    ClosedPipe,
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
            Self::OutOfTime(bounds) => {
                tell(bounds);
                Status::OutOfTime
            }
            Self::ClosedPipe => Status::Done,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        #[cfg(unix)]
        if let Status::Killed(signal) = status {
            crate::signals::obey(signal.into());
        }
        Self::from(match status {
            Status::Done => 0,
            Status::FaultFound => 1,
            Status::BadInput => 2,
            Status::OutOfTime => 3,
            Status::Signalled(signal) | Status::Killed(signal) => 128 + signal,
        })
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
