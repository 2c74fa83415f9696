//! The recovery folder: unsaved work, kept as ordinary documents.
//!
//! An explorer holds a lock on each file that it writes or offers, and the system drops the lock
//! however the explorer ends. So an unlocked file is an orphan, and no other is ever touched.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::disk::{with_text_of, write_with};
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

/// Whether a file is named as unsaved work is, and so may be removed once that is dealt with.
pub fn is_slot_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("unsaved-"))
}

fn create(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Makes the folder, for its owner's eyes only.
pub fn make_private(folder: &Path) -> io::Result<()> {
    create(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}

/// A folder that holds unsaved work.
#[derive(Clone, Debug)]
pub enum Folder {
    Own(PathBuf),
    /// Among the system's temporary files, for while chainwalk's own cannot be written.
    StandIn(PathBuf),
}

impl Folder {
    /// Its name follows from `own`, so that the next launch finds it.
    pub fn standing_in_for(own: Option<&Path>, temporary: &Path) -> Self {
        let spelling = own.unwrap_or(Path::new("")).as_os_str().as_encoded_bytes();
        // Not the standard hasher, which may change from one release to the next.
        let mix = |hash: u32, &byte: &u8| hash.wrapping_mul(31).wrapping_add(byte.into());
        let hash = spelling.iter().fold(user_id(), mix);
        Self::StandIn(temporary.join(format!("chainwalk-unsaved-{hash:08x}")))
    }

    pub fn path(&self) -> &Path {
        let (Self::Own(path) | Self::StandIn(path)) = self;
        path
    }

    /// Anyone could have made a stand-in's name first, or made it a link.
    fn check_owner(&self) -> io::Result<()> {
        let Self::StandIn(path) = self else { return Ok(()) };
        let about = fs::symlink_metadata(path)?;
        if about.is_dir() && owner_id(&about) == user_id() {
            return Ok(());
        }
        Err(io::Error::other("the temporary folder is not this user's"))
    }

    fn prepare(&self) -> io::Result<()> {
        create(self.path())?;
        self.check_owner()?;
        make_private(self.path())
    }

    /// Claims the work that earlier runs left, oldest first.
    pub fn orphans(&self) -> Vec<(Slot, Document)> {
        if self.check_owner().is_err() {
            return Vec::new();
        }
        let mut paths = Vec::new();
        for entry in fs::read_dir(self.path()).into_iter().flatten().flatten() {
            if is_slot_name(&entry.path()) && entry.path().is_file() {
                paths.push(entry.path());
            }
        }
        paths.sort();
        let latest_first = paths.into_iter().rev().filter_map(|path| self.claim(path));
        let mut found: Vec<_> = latest_first.take(MOST_OFFERED).collect();
        found.reverse();
        found
    }

    fn claim(&self, path: PathBuf) -> Option<(Slot, Document)> {
        let file = open_to_lock(&path).ok()?;
        let outcome = lock(&file);
        if outcome == Lock::Taken {
            return None;
        }
        // Its owner may have replaced it just now, and let go of the one that was opened here.
        let modified =
            |about: io::Result<fs::Metadata>| about.and_then(|about| about.modified()).ok();
        if modified(file.metadata()) != modified(fs::metadata(&path)) {
            return None;
        }
        let document = read_locked(&file)?;
        Some((Slot { folder: self.clone(), path, lock: Some(file) }, document))
    }
}

#[cfg(unix)]
fn user_id() -> u32 {
    rustix::process::geteuid().as_raw()
}

#[cfg(unix)]
fn owner_id(about: &fs::Metadata) -> u32 {
    std::os::unix::fs::MetadataExt::uid(about)
}

/// Elsewhere each user has a temporary folder of their own.
#[cfg(not(unix))]
fn user_id() -> u32 {
    0
}

#[cfg(not(unix))]
fn owner_id(_: &fs::Metadata) -> u32 {
    user_id()
}

#[derive(Debug, PartialEq, Eq)]
enum Lock {
    Held,
    /// By a running explorer.
    Taken,
    /// The file system has no locks. Keeping and offering the work matter more.
    Unavailable,
}

fn lock(file: &File) -> Lock {
    match fs4::FileExt::try_lock(file) {
        Ok(()) => Lock::Held,
        Err(fs4::TryLockError::WouldBlock) => Lock::Taken,
        Err(fs4::TryLockError::Error(_)) => Lock::Unavailable,
    }
}

/// NFS locks only a file that is open for writing. One that cannot be written is still offered.
fn open_to_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path).or_else(|_| File::open(path))
}

/// Windows lets only the handle that holds the lock read the file.
fn read_locked(file: &File) -> Option<Document> {
    let name = "unsaved.toml";
    let reader = Reader { expect: Expect::Either, limits: Limits::EXPLORER.for_name(name) };
    let reading = with_text_of(file, name, &reader.limits, |text| reader.read(name, text)).ok()?;
    Some(reading.ok()?.document)
}

/// One file of a folder, which is this explorer's for as long as this lives.
#[derive(Debug)]
pub struct Slot {
    folder: Folder,
    pub path: PathBuf,
    lock: Option<File>,
}

impl Slot {
    /// Its name holds the time and the process, so that no other explorer has it.
    pub fn new(folder: &Folder) -> Self {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let path = folder.path().join(format!("unsaved-{time:020}-{}.toml", std::process::id()));
        Self { folder: folder.clone(), path, lock: None }
    }

    pub fn write(&mut self, work: &Document) -> Result<(), FileError> {
        let fail = |cause: String| FileError::new(&self.path.display().to_string(), cause);
        let text = document::write(work).map_err(fail)?;
        self.folder.prepare().map_err(|error| fail(error.to_string()))?;
        // The new file is locked before it takes the old one's place.
        let held = write_with(&self.path, text.as_bytes(), |file| {
            let held = file.try_clone()?;
            lock(&held);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Listing;

    fn orphan_in(folder: &Folder) -> (PathBuf, Document) {
        let document = Document::of([Listing::of_tiles(vec![[1, 2]])]);
        let mut slot = Slot::new(folder);
        slot.write(&document).unwrap();
        (slot.path, document)
    }

    #[test]
    fn an_orphan_is_locked_and_read_through_one_handle_that_can_write() {
        let home = tempfile::tempdir().unwrap();
        let (path, document) = orphan_in(&Folder::Own(home.path().to_owned()));
        let file = open_to_lock(&path).unwrap();
        // As on Windows, no second handle can reach it now.
        fs::remove_file(&path).unwrap();
        assert_eq!(read_locked(&file), Some(document));
        assert!(file.set_len(0).is_ok(), "NFS would refuse to lock it");
    }

    #[cfg(unix)]
    #[test]
    fn a_stand_in_that_is_a_link_is_neither_written_nor_read() {
        let home = tempfile::tempdir().unwrap();
        let elsewhere = Folder::Own(home.path().join("elsewhere"));
        let (_, document) = orphan_in(&elsewhere);
        let stand_in = Folder::standing_in_for(None, home.path());
        std::os::unix::fs::symlink(elsewhere.path(), stand_in.path()).unwrap();
        assert!(stand_in.orphans().is_empty());
        assert!(Slot::new(&stand_in).write(&document).is_err());
    }
}
