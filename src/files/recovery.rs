//! Unsaved work, kept as ordinary documents when the explorer ends unexpectedly.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::disk::write_atomically;
use super::document::Document;
use super::error::FileError;
use super::limits::Limits;
use super::reader::{Expect, Reader};
use super::saved;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescued {
    pub file: PathBuf,
    pub document: Document,
}

pub fn folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("chainwalk"))
}

/// Names hold the time and the process, so that several explorers never overwrite each other.
pub fn rescue(folder: &Path, document: &Document) -> Result<PathBuf, FileError> {
    let fail = |cause: String| FileError::new(&folder.display().to_string(), cause);
    let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    let file = folder.join(format!("unsaved-{time:020}-{}.toml", std::process::id()));
    fs::create_dir_all(folder).map_err(|error| fail(error.to_string()))?;
    write_atomically(&file, &saved::write(document).map_err(fail)?)?;
    Ok(file)
}

/// The newest rescued document of each puzzle. Older ones wait for a later launch.
pub fn newest(folder: &Path) -> Vec<Rescued> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let rescued =
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("unsaved-"));
    let mut files: Vec<PathBuf> = rescued.map(|entry| entry.path()).collect();
    files.sort();
    let reader = Reader { expect: Expect::Either, limits: Limits::EXPLORER };
    let mut found: Vec<Rescued> = Vec::new();
    for file in files.into_iter().rev() {
        if let Ok(document) = reader.open(&file)
            && found.iter().all(|newer| newer.document.kind() != document.kind())
        {
            found.push(Rescued { file, document });
        }
    }
    found
}

/// A file that cannot be removed is only offered again.
pub fn forget(files: &[PathBuf]) {
    files.iter().for_each(|file| _ = fs::remove_file(file));
}
