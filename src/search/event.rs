//! The key events of searches.

use crate::vocabulary::Vocabulary;
use crate::words::{count, grouped};

/// A kind of step that is worth jumping to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    NewBest,
    Works,
    Fork,
    Cycle,
    Pieces,
    Open,
    Prune,
    DeadEnd,
    TakeBack,
    Stuck,
    Splice,
    Bridge,
    Lay,
    Wrong,
}

impl Event {
    pub const KINDS: usize = Self::Wrong as usize + 1;

    /// `1 dead end`, `5 tiles laid`.
    pub fn counted(self, number: u64, vocabulary: Vocabulary) -> String {
        let plural = match self {
            Self::Works => "sets that work",
            Self::Pieces => "lacks of joints",
            Self::Open => "rings opened",
            Self::Lay => vocabulary.pick("tiles laid", "edges walked"),
            _ => return count(number, self.name(vocabulary)),
        };
        let noun = if number == 1 { self.name(vocabulary) } else { plural };
        format!("{} {noun}", grouped(number))
    }

    pub fn name(self, vocabulary: Vocabulary) -> &'static str {
        match self {
            Self::NewBest => "new best",
            Self::Works => "set that works",
            Self::Fork => "fork",
            Self::Cycle => "cycle",
            Self::Pieces => "lack of joints",
            Self::Open => "ring opened",
            Self::Prune => "prune",
            Self::DeadEnd => "dead end",
            Self::TakeBack => "take-back",
            Self::Stuck => "stuck walk",
            Self::Splice => "splice",
            Self::Bridge => "bridge",
            Self::Lay => vocabulary.pick("tile laid", "edge walked"),
            Self::Wrong => "wrong step",
        }
    }
}
