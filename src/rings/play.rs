//! Hints for someone who is opening rings by hand.

use super::puzzle::RingPuzzle;
use super::set::{Ring, RingSet};
use super::verdict::Verdict;
use crate::hint::Hint;

impl RingPuzzle {
    /// A hint towards the nearest of the `targets`. Its move
    /// toggles one ring and comes one closer, so hints alone reach a target.
    pub(crate) fn hint(&self, opened: RingSet, targets: &[RingSet]) -> Option<Hint<Ring>> {
        let distance = |target: &&RingSet| (**target - opened).len() + (opened - **target).len();
        let target = *targets.iter().min_by_key(distance)?;
        let missing = target - opened;
        if let Some(ring) = (opened - target).lowest() {
            let idea = "You have opened a ring that the nearest smallest set leaves closed.";
            let around = (self.rings.neighbours(ring) - opened).with(ring);
            let hint = Hint {
                idea: idea.to_owned(),
                place: format!("Look again at {}.", self.rings.named(around)),
                marked: around.iter().map(Ring::vertex).collect(),
                confirmation: format!("Closed ring {} again.", self.rings.label(ring)),
                action: ring,
            };
            return Some(hint);
        }
        let (idea, place) = match self.verdict(opened) {
            Verdict::Fork(ring) => (
                "No ring of a chain has three links. Open the middle of a fork, or a ring beside it.",
                (self.rings.neighbours(ring) - opened).with(ring),
            ),
            Verdict::Cycle(cycle) => {
                ("A cycle has no ends to join. One of its rings must open.", cycle)
            }
            Verdict::Pieces(_) | Verdict::Ok(_) => (
                "Each opened ring is one joint. Using up a short piece also leaves less to join.",
                self.rings
                    .pieces(self.rings.all() - opened)
                    .find(|&piece| !(piece & missing).is_empty())?,
            ),
        };
        let ring = (place & missing).lowest()?;
        let hint = Hint {
            idea: idea.to_owned(),
            place: format!("Look at {}.", self.rings.named(place)),
            marked: place.iter().map(Ring::vertex).collect(),
            confirmation: format!("Opened ring {}.", self.rings.label(ring)),
            action: ring,
        };
        Some(hint)
    }
}
