//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::document::Document;
use super::error::FileError;
use super::limits::Limits;
use super::reader::Reader;
use super::{judge, saved};
use crate::puzzle::generate::Listing;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

pub fn name_of(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        "<stdin>".to_owned()
    } else {
        path.display().to_string()
    }
}

/// Hands `read` the text of a file, which is not copied unless its encoding must change.
pub fn with_text<T>(
    path: &Path,
    limits: &Limits,
    read: impl FnOnce(&str) -> T,
) -> Result<T, FileError> {
    let fail = |cause: String| FileError::new(&name_of(path), cause);
    let source: Box<dyn Read> = if path == Path::new(STANDARD_INPUT) {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path).map_err(|error| fail(error.to_string()))?;
        limits.check_bytes(file.metadata().map_or(0, |about| about.len())).map_err(fail)?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source
        .take(limits.bytes + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| fail(error.to_string()))?;
    limits.check_bytes(bytes.len() as u64).map_err(fail)?;
    Ok(read(&encoding_rs::UTF_8.decode(&bytes).0))
}

impl Reader {
    pub fn open(&self, path: &Path) -> Result<Document, FileError> {
        with_text(path, &self.limits, |text| self.read(&name_of(path), text))?
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub name: PathBuf,
    pub is_folder: bool,
}

/// What can be read of a folder, with its folders first.
pub fn list(folder: &Path) -> Vec<FolderEntry> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let entry = |entry: fs::DirEntry| FolderEntry {
        name: entry.file_name().into(),
        is_folder: entry.path().is_dir(),
    };
    let mut entries: Vec<_> = entries.map(entry).collect();
    entries.sort_by_cached_key(|entry| {
        (!entry.is_folder, entry.name.to_string_lossy().to_lowercase())
    });
    entries
}

/// Replaces a file whole or not at all.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
    let write = || {
        // The crate would replace a symbolic link with a plain file.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        match fs::metadata(&target) {
            Ok(about) if !about.is_file() => {
                return Err(io::Error::other("this is not an ordinary file"));
            }
            Ok(about) if about.permissions().readonly() => {
                return Err(io::Error::other("this file is read-only"));
            }
            _ => {}
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| FileError::new(&path.display().to_string(), error))
}

/// Writes every case: as a document if the path ends in `.toml`, else in the judge's format.
pub fn save(path: &Path, document: &Document) -> Result<(), FileError> {
    let name = path.display().to_string();
    let text = if super::is_document_name(&name) {
        saved::write(document)
    } else if let Some(empty) = document.cases.iter().position(|case| case.puzzle.size() == 0) {
        Err(format!(
            "case {} is empty, which the judge's format cannot hold; use a .toml name",
            empty + 1
        ))
    } else {
        Ok(judge::input_text(document.cases.iter().map(|case| Listing::of(&case.puzzle))))
    };
    // What is saved must open again.
    let text = text.and_then(|text| Limits::EXPLORER.check_bytes(text.len() as u64).map(|()| text));
    write_atomically(path, &text.map_err(|cause| FileError::new(&name, cause))?)
}
