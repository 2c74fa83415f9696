//! The recovery folder: unsaved work, kept as ordinary documents.
//!
//! An explorer holds a lock on each file that it writes or offers, and the system drops the lock
//! however the explorer ends. So an unlocked file is an orphan, and no other is ever touched.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub use self::RecoveryFile as Slot;
use super::disk::{with_text_of, write_with};
use super::document::Document;
use super::error::FileError;
use super::expect::Expect;
use super::formats::document;
use super::limits::Limits;
use super::reader::Reader;
use crate::sorting::SharedSort;

/// The most orphans that one launch offers. Each holds a file open, so older ones wait for a later
/// launch.
const MOST_OFFERED: usize = 32;
/// The name of every file of unsaved work starts with this.
const FILE_PREFIX: &str = "unsaved-";
/// The mode of a folder that only its owner can use.
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o700;

/// chainwalk's own folder, which also remembers the lessons done.
pub fn folder() -> Option<PathBuf> {
    let state = dirs::state_dir().or_else(dirs::data_local_dir)?;
    Some(state.join("chainwalk"))
}

/// Whether a file is named as unsaved work is, and so may be removed once that is dealt with.
pub fn is_slot_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FILE_PREFIX))
}

fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, OWNER_ONLY);
    builder.recursive(true).create(folder)
}

/// Creates the folder if it is missing, and lets only its owner use it.
pub fn make_private(folder: &Path) -> io::Result<()> {
    create_folder(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(OWNER_ONLY))?;
    Ok(())
}

/// A folder that holds unsaved work.
#[derive(Clone, Debug)]
pub enum Folder {
    /// chainwalk's own folder.
    Own(PathBuf),
    /// A folder among the system's temporary files, used while chainwalk's own cannot be written.
    StandIn(PathBuf),
}

impl Folder {
    /// The stand-in for the folder `own`. Its name is a hash of that path and the user, so
    /// that the next launch finds it.
    pub fn standing_in_for(own: Option<&Path>, temporary: &Path) -> Self {
        let spelling = own.unwrap_or(Path::new("")).as_os_str().as_encoded_bytes();
        // The standard hasher is not used, since it may change from one release to the next.
        let mut hash = user_id();
        for &byte in spelling {
            hash = hash.wrapping_mul(31).wrapping_add(byte.into());
        }
        Self::StandIn(temporary.join(format!("chainwalk-unsaved-{hash:08x}")))
    }

    pub fn path(&self) -> &Path {
        let (Self::Own(path) | Self::StandIn(path)) = self;
        path
    }

    /// Refuses a stand-in that is not this user's own folder. Anyone could have taken its name
    /// first, or made it a symbolic link.
    fn check_owner(&self) -> io::Result<()> {
        let Self::StandIn(path) = self else { return Ok(()) };
        let metadata = fs::symlink_metadata(path)?;
        if metadata.is_dir() && owner_id(&metadata) == user_id() {
            return Ok(());
        }
        Err(io::Error::other("the temporary folder is not this user's"))
    }

    fn prepare(&self) -> io::Result<()> {
        create_folder(self.path())?;
        self.check_owner()?;
        make_private(self.path())
    }

    /// Claims the latest work that earlier runs left, and returns it oldest first.
    pub fn orphans(&self) -> Vec<(RecoveryFile, Document)> {
        if self.check_owner().is_err() {
            return Vec::new();
        }
        let mut claimed = Vec::new();
        for path in self.files_oldest_first().into_iter().rev() {
            if claimed.len() == MOST_OFFERED {
                break;
            }
            let Some(orphan) = self.claim(path) else { continue };
            claimed.push(orphan);
        }
        claimed.reverse();
        claimed
    }

