//! One learner's results: how each question went, and which lessons are done.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::cell::tidied;
use crate::files::lessons::{Help, LESSONS, LearnerRecord, Try};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LearnerResults {
    pub name: String,
    pub lessons: BTreeMap<LessonKey, LessonResults>,
}

/// A lesson's name, which sorts the built-in lessons as the course does and any others after them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LessonKey {
    place_in_course: usize,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonResults {
    pub completion: Completion,
    pub questions: BTreeMap<QuestionKey, QuestionResult>,
}

/// Whether a lesson is done. Where rows disagree, the greatest of these holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Completion {
    /// The file does not say.
    #[default]
    Unknown,
    Begun,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QuestionKey {
    pub page: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionResult {
    pub first_answer: String,
    pub is_right_first_time: bool,
    pub attempts: usize,
    /// The most help that any try had.
    pub help: Help,
}

impl LearnerResults {
    pub fn new(name: &str) -> Self {
        Self { name: tidied_name(name), lessons: BTreeMap::new() }
    }

    pub fn from_record(name: &str, record: &LearnerRecord) -> Self {
        let mut results = Self::new(name);
        for tried in record.tries() {
            let lesson = results.lesson_mut(&tried.lesson);
            lesson.completion = Completion::Begun;
            lesson.add_try(tried);
        }
        for lesson in record.lessons_done() {
            results.lesson_mut(lesson).completion = Completion::Done;
        }
        results
    }

    /// The results of a lesson, which start empty if this is the first mention of it.
    pub fn lesson_mut(&mut self, name: &str) -> &mut LessonResults {
        self.lessons.entry(LessonKey::new(name)).or_default()
    }

    /// There is none for a lesson that has not been begun.
    pub fn completion_of(&self, lesson: &LessonKey) -> Option<Completion> {
        Some(self.lessons.get(lesson)?.completion)
    }
}

impl LessonKey {
    fn new(name: &str) -> Self {
        let place = LESSONS.iter().position(|(built_in, _)| *built_in == name);
        Self { place_in_course: place.unwrap_or(LESSONS.len()), name: tidied_name(name) }
    }
}

/// A Mac may spell the `é` of a file's name as two characters, where other systems have one.
fn tidied_name(name: &str) -> String {
    if name.is_ascii() { tidied(name) } else { tidied(name).nfc().collect() }
}

impl LessonResults {
    fn add_try(&mut self, tried: &Try) {
        let question = QuestionKey { page: tried.page, text: tidied(&tried.question) };
        let result = self.questions.entry(question).or_insert_with(|| QuestionResult {
            first_answer: tidied(&tried.answer),
            is_right_first_time: tried.is_right,
            attempts: 0,
            help: Help::None,
        });
        result.attempts += 1;
        result.help = result.help.max(tried.help);
    }
}

impl Completion {
    pub fn word(self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::Begun => "begun",
            Self::Done => "done",
        }
    }
}
