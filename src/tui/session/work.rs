//! One state of an open document, and where that document came from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::dominoes::TileKind;
use crate::figure::layout;
use crate::files::examples::Example;
use crate::files::saving::Seen;
use crate::files::{Case, Document, Point};
use crate::goal::Goal;
use crate::puzzle::{Kind, Puzzle};
use crate::vocabulary::Vocabulary;
use crate::words::{count, excerpt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Example(Example),
    /// It was opened from this file. Unless that is a `.toml`, the first save still asks where to
    /// write.
    Opened(PathBuf, Seen),
    Saved(PathBuf, Seen),
    /// It was piped in, so nobody has worked on it yet.
    Given,
    /// It was made at random, and its title was filled in from this template.
    Generated(String),
    /// It is a page of a lesson, whose text is in puzzle words.
    Lesson,
    /// It is unsaved from the start. Undoing the paste discards it.
    Pasted,
    /// It is unsaved from the start, and already in the recovery folder.
    Restored(WorkId),
}

impl Origin {
    /// Its file, and how that was when it was last read or written here.
    pub(super) fn file(&self) -> Option<(&Path, &Seen)> {
        match self {
            Self::Opened(path, seen) | Self::Saved(path, seen) => Some((path, seen)),
            _ => None,
        }
    }

    /// The templates of the titles and notes that are our own, and so follow the vocabulary.
    fn templates(&self) -> Vec<String> {
        match self {
            Self::Example(example) => example.templates(),
            Self::Generated(title) => vec![title.clone()],
            _ => Vec::new(),
        }
    }
}

/// A document that has a case, and where it came from.
#[derive(Clone, Debug)]
pub struct Opened {
    pub document: Document,
    pub origin: Origin,
}

impl Opened {
    pub fn example(example: Example) -> Self {
        Self { document: example.document(), origin: Origin::Example(example) }
    }
}

/// Identifies one opened document, and so one file of the recovery folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorkId {
    /// Its tab, and how many documents were opened there before it.
    Opened(Kind, usize),
    /// Its place among the documents that earlier runs left.
    Recovered(usize),
}

/// Tells one state of a document from every other in the same workbook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(u64);

impl Stamp {
    /// The stamp of the state that a workbook starts with.
    pub const FIRST: Self = Self(0);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A state of a document. It holds only the cases that changed, so it is cheap for a long file.
#[derive(Clone)]
pub struct Work {
    pub id: WorkId,
    stamp: Stamp,
    /// The document as it was opened, apart from its kind of tile and the words of our own texts.
    base: Arc<Document>,
    opened_tile_kind: TileKind,
    is_example: bool,
    /// The templates of those titles and notes that no user wrote.
    templates: Arc<[String]>,
    goal: Goal,
    vocabulary: Vocabulary,
    /// The cases that have been changed, by their index.
    edited: BTreeMap<usize, Arc<Case>>,
    /// The index of the case on show.
    index: usize,
    /// Where the case on show is drawn, so that undo brings its picture back too.
    places: Arc<[Point]>,
}

impl Work {
    pub(super) fn new(id: WorkId, stamp: Stamp, document: Document, origin: &Origin) -> Self {
        Self {
            id,
            stamp,
            opened_tile_kind: document.cases[0].listing.tile_kind,
            is_example: matches!(origin, Origin::Example(_)),
            templates: origin.templates().into(),
            goal: document.goal,
            vocabulary: document.vocabulary,
            edited: BTreeMap::new(),
            index: 0,
            places: layout::places(&document.cases[0]).into(),
            base: Arc::new(document),
        }
    }

    pub(super) fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// The case on show.
    pub fn case(&self) -> &Case {
        self.case_at(self.index)
    }

    fn case_at(&self, index: usize) -> &Case {
        match self.edited.get(&index) {
            Some(case) => case,
            None => &self.base.cases[index],
        }
    }

    /// The case on show, as it was opened.
    pub fn original(&self) -> &Case {
        &self.base.cases[self.index]
    }

    pub fn note(&self) -> &str {
        self.note_at(self.index)
    }

