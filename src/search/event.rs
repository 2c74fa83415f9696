//! The key events of searches.

use crate::vocabulary::Vocabulary;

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
