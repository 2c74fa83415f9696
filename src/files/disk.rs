//! Reading and writing whole files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::error::FileError;
use super::limits::Limits;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";
/// The system gives up on a loop of symbolic links at about this length too.
const LONGEST_LINK_CHAIN: usize = 40;

/// What messages call the input at this path.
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
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    limits.check_bytes(length).map_err(|cause| FileError::new(&name, cause))?;
    with_text_of(file, &name, &limits, read)
}

/// As [`with_text`], for a source that is already open.
pub fn with_text_of<T>(
    source: impl Read,
    name: &str,
    limits: &Limits,
    read: impl FnOnce(&str) -> T,
) -> Result<T, FileError> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to show that the input is too large.
    let mut source = source.take(limits.bytes + 1);
    source.read_to_end(&mut bytes).map_err(|error| FileError::new(name, error))?;
    limits.check_bytes(bytes.len() as u64).map_err(|cause| FileError::new(name, cause))?;
    // A byte-order mark switches the decoder to UTF-16.
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);
    Ok(read(&text))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub name: PathBuf,
    pub is_folder: bool,
}

/// The entries of a folder that can be read: its folders first, then its files, each by name.
pub fn list(folder: &Path) -> Vec<FolderEntry> {
    // Joining turns an empty path into the current folder.
    let Ok(found) = fs::read_dir(Path::new(".").join(folder)) else { return Vec::new() };
    let mut entries = Vec::new();
    for entry in found.flatten() {
        let is_folder = entry.path().is_dir();
        entries.push(FolderEntry { name: entry.file_name().into(), is_folder });
    }
    entries.sort_by_cached_key(|entry| {
        (!entry.is_folder, entry.name.to_string_lossy().to_lowercase())
    });
    entries
}

/// The file that a path leads to through any symbolic links, whether or not it exists yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 1..LONGEST_LINK_CHAIN {
        let Some(target) = link_target(&path) else { break };
        path = target;
    }
    fs::canonicalize(&path).unwrap_or(path)
}

/// Where a path points, if it is a symbolic link.
fn link_target(path: &Path) -> Option<PathBuf> {
    let folder = path.parent()?;
    let target = fs::read_link(path).ok()?;
    Some(folder.join(target))
}

/// Replaces a file whole or not at all.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, bytes, |_| Ok(()))
}

/// As [`write_atomically`], but hands the new file to `before_commit` before it takes the old
/// one's place, and returns what that gave.
pub fn write_with<T>(
    path: &Path,
    bytes: &[u8],
    before_commit: impl FnOnce(&File) -> io::Result<T>,
) -> Result<T, FileError> {
    let fail = |error: io::Error| FileError::new(&path.display().to_string(), error);
    let target = replaceable_file(path).map_err(fail)?;
    let draft = write_draft(&target, bytes).map_err(fail)?;
    let result = before_commit(draft.as_file()).map_err(fail)?;
    draft.persist(&target).map_err(|failure| fail(failure.error))?;
    sync_folder_of(&target).map_err(fail)?;
    Ok(result)
}

/// Replaces several files. None takes its place until all are on the disk, so a full disk leaves
/// the old ones as they were.
pub fn write_together(paths: &[PathBuf], contents: &[Vec<u8>]) -> Result<(), FileError> {
    let fail = |path: &Path, error: io::Error| FileError::new(&path.display().to_string(), error);
    let mut drafts = Vec::new();
    for (path, bytes) in paths.iter().zip(contents) {
        let draft = write_draft(&real_path(path), bytes).map_err(|error| fail(path, error))?;
        // This closes the draft, so hundreds can wait at once.
        drafts.push(draft.into_temp_path());
    }
    for (path, draft) in paths.iter().zip(drafts) {
        draft.persist(real_path(path)).map_err(|failure| fail(path, failure.error))?;
    }
    Ok(())
}

/// Fails where a write would, and changes nothing. Long work asks this before it starts.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let trial = replaceable_file(path).and_then(|target| create_draft(&target)?.close());
    trial.map_err(|error| FileError::new(&path.display().to_string(), error))
}

/// The file that a write to `path` replaces. A symbolic link stays, and its target is replaced.
fn replaceable_file(path: &Path) -> io::Result<PathBuf> {
    let target = real_path(path);
    if let Ok(metadata) = fs::symlink_metadata(&target) {
        if !metadata.is_file() {
            return Err(io::Error::other("this is not an ordinary file"));
        }
        if metadata.permissions().readonly() {
            return Err(io::Error::other("this file is read-only"));
        }
    }
    // A slash after the file's name is dropped.
    Ok(target.components().collect())
}

fn write_draft(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let draft = create_draft(target)?;
    // The draft's own `write_all` would put its hidden name in an error.
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// A hidden file beside `target`, with its owner and permissions. It goes if it is dropped.
fn create_draft(target: &Path) -> io::Result<NamedTempFile> {
    let mut prefix = OsString::from(".");
    prefix.push(target.file_name().ok_or(io::ErrorKind::IsADirectory)?);
    prefix.push(".");
    // The crate's own way to create it would make it private to its owner.
    let draft = tempfile::Builder::new()
        .prefix(&prefix)
        .make_in(folder_of(target), |path| File::create_new(path))?;

    let Ok(replaced) = fs::metadata(target) else { return Ok(draft) };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away. Anyone else becomes its owner.
        _ = fchown(draft.as_file(), Some(replaced.uid()), Some(replaced.gid()));
    }
    draft.as_file().set_permissions(replaced.permissions())?;
    Ok(draft)
}

/// Makes a file's new name outlast a power cut. Only Unix can open a folder for that.
fn sync_folder_of(file: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder_of(file))?.sync_all()?;
    }
    Ok(())
}

fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// Whether `output` is the very file that `input` reads, however each is spelled or linked.
/// Standard input counts if the shell has redirected it from that file.
pub fn is_same_file(output: &Path, input: &Path) -> bool {
    let input_handle = if input == Path::new(STANDARD_INPUT) {
        Handle::stdin().ok()
    } else {
        ordinary_file_handle(input)
    };
    input_handle.is_some() && input_handle == ordinary_file_handle(output)
}

/// Opens nothing but an ordinary file, since opening a named pipe would wait for its other end.
fn ordinary_file_handle(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

/// Refuses an output that cannot be written, or that would replace one of the `inputs`.
pub fn check_output(output: &Path, inputs: &[&Path]) -> Result<(), FileError> {
    if inputs.iter().any(|input| is_same_file(output, input)) {
        let cause = "this is the file that was read, and it would be replaced; choose another name";
        return Err(FileError::new(&output.display().to_string(), cause));
    }
    check_writable(output)
}
