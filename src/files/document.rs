//! Puzzles with their titles, notes and drawings.

use super::error::FileError;
use crate::goal::Goal;
use crate::puzzle::{Kind, Puzzle};

/// A place on the canvas, from 0 to [`Point::SPAN`] across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const SPAN: u16 = 1000;
    pub const CENTRE: Self = Self { x: Self::SPAN / 2, y: Self::SPAN / 2 };

    /// The point at these shares of the canvas's width and height, or the nearest one on it.
    pub fn at_share(x: f64, y: f64) -> Self {
        let [x, y] =
            [x, y].map(|share| (share.clamp(0.0, 1.0) * f64::from(Self::SPAN)).round() as u16);
        Self { x, y }
    }

    pub fn share(self) -> [f64; 2] {
        [self.x, self.y].map(|value| f64::from(value) / f64::from(Self::SPAN))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub title: String,
    pub note: String,
    pub puzzle: Puzzle,
    /// Where each ring was put. Without these, the rings are laid out automatically.
    pub positions: Option<Vec<Point>>,
}

impl From<Puzzle> for Case {
    fn from(puzzle: Puzzle) -> Self {
        Self { title: String::new(), note: String::new(), puzzle, positions: None }
    }
}

/// What one file holds. Its cases are all of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub goal: Goal,
    pub cases: Vec<Case>,
}

impl Document {
    pub fn of(puzzles: impl IntoIterator<Item = Puzzle>) -> Self {
        Self { goal: Goal::Line, cases: puzzles.into_iter().map(Case::from).collect() }
    }

    /// Refuses a document with nothing to show.
    pub fn with_a_case(self, name: &str) -> Result<Self, FileError> {
        if self.cases.is_empty() {
            return Err(FileError::new(name, "no puzzle here: it has no cases"));
        }
        Ok(self)
    }

    pub fn kind(&self) -> Option<Kind> {
        self.cases.first().map(|case| case.puzzle.kind())
    }
}
