//! What a lesson is made of, once its file has been read and checked.

use std::sync::Arc;

use super::task::EditTask;
use crate::files::{Case, Document};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// The name under which it is marked as done.
    pub name: String,
    pub title: String,
    /// There is at least one.
    pub pages: Vec<LessonPage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPage {
    pub text: String,
    /// The case is shared with the pages after this one that have no puzzle of their own.
    pub case: Arc<Case>,
    pub goal: Goal,
    pub activity: Activity,
}

/// What the learner does on a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    /// Looking at the puzzle and its answer, perhaps with a task to change it.
    Edit(Option<EditTask>),
    /// Stepping through a search, starting at this step.
    Step(SearchStep),
    Play,
    Quiz(Algorithm),
    /// Answering the teacher's own question, about the bare puzzle or a step of a search.
    Ask(Poll, Option<SearchStep>),
}

/// One step of one search.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchStep {
    pub algorithm: Algorithm,
    pub step: u64,
}

/// A multiple-choice question that the lesson's author wrote.
#[derive(Clone, Debug, PartialEq)]
pub struct Poll {
    pub question: String,
    pub choices: Vec<PollChoice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PollChoice {
    pub label: String,
    pub is_right: bool,
    pub reason: String,
}

impl LessonPage {
    pub fn puzzle(&self) -> Puzzle {
        self.case.listing.puzzle(self.goal)
    }

    /// The page's puzzle as a document of its own, for the explorer to open.
    pub fn document(&self) -> Document {
        Document::new(self.goal, vec![Case::clone(&self.case)])
    }
}
