//! An input that is run to learn about a program.

use super::answer::StatedAnswer;
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing};

#[derive(Clone, PartialEq, Eq)]
pub struct Probe {
    pub cases: Vec<Listing>,
    /// How the text ends, if not as the judge's does.
    pub altered_end: Option<InputEnd>,
    pub right_answer: StatedAnswer,
}

impl Probe {
    pub fn new(cases: Vec<Listing>, goal: Goal) -> Self {
        let right_answer = StatedAnswer::right_for(&cases, goal);
        Self { cases, altered_end: None, right_answer }
    }

    pub fn ending_with(self, end: InputEnd) -> Self {
        Self { altered_end: Some(end), ..self }
    }
}

/// A way to end an input that the judge does not use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct InputEnd {
    /// What follows the last number of the last case.
    pub text: &'static str,
    /// How it differs from the judge's, as the end of a sentence.
    pub difference: &'static str,
}

impl InputEnd {
    pub fn applied_to(self, input: &str, kind: Kind) -> String {
        let judges_end = kind.pick("\n0\n", "\n");
        let cases = input.strip_suffix(judges_end).unwrap_or(input);
        format!("{cases}{}", self.text)
    }
}
