//! What is wrong with a file, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::words::{abridged, printable};

/// Characters of the line shown on each side of the fault.
const CONTEXT: usize = 32;

/// A cause, at a byte offset of the text if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub at: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn at(offset: usize, cause: impl ToString) -> Self {
        Self { at: Some(offset), cause: cause.to_string() }
    }

    pub fn whole(cause: impl ToString) -> Self {
        Self { at: None, cause: cause.to_string() }
    }

    pub fn locate(self, name: &str, text: &str) -> FileError {
        FileError {
            place: self.at.map(|at| Place::find(text, at)),
            ..FileError::new(name, self.cause)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    fn find(text: &str, offset: usize) -> Self {
        let offset =
            (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (earlier, later) = text.split_at(offset);
        let ends = ['\n', '\r'];
        let line = 1 + earlier.matches(ends).count() - earlier.matches("\r\n").count();
        let before = earlier.rsplit(ends).next().unwrap_or_default();
        let after = later.split(ends).next().unwrap_or_default();
        let column = 1 + before.chars().count();
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", &before[cut..]),
            None => before.to_owned(),
        };
        let after = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", &after[..cut]),
            None => after.to_owned(),
        };
        Self { line, column, before: printable(&before), after: printable(&after) }
    }
}

/// Prints as `name:line:column: cause`, then the line with a mark under the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    name: String,
    cause: String,
    place: Option<Place>,
}

impl FileError {
    pub fn new(name: &str, cause: impl ToString) -> Self {
        let name = printable(&abridged(name));
        let cause = printable(&abridged(&cause.to_string()));
        Self { name, cause, place: None }
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The place and the cause, without the quoted line.
    pub fn first_line(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().to_owned()
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, cause, place } = self;
        let Some(Place { line, column, before, after }) = place else {
            return write!(out, "{name}: {cause}");
        };
        let indent = before.width();
        write!(out, "{name}:{line}:{column}: {cause}\n  | {before}{after}\n  | {:indent$}^", "")
    }
}

impl std::error::Error for FileError {}
