//! Either puzzle: what the files, the commands and the explorer handle alike.

mod answer;
mod batch;
pub mod generate;
pub mod growth;
mod level;
mod listing;
mod searches;
#[cfg(test)]
mod tests;

use std::fmt;

pub use answer::{Answer, Solution};
pub use batch::quick_proofs;
pub use level::Difficulty;
pub use listing::{Listing, Pair, ordered};
pub use searches::{ALGORITHMS, Algorithm, Scene, Walk};

use crate::dominoes::Dominoes;
use crate::goal::Goal;
use crate::rings::Rings;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rings,
    Dominoes,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Rings, Self::Dominoes];

    pub fn pick<T>(self, rings: T, dominoes: T) -> T {
        match self {
            Self::Rings => rings,
            Self::Dominoes => dominoes,
        }
    }

    pub fn name(self) -> &'static str {
        self.pick("rings", "dominoes")
    }

    /// What its vertices are called.
    pub fn vertex(self) -> &'static str {
        self.pick("ring", "face")
    }

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Rings(Rings),
    Dominoes(Dominoes),
}

impl Puzzle {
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

    /// Refuses a puzzle with nothing to solve: one that is empty, or too small for this goal.
    pub fn require_posed(&self, goal: Goal) -> Result<(), String> {
        match self {
            _ if self.size() == 0 => Err(format!("there are no {} to search", self.kind())),
            Self::Rings(rings) => rings.allows(goal).map_err(|error| error.to_string()),
            Self::Dominoes(_) => Ok(()),
        }
    }
}
