//! A multiple-choice question that a lesson's author wrote, and how an answer to it is marked.

use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Poll {
    pub question: String,
    /// At least one is right.
    pub choices: Vec<PollChoice>,
    pub answering: Answering,
    pub order: ChoiceOrder,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PollChoice {
    pub label: String,
    pub is_right: bool,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answering {
    /// Any one right choice will do.
    ChooseOne,
    /// Exactly the right choices must be ticked.
    TickAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceOrder {
    Shuffled,
    AsWritten,
}

impl Poll {
    /// The index of the first choice that makes an answer wrong, by being chosen or left out.
    pub fn first_mistake(&self, chosen: &BTreeSet<usize>) -> Option<usize> {
        for (index, choice) in self.choices.iter().enumerate() {
            let is_mistake = if chosen.contains(&index) {
                !choice.is_right
            } else {
                choice.is_right && self.answering == Answering::TickAll
            };
            if is_mistake {
                return Some(index);
            }
        }
        None
    }
}
