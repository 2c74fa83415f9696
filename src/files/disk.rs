//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::error::FileError;
use super::limits::Limits;
use super::reader::{Reader, Reading};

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
    let limits = limits.for_name(&name_of(path));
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
    pub fn open(&self, path: &Path) -> Result<Reading, FileError> {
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

/// The file that a path leads to through any symbolic links, whether or not it exists yet.
pub fn real_path(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    // The system gives up on a loop of links at about this length too.
    let last =
        std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default();
    fs::canonicalize(&last).unwrap_or(last)
}

/// Replaces a file whole or not at all.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, bytes, |_| Ok(()))
}

/// As [`write_atomically`], with a look at the new file before it takes the old one's place.
pub fn write_with<T>(
    path: &Path,
    bytes: &[u8],
    before: impl FnOnce(&File) -> io::Result<T>,
) -> Result<T, FileError> {
    let write = || {
        // The crate would replace a symbolic link with a plain file that has the link's mode.
        let target = real_path(path);
        match fs::symlink_metadata(&target) {
            Ok(about) if !about.is_file() => {
                return Err(io::Error::other("this is not an ordinary file"));
            }
            Ok(about) if about.permissions().readonly() => {
                return Err(io::Error::other("this file is read-only"));
            }
            _ => {}
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        let result = before(file.as_file())?;
        file.commit().map(|()| result)
    };
    write().map_err(|error| FileError::new(&path.display().to_string(), error))
}
