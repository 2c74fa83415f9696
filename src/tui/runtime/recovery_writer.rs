//! Writes unsaved work to recovery files. While the recovery folder cannot be written, the files go
//! to a fallback folder among the system's temporary files.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};

use crate::files::recovery::{Folder, Slot};
use crate::files::{Document, FileError};
use crate::tui::session::{Work, WorkId};

pub struct RecoveryWriter {
    /// The recovery folder itself. There is none without a home folder.
    primary: Option<FolderSlots>,
    fallback: FolderSlots,
    failures: BTreeMap<WorkId, FailedWrite>,
}

/// This explorer's files in one folder.
struct FolderSlots {
    folder: Folder,
    slots: BTreeMap<WorkId, Slot>,
}

/// Work that could not be written to the primary folder.
struct FailedWrite {
    document: Document,
    cause: FileError,
    is_in_fallback: bool,
}

impl RecoveryWriter {
    /// Claims the work that earlier runs left, and returns it. The fallback goes in `temporary`.
    pub fn open(folder: Option<&Path>, temporary: &Path) -> (Self, Vec<(WorkId, Document)>) {
        let mut recovered = Vec::new();
        let mut primary = None;
        if let Some(folder) = folder {
            primary = Some(FolderSlots::open(Folder::Own(folder.to_owned()), &mut recovered));
        }
        let fallback_folder = Folder::standing_in_for(folder, temporary);
        let fallback = FolderSlots::open(fallback_folder, &mut recovered);
        (Self { primary, fallback, failures: BTreeMap::new() }, recovered)
    }

    /// Writes the work's recovery file, or removes it if `work` is `None`.
    pub fn update(&mut self, id: WorkId, work: Option<Work>) {
        self.failures.remove(&id);
        match work {
            Some(work) => self.write(id, work.document()),
            None => self.remove(id),
        }
    }

    fn write(&mut self, id: WorkId, document: Document) {
        if let Err(cause) = self.write_primary(id, &document) {
            let is_in_fallback = self.fallback.write(id, &document).is_ok();
            self.failures.insert(id, FailedWrite { document, cause, is_in_fallback });
        }
    }

    /// If this succeeds, any copy in the fallback folder is removed.
    fn write_primary(&mut self, id: WorkId, document: &Document) -> Result<(), FileError> {
        let Some(primary) = &mut self.primary else {
            return Err(FileError::new("the recovery folder", "there is no home folder"));
        };
        primary.write(id, document)?;
        self.fallback.remove(id);
        Ok(())
    }

    fn remove(&mut self, id: WorkId) {
        if let Some(primary) = &mut self.primary {
            primary.remove(id);
        }
        self.fallback.remove(id);
    }

    pub fn has_failures(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Tries each failed write again.
    pub fn retry(&mut self) {
        for (id, mut failure) in mem::take(&mut self.failures) {
            let Err(cause) = self.write_primary(id, &failure.document) else { continue };
            failure.cause = cause;
            if !failure.is_in_fallback {
                failure.is_in_fallback = self.fallback.write(id, &failure.document).is_ok();
            }
            self.failures.insert(id, failure);
        }
    }

    /// What the user must know, for as long as any write has failed.
    pub fn warning(&self) -> Option<String> {
        // Work that is in neither folder matters most, and `false` sorts first.
        let worst = self.failures.values().min_by_key(|failure| failure.is_in_fallback)?;
        let state =
            if worst.is_in_fallback { "is only in a temporary folder" } else { "cannot be kept" };
        let cause = worst.cause.cause();
        let place = match &self.primary {
            Some(primary) => format!(", in {}", primary.folder.path().display()),
            None => String::new(),
        };
        Some(format!("Save soon: unsaved work {state}. Writing failed: {cause}{place}."))
    }

    /// Retries the failed writes one last time, and returns the file that holds each piece of this
    /// work, or why there is none.
    pub fn finish(mut self, unsaved: &[WorkId]) -> Vec<Result<PathBuf, FileError>> {
        self.retry();
        unsaved.iter().filter_map(|&id| self.file_of(id)).collect()
    }

    fn file_of(&self, id: WorkId) -> Option<Result<PathBuf, FileError>> {
        let folder = match self.failures.get(&id) {
            None => self.primary.as_ref()?,
            Some(failure) if failure.is_in_fallback => &self.fallback,
            Some(failure) => return Some(Err(failure.cause.clone())),
        };
        let slot = folder.slots.get(&id)?;
        Some(Ok(slot.path.clone()))
    }
}

impl FolderSlots {
    /// Claims the work that earlier runs left in the folder, and adds it to `recovered`.
    fn open(folder: Folder, recovered: &mut Vec<(WorkId, Document)>) -> Self {
        let mut slots = BTreeMap::new();
        for (slot, document) in folder.orphans() {
            let id = WorkId::Recovered(recovered.len());
            slots.insert(id, slot);
            recovered.push((id, document));
        }
        Self { folder, slots }
    }

    fn write(&mut self, id: WorkId, document: &Document) -> Result<(), FileError> {
        let slot = self.slots.entry(id).or_insert_with(|| Slot::new(&self.folder));
        slot.write(document)
    }

    fn remove(&mut self, id: WorkId) {
        if let Some(slot) = self.slots.remove(&id) {
            slot.remove();
        }
    }
}
