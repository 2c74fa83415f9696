//! Saving a document, and what that would destroy.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::disk::{real_path, with_text, write_atomically};
use super::document::{Case, Document};
use super::error::FileError;
use super::forms::document;
use super::limits::Limits;
use super::reader::{Expect, Reader};
use super::{is_document_name, output};

/// A file as it was when it was last read or written here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    /// With links resolved, so that one file has one name.
    pub file: PathBuf,
    hash: u64,
}

impl Seen {
    pub fn new(path: &Path, text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self { file: real_path(path), hash: hasher.finish() }
    }
}

/// What writing to a path would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    AnotherFile,
    ChangedOnDisk,
    /// Comments, titles or a form that a save does not write back.
    Annotations,
}

/// `seen` is the document's own file, if it has one.
pub fn hazard(path: &Path, seen: Option<&Seen>) -> Option<Hazard> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let Some(seen) = seen.filter(|seen| seen.file == real_path(path)) else {
        return Some(Hazard::AnotherFile);
    };
    let inspect = |text: &str| {
        let is_annotated = match is_document_name(&path.to_string_lossy()) {
            true => document::has_comments(text),
            false => text.contains(|letter: char| {
                !letter.is_ascii_digit() && !letter.is_whitespace() && letter != '-'
            }),
        };
        if Seen::new(path, text) != *seen {
            Some(Hazard::ChangedOnDisk)
        } else {
            is_annotated.then_some(Hazard::Annotations)
        }
    };
    with_text(path, &Limits::EXPLORER, inspect).unwrap_or(Some(Hazard::ChangedOnDisk))
}

/// Every case as the text of a file: a document if the path ends in `.toml`, else the judge's
/// format. It is read back first, since whatever is saved must open again.
pub fn text_for(path: &Path, work: &Document) -> Result<String, FileError> {
    let name = path.display().to_string();
    let fail = |cause: String| FileError::new(&name, cause);
    let text = if is_document_name(&name) { document::write(work) } else { judges_text(work) };
    let text = text.map_err(fail)?;
    let reader = Reader { expect: Expect::Either, limits: Limits::EXPLORER };
    let reopened = reader.read(&name, &text);
    let reopened =
        reopened.map_err(|error| fail(format!("it would not open again: {}", error.cause())))?;
    if !has_same_puzzles(&reopened.document, work) {
        return Err(fail("it would open as another puzzle; use a .toml name".to_owned()));
    }
    Ok(text)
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

/// Writes what [`text_for`] gave.
pub fn save(path: &Path, text: &str) -> Result<Seen, FileError> {
    write_atomically(path, text.as_bytes())?;
    Ok(Seen::new(path, text))
}
