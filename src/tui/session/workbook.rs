//! One tab's documents: the undo history across them, and which of them are unsaved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::history::History;
use super::work::{Opened, Origin, Stamp, Work, WorkId};
use crate::dominoes::TileKind;
use crate::files::saving::Seen;
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::search::Direction;
use crate::vocabulary::Vocabulary;

pub struct Workbook {
    /// A record of every document that has been opened, whether or not it is on show.
    records: BTreeMap<WorkId, DocumentRecord>,
    history: History<Work>,
    last_stamp: Stamp,
    /// The words that the user has asked for. Until then, each document starts in its own.
    chosen_vocabulary: Option<Vocabulary>,
}

/// What is known of one document. It lies outside the history, since undo cannot undo a save.
struct DocumentRecord {
    origin: Origin,
    /// The words that all its states are shown in.
    vocabulary: Vocabulary,
    /// The state that is safe elsewhere, if one is.
    stored: Option<Stamp>,
    /// The state that it was last left in, unless it was discarded.
    latest: Option<Work>,
}

impl DocumentRecord {
    fn new(origin: Origin, work: &Work) -> Self {
        let stored = match origin {
            Origin::Pasted | Origin::Restored(_) => None,
            _ => Some(work.stamp()),
        };
        Self { origin, vocabulary: work.vocabulary(), stored, latest: Some(work.clone()) }
    }

    fn unsaved(&self) -> Option<&Work> {
        self.latest.as_ref().filter(|work| self.stored != Some(work.stamp()))
    }
}

impl Workbook {
    pub fn new(opened: Opened) -> Self {
        let id = WorkId::Opened(opened.document.cases[0].listing.kind, 0);
        let work = Work::new(id, Stamp::FIRST, opened.document, &opened.origin);
        let record = DocumentRecord::new(opened.origin, &work);
        let mut records = BTreeMap::new();
        records.insert(id, record);
        Self {
            records,
            history: History::new(work),
            last_stamp: Stamp::FIRST,
            chosen_vocabulary: None,
        }
    }

    /// The state on show.
    pub fn now(&self) -> &Work {
        self.history.now()
    }

    pub fn origin(&self) -> &Origin {
        &self.records[&self.now().id].origin
    }

    /// The file of the document on show, and how it was when it was last read or written here.
    pub fn file(&self) -> Option<(&Path, &Seen)> {
        self.origin().file()
    }

