//! One tab's documents: their cases, the undo history across them, and which are unsaved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::History;
use crate::figure::layout;
use crate::files::examples::Example;
use crate::files::saving::Seen;
use crate::files::{Case, Document, Point};
use crate::goal::Goal;
use crate::puzzle::{Kind, Puzzle};
use crate::search::Direction;
use crate::words::{count, excerpt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Example(Example),
    /// Opened from here. Unless that is a document, the first save still asks where to write.
    Opened(PathBuf, Seen),
    Saved(PathBuf, Seen),
    /// Piped in, generated, or a page of a lesson: nobody has worked on it yet.
    Given,
    /// Unsaved from the start. Undoing the paste discards it.
    Pasted,
    /// Unsaved from the start, and already in the recovery folder.
    Restored(WorkId),
}

/// A document that has a case, and where it came from.
#[derive(Clone, Debug)]
pub struct Opened {
    pub document: Document,
    pub origin: Origin,
}

/// One opened document, and so one file of the recovery folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorkId {
    Opened(Kind, usize),
    Recovered(usize),
}

/// Tells one state of a document from every other in the same workbook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(u64);

/// A state of a document. It holds only the cases that changed, so it is cheap for a long file.
#[derive(Clone)]
pub struct Work {
    pub id: WorkId,
    stamp: Stamp,
    base: Arc<Document>,
    is_example: bool,
    goal: Goal,
    edited: BTreeMap<usize, Arc<Case>>,
    index: usize,
    /// Where the case on show is drawn, so that undo brings its picture back too.
    places: Arc<[Point]>,
}

struct Source {
    origin: Origin,
    /// The state that is safe elsewhere, if one is.
    stored: Option<Stamp>,
    /// The state that it was last left in, unless it was discarded.
    latest: Option<Work>,
}

pub struct Workbook {
    sources: BTreeMap<WorkId, Source>,
    history: History<Work>,
    stamps: u64,
}

impl Origin {
    fn file(&self) -> Option<(&Path, &Seen)> {
        match self {
            Self::Opened(path, seen) | Self::Saved(path, seen) => Some((path, seen)),
            _ => None,
        }
    }
}

impl Work {
    fn new(id: WorkId, stamp: Stamp, Opened { document, origin }: Opened) -> (Self, Source) {
        let (goal, places) = (document.goal, layout::places(&document.cases[0]).into());
        let is_example = matches!(origin, Origin::Example(_));
        let work = Self {
            id,
            stamp,
            base: Arc::new(document),
            is_example,
            goal,
            edited: BTreeMap::new(),
            index: 0,
            places,
        };
        let stored = (!matches!(origin, Origin::Pasted | Origin::Restored(_))).then_some(stamp);
        (work.clone(), Source { origin, stored, latest: Some(work) })
    }

    pub(super) fn stamp(&self) -> Stamp {
        self.stamp
    }

    fn case_at(&self, index: usize) -> &Case {
        self.edited.get(&index).map_or(&self.base.cases[index], |case| case)
    }

    /// An example's own note no longer holds once its puzzle or goal has changed.
    fn note_at(&self, index: usize) -> &str {
        let (case, original) = (self.case_at(index), &self.base.cases[index]);
        let is_outdated = || {
            (case.listing != original.listing || self.goal != self.base.goal)
                && case.note == original.note
        };
        if self.is_example && is_outdated() { "" } else { &case.note }
    }

    pub fn case(&self) -> &Case {
        self.case_at(self.index)
    }

    pub fn note(&self) -> &str {
        self.note_at(self.index)
    }

