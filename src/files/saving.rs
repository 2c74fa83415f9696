//! Saving a document, and what that would destroy.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::disk::{real_path, with_text, write_atomically};
use super::document::Document;
use super::error::FileError;
use super::forms::document;
use super::limits::Limits;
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

/// Writes every case: as a document if the path ends in `.toml`, else in the judge's format.
pub fn save(path: &Path, work: &Document) -> Result<Seen, FileError> {
    let name = path.display().to_string();
    let text = if is_document_name(&name) {
        document::write(work)
    } else if let Some(empty) = work.cases.iter().position(|case| case.listing.size() == 0) {
        Err(format!(
            "case {} is empty, which the judge's format cannot hold; use a .toml name",
            empty + 1
        ))
    } else {
        Ok(output::input_text(work.cases.iter().map(|case| &case.listing)))
    };
    // What is saved must open again.
    let text = text.and_then(|text| {
        Limits::EXPLORER.for_name(&name).check_bytes(text.len() as u64).map(|()| text)
    });
    let text = text.map_err(|cause| FileError::new(&name, cause))?;
    write_atomically(path, text.as_bytes()).map(|()| Seen::new(path, &text))
}
