//! One puzzle's workbook, with what is derived from it and how it is looked at.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::findings::Findings;
use super::work::Work;
use super::workbook::Workbook;
use crate::export::Subject;
use crate::figure::{Camera, layout};
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::judge::program::WatchedProgram;
use crate::names::Vertex;
use crate::puzzle::{Kind, Listing, Puzzle};
use crate::search::Pick;
use crate::vocabulary::{Terms, Vocabulary};

/// Whether an edit fixes every vertex where it stands, as drawing by hand does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pinning {
    Pin,
    AsBefore,
}

/// How much of a tab's puzzle has changed, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleChange {
    Nothing,
    /// It is the same puzzle in the other vocabulary.
    Words,
    Whole,
}

pub struct Tab {
    book: Workbook,
    /// The puzzle of the workbook's case on show.
    puzzle: Puzzle,
    /// The change that the tab's mode has yet to hear of.
    pub unheard: PuzzleChange,
    pub findings: Findings,
    /// Whether a lesson wants the findings kept out of the picture.
    pub hides_answer: bool,
    /// The learner's program, which step mode shows first. Only the user can name one.
    pub program: Option<Arc<WatchedProgram>>,
    pub selected: Option<Pick>,
    pub camera: Camera,
    /// The place in the chain that was scrolled to. Without it, the chain follows the selection.
    pub scroll: Option<usize>,
    /// The number typed so far to select by.
    pub typed: usize,
}

impl Tab {
    pub fn new(book: Workbook) -> Self {
        let puzzle = book.now().puzzle();
        let findings = Findings::new(&puzzle);
        Self {
            book,
            puzzle,
            unheard: PuzzleChange::Nothing,
            hides_answer: false,
            findings,
            program: None,
            selected: None,
            camera: Camera::default(),
            scroll: None,
            typed: 0,
        }
    }

    pub fn book(&self) -> &Workbook {
        &self.book
    }

    pub fn work(&self) -> &Work {
        self.book.now()
    }

    pub fn listing(&self) -> &Listing {
        &self.work().case().listing
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn kind(&self) -> Kind {
        self.puzzle.kind()
    }

    pub fn goal(&self) -> Goal {
        self.puzzle.goal()
    }

    pub fn vocabulary(&self) -> Vocabulary {
        self.puzzle.vocabulary()
    }

    pub fn terms(&self) -> Terms {
        self.vocabulary().terms()
    }

    /// Fills in the terms of a text of our own.
    pub fn fill(&self, template: &str) -> String {
        self.vocabulary().fill(template)
    }

    /// `ring`, `face` or `vertex`.
    pub fn vertex_noun(&self) -> &'static str {
        self.kind().vertex(self.vocabulary())
    }

    /// The puzzle on show, as an export needs it.
    pub fn subject(&self) -> Subject {
        Subject::new(self.work().case(), self.puzzle.clone(), self.work().places().to_vec())
    }

    pub fn place_of(&self, vertex: Vertex) -> Option<Point> {
        let index = self.listing().vertices().binary_search(&vertex).ok()?;
        Some(self.work().places()[index])
    }

    /// Whether the puzzle has this vertex, link or tile.
    fn contains(&self, pick: Pick) -> bool {
        match pick {
            Pick::Vertex(vertex) => self.place_of(vertex).is_some(),
            Pick::Link(link) => self.listing().copies_of(link) > 0,
            Pick::Tile(index) => index < self.puzzle.size(),
        }
    }

    /// The only way to change the workbook, so that nothing derived from it goes stale.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Workbook) -> T) -> T {
        let old_id = self.work().id;
        let old_index = self.work().index();
        let result = change(&mut self.book);

        let is_another_case = self.work().id != old_id || self.work().index() != old_index;
        if is_another_case {
            self.selected = None;
            self.camera = Camera::default();
        }