    /// The files of all its documents, on show or not.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.records.values().filter_map(|record| record.origin.file()).map(|(path, _)| path)
    }

    /// Whether the workbook still shows exactly what it started with.
    pub fn is_as_launched(&self) -> bool {
        self.now().stamp() == Stamp::FIRST
    }

    /// The unsaved documents: the one on show first, then those that opening another has hidden.
    pub fn unsaved(&self) -> Vec<Work> {
        let mut unsaved = Vec::new();
        for work in self.records.values().filter_map(DocumentRecord::unsaved) {
            if work.id == self.now().id {
                unsaved.insert(0, work.clone());
            } else {
                unsaved.push(work.clone());
            }
        }
        unsaved
    }

    /// Whether the document on show is unsaved.
    pub fn is_unsaved(&self) -> bool {
        self.records[&self.now().id].unsaved().is_some()
    }

    /// Whether an undo would stay within the document on show.
    pub fn has_edit_to_undo(&self) -> bool {
        self.history.past().last().is_some_and(|earlier| earlier.id == self.now().id)
    }

    /// Shows the case with this index. That is not a step that can be undone.
    pub fn go_to(&mut self, index: usize) {
        self.history.now_mut().go_to(index);
    }

    /// Puts a state on show, as a step that can be undone.
    pub fn show(&mut self, work: Work) {
        self.history.push(work);
        self.put_in_words();
        self.record_latest();
    }

    /// Replaces the case on show and its picture. If neither differs, there is nothing to undo.
    pub fn set_case(&mut self, case: Case, places: Vec<Point>) {
        let is_edited = case != *self.now().case();
        let is_moved = places != self.now().places();
        if !is_edited && !is_moved {
            return;
        }

        let mut next = self.now().clone();
        next.set_places(places);
        if is_edited {
            next.set_case(case, self.fresh_stamp());
        }
        self.show(next);
    }

    pub fn set_goal(&mut self, goal: Goal) {
        let mut next = self.now().clone();
        next.set_goal(goal, self.fresh_stamp());
        self.show(next);
    }

    /// Like the goal, the kind of tile is set for every case of the document.
    pub fn set_tile_kind(&mut self, tile_kind: TileKind) {
        let mut next = self.now().clone();
        next.set_tile_kind(tile_kind, self.fresh_stamp());
        self.show(next);
    }

    pub fn chosen_vocabulary(&self) -> Option<Vocabulary> {
        self.chosen_vocabulary
    }

    /// Shows this document in these words, and also every other but a lesson's page, now and
    /// later. That is not a step that can be undone.
    pub fn choose_vocabulary(&mut self, vocabulary: Vocabulary) {
        self.chosen_vocabulary = Some(vocabulary);
        let shown = self.now().id;
        for (&id, record) in &mut self.records {
            if id == shown || record.origin != Origin::Lesson {
                record.vocabulary = vocabulary;
            }
        }
        self.put_in_words();
    }

    /// Puts the state on show in its document's words, which may have changed since it was left.
    fn put_in_words(&mut self) {
        let vocabulary = self.records[&self.now().id].vocabulary;
        self.history.now_mut().set_vocabulary(vocabulary);
    }

    pub fn open(&mut self, opened: Opened) {
        let id = match opened.origin {
            Origin::Restored(id) => id,
            _ => WorkId::Opened(self.now().case().listing.kind, self.records.len()),
        };
        let mut work = Work::new(id, self.fresh_stamp(), opened.document, &opened.origin);
        if let Some(chosen) = self.chosen_vocabulary
            && opened.origin != Origin::Lesson
        {
            work.set_vocabulary(chosen);
        }
        self.records.insert(id, DocumentRecord::new(opened.origin, &work));
        self.show(work);
    }

    /// Undoes or redoes one step.
    pub fn travel(&mut self, direction: Direction) -> Result<(), String> {
        let left_id = self.now().id;
        let was_pasted = *self.origin() == Origin::Pasted;
        match direction {
            Direction::Back => self.history.undo()?,
            Direction::Forward => self.history.redo()?,
        }
        self.put_in_words();

        // Undoing the paste itself is knowingly discarding it.
        if was_pasted && !self.has_reached(left_id) {
            self.discard_document(left_id);
        }
        self.record_latest();
        Ok(())
    }

    pub fn mark_saved(&mut self, path: PathBuf, seen: Seen) {
        self.record_latest();
        let stamp = self.now().stamp();
        if let Some(record) = self.shown_record() {
            record.origin = Origin::Saved(path, seen);
            record.stored = Some(stamp);
        }
    }

    /// Makes the document on show unsaved, because something else has been saved over its file.
    pub fn mark_overwritten(&mut self) {
        self.record_latest();
        if let Some(record) = self.shown_record() {
            record.stored = None;
        }
    }

    /// Lets the unsaved work of every document go.
    pub(super) fn discard(&mut self) {
        for record in self.records.values_mut() {
            record.latest = None;
        }
    }

    /// Lets the document on show go, because the user knowingly leaves it behind.
    pub fn discard_shown(&mut self) {
        self.discard_document(self.now().id);
    }

    fn discard_document(&mut self, id: WorkId) {
        if let Some(record) = self.records.get_mut(&id) {
            record.latest = None;
        }
    }

    /// Whether a document is on show, or was at some step that has not been undone.
    fn has_reached(&self, id: WorkId) -> bool {
        self.now().id == id || self.history.past().any(|work| work.id == id)
    }

    /// Notes the state on show as its document's latest.
    fn record_latest(&mut self) {
        let work = self.now().clone();
        if let Some(record) = self.shown_record() {
            record.latest = Some(work);
        }
    }

    fn shown_record(&mut self) -> Option<&mut DocumentRecord> {
        self.records.get_mut(&self.history.now().id)
    }

    fn fresh_stamp(&mut self) -> Stamp {
        self.last_stamp = self.last_stamp.next();
        self.last_stamp
    }
}
