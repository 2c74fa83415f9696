//! Either puzzle, with its rules, as one value.

use std::sync::Arc;

use super::kind::Kind;
use crate::dominoes::{DominoPuzzle, TileKind};
use crate::goal::Goal;
use crate::rings::RingPuzzle;
use crate::vocabulary::Vocabulary;

/// A clone shares the puzzle, so searches, scenes and other threads can each hold one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Rings(Arc<RingPuzzle>),
    Dominoes(Arc<DominoPuzzle>),
}

impl From<RingPuzzle> for Puzzle {
    fn from(puzzle: RingPuzzle) -> Self {
        Self::Rings(Arc::new(puzzle))
    }
}

impl From<DominoPuzzle> for Puzzle {
    fn from(puzzle: DominoPuzzle) -> Self {
        Self::Dominoes(Arc::new(puzzle))
    }
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Rings(_) => Kind::Rings,
            Self::Dominoes(_) => Kind::Dominoes,
        }
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Rings(puzzle) => puzzle.goal,
            Self::Dominoes(puzzle) => puzzle.goal,
        }
    }

    /// Links have no direction, so for rings this is always `Ordinary`.
    pub fn tile_kind(&self) -> TileKind {
        match self {
            Self::Rings(_) => TileKind::Ordinary,
            Self::Dominoes(puzzle) => puzzle.set.tile_kind,
        }
    }

    /// The same puzzle, described in this vocabulary. Rings have only their own words.
    pub fn in_words(mut self, vocabulary: Vocabulary) -> Self {
        if let Self::Dominoes(puzzle) = &mut self {
            Arc::make_mut(puzzle).set.vocabulary = vocabulary;
        }
        self
    }

    pub fn vocabulary(&self) -> Vocabulary {
        match self {
            Self::Rings(_) => Vocabulary::Puzzle,
            Self::Dominoes(puzzle) => puzzle.set.vocabulary,
        }
    }

    /// The number of rings or tiles.
    pub fn size(&self) -> usize {
        match self {
            Self::Rings(puzzle) => puzzle.rings.count(),
            Self::Dominoes(puzzle) => puzzle.set.count(),
        }
    }

    /// Refuses a puzzle with nothing to solve: one that is empty, or too small for its goal.
    pub fn require_posed(&self) -> Result<(), String> {
        if self.size() == 0 {
            let parts = self.kind().parts_in(self.vocabulary());
            return Err(format!("there are no {parts} to search"));
        }
        match self {
            Self::Rings(puzzle) => puzzle.check_goal().map_err(|error| error.to_string()),
            Self::Dominoes(_) => Ok(()),
        }
    }
}