        let puzzle = self.work().puzzle();
        let vocabulary = puzzle.vocabulary();
        if is_another_case || puzzle != self.puzzle.clone().in_words(vocabulary) {
            self.take_up(puzzle);
        } else if vocabulary != self.vocabulary() {
            self.findings = self.findings.reworded(&puzzle);
            self.puzzle = puzzle;
            self.unheard = self.unheard.max(PuzzleChange::Words);
        }
        result
    }

    /// Starts afresh on another puzzle.
    fn take_up(&mut self, puzzle: Puzzle) {
        self.findings = Findings::new(&puzzle);
        self.puzzle = puzzle;
        self.selected = self.selected.filter(|&pick| self.contains(pick));
        self.scroll = None;
        self.unheard = PuzzleChange::Whole;
    }

    /// Changes the case on show. `edit` is also given the place of each vertex, and may change
    /// those. Vertices that it leaves without a place go where there is room.
    pub fn edit(
        &mut self,
        pinning: Pinning,
        edit: impl FnOnce(&mut Case, &mut BTreeMap<Vertex, Point>),
    ) {
        let mut case = self.work().case().clone();
        let old_places = self.work().places().iter().copied();
        let mut known_places = BTreeMap::new();
        known_places.extend(case.listing.vertices().into_iter().zip(old_places));
        edit(&mut case, &mut known_places);

        let has_positions = case.positions.as_ref().is_some_and(|places| !places.is_empty());
        let is_pinned = pinning == Pinning::Pin || has_positions;
        let is_same_graph = case.listing.pairs == self.listing().pairs
            && case.listing.rings == self.listing().rings;

        let known_place = |vertex| known_places.get(&vertex).copied();
        let places = if is_pinned || is_same_graph {
            let near = self.selected_place().unwrap_or(Point::CENTRE);
            layout::extended(&case.listing, known_place, near)
        } else {
            layout::following(&case.listing, known_place)
        };
        case.positions = if is_pinned { Some(places.clone()) } else { None };
        self.change(|book| book.set_case(case, places));
    }

    /// Puts another case in place of the one on show, laid out afresh.
    pub fn replace(&mut self, case: Case) {
        let places = layout::places(&case);
        self.change(|book| book.set_case(case, places));
        self.camera = Camera::default();
    }

    pub fn solve_again(&mut self) {
        self.findings = Findings::new(&self.puzzle);
    }

    /// The ring or tile with this index, counting from 0.
    pub fn numbered(&self, index: usize) -> Pick {
        match self.kind() {
            Kind::Rings => Pick::Vertex(index as Vertex + 1),
            Kind::Dominoes => Pick::Tile(index),
        }
    }

    pub fn selected_vertex(&self) -> Option<Vertex> {
        match self.selected {
            Some(Pick::Vertex(vertex)) => Some(vertex),
            _ => None,
        }
    }

    pub fn selected_tile(&self) -> Option<usize> {
        match self.selected {
            Some(Pick::Tile(index)) => Some(index),
            _ => None,
        }
    }

    pub fn selected_place(&self) -> Option<Point> {
        self.place_of(self.selected_vertex()?)
    }

    /// Selects something and brings it into view. If the puzzle lacks it, nothing is selected.
    pub fn select(&mut self, pick: Pick) {
        self.selected = if self.contains(pick) { Some(pick) } else { None };
        self.scroll = None;
        if let Some(place) = self.selected_place() {
            self.camera = self.camera.showing(place);
        }
    }

    /// Selects by number, a digit at a time. A digit that would make the number too large starts
    /// a new one.
    pub fn select_digit(&mut self, digit: u8) -> Result<(), String> {
        let digit = usize::from(digit);
        let numbers = 1..=self.puzzle.size();
        let continued = self.typed * 10 + digit;
        let number = if numbers.contains(&continued) { continued } else { digit };
        if !numbers.contains(&number) {
            return Err(format!("There is no number {digit} here."));
        }
        self.typed = number;
        self.select(self.numbered(number - 1));
        Ok(())
    }
}
