//! What a lesson is made of, once its file has been read and checked.

use std::sync::Arc;

use super::panels::Panels;
use super::poll::Poll;
use super::task::EditTask;
use super::text::LessonText;
use crate::files::{Case, Document};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Listing, Puzzle};
use crate::vocabulary::Vocabulary;
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Its name in the learner's record. For a teacher's own lesson, that is its file's name.
    pub name: String,
    pub title: String,
    /// There is at least one.
    pub pages: Vec<LessonPage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonPage {
    pub text: LessonText,
    /// A page of text alone keeps the puzzle of the page before, unseen.
    pub puzzle: PagePuzzle,
    pub panels: Panels,
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PagePuzzle {
    /// The case is shared with the pages after this one that have no puzzle of their own.
    pub case: Arc<Case>,
    pub goal: Goal,
    pub vocabulary: Vocabulary,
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
    /// Reading a page of text alone, and answering its question if it has one.
    Read(Option<Poll>),
}

/// One step of one search.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchStep {
    pub algorithm: Algorithm,
    pub step: u64,
}

impl Lesson {
    /// The first puzzle that it shows, or the empty one of a lesson that is all text.
    pub fn cover(&self) -> &PagePuzzle {
        let pictured = self.pages.iter().find(|page| !page.is_text_alone());
        &pictured.unwrap_or(&self.pages[0]).puzzle
    }
}

impl LessonPage {
    pub fn is_text_alone(&self) -> bool {
        matches!(self.activity, Activity::Read(_))
    }

    /// What the learner must do here for the lesson to be done, if anything. The record knows the
    /// page by these words, so changing them makes everyone pass it again.
    pub fn demand(&self) -> Option<String> {
        let PagePuzzle { case, goal, vocabulary } = &self.puzzle;
        match &self.activity {
            Activity::Edit(None) | Activity::Step(_) | Activity::Read(None) => None,
            Activity::Edit(Some(task)) => {
                Some(sentence(task.wording(case.listing.kind, *goal, *vocabulary)))
            }
            Activity::Play => Some("Solve the puzzle by hand.".to_owned()),
            Activity::Quiz(algorithm) => Some(format!("Answer a quiz on {algorithm}.")),
            Activity::Ask(poll, _) | Activity::Read(Some(poll)) => Some(poll.question.clone()),
        }
    }
}

impl PagePuzzle {
    /// What stands behind the pages of text that come before any puzzle.
    pub(super) fn empty() -> Self {
        let case = Arc::new(Listing::empty(Kind::Dominoes).into());
        Self { case, goal: Goal::Line, vocabulary: Vocabulary::Puzzle }
    }

    pub fn posed(&self) -> Puzzle {
        self.case.listing.puzzle(self.goal).in_words(self.vocabulary)
    }

    /// The puzzle as a document of its own, for the explorer to open.
    pub fn document(&self) -> Document {
        let cases = vec![Case::clone(&self.case)];
        Document { goal: self.goal, vocabulary: self.vocabulary, cases }
    }
}
