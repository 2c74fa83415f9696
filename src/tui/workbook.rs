//! One tab's document: its cases, its undo history, and whether it is saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::History;
use crate::files::examples::Example;
use crate::files::{Case, Document};
use crate::goal::Goal;
use crate::search::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Example(Example),
    /// Opened from here. The first save still asks where to write.
    Opened(PathBuf),
    Saved(PathBuf),
    /// Piped in, so whoever piped it still has it.
    Piped,
    /// Pasted or restored: it is unsaved from the start.
    Unsaved,
}

/// Tells one state of a document from every other in the same workbook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stamp(u64);

/// A document that was opened. Undo moves between these, but never changes what is on disk.
struct Source {
    document: Document,
    origin: Origin,
    stored: Stamp,
}

/// Holds only the cases that changed, so that a snapshot of a long file stays small.
#[derive(Clone)]
struct Snapshot {
    source: usize,
    stamp: Stamp,
    goal: Goal,
    edited: BTreeMap<usize, Arc<Case>>,
    index: usize,
}

pub struct Workbook {
    sources: Vec<Source>,
    history: History<Snapshot>,
    stamps: u64,
}

impl Snapshot {
    fn of(document: &Document, source: usize, stamp: Stamp) -> Self {
        Self { source, stamp, goal: document.goal, edited: BTreeMap::new(), index: 0 }
    }
}

impl Workbook {
    /// Every document given to a workbook must have a case.
    pub fn new(document: Document, origin: Origin) -> Self {
        let history = History::new(Snapshot::of(&document, 0, Stamp(0)));
        Self { sources: vec![Source { document, origin, stored: Stamp(0) }], history, stamps: 0 }
    }

    fn now(&self) -> &Snapshot {
        self.history.now()
    }

    fn source(&self) -> &Source {
        &self.sources[self.now().source]
    }

    fn case_at(&self, index: usize) -> &Case {
        self.now().edited.get(&index).map_or(&self.source().document.cases[index], |case| case)
    }

    /// An example's own note no longer holds once its puzzle or goal has changed.
    fn note_at(&self, index: usize) -> &str {
        let Source { document, origin, .. } = self.source();
        let (case, original) = (self.case_at(index), &document.cases[index]);
        let changed = case.puzzle != original.puzzle || self.goal() != document.goal;
        let outdated =
            matches!(origin, Origin::Example(_)) && changed && case.note == original.note;
        if outdated { "" } else { &case.note }
    }

    pub fn case(&self) -> &Case {
        self.case_at(self.index())
    }

    pub fn note(&self) -> &str {
        self.note_at(self.index())
    }

    pub fn goal(&self) -> Goal {
        self.now().goal
    }

    pub fn index(&self) -> usize {
        self.now().index
    }

    pub fn cases(&self) -> usize {
        self.source().document.cases.len()
    }

    pub fn origin(&self) -> &Origin {
        &self.source().origin
    }

    pub fn path(&self) -> Option<&Path> {
        match self.origin() {
            Origin::Opened(path) | Origin::Saved(path) => Some(path),
            _ => None,
        }
    }

    /// Whether the workbook still shows exactly what it started with.
    pub fn is_as_launched(&self) -> bool {
        self.now().stamp == Stamp(0)
    }

    pub fn is_unsaved(&self) -> bool {
        self.source().stored != self.now().stamp || *self.origin() == Origin::Unsaved
    }

    pub fn document(&self) -> Document {
        let case =
            |index| Case { note: self.note_at(index).to_owned(), ..self.case_at(index).clone() };
        Document { goal: self.goal(), cases: (0..self.cases()).map(case).collect() }
    }

    pub fn go_to(&mut self, index: usize) {
        self.history.now_mut().index = index.min(self.cases() - 1);
    }

    fn fresh_stamp(&mut self) -> Stamp {
        self.stamps += 1;
        Stamp(self.stamps)
    }

    fn change(&mut self, change: impl FnOnce(&mut Snapshot)) {
        let mut next = Snapshot { stamp: self.fresh_stamp(), ..self.now().clone() };
        change(&mut next);
        self.history.push(next);
    }

    pub fn set_case(&mut self, case: Case) {
        if case != *self.case() {
            self.change(|next| drop(next.edited.insert(next.index, Arc::new(case))));
        }
    }

    pub fn set_goal(&mut self, goal: Goal) {
        self.change(|next| next.goal = goal);
    }

    pub fn open(&mut self, document: Document, origin: Origin) {
        let stored = self.fresh_stamp();
        self.history.push(Snapshot::of(&document, self.sources.len(), stored));
        self.sources.push(Source { document, origin, stored });
    }

    pub fn mark_saved(&mut self, path: PathBuf) {
        // Saving ends an example's status, so its outdated notes must go for good first.
        let outdated =
            (0..self.cases()).filter(|&index| self.note_at(index) != self.case_at(index).note);
        let cleaned: Vec<_> = outdated
            .map(|index| {
                (index, Arc::new(Case { note: String::new(), ..self.case_at(index).clone() }))
            })
            .collect();
        self.history.now_mut().edited.extend(cleaned);
        let &Snapshot { source, stamp, .. } = self.now();
        self.sources[source].origin = Origin::Saved(path);
        self.sources[source].stored = stamp;
    }

    pub fn travel(&mut self, direction: Direction) -> Result<(), String> {
        match direction {
            Direction::Back => self.history.undo(),
            Direction::Forward => self.history.redo(),
        }
    }
}
