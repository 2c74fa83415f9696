//! What a search asks a learner, and which of its questions make a round.

use std::collections::BTreeMap;

use super::{Event, Search};
use crate::names::Vertex;
use crate::random::Random;

const QUESTIONS: usize = 10;
/// A round draws on this many batches of steps from the start of a search.
const BATCHES: u64 = 40;

/// Something in a picture that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Vertex(Vertex),
    Link([Vertex; 2]),
    /// A tile, by its index.
    Tile(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question<S> {
    pub text: String,
    /// The position, with nothing marked that would give the answer away.
    pub scene: S,
    /// At most nine, so that a digit picks each.
    pub choices: Vec<Choice<S>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<S> {
    pub label: String,
    pub is_right: bool,
    pub reason: String,
    /// The reason, drawn.
    pub scene: S,
    /// What to click for it.
    pub pick: Option<Pick>,
}

impl<S: Clone> Choice<S> {
    /// A choice that is not in the picture.
    pub fn plain(label: impl ToString, is_right: bool, reason: &str, scene: &S) -> Self {
        Self {
            label: label.to_string(),
            is_right,
            reason: reason.to_owned(),
            scene: scene.clone(),
            pick: None,
        }
    }

    /// Two choices with one reason, of which the first is right if `is_first`.
    pub fn either(
        [first, second]: [&str; 2],
        is_first: bool,
        reason: &str,
        scene: &S,
    ) -> Vec<Self> {
        vec![
            Self::plain(first, is_first, reason, scene),
            Self::plain(second, !is_first, reason, scene),
        ]
    }
}

impl<S> Question<S> {
    pub fn widen<T: From<S>>(self) -> Question<T> {
        let choice = |Choice { label, is_right, reason, scene, pick }: Choice<S>| Choice {
            label,
            is_right,
            reason,
            scene: scene.into(),
            pick,
        };
        let choices = self.choices.into_iter().map(choice).collect();
        Question { text: self.text, scene: self.scene.into(), choices }
    }

    /// Cuts a long list of choices down, keeping some of both the right and the wrong.
    pub fn trimmed(mut self) -> Self {
        let right = self.choices.iter().filter(|choice| choice.is_right).count();
        let wrong = (self.choices.len() - right).min(6 - right.min(3));
        let mut room = [wrong, 6 - wrong];
        self.choices.retain(|choice| {
            let room = &mut room[usize::from(choice.is_right)];
            room.checked_sub(1).map(|left| *room = left).is_some()
        });
        self
    }

    /// Whether there is anything to get right, and anything to get wrong.
    fn is_fair(&self) -> bool {
        [true, false].iter().all(|&is| self.choices.iter().any(|choice| choice.is_right == is))
    }
}

/// About ten questions in the order of their steps, taken from every kind of step in turn, so that
/// rare ones are asked about too. Those of step 0 come first.
pub fn round<W: Search + Clone>(
    mut search: W,
    random: &mut Random,
) -> Vec<(u64, Question<W::Scene>)>
where
    W::Scene: PartialEq,
{
    let opening = search.questions().into_iter().filter(Question::is_fair);
    let mut asked: Vec<_> = opening.map(|question| (0, question)).collect();
    let mut kinds = BTreeMap::<Option<Event>, (usize, Vec<_>)>::new();
    for step in 1..=(BATCHES * search.batch()).max(40) {
        if !search.step() {
            break;
        }
        // Reservoir sampling, since the steps are too many to keep.
        let (seen, kept) = kinds.entry(search.event()).or_default();
        *seen += 1;
        if kept.len() < 2 * QUESTIONS {
            kept.insert(random.below(kept.len() + 1), (step, search.clone()));
        } else if let Some(slot) = kept.get_mut(random.below(*seen)) {
            *slot = (step, search.clone());
        }
    }
    // A step gives a second question only once every step has had its turn.
    for turn in (0..2 * QUESTIONS).cycle().take(6 * QUESTIONS) {
        for (step, search) in kinds.values().filter_map(|(_, kept)| kept.get(turn)) {
            if asked.len() >= QUESTIONS {
                break;
            }
            let mut fresh = search.questions();
            fresh.retain(|new| {
                let is_same = |old: &Question<_>| old.text == new.text && old.scene == new.scene;
                new.is_fair() && !asked.iter().any(|(_, old)| is_same(old))
            });
            if !fresh.is_empty() {
                asked.push((*step, fresh.swap_remove(random.below(fresh.len()))));
            }
        }
    }
    asked.sort_by_key(|&(step, _)| step);
    asked
}
