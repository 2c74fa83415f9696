//! Puzzles to print, with room to answer, and their key on a sheet of its own.
//!
//! A `question` is a list of blocks, each of which knows its height on paper, and `pages` deals
//! those out. The `key` comes last, so the browser may break it into pages as it likes. Sizes are in
//! CSS pixels, and must agree with `worksheet.css`.

mod block;
mod key;
mod pages;
mod pictures;
mod prose;
mod question;

pub use self::key::KeyEntry;
use self::pages::QuestionPages;
use super::html::page;
use super::progress::{ExportProgress, ExportWatcher, Unfinished};
use super::slide::Subject;
use super::{LARGEST_EXPORT, MEBIBYTE};

pub const MOST_PUZZLES: usize = 100;

const STYLE: &str = include_str!("../../../assets/export/worksheet.css");

/// A worksheet that still lacks its key. The questions come first, so that one that is too large
/// is refused before any puzzle is solved.
pub struct Worksheet<'a> {
    subjects: &'a [Subject],
    questions: QuestionPages,
}

impl<'a> Worksheet<'a> {
    pub fn asking(
        subjects: &'a [Subject],
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        // The key draws each puzzle a second time.
        let questions = questions(subjects, LARGEST_EXPORT / 2, watcher)?;
        Ok(Self { subjects, questions })
    }

    /// The whole document, given an entry for each puzzle.
    pub fn with_key(self, title: &str, entries: &[KeyEntry]) -> Result<String, Unfinished> {
        let Self { subjects, mut questions } = self;
        questions.fill_last_sheet();

        let mut body = questions.markup(title);
        body += "<div class=\"key\">\n<h1>Answer key</h1>\n";
        for (number, (subject, entry)) in (1..).zip(subjects.iter().zip(entries)) {
            body += &entry.markup(number, subject);
            if body.len() > LARGEST_EXPORT {
                return Err(too_large(number));
            }
        }
        body += "</div>\n";
        Ok(page(title, STYLE, &body))
    }

    /// A whole document that has only the questions.
    pub fn without_key(
        title: &str,
        subjects: &[Subject],
        watcher: &mut ExportWatcher,
    ) -> Result<String, Unfinished> {
        let questions = questions(subjects, LARGEST_EXPORT, watcher)?;
        Ok(page(title, STYLE, &questions.markup(title)))
    }
}

fn questions(
    subjects: &[Subject],
    most_bytes: usize,
    watcher: &mut ExportWatcher,
) -> Result<QuestionPages, Unfinished> {
    let mut pages = QuestionPages::new();
    for (number, subject) in (1..).zip(subjects) {
        ExportProgress::Puzzle { number, puzzles: subjects.len() }.tell(watcher)?;
        pages.add_puzzle(number, &question::blocks(subject));
        if pages.bytes() > most_bytes {
            return Err(too_large(number));
        }
    }
    Ok(pages)
}

fn too_large(number: usize) -> Unfinished {
    let limit = LARGEST_EXPORT / MEBIBYTE;
    Unfinished::Refused(format!(
        "this worksheet passes the limit for an export, {limit} MiB, at puzzle {number}"
    ))
}
