//! What is wrong with a step, and why an answer is wrong, for either puzzle.

use super::dominoes::claim::TileBlame;
use super::rings::claim::SetBlame;

/// What kind of wrong a step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFault {
    Verdict,
    Absent,
    Used,
    Misfit,
    Turned,
    Answer,
    Crash,
    Limit,
}

/// What a program's moves say about a run that went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blame {
    /// This is the first of its wrong moves.
    WrongMove {
        step: usize,
    },
    Sets(SetBlame),
    Tiles(TileBlame),
}

impl StepFault {
    pub fn name(self) -> &'static str {
        match self {
            Self::Verdict => "verdict",
            Self::Absent => "absent",
            Self::Used => "used",
            Self::Misfit => "misfit",
            Self::Turned => "turned",
            Self::Answer => "answer",
            Self::Crash => "crash",
            Self::Limit => "limit",
        }
    }
}

impl Blame {
    /// The step that it points at.
    pub fn step(&self) -> Option<usize> {
        match self {
            Self::WrongMove { step } => Some(*step),
            Self::Sets(blame) => blame.step(),
            Self::Tiles(blame) => blame.step(),
        }
    }
}
