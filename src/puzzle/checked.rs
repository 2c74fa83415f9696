//! What checking a program's output for one case finds.

use std::fmt;

use crate::dominoes::Placed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub printed: PrintedAnswer,
    pub mistake: Option<Mistake>,
}

/// What the output says for one case, as far as it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintedAnswer {
    Count(usize),
    Chain(Vec<Placed>),
    NoSolution,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// The line of the output, counting from 1.
    pub line: usize,
    pub text: String,
    /// The place in a claimed chain of the tile at fault.
    pub tile: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// The output is not in the judge's format, or has too little or too much in it.
    Format,
    TooManyRings,
    TooFewRings,
    /// It says that there is no chain, and there is one.
    MissedChain,
    /// A tile is used twice, or does not fit where it is laid.
    WrongTile,
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.text)
    }
}
