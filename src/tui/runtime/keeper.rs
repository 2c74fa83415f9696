//! Holds this explorer's files in the recovery folder, or in its stand-in while that fails.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::files::recovery::{Folder, Slot};
use crate::files::{Document, FileError};
use crate::tui::session::{Work, WorkId};

pub struct Keeper {
    /// There is none without a home folder.
    own: Option<Store>,
    stand_in: Store,
    failures: BTreeMap<WorkId, FailedWrite>,
}

/// This explorer's files in one folder.
struct Store {
    folder: Folder,
    slots: BTreeMap<WorkId, Slot>,
}

/// Work that the recovery folder would not take.
struct FailedWrite {
    document: Document,
    cause: FileError,
    is_in_stand_in: bool,
}

impl Store {
    /// Claims the work that earlier runs left in the folder, and adds it to `offered`.
    fn open(folder: Folder, offered: &mut Vec<(WorkId, Document)>) -> Self {
        let mut slots = BTreeMap::new();
        for (slot, document) in folder.orphans() {
            let id = WorkId::Recovered(offered.len());
            slots.insert(id, slot);
            offered.push((id, document));
        }
        Self { folder, slots }
    }

    fn write(&mut self, id: WorkId, document: &Document) -> Result<(), FileError> {
        self.slots.entry(id).or_insert_with(|| Slot::new(&self.folder)).write(document)
    }

    fn remove(&mut self, id: WorkId) {
        if let Some(slot) = self.slots.remove(&id) {
            slot.remove();
        }
    }

    fn path(&self, id: WorkId) -> Option<PathBuf> {
        Some(self.slots.get(&id)?.path.clone())
    }
}

impl Keeper {
    /// Claims the work that earlier runs left, and returns it. The stand-in goes in `temporary`.
    pub fn new(folder: Option<&Path>, temporary: &Path) -> (Self, Vec<(WorkId, Document)>) {
        let mut offered = Vec::new();
        let own = folder.map(|folder| Store::open(Folder::Own(folder.to_owned()), &mut offered));
        let stand_in = Store::open(Folder::standing_in_for(folder, temporary), &mut offered);
        (Self { own, stand_in, failures: BTreeMap::new() }, offered)
    }

    /// Writes the work, or with none removes it.
    pub fn keep(&mut self, id: WorkId, work: Option<Work>) {
        self.failures.remove(&id);
        let Some(work) = work else {
            for store in self.own.iter_mut().chain([&mut self.stand_in]) {
                store.remove(id);
            }
            return;
        };
        let document = work.document();
        if let Err(cause) = self.write_own(id, &document) {
            let is_in_stand_in = self.stand_in.write(id, &document).is_ok();
            self.failures.insert(id, FailedWrite { document, cause, is_in_stand_in });
        }
    }

    fn write_own(&mut self, id: WorkId, document: &Document) -> Result<(), FileError> {
        let no_home = || FileError::new("the recovery folder", "there is no home folder");
        self.own.as_mut().ok_or_else(no_home)?.write(id, document)?;
        self.stand_in.remove(id);
        Ok(())
    }

    pub fn has_failures(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Tries each failed write again.
    pub fn retry(&mut self) {
        for (id, mut failure) in std::mem::take(&mut self.failures) {
            let Err(cause) = self.write_own(id, &failure.document) else { continue };
            failure.cause = cause;
            if !failure.is_in_stand_in {
                failure.is_in_stand_in = self.stand_in.write(id, &failure.document).is_ok();
            }
            self.failures.insert(id, failure);
        }
    }

    /// What the user must know, for as long as any write has failed.
    pub fn warning(&self) -> Option<String> {
        let worst = self.failures.values().min_by_key(|failure| failure.is_in_stand_in)?;
        let state =
            if worst.is_in_stand_in { "is only in a temporary folder" } else { "cannot be kept" };
        let cause = worst.cause.cause();
        let place = match &self.own {
            Some(own) => format!(", in {}", own.folder.path().display()),
            None => String::new(),
        };
        Some(format!("Save soon: unsaved work {state}. Writing failed: {cause}{place}."))
    }

    /// Where each piece of this work is left, after one last try.
    pub fn finish(mut self, unsaved: &[WorkId]) -> Vec<Result<PathBuf, FileError>> {
        self.retry();
        let place = |&id: &WorkId| match self.failures.get(&id) {
            None => self.own.as_ref()?.path(id).map(Ok),
            Some(failure) if failure.is_in_stand_in => self.stand_in.path(id).map(Ok),
            Some(failure) => Some(Err(failure.cause.clone())),
        };
        unsaved.iter().filter_map(place).collect()
    }
}
