//! Steps and questions in words, as people are shown them.

use super::scene::Scene;
use crate::search::Pick;

/// One step, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub text: String,
    pub code: &'static [&'static str],
    /// The line of `code` that this step ran.
    pub line: usize,
    /// Each variable's name and value.
    pub variables: Vec<(&'static str, String)>,
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub text: String,
    /// The position, with nothing marked that would give the answer away.
    pub scene: Scene,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    pub is_right: bool,
    pub reason: String,
    /// The picture that goes with the reason.
    pub scene: Scene,
    /// What a click chooses it by, if it is in the picture.
    pub pick: Option<Pick>,
}

impl Moment {
    /// A picture and its words, with no search behind them.
    pub fn still(scene: Scene, text: impl ToString) -> Self {
        Self { text: text.to_string(), code: &[], line: 0, variables: Vec::new(), scene }
    }
}