    fn files_oldest_first(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.path()) else { return Vec::new() };
        let mut paths = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            if is_slot_name(&path) && path.is_file() {
                paths.push(path);
            }
        }
        // The names hold the time at a fixed width, so they sort by age.
        paths.order_by(Ord::cmp);
        paths
    }

    /// Locks and reads a file, unless a running explorer has it or it cannot be read.
    fn claim(&self, path: PathBuf) -> Option<(RecoveryFile, Document)> {
        let file = open_to_lock(&path).ok()?;
        let outcome = try_lock(&file);
        if outcome == LockOutcome::Taken {
            return None;
        }
        // Its owner may have replaced it just now, and let go of the one that was opened here.
        if modified_time(file.metadata()) != modified_time(fs::metadata(&path)) {
            return None;
        }
        let document = read_locked(&file)?;
        let orphan = RecoveryFile { folder: self.clone(), path, lock: Some(file) };
        Some((orphan, document))
    }
}

fn modified_time(metadata: io::Result<fs::Metadata>) -> Option<SystemTime> {
    metadata.ok()?.modified().ok()
}

#[cfg(unix)]
fn user_id() -> u32 {
    rustix::process::geteuid().as_raw()
}

#[cfg(unix)]
fn owner_id(metadata: &fs::Metadata) -> u32 {
    std::os::unix::fs::MetadataExt::uid(metadata)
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

/// The outcome of trying to lock a file.
#[derive(Debug, PartialEq, Eq)]
enum LockOutcome {
    /// This explorer now holds the lock.
    Held,
    /// Another running explorer holds it.
    Taken,
    /// The file system has no locks. The work is kept and offered anyway, which matters more.
    Unavailable,
}

fn try_lock(file: &File) -> LockOutcome {
    match fs4::FileExt::try_lock(file) {
        Ok(()) => LockOutcome::Held,
        Err(fs4::TryLockError::WouldBlock) => LockOutcome::Taken,
        Err(fs4::TryLockError::Error(_)) => LockOutcome::Unavailable,
    }
}

/// Opens a file for writing if it can, since NFS locks no other. A file that cannot be written is
/// opened for reading, so that it is still offered.
fn open_to_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path).or_else(|_| File::open(path))
}

/// Reads a document through the handle that holds its lock, since Windows lets no other read it.
fn read_locked(file: &File) -> Option<Document> {
    let name = "unsaved.toml";
    let reader = Reader::new(Expect::Either, Limits::EXPLORER.for_name(name));
    let reading = with_text_of(file, name, &reader.limits, |text| reader.read(name, text)).ok()?;
    Some(reading.ok()?.document)
}

/// One file of unsaved work. It belongs to this explorer until this value is dropped.
#[derive(Debug)]
pub struct RecoveryFile {
    folder: Folder,
    pub path: PathBuf,
    /// The handle that holds the lock, once the file exists.
    lock: Option<File>,
}

impl RecoveryFile {
    /// Chooses a name from the time and the process, so that no other explorer has it. Nothing is
    /// written yet.
    pub fn new(folder: &Folder) -> Self {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let process = std::process::id();
        let path = folder.path().join(format!("{FILE_PREFIX}{time:020}-{process}.toml"));
        Self { folder: folder.clone(), path, lock: None }
    }

    pub fn write(&mut self, work: &Document) -> Result<(), FileError> {
        let fail = |cause: String| FileError::new(&self.path.display().to_string(), cause);
        let text = document::write(work).map_err(fail)?;
        self.folder.prepare().map_err(|error| fail(error.to_string()))?;
        // The new file is locked before it takes the old one's place.
        let held = write_with(&self.path, text.as_bytes(), |file| {
            let held = file.try_clone()?;
            try_lock(&held);
            Ok(held)
        })?;
        self.lock = Some(held);
        Ok(())
    }

    /// Removes the file. A failure is ignored, since the work is then only offered again.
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
        let mut file = RecoveryFile::new(folder);
        file.write(&document).unwrap();
        (file.path, document)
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
        assert!(RecoveryFile::new(&stand_in).write(&document).is_err());
    }
}
