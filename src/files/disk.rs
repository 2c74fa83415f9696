//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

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
    let name = name_of(path);
    let limits = limits.for_name(&name);
    if path == Path::new(STANDARD_INPUT) {
        return with_text_of(io::stdin().lock(), &name, &limits, read);
    }
    let file = File::open(path).map_err(|error| FileError::new(&name, error))?;
    let length = file.metadata().map_or(0, |about| about.len());
    limits.check_bytes(length).map_err(|cause| FileError::new(&name, cause))?;
    with_text_of(file, &name, &limits, read)
}

/// As [`with_text`], for what is already open.
pub fn with_text_of<T>(
    source: impl Read,
    name: &str,
    limits: &Limits,
    read: impl FnOnce(&str) -> T,
) -> Result<T, FileError> {
    let mut bytes = Vec::new();
    let mut source = source.take(limits.bytes + 1);
    source.read_to_end(&mut bytes).map_err(|error| FileError::new(name, error))?;
    limits.check_bytes(bytes.len() as u64).map_err(|cause| FileError::new(name, cause))?;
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
        let mut file = begin_replacing(path)?;
        file.write_all(bytes)?;
        let result = before(file.as_file())?;
        file.commit().map(|()| result)
    };
    write().map_err(|error| FileError::new(&path.display().to_string(), error))
}

/// Fails where a write would, and changes nothing. Long work asks this before it starts.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let trial = begin_replacing(path).and_then(AtomicWriteFile::discard);
    trial.map_err(|error| FileError::new(&path.display().to_string(), error))
}

fn begin_replacing(path: &Path) -> io::Result<AtomicWriteFile> {
    // The crate would replace a symbolic link with a plain file that has the link's mode.
    let target = real_path(path);
    match fs::symlink_metadata(&target) {
        Ok(about) if !about.is_file() => Err(io::Error::other("this is not an ordinary file")),
        Ok(about) if about.permissions().readonly() => {
            Err(io::Error::other("this file is read-only"))
        }
        _ => AtomicWriteFile::open(target),
    }
}

/// Whether `output` is the very file that `input` reads, however each is spelled or linked.
/// Standard input counts if the shell has redirected it from that file.
pub fn is_same_file(output: &Path, input: &Path) -> bool {
    // Opening a named pipe would wait for its other end.
    let open = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
    let input = if input == Path::new(STANDARD_INPUT) { Handle::stdin().ok() } else { open(input) };
    input.is_some() && input == open(output)
}

/// Refuses an output that cannot be written, or that would replace one of the `inputs`.
pub fn check_output(output: &Path, inputs: &[&Path]) -> Result<(), FileError> {
    if inputs.iter().any(|input| is_same_file(output, input)) {
        let cause = "this is the file that was read, and it would be replaced; choose another name";
        return Err(FileError::new(&output.display().to_string(), cause));
    }
    check_writable(output)
}
