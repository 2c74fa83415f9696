//! One puzzle's workbook, with what is derived from it and how it is looked at.

use std::collections::BTreeMap;

use super::findings::Findings;
use super::workbook::{Work, Workbook};
use crate::export::Subject;
use crate::figure::{Camera, layout};
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::names::Vertex;
use crate::puzzle::{Kind, Listing, Puzzle, ordered};
use crate::search::Pick;
use crate::tui::effect::Task;

/// Whether an edit fixes every vertex where it stands, as drawing by hand does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pinning {
    Pin,
    AsBefore,
}

pub struct Tab {
    book: Workbook,
    puzzle: Puzzle,
    /// Set by a change of puzzle, until the tab's mode has heard of it.
    pub is_changed: bool,
    pub findings: Findings,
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
            is_changed: false,
            findings,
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

    pub fn subject(&self) -> Subject {
        Subject::new(self.work().case(), self.goal(), self.work().places().to_vec())
    }

    pub fn place_of(&self, vertex: Vertex) -> Option<Point> {
        Some(self.work().places()[self.listing().vertices().binary_search(&vertex).ok()?])
    }

    fn holds(&self, pick: Pick) -> bool {
        match pick {
            Pick::Vertex(vertex) => self.place_of(vertex).is_some(),
            Pick::Link(link) => self.listing().pairs.iter().any(|&pair| ordered(pair) == link),
            Pick::Tile(index) => index < self.puzzle.size(),
        }
    }

    /// The only way to change the workbook, so that nothing derived from it goes stale.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Workbook) -> T) -> T {
        let (id, index) = (self.work().id, self.work().index());
        let result = change(&mut self.book);
        let (puzzle, is_another) =
            (self.work().puzzle(), (id, index) != (self.work().id, self.work().index()));
        if is_another {
            (self.selected, self.camera) = (None, Camera::default());
        }
        if is_another || puzzle != self.puzzle {
            (self.findings, self.puzzle) = (Findings::new(&puzzle), puzzle);
            (self.selected, self.scroll, self.is_changed) =
                (self.selected.filter(|&pick| self.holds(pick)), None, true);
        }
        result
    }

    /// Changes the case on show. Vertices keep the places in the map, and new ones go where there is room.
    pub fn edit(
        &mut self,
        pinning: Pinning,
        edit: impl FnOnce(&mut Case, &mut BTreeMap<Vertex, Point>),
    ) {
        let mut case = self.work().case().clone();
        let mut known =
            case.listing.vertices().into_iter().zip(self.work().places().iter().copied()).collect();
        edit(&mut case, &mut known);
        let (place, near) =
            (|vertex| known.get(&vertex).copied(), self.selected_place().unwrap_or(Point::CENTRE));
        let is_same = (&case.listing.pairs, case.listing.rings)
            == (&self.listing().pairs, self.listing().rings);
        let is_pinned = pinning == Pinning::Pin
            || case.positions.as_ref().is_some_and(|places| !places.is_empty());
        let places = match is_pinned || is_same {
            true => layout::extended(&case.listing, place, near),
            false => layout::following(&case.listing, place),
        };
        case.positions = is_pinned.then(|| places.clone());
        self.change(|book| book.set_case(case, places));
    }

    /// Puts another case in place of the one on show, laid out afresh.
    pub fn replace(&mut self, case: Case) {
        let places = layout::places(&case);
        self.change(|book| book.set_case(case, places));
        self.camera = Camera::default();
    }

    pub fn task(&mut self) -> Option<Task> {
        self.findings.task(&self.puzzle)
    }

    pub fn solve_again(&mut self) {
        self.findings = Findings::new(&self.puzzle);
    }

    /// The ring or tile with this index.
    pub fn numbered(&self, index: usize) -> Pick {
        self.kind().pick(Pick::Vertex(index as Vertex + 1), Pick::Tile(index))
    }

    pub fn selected_vertex(&self) -> Option<Vertex> {
        if let Some(Pick::Vertex(vertex)) = self.selected { Some(vertex) } else { None }
    }

    pub fn selected_tile(&self) -> Option<usize> {
        if let Some(Pick::Tile(index)) = self.selected { Some(index) } else { None }
    }

    pub fn selected_place(&self) -> Option<Point> {
        self.place_of(self.selected_vertex()?)
    }

    pub fn select(&mut self, pick: Pick) {
        (self.selected, self.scroll) = (Some(pick).filter(|&pick| self.holds(pick)), None);
        self.camera = self.selected_place().map_or(self.camera, |place| self.camera.showing(place));
    }

    /// Selects by number, a digit at a time.
    pub fn select_digit(&mut self, digit: u8) -> Result<(), String> {
        let numbers = [self.typed * 10 + usize::from(digit), digit.into()];
        let number = numbers.into_iter().find(|number| (1..=self.puzzle.size()).contains(number));
        self.typed = number.ok_or(format!("There is no number {digit} here."))?;
        self.select(self.numbered(self.typed - 1));
        Ok(())
    }
}
