//! Lessons: pages of a few sentences, each with a puzzle and perhaps a question or a task.

mod lesson;
mod progress;
mod reading;
#[allow(dead_code)]
mod record;
mod task;

pub use self::lesson::{Activity, Lesson, LessonPage, Poll, PollChoice, SearchStep};
pub use self::progress::{done, mark_done};
pub use self::reading::looks_like;
#[allow(unused_imports)]
pub use self::record::{Help, LearnerRecord, RecordEntry, Try, append, recorded_name};
use super::examples::embedded;

/// Each lesson's name and text, in the order of a course.
pub const LESSONS: &[(&str, &str)] = embedded!("lessons":
    "parity", "hierholzer", "backtracking", "ring-tests", "subsets", "branch-and-bound",
);

impl Lesson {
    /// The built-in lessons.
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS.iter().filter_map(|(name, text)| Self::read(name, text).ok())
    }
}
