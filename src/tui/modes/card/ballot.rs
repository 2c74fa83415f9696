//! A lesson's own question as one learner sees it: the order of its choices, and those chosen.

use std::collections::BTreeSet;

use crate::files::lessons::{Answering, ChoiceOrder, Poll, PollChoice};
use crate::random::Random;
use crate::tui::Reply;
use crate::words::joined;

/// Choices are known by their index in the poll, whatever their place on the screen.
pub struct Ballot {
    poll: Poll,
    /// The choice at each place on the screen.
    order: Vec<usize>,
    chosen: BTreeSet<usize>,
    is_handed_in: bool,
    /// The choice whose reason the learner has asked for, after answering.
    queried: Option<usize>,
}

/// What is said of an answer.
pub enum Feedback {
    Verdict {
        is_right: bool,
        reason: String,
    },
    /// The reason for one choice, whether or not it was chosen.
    Aside(String),
}

impl Ballot {
    pub fn new(poll: Poll, random: &mut Random) -> Self {
        let mut order: Vec<usize> = (0..poll.choices.len()).collect();
        if poll.order == ChoiceOrder::Shuffled {
            random.shuffle(&mut order);
        }
        Self { poll, order, chosen: BTreeSet::new(), is_handed_in: false, queried: None }
    }

    pub fn question(&self) -> &str {
        &self.poll.question
    }

    pub fn is_for_ticking(&self) -> bool {
        self.poll.answering == Answering::TickAll
    }

    pub fn is_handed_in(&self) -> bool {
        self.is_handed_in
    }

    pub fn is_right(&self) -> bool {
        self.poll.first_mistake(&self.chosen).is_none()
    }

    /// Each choice in the order of the screen, and whether it is chosen.
    pub fn choices(&self) -> impl Iterator<Item = (&PollChoice, bool)> {
        self.order.iter().map(|index| (&self.poll.choices[*index], self.chosen.contains(index)))
    }

    /// The chosen labels in the author's order, so that equal answers read the same.
    pub fn answer(&self) -> String {
        joined(self.chosen.iter().map(|&index| &self.poll.choices[index].label), "; ")
    }

    /// A `place` of `None` is a key or a click that matched no choice.
    pub(super) fn choose(&mut self, place: Option<usize>) -> Reply {
        let Some(&index) = place.and_then(|place| self.order.get(place)) else {
            return Err(format!("Choose from 1 to {}.", self.order.len()));
        };
        if self.is_handed_in {
            self.queried = Some(index);
        } else if self.chosen.contains(&index) {
            self.chosen.remove(&index);
        } else {
            self.chosen.insert(index);
            self.is_handed_in = !self.is_for_ticking();
        }
        Ok(None)
    }

    pub(super) fn hand_in(&mut self) -> Reply {
        if self.chosen.is_empty() {
            return Err("Choose an answer first, with its digit or a click.".to_owned());
        }
        self.is_handed_in = true;
        Ok(None)
    }

    /// There is none until the answer is handed in.
    pub(super) fn feedback(&self) -> Option<Feedback> {
        if !self.is_handed_in {
            return None;
        }
        if let Some(index) = self.queried {
            let PollChoice { label, is_right, reason } = &self.poll.choices[index];
            let verdict = if *is_right { "right" } else { "wrong" };
            return Some(Feedback::Aside(format!("\"{label}\" is {verdict}. {reason}")));
        }

        let mistake = self.poll.first_mistake(&self.chosen);
        let index = mistake.or(self.chosen.first().copied())?;
        let PollChoice { label, is_right, reason } = &self.poll.choices[index];
        let reason = if !self.is_for_ticking() {
            reason.clone()
        } else if mistake.is_none() {
            format!("Take \"{label}\". {reason}")
        } else if *is_right {
            format!("You left out \"{label}\". {reason}")
        } else {
            format!("You ticked \"{label}\". {reason}")
        };
        Some(Feedback::Verdict { is_right: mistake.is_none(), reason })
    }
}
