//! The recovery folder: unsaved work, kept as ordinary documents.
//!
//! An explorer holds a lock on each file that it writes or offers, and the system drops the lock
//! however the explorer ends. So an unlocked file is an orphan, and no other is ever touched.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::disk::write_with;
use super::document::Document;
use super::error::FileError;
use super::forms::document;
use super::limits::Limits;
use super::reader::{Expect, Reader};

/// Older orphans wait for a later launch, since each one offered holds a file open.
const MOST_OFFERED: usize = 32;

/// chainwalk's own folder, which also remembers the lessons done.
pub fn folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("chainwalk"))
}

/// Makes the folder, for its owner's eyes only.
pub fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}

fn lock(file: &File) -> io::Result<()> {
    fs4::FileExt::try_lock(file).map_err(io::Error::other)
}

/// One file of the folder, which is this explorer's for as long as this lives.
#[derive(Debug)]
pub struct Slot {
    pub path: PathBuf,
    lock: Option<File>,
}

impl Slot {
    /// Its name holds the time and the process, so that no other explorer has it.
    pub fn new(folder: &Path) -> Self {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        Self {
            path: folder.join(format!("unsaved-{time:020}-{}.toml", std::process::id())),
            lock: None,
        }
    }

    pub fn write(&mut self, work: &Document) -> Result<(), FileError> {
        let fail = |cause: String| FileError::new(&self.path.display().to_string(), cause);
        let text = document::write(work).map_err(fail)?;
        self.path.parent().map_or(Ok(()), make_private).map_err(|error| fail(error.to_string()))?;
        // The new file is locked before it takes the old one's place.
        let held = write_with(&self.path, text.as_bytes(), |file| {
            let held = file.try_clone()?;
            // Where the file system has no locks, keeping the work matters more.
            let _ = lock(&held);
            Ok(held)
        })?;
        self.lock = Some(held);
        Ok(())
    }

    /// A file that cannot be removed is only offered again.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Claims the work that earlier runs left, oldest first.
pub fn orphans(folder: &Path) -> Vec<(Slot, Document)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let unsaved =
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("unsaved-"));
    let mut paths: Vec<PathBuf> =
        unsaved.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    let claim = |path: PathBuf| {
        let file = File::open(&path).ok()?;
        lock(&file).ok()?;
        // Its owner may have replaced it just now, and let go of the one that was opened here.
        let modified =
            |about: io::Result<fs::Metadata>| about.and_then(|about| about.modified()).ok();
        (modified(file.metadata()) == modified(fs::metadata(&path))).then_some(())?;
        let reading =
            Reader { expect: Expect::Either, limits: Limits::EXPLORER }.open(&path).ok()?;
        Some((Slot { path, lock: Some(file) }, reading.document))
    };
    let mut found: Vec<_> = paths.into_iter().rev().filter_map(claim).take(MOST_OFFERED).collect();
    found.reverse();
    found
}
