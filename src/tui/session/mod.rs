//! The open documents, and the one rule that keeps work from being lost:
//!
//! **Any unsaved edit is in the recovery folder within 2 seconds, and leaves it only when it is
//! saved or knowingly discarded.**
//!
//! No command takes part in this. After each one, [`Session::reconcile`] compares what is unsaved
//! with what the folder holds, so every way out, a kill included, finds the work already there.

mod findings;
mod history;
mod tab;
mod workbook;

use std::collections::BTreeMap;
use std::path::Path;

pub use self::findings::Findings;
pub use self::history::History;
pub use self::tab::{Pinning, Tab};
use self::workbook::Stamp;
pub use self::workbook::{Opened, Origin, Work, WorkId, Workbook, summary};
use super::effect::Effect;
use crate::files::Document;
use crate::puzzle::Kind;

pub struct Session {
    pub tabs: [Tab; 2],
    /// The tab on show.
    pub kind: Kind,
    /// Work from earlier runs. It stays in the folder until it is restored and saved, or discarded.
    pub offered: Vec<(WorkId, Document)>,
    /// Why unsaved work is not in the folder. It stays on screen for as long as that is so.
    pub warning: Option<String>,
    /// What the folder has been given.
    kept: BTreeMap<WorkId, Stamp>,
}

impl Session {
    pub fn new(tabs: [Tab; 2], kind: Kind) -> Self {
        Self { tabs, kind, offered: Vec::new(), warning: None, kept: BTreeMap::new() }
    }

    /// All unsaved work, whether or not it is on show, this tab's first.
    pub fn unsaved(&self) -> impl Iterator<Item = Work> + '_ {
        [self.kind, self.kind.other()]
            .into_iter()
            .flat_map(|kind| self.tabs[kind as usize].book().unsaved())
    }

    /// The files of the documents that have been opened or saved.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.tabs.iter().flat_map(|tab| tab.book().files())
    }

    /// The effects that bring the recovery folder into line with the unsaved work.
    pub fn reconcile(&mut self) -> Vec<Effect> {
        let unsaved: Vec<Work> = self.unsaved().collect();
        let mut stale = std::mem::replace(
            &mut self.kept,
            unsaved.iter().map(|work| (work.id, work.stamp())).collect(),
        );
        let changed =
            unsaved.into_iter().filter(|work| stale.remove(&work.id) != Some(work.stamp()));
        let mut effects: Vec<Effect> =
            changed.map(|work| Effect::Keep(work.id, Some(work))).collect();
        effects.extend(stale.into_keys().map(|id| Effect::Keep(id, None)));
        effects
    }

    /// For when the user has seen what is unsaved, and has said that it may go.
    pub fn discard_unsaved(&mut self) {
        self.tabs.iter_mut().for_each(|tab| tab.change(Workbook::discard));
    }
}
