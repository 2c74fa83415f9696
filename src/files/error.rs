//! What is wrong with a file, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::flag::ReadingFlag;
use crate::words::{abridged, joined, printable};

/// How many characters of the line are shown on each side of the fault.
const CONTEXT: usize = 32;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Something wrong in a text, as a reader finds it. [`Fault::locate`] makes it fit to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The byte offset of the fault, unless it concerns the whole text.
    pub at: Option<usize>,
    pub cause: String,
    /// The flags that would each settle how the text is read, if that is what is wrong.
    pub flags: Vec<ReadingFlag>,
}

impl Fault {
    pub fn at(offset: usize, cause: impl ToString) -> Self {
        Self { at: Some(offset), cause: cause.to_string(), flags: Vec::new() }
    }

    /// A fault of the whole text, which has no place in it.
    pub fn whole(cause: impl ToString) -> Self {
        Self { at: None, cause: cause.to_string(), flags: Vec::new() }
    }

    /// Adds how to ask for each of the ways in which the text could be read.
    pub fn offering(self, flags: &[ReadingFlag]) -> Self {
        let offers = flags.iter().map(|flag| format!("{flag} for {}", flag.about()));
        let cause = format!("{}. Add {}", self.cause, joined(offers, ", or "));
        Self { at: self.at, cause, flags: flags.to_vec() }
    }

    /// Finds the line and column of the fault in `text`, which messages call `name`.
    pub fn locate(self, name: &str, text: &str) -> FileError {
        let place = self.at.map(|at| Box::new(Place::find(text, at)));
        FileError { place, flags: self.flags, ..FileError::new(name, self.cause) }
    }
}

/// A line and a column, both counted from 1, with an excerpt of the line on each side.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    fn find(text: &str, offset: usize) -> Self {
        let mut offset = offset.min(text.len());
        while !text.is_char_boundary(offset) {
            offset -= 1;
        }
        let (earlier, later) = text.split_at(offset);
        // A CR followed by an LF ends one line, not two.
        let line_breaks = earlier.matches(LINE_ENDS).count() - earlier.matches("\r\n").count();
        let before = earlier.rsplit(LINE_ENDS).next().unwrap_or_default();
        let after = later.split(LINE_ENDS).next().unwrap_or_default();
        Self {
            line: 1 + line_breaks,
            column: 1 + before.chars().count(),
            before: printable(&last_characters(before)),
            after: printable(&first_characters(after)),
        }
    }
}

fn last_characters(text: &str) -> String {
    match text.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("...{}", &text[cut..]),
        None => text.to_owned(),
    }
}

fn first_characters(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// An error for the user. It prints as `name:line:column: cause`, and then the line with a mark
/// under the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    name: String,
    cause: String,
    place: Option<Box<Place>>,
    flags: Vec<ReadingFlag>,
}

impl FileError {
    pub fn new(name: &str, cause: impl ToString) -> Self {
        let name = printable(&abridged(name));
        let cause = printable(&abridged(&cause.to_string()));
        Self { name, cause, place: None, flags: Vec::new() }
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The flags that would each settle how the text is read, if that is what is wrong.
    pub fn flags(&self) -> &[ReadingFlag] {
        &self.flags
    }

    /// The place and the cause, without the quoted line.
    pub fn first_line(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().to_owned()
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, cause, place, .. } = self;
        let Some(Place { line, column, before, after }) = place.as_deref() else {
            return write!(out, "{name}: {cause}");
        };
        let indent = before.width();
        write!(out, "{name}:{line}:{column}: {cause}\n  | {before}{after}\n  | {:indent$}^", "")
    }
}

impl std::error::Error for FileError {}
