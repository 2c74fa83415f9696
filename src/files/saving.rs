//! Saving a document, and what that would destroy.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::disk::{real_path, with_text, write_atomically};
use super::document::{Case, Document};
use super::error::FileError;
use super::expect::Expect;
use super::file_name::is_document_name;
use super::format::InputFormat;
use super::formats::document;
use super::limits::Limits;
use super::output;
use super::reader::Reader;

/// A file as it was when it was last read or written here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    /// Its path with symbolic links resolved, so that one file has one name.
    pub file: PathBuf,
    /// The format that the user chose for it, without which it would be read in another way.
    pub format: Option<InputFormat>,
    hash: u64,
}

impl Seen {
    pub fn new(path: &Path, text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self { file: real_path(path), format: None, hash: hasher.finish() }
    }

    pub fn read_as(self, format: Option<InputFormat>) -> Self {
        Self { format, ..self }
    }
}

/// What writing to a path would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// A file that is not the document's own.
    AnotherFile,
    /// Changes made to the document's file since it was last read or written here.
    ChangedOnDisk,
    /// Comments, titles or a form that a save does not write back.
    Annotations,
}

/// What writing to `path` would destroy, if anything. `seen` is the document's own file, if it has
/// one.
pub fn hazard(path: &Path, seen: Option<&Seen>) -> Option<Hazard> {
    if !path.is_file() {
        return None;
    }
    let Some(seen) = seen.filter(|seen| seen.file == real_path(path)) else {
        return Some(Hazard::AnotherFile);
    };
    let inspected = with_text(path, &Limits::EXPLORER, |text| own_file_hazard(path, text, seen));
    // The file could be read when it was last seen, so if it cannot be now, it has changed.
    inspected.unwrap_or(Some(Hazard::ChangedOnDisk))
}

/// What writing over the document's own file would destroy, now that the file holds `text`.
fn own_file_hazard(path: &Path, text: &str, seen: &Seen) -> Option<Hazard> {
    if Seen::new(path, text).hash != seen.hash {
        return Some(Hazard::ChangedOnDisk);
    }
    let has_own_form = seen.format.is_some_and(|format| format != InputFormat::Judge);
    let is_annotated = if is_document_name(&path.to_string_lossy()) {
        document::has_comments(text)
    } else {
        !text.chars().all(is_in_judges_format)
    };
    if has_own_form || is_annotated { Some(Hazard::Annotations) } else { None }
}

fn is_in_judges_format(letter: char) -> bool {
    letter.is_ascii_digit() || letter.is_whitespace() || letter == '-'
}

/// Every case as the text of a file: a document if the path ends in `.toml`, else the judge's
/// format. It is read back first, since whatever is saved must open again.
pub fn text_for(path: &Path, work: &Document) -> Result<String, FileError> {
    let name = path.display().to_string();
    let fail = |cause: String| FileError::new(&name, cause);
    let written = if is_document_name(&name) { document::write(work) } else { judges_text(work) };
    let text = written.map_err(fail)?;
    check_opens_again(&name, &text, work).map_err(fail)?;
    Ok(text)
}

fn check_opens_again(name: &str, text: &str, work: &Document) -> Result<(), String> {
    let reader = Reader::new(Expect::Either, Limits::EXPLORER);
    let reopened = reader
        .read(name, text)
        .map_err(|error| format!("it would not open again: {}", error.cause()))?;
    if !has_same_puzzles(&reopened.document, work) {
        return Err("it would open as another puzzle; use a .toml name".to_owned());
    }
    Ok(())
}

fn judges_text(work: &Document) -> Result<String, String> {
    if let Some(empty) = work.cases.iter().position(|case| case.listing.size() == 0) {
        let number = empty + 1;
        return Err(format!(
            "case {number} is empty, which the judge's format cannot hold; use a .toml name"
        ));
    }
    Ok(output::input_text(work.cases.iter().map(|case| &case.listing)))
}

fn has_same_puzzles(one: &Document, other: &Document) -> bool {
    let is_same = |(one, other): (&Case, &Case)| {
        one.listing.rings == other.listing.rings && one.listing.pairs == other.listing.pairs
    };
    one.cases.len() == other.cases.len() && one.cases.iter().zip(&other.cases).all(is_same)
}

/// Writes the text that [`text_for`] gave, and returns the file as it now is.
pub fn save(path: &Path, text: &str) -> Result<Seen, FileError> {
    write_atomically(path, text.as_bytes())?;
    Ok(Seen::new(path, text))
}
