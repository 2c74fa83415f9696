//! What to highlight in a drawing of rings.

use super::set::{Ring, RingSet};
use super::verdict::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RingScene {
    pub opened: RingSet,
    /// Rings that a search has settled as closed: kept, checked or visited.
    pub settled: RingSet,
    /// The ring that a step is about.
    pub focus: Option<Ring>,
    /// The link that a step follows.
    pub link: Option<(Ring, Ring)>,
    pub verdict: Option<Verdict>,
    /// Rings that a search has yet to decide on, which are no part of the verdict.
    pub undecided: RingSet,
}

impl RingScene {
    pub fn judged(opened: RingSet, verdict: Verdict) -> Self {
        Self { opened, verdict: Some(verdict), ..Self::default() }
    }
}
