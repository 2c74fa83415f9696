//! What to highlight in a drawing of rings.

use super::obstacles::Obstacle;
use super::set::{Ring, RingSet};
use super::verdict::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RingScene {
    pub opened: RingSet,
    /// Rings that a search has decided to keep closed.
    pub kept: RingSet,
    /// Closed rings that the check of a set has visited.
    pub seen: RingSet,
    /// The ring that a step is about.
    pub focus: Option<Ring>,
    /// The link that a step follows.
    pub link: Option<(Ring, Ring)>,
    /// The verdict on the opened rings, if it is to be shown.
    pub verdict: Option<Verdict>,
    /// The fork or cycle that the ring in focus was opened to break, or that cannot be broken.
    pub evidence: Option<Obstacle>,
    /// Forks and cycles that share no ring, which a lower bound counts.
    pub obstacles: Vec<Obstacle>,
    /// No working set that includes the opened rings is smaller.
    pub bound: Option<usize>,
    /// Rings that a hint points at.
    pub hinted: RingSet,
}

impl RingScene {
    /// Shows which rings are open, and nothing else.
    pub fn opening(opened: RingSet) -> Self {
        Self { opened, ..Self::default() }
    }

    /// Shows which rings are open, and why that works or fails.
    pub fn judged(opened: RingSet, verdict: Verdict) -> Self {
        Self { opened, verdict: Some(verdict), ..Self::default() }
    }
}
