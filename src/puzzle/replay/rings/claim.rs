//! What is so of a ring program's moves and answer, before it is put into words.

use crate::rings::RingSet;
use crate::rings::judgement::Judgement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetClaim {
    /// The program's verdict is this one.
    Agrees(Judgement),
    /// The program's verdict is the opposite of this one.
    Disagrees(Judgement),
    /// It rejects a set that works, but it has already accepted one that is no larger.
    RejectsAsNoBetter(Judgement),
    /// The mask has a bit beyond the last ring.
    AbsentRing(RingSet),
}

/// Why its count is wrong. A `step` is the one that tried the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetBlame {
    /// It never tried a smallest working set, of which this is one.
    NeverTried(RingSet),
    /// It gave this set the wrong verdict, and its answer follows from that.
    Misjudged { opened: RingSet, step: usize },
    /// This is the smallest set that it accepted, and its answer is not that set's size.
    Miscounted { opened: RingSet, step: usize },
}

impl SetBlame {
    pub fn opened(self) -> RingSet {
        match self {
            Self::NeverTried(opened)
            | Self::Misjudged { opened, .. }
            | Self::Miscounted { opened, .. } => opened,
        }
    }

    pub fn step(self) -> Option<usize> {
        match self {
            Self::NeverTried(_) => None,
            Self::Misjudged { step, .. } | Self::Miscounted { step, .. } => Some(step),
        }
    }
}