    /// Whether a title or note was written by a user, and did not come with an example.
    pub fn is_users(&self, text: &str) -> bool {
        let is_own = |case: &Case| [&case.title, &case.note].iter().any(|own| *own == text);
        !(text.is_empty() || self.is_example && self.base.cases.iter().any(is_own))
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The case on show, with its rules.
    pub fn puzzle(&self) -> Puzzle {
        self.case().listing.puzzle(self.goal)
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn cases(&self) -> usize {
        self.base.cases.len()
    }

    /// One for each ring or used face of the case on show.
    pub fn places(&self) -> &[Point] {
        &self.places
    }

    /// The case on show, as it was opened.
    pub fn original(&self) -> &Case {
        &self.base.cases[self.index]
    }

    pub fn document(&self) -> Document {
        let case =
            |index| Case { note: self.note_at(index).to_owned(), ..self.case_at(index).clone() };
        Document { goal: self.goal, cases: (0..self.cases()).map(case).collect() }
    }

    pub fn summary(&self) -> String {
        summary(self.case(), self.cases())
    }
}

/// `6 rings ("Two triangles")`, to tell one piece of work from another.
pub fn summary(case: &Case, cases: usize) -> String {
    let size = if cases > 1 {
        format!("{} of {}", count(cases, "case"), case.listing.kind)
    } else {
        case.listing.summary()
    };
    if case.title.is_empty() { size } else { format!("{size} (\"{}\")", excerpt(&case.title)) }
}

impl Workbook {
    pub fn new(opened: Opened) -> Self {
        let id = WorkId::Opened(opened.document.cases[0].listing.kind, 0);
        let (work, source) = Work::new(id, Stamp(0), opened);
        Self { sources: BTreeMap::from([(id, source)]), history: History::new(work), stamps: 0 }
    }

    pub fn now(&self) -> &Work {
        self.history.now()
    }

    pub fn origin(&self) -> &Origin {
        &self.sources[&self.now().id].origin
    }

    /// Its file, and how that was when it was last read or written here.
    pub fn file(&self) -> Option<(&Path, &Seen)> {
        self.origin().file()
    }

    /// The files of all its documents, on show or not.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.values().filter_map(|source| source.origin.file()).map(|(path, _)| path)
    }

    /// Whether the workbook still shows exactly what it started with.
    pub fn is_as_launched(&self) -> bool {
        self.now().stamp == Stamp(0)
    }

    /// The document on show first, and then those that opening another has hidden.
    pub fn unsaved(&self) -> Vec<Work> {
        let mut unsaved: Vec<Work> = self
            .sources
            .values()
            .filter_map(|source| {
                source.latest.clone().filter(|work| source.stored != Some(work.stamp))
            })
            .collect();
        unsaved.sort_by_key(|work| work.id != self.now().id);
        unsaved
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved().first().is_some_and(|work| work.id == self.now().id)
    }

    /// Notes the state on show as its document's latest, and changes that document's record.
    fn record(&mut self, change: impl FnOnce(&mut Source)) {
        let work = self.now().clone();
        if let Some(source) = self.sources.get_mut(&work.id) {
            source.latest = Some(work);
            change(source);
        }
    }

    pub fn go_to(&mut self, index: usize) {
        let work = self.history.now_mut();
        if std::mem::replace(&mut work.index, index) != index {
            work.places = layout::places(work.case()).into();
        }
    }

    fn fresh_stamp(&mut self) -> Stamp {
        self.stamps += 1;
        Stamp(self.stamps)
    }

    /// Puts a state on show, as a step that can be undone.
    pub fn show(&mut self, work: Work) {
        self.history.push(work);
        self.record(|_| {});
    }

    pub fn set_case(&mut self, case: Case, places: Vec<Point>) {
        let mut next = Work { places: places.into(), ..self.now().clone() };
        if case != *next.case() {
            next.stamp = self.fresh_stamp();
            next.edited.insert(next.index, Arc::new(case));
        }
        if (next.stamp, &next.places) != (self.now().stamp, &self.now().places) {
            self.show(next);
        }
    }

    pub fn set_goal(&mut self, goal: Goal) {
        let next = Work { goal, stamp: self.fresh_stamp(), ..self.now().clone() };
        self.show(next);
    }

    pub fn open(&mut self, opened: Opened) {
        let id = match opened.origin {
            Origin::Restored(id) => id,
            _ => WorkId::Opened(self.now().case().listing.kind, self.sources.len()),
        };
        let (work, source) = Work::new(id, self.fresh_stamp(), opened);
        self.sources.insert(id, source);
        self.show(work);
    }

    pub fn mark_saved(&mut self, path: PathBuf, seen: Seen) {
        let stamp = self.now().stamp;
        self.record(|source| {
            (source.origin, source.stored) = (Origin::Saved(path, seen), Some(stamp))
        });
    }

    /// For when something else has been saved over the document on show.
    pub fn mark_overwritten(&mut self) {
        self.record(|source| source.stored = None);
    }

    pub(super) fn discard(&mut self) {
        self.sources.values_mut().for_each(|source| source.latest = None);
    }

    /// For when the user knowingly leaves the document on show behind.
    pub fn discard_shown(&mut self) {
        self.record(|source| source.latest = None);
    }

    /// Whether an undo would stay within the document on show.
    pub fn has_edit_to_undo(&self) -> bool {
        self.history.past().last().is_some_and(|earlier| earlier.id == self.now().id)
    }

    pub fn travel(&mut self, direction: Direction) -> Result<(), String> {
        let left = self.now().id;
        let was_pasted = *self.origin() == Origin::Pasted;
        match direction {
            Direction::Back => self.history.undo()?,
            Direction::Forward => self.history.redo()?,
        }
        // Undoing the paste itself is knowingly discarding it.
        if was_pasted && self.now().id != left && self.history.past().all(|work| work.id != left) {
            self.sources.entry(left).and_modify(|source| source.latest = None);
        }
        self.record(|_| {});
        Ok(())
    }
}
