//! Puzzles with their titles, notes and drawings.

use crate::goal::Goal;
use crate::puzzle::{Kind, Listing, Puzzle};
use crate::vocabulary::Vocabulary;

/// A place on the canvas, from 0 to [`Point::SPAN`] across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const SPAN: u16 = 1000;
    pub const CENTRE: Self = Self { x: Self::SPAN / 2, y: Self::SPAN / 2 };

    /// The point at these shares of the canvas's width and height, or the nearest one on it.
    pub fn at_share(x: f64, y: f64) -> Self {
        let span = f64::from(Self::SPAN);
        let coordinate = |share: f64| (share.clamp(0.0, 1.0) * span).round() as u16;
        Self { x: coordinate(x), y: coordinate(y) }
    }

    /// How far across and down the canvas this is, each from 0 to 1.
    pub fn share(self) -> [f64; 2] {
        let span = f64::from(Self::SPAN);
        [f64::from(self.x) / span, f64::from(self.y) / span]
    }
}

/// One puzzle of a document, with what was written about it and how it was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub title: String,
    pub note: String,
    pub listing: Listing,
    /// Where each ring or used face was put, in rising order of their numbers. Without these, the
    /// layout is automatic.
    pub positions: Option<Vec<Point>>,
}

impl From<Listing> for Case {
    fn from(listing: Listing) -> Self {
        Self { title: String::new(), note: String::new(), listing, positions: None }
    }
}

/// What one file holds. Its cases are all of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub goal: Goal,
    /// The words that it starts in. They are a way of looking at it, and are not saved.
    pub vocabulary: Vocabulary,
    pub cases: Vec<Case>,
}

impl Document {
    /// A document of untitled cases, whose goal is a line.
    pub fn of(listings: impl IntoIterator<Item = Listing>) -> Self {
        Self::new(Goal::Line, listings.into_iter().map(Case::from).collect())
    }

    /// A document in the puzzle's own words.
    pub fn new(goal: Goal, cases: Vec<Case>) -> Self {
        Self { goal, vocabulary: Vocabulary::Puzzle, cases }
    }

    /// The case at `index`, with the document's rules.
    pub fn puzzle(&self, index: usize) -> Puzzle {
        self.cases[index].listing.puzzle(self.goal).in_words(self.vocabulary)
    }

    /// Every case, with the document's rules. Each is made only when it is reached.
    pub fn into_puzzles(self) -> impl Iterator<Item = Puzzle> {
        let Self { goal, vocabulary, cases } = self;
        cases.into_iter().map(move |case| case.listing.into_puzzle(goal).in_words(vocabulary))
    }

    /// Which puzzle the cases are, unless there are none.
    pub fn kind(&self) -> Option<Kind> {
        self.cases.first().map(|case| case.listing.kind)
    }
}
