//! Which of the two puzzles something is for.

use std::fmt;

use crate::vocabulary::Vocabulary;
use crate::words::count;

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
    pub fn vertex(self, vocabulary: Vocabulary) -> &'static str {
        self.pick("ring", vocabulary.terms().vertex.as_str())
    }

    /// What a puzzle of this kind is made of, such as `dominoes` or `edges`.
    pub fn parts_in(self, vocabulary: Vocabulary) -> &'static str {
        self.pick("rings", vocabulary.pick("dominoes", "edges"))
    }

    /// `6 rings`, `5 tiles` or `5 edges`.
    pub fn size_text(self, size: usize, vocabulary: Vocabulary) -> String {
        count(size, self.pick("ring", vocabulary.terms().edge.as_str()))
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