    /// An example's own note no longer holds once its puzzle or its rules have changed.
    fn note_at(&self, index: usize) -> &str {
        let case = self.case_at(index);
        let original = &self.base.cases[index];
        let is_examples_note = self.is_example && case.note == original.note;
        let has_other_rules =
            self.goal != self.base.goal || case.listing.tile_kind != self.opened_tile_kind;
        if is_examples_note && (case.listing != original.listing || has_other_rules) {
            return "";
        }
        &case.note
    }

    /// Whether a title or note was written by a user, and did not come with an example.
    pub fn is_users(&self, text: &str) -> bool {
        let has_text = |case: &Case| case.title == text || case.note == text;
        let is_examples = self.is_example && self.base.cases.iter().any(has_text);
        !text.is_empty() && !is_examples
    }

    pub fn vocabulary(&self) -> Vocabulary {
        self.vocabulary
    }

    /// The case on show, with its rules and in its words.
    pub fn puzzle(&self) -> Puzzle {
        self.case().listing.puzzle(self.goal).in_words(self.vocabulary)
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// How many cases the document has.
    pub fn cases(&self) -> usize {
        self.base.cases.len()
    }

    /// One place for each ring or used face of the case on show.
    pub fn places(&self) -> &[Point] {
        &self.places
    }

    /// The whole document with its edits, as it would be saved.
    pub fn document(&self) -> Document {
        let mut cases = Vec::with_capacity(self.cases());
        for index in 0..self.cases() {
            let note = self.note_at(index).to_owned();
            cases.push(Case { note, ..self.case_at(index).clone() });
        }
        Document::new(self.goal, cases)
    }

    /// A phrase that tells it from other work, in these words.
    pub fn summary(&self, vocabulary: Vocabulary) -> String {
        let mut work = self.clone();
        work.set_vocabulary(vocabulary);
        summary(work.case(), work.cases(), vocabulary)
    }

    /// Shows another case. That changes nothing in the document, so the stamp stays.
    pub(super) fn go_to(&mut self, index: usize) {
        if index != self.index {
            self.index = index;
            self.places = layout::places(self.case()).into();
        }
    }

    /// Moves the picture alone, so the stamp stays.
    pub(super) fn set_places(&mut self, places: Vec<Point>) {
        self.places = places.into();
    }

    /// Words are a way of looking at the document, so the stamp stays.
    pub(super) fn set_vocabulary(&mut self, vocabulary: Vocabulary) {
        if vocabulary == self.vocabulary {
            return;
        }
        for template in self.templates.clone().iter() {
            self.replace_text(&self.vocabulary.fill(template), &vocabulary.fill(template));
        }
        self.vocabulary = vocabulary;
    }

    /// Replaces each title or note that is exactly `old`.
    fn replace_text(&mut self, old: &str, new: &str) {
        self.change_every_case(|case| {
            for text in [&mut case.title, &mut case.note] {
                if text == old {
                    new.clone_into(text);
                }
            }
        });
    }

    /// Changes the cases as they were opened, and as they have been edited.
    fn change_every_case(&mut self, change: impl Fn(&mut Case)) {
        for case in &mut Arc::make_mut(&mut self.base).cases {
            change(case);
        }
        for case in self.edited.values_mut() {
            change(Arc::make_mut(case));
        }
    }

    pub(super) fn set_case(&mut self, case: Case, stamp: Stamp) {
        self.edited.insert(self.index, Arc::new(case));
        self.stamp = stamp;
    }

    pub(super) fn set_tile_kind(&mut self, tile_kind: TileKind, stamp: Stamp) {
        self.change_every_case(|case| case.listing.tile_kind = tile_kind);
        self.stamp = stamp;
    }

    pub(super) fn set_goal(&mut self, goal: Goal, stamp: Stamp) {
        self.goal = goal;
        self.stamp = stamp;
    }
}

/// A phrase such as `6 rings ("Two triangles")`, to tell one piece of work from another.
pub fn summary(case: &Case, cases: usize, vocabulary: Vocabulary) -> String {
    let size = if cases > 1 {
        format!("{} of {}", count(cases, "case"), case.listing.kind.parts_in(vocabulary))
    } else {
        case.listing.summary_in(vocabulary)
    };
    if case.title.is_empty() {
        return size;
    }
    format!("{size} (\"{}\")", excerpt(&case.title))
}
