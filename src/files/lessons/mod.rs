//! Lessons: pages of a few sentences, each with a puzzle and perhaps a question or a task.

mod lesson;
mod panels;
mod poll;
mod reading;
mod record;
mod schema;
mod task;
mod text;

pub use self::lesson::{Activity, Lesson, LessonPage, SearchStep};
pub use self::panels::{Panel, Panels};
pub use self::poll::{Answering, ChoiceOrder, Poll, PollChoice};
pub use self::record::{Help, LearnerRecord, RecordEntry, Try, append};
pub use self::task::{EditTask, PairEdits, TaskVerdict};
pub use self::text::{LessonLine, LessonText};
use super::examples::embedded;
pub use super::formats::document::looks_like_lesson as looks_like;

/// Each lesson's name and text, in the order of a course. The menu chooses one by a single digit,
/// so there can be no more than nine.
pub const LESSONS: &[(&str, &str)] = embedded!("lessons":
    "parity", "hierholzer", "backtracking", "one-way", "write-dominoes",
    "ring-tests", "subsets", "branch-and-bound", "write-rings",
);

impl Lesson {
    /// The built-in lessons.
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS.iter().filter_map(|(name, text)| Self::read(name, text).ok())
    }
}
