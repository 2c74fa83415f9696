//! Holds this explorer's files in the recovery folder.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::files::recovery::{self, Slot};
use crate::files::{Document, FileError};
use crate::tui::session::{Work, WorkId};

pub struct Keeper {
    folder: Option<PathBuf>,
    slots: BTreeMap<WorkId, Slot>,
    /// Work that could not be written, to be tried again at the end.
    failed: BTreeMap<WorkId, Document>,
}

impl Keeper {
    /// Claims the work that earlier runs left, and returns it.
    pub fn new(folder: Option<PathBuf>) -> (Self, Vec<(WorkId, Document)>) {
        let orphans = folder.as_deref().map(recovery::orphans).unwrap_or_default();
        let each = (0..)
            .map(WorkId::Recovered)
            .zip(orphans)
            .map(|(id, (slot, document))| ((id, slot), (id, document)));
        let (slots, offered) = each.unzip();
        (Self { folder, slots, failed: BTreeMap::new() }, offered)
    }

    /// Writes the work, or with none removes it.
    pub fn keep(&mut self, id: WorkId, work: Option<Work>) -> Result<(), FileError> {
        self.failed.remove(&id);
        let Some(document) = work.map(|work| work.document()) else {
            self.slots.remove(&id).into_iter().for_each(Slot::remove);
            return Ok(());
        };
        let folder = self
            .folder
            .as_deref()
            .ok_or(FileError::new("the recovery folder", "there is no home folder"));
        let result = folder.and_then(|folder| {
            self.slots.entry(id).or_insert_with(|| Slot::new(folder)).write(&document)
        });
        result.inspect_err(|_| _ = self.failed.insert(id, document))
    }

    /// Where this work is left. What the folder would not take goes to a temporary one.
    pub fn finish(mut self, unsaved: &[WorkId]) -> Vec<Result<PathBuf, FileError>> {
        let mut place = |id: &WorkId| {
            let Some(document) = self.failed.remove(id) else {
                return self.slots.get(id).map(|slot| Ok(slot.path.clone()));
            };
            let folder = tempfile::Builder::new()
                .prefix("chainwalk-")
                .tempdir()
                .map_err(|error| FileError::new("a temporary folder", error));
            let slot = folder.map(|folder| Slot::new(&folder.keep()));
            Some(slot.and_then(|mut slot| slot.write(&document).map(|()| slot.path)))
        };
        unsaved.iter().filter_map(&mut place).collect()
    }
}
