//! The flags that settle how a doubtful text is read.

use std::fmt;

use super::format::InputFormat;
use crate::puzzle::Kind;

/// A message names such a flag, and the explorer shows the reading that it would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadingFlag {
    Format(InputFormat),
    Puzzle(Kind),
    Directed,
}

impl ReadingFlag {
    pub fn name(self) -> &'static str {
        match self {
            Self::Format(format) => format.name(),
            Self::Puzzle(kind) => kind.name(),
            Self::Directed => "directed",
        }
    }

    /// What a text holds if it is read with this flag, as a phrase.
    pub fn about(self) -> &'static str {
        match self {
            Self::Format(format) => format.about(),
            Self::Puzzle(kind) => kind.pick("links", "tiles or a graph's edges"),
            Self::Directed => "the edges of a directed graph",
        }
    }

    pub fn format(self) -> Option<InputFormat> {
        match self {
            Self::Format(format) => Some(format),
            Self::Puzzle(_) | Self::Directed => None,
        }
    }
}

impl fmt::Display for ReadingFlag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Format(format) => write!(out, "--format {format}"),
            Self::Puzzle(kind) => write!(out, "--puzzle {kind}"),
            Self::Directed => write!(out, "--directed"),
        }
    }
}
