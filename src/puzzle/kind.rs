//! Which of the two puzzles something is for.

use std::fmt;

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
        self.pick(Self::Dominoes, Self::Rings)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
