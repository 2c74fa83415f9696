//! Either puzzle: what the files, the commands and the explorer handle alike.

pub mod generate;
#[cfg(test)]
mod tests;
mod walk;

use std::fmt;

pub use walk::{Algorithm, Scene, Walk};

use crate::dominoes::Dominoes;
use crate::goal::Goal;
use crate::rings::{Rings, RingsError};
use crate::words::count;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rings,
    Dominoes,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Rings, Self::Dominoes];

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(["rings", "dominoes"][*self as usize])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Rings(Rings),
    Dominoes(Dominoes),
}

impl Puzzle {
    pub fn empty(kind: Kind) -> Self {
        match kind {
            Kind::Rings => Self::Rings(Rings::default()),
            Kind::Dominoes => Self::Dominoes(Dominoes::default()),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Rings(_) => Kind::Rings,
            Self::Dominoes(_) => Kind::Dominoes,
        }
    }

    /// The number of rings or tiles.
    pub fn size(&self) -> usize {
        match self {
            Self::Rings(rings) => rings.count(),
            Self::Dominoes(set) => set.count(),
        }
    }

    /// `6 rings` or `5 tiles`.
    pub fn summary(&self) -> String {
        count(self.size(), ["ring", "tile"][self.kind() as usize])
    }

    /// Whether there is anything to solve: it is not empty, and it allows this goal.
    pub fn is_posed(&self, goal: Goal) -> bool {
        self.size() > 0 && self.allows(goal).is_ok()
    }

    /// Whether the puzzle can be posed with this goal at all.
    pub fn allows(&self, goal: Goal) -> Result<(), RingsError> {
        match self {
            Self::Rings(rings) => rings.allows(goal),
            Self::Dominoes(_) => Ok(()),
        }
    }
}
