//! Hints for someone who is opening rings by hand.

use super::puzzle::RingPuzzle;
use super::set::{Ring, RingSet};
use super::verdict::Verdict;
use crate::hint::Hint;

const CLOSE_IDEA: &str = "You have opened a ring that the nearest smallest set leaves closed.";
const FORK_IDEA: &str =
    "No ring of a chain has three links. Open the middle of a fork, or a ring beside it.";
const CYCLE_IDEA: &str = "A cycle has no ends to join. One of its rings must open.";
const JOINTS_IDEA: &str =
    "Each opened ring is one joint. Using up a short piece also leaves less to join.";

impl RingPuzzle {
    /// A hint towards the nearest of the `targets`. Its move toggles one ring and comes one closer,
    /// so hints alone reach a target.
    pub(crate) fn hint(&self, opened: RingSet, targets: &[RingSet]) -> Option<Hint<Ring>> {
        let moves_to = |target: RingSet| (target - opened).len() + (opened - target).len();
        let target = targets.iter().copied().min_by_key(|&target| moves_to(target))?;
        match (opened - target).lowest() {
            Some(needless) => Some(self.hint_to_close(opened, needless)),
            None => self.hint_to_open(opened, target - opened),
        }
    }

    fn hint_to_close(&self, opened: RingSet, ring: Ring) -> Hint<Ring> {
        let place = self.with_closed_neighbours(ring, opened);
        Hint {
            idea: CLOSE_IDEA.to_owned(),
            place: format!("Look again at {}.", self.rings.named(place)),
            marked: place.iter().map(Ring::vertex).collect(),
            confirmation: format!("Closed ring {} again.", self.rings.label(ring)),
            action: ring,
        }
    }

    /// A hint to open one of the `missing` rings, where the puzzle now fails.
    fn hint_to_open(&self, opened: RingSet, missing: RingSet) -> Option<Hint<Ring>> {
        let (idea, place) = match self.verdict(opened) {
            Verdict::Fork(centre) => (FORK_IDEA, self.with_closed_neighbours(centre, opened)),
            Verdict::Cycle(cycle) => (CYCLE_IDEA, cycle),
            Verdict::Pieces(_) | Verdict::Ok(_) => {
                let mut pieces = self.rings.pieces(self.rings.all() - opened);
                let piece = pieces.find(|&piece| !(piece & missing).is_empty())?;
                (JOINTS_IDEA, piece)
            }
        };
        let ring = (place & missing).lowest()?;
        Some(Hint {
            idea: idea.to_owned(),
            place: format!("Look at {}.", self.rings.named(place)),
            marked: place.iter().map(Ring::vertex).collect(),
            confirmation: format!("Opened ring {}.", self.rings.label(ring)),
            action: ring,
        })
    }

    fn with_closed_neighbours(&self, ring: Ring, opened: RingSet) -> RingSet {
        (self.rings.neighbours(ring) - opened).with(ring)
    }
}
