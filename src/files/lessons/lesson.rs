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
    Step(Algorithm, u64),
    Play,
    Quiz(Algorithm),
    /// Answering the teacher's own question, about the bare puzzle or a step of a search.
    Ask(Poll, Option<(Algorithm, u64)>),
}

/// A multiple-choice question that the lesson's author wrote.
#[derive(Clone, Debug, PartialEq)]
pub struct Poll {
    pub question: String,
    /// Each choice's label, whether it is right, and why.
    pub choices: Vec<(String, bool, String)>,
}

impl LessonPage {
    pub fn puzzle(&self) -> Puzzle {
        self.case.listing.puzzle(self.goal)
    }

    /// The page's puzzle as a document of its own, for the explorer to open.
    pub fn document(&self) -> Document {
        Document { goal: self.goal, cases: vec![Case::clone(&self.case)] }
    }
}
