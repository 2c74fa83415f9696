//! The columns of a learner's results, and where a file has them.

use csv::StringRecord;

use crate::words::{agree, named};

pub const NAME: &str = "name";
pub const LESSON: &str = "lesson";
pub const PAGE: &str = "page";
pub const QUESTION: &str = "question";
pub const FIRST_ANSWER: &str = "first_answer";
pub const RIGHT_FIRST_TIME: &str = "right_first_time";
pub const ATTEMPTS: &str = "attempts";
pub const HELPED: &str = "helped";
/// This is the only column that a file may lack.
pub const LESSON_DONE: &str = "lesson_done";

/// The headings in the order in which they are written.
pub const HEADINGS: [&str; 9] =
    [NAME, LESSON, PAGE, QUESTION, FIRST_ANSWER, RIGHT_FIRST_TIME, ATTEMPTS, HELPED, LESSON_DONE];

/// A row with this many of the headings is meant as the header, even if it lacks others.
const HEADINGS_IN_A_HEADER: usize = 5;

/// The headings of a file, which may be in any order and have others among them.
pub struct ResultColumns {
    headings: Vec<String>,
}

impl ResultColumns {
    /// The columns that a row names, if it is a header.
    pub fn named_by(row: &StringRecord) -> Option<Self> {
        // Every row is asked this, and nearly all are ruled out by the first, cheap test.
        if !row.iter().any(is_lesson_or_question) {
            return None;
        }
        let columns = Self { headings: row.iter().map(plain_heading).collect() };
        let known = HEADINGS.iter().filter(|heading| columns.position(heading).is_some());
        if known.count() >= HEADINGS_IN_A_HEADER { Some(columns) } else { None }
    }

    /// Refuses a header that lacks a column, or has one twice.
    pub fn check(&self) -> Result<(), String> {
        let mut missing = Vec::new();
        for heading in HEADINGS {
            let times = self.headings.iter().filter(|found| *found == heading).count();
            if times > 1 {
                return Err(format!("the header has the column {heading} more than once"));
            }
            if times == 0 && heading != LESSON_DONE {
                missing.push(heading);
            }
        }
        if missing.is_empty() {
            return Ok(());
        }
        let verb = agree(missing.len(), "is", "are");
        Err(format!("the {} {verb} missing", named("column", missing)))
    }

    pub fn position(&self, heading: &str) -> Option<usize> {
        self.headings.iter().position(|found| found == heading)
    }
}

fn is_lesson_or_question(cell: &str) -> bool {
    let cell = cell.trim();
    cell.eq_ignore_ascii_case(LESSON) || cell.eq_ignore_ascii_case(QUESTION)
}

/// `First answer` as `first_answer`.
fn plain_heading(cell: &str) -> String {
    // Files that were joined end to end may each have brought a byte-order mark.
    let heading = cell.trim_start_matches('\u{feff}').trim();
    heading.to_lowercase().replace([' ', '-'], "_")
}
