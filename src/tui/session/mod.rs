//! The open documents, and the one rule that keeps work from being lost:
//!
//! **Any unsaved edit is in the recovery folder within 2 seconds, and leaves it only when it is
//! saved or knowingly discarded.**
//!
//! No command takes part in this. After each one, [`Session::reconcile`] compares what is unsaved
//! with what the folder holds, so every way out, a kill included, finds the work already there.

mod findings;
mod history;
mod solving;
mod tab;
mod work;
mod workbook;

use std::collections::BTreeMap;
use std::path::Path;

pub use self::findings::Findings;
pub use self::history::History;
pub use self::solving::SolverRequest;
pub use self::tab::{Pinning, PuzzleChange, Tab};
use self::work::Stamp;
pub use self::work::{Opened, Origin, Work, WorkId, summary};
pub use self::workbook::Workbook;
use crate::files::Document;
use crate::puzzle::Kind;

pub struct Session {
    /// One for each kind of puzzle, in the order of [`Kind::ALL`].
    pub tabs: [Tab; 2],
    /// The kind of the tab on show.
    pub kind: Kind,
    /// Work from earlier runs. It stays in the folder until it is restored and saved, or discarded.
    pub offered: Vec<(WorkId, Document)>,
    /// Why unsaved work is not in the folder. It stays on screen for as long as that is so.
    pub warning: Option<String>,
    /// The state of each document that the recovery folder was last given.
    kept: BTreeMap<WorkId, Stamp>,
}

/// A change to one document's file in the recovery folder.
pub struct RecoveryUpdate {
    pub id: WorkId,
    /// What the file must now hold. With no work, the file is removed.
    pub work: Option<Work>,
}

impl Session {
    /// The two tabs must be of different kinds.
    pub fn new(shown: Tab, other: Tab) -> Self {
        let kind = shown.kind();
        let tabs = match kind {
            Kind::Rings => [shown, other],
            Kind::Dominoes => [other, shown],
        };
        Self { tabs, kind, offered: Vec::new(), warning: None, kept: BTreeMap::new() }
    }

    pub fn tab(&self, kind: Kind) -> &Tab {
        &self.tabs[kind as usize]
    }

    pub fn tab_mut(&mut self, kind: Kind) -> &mut Tab {
        &mut self.tabs[kind as usize]
    }

    /// All unsaved work, whether or not it is on show, with that of the tab on show first.
    pub fn unsaved(&self) -> impl Iterator<Item = Work> + '_ {
        let on_this_tab = self.tab(self.kind).book().unsaved();
        let on_other_tab = self.tab(self.kind.other()).book().unsaved();
        on_this_tab.into_iter().chain(on_other_tab)
    }

    /// The files of the documents that have been opened or saved.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.tabs.iter().flat_map(|tab| tab.book().files())
    }

    /// Returns the updates that bring the recovery folder into line with the unsaved work, and
    /// from then on takes them as made.
    pub fn reconcile(&mut self) -> Vec<RecoveryUpdate> {
        let unsaved: Vec<Work> = self.unsaved().collect();
        let mut kept_before = std::mem::take(&mut self.kept);
        let mut updates = Vec::new();
        for work in unsaved {
            self.kept.insert(work.id, work.stamp());
            let kept_stamp = kept_before.remove(&work.id);
            if kept_stamp != Some(work.stamp()) {
                updates.push(RecoveryUpdate { id: work.id, work: Some(work) });
            }
        }
        // Whatever is left has been saved or discarded since it was kept.
        for id in kept_before.into_keys() {
            updates.push(RecoveryUpdate { id, work: None });
        }
        updates
    }

    /// Lets all unsaved work go. The user must have seen what it is, and have said that it may.
    pub fn discard_unsaved(&mut self) {
        for tab in &mut self.tabs {
            tab.change(Workbook::discard);
        }
    }
}
