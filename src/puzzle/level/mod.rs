//! Puzzles graded by what a person must notice to solve them.
//!
//! Candidates are drawn until one has the level. A puzzle is given a level only when that level's
//! description is sure to be true of it.

mod dominoes;
mod rings;

use std::fmt;
use std::ops::RangeInclusive;

use super::generate::{Shape, generate, plain_loop};
use super::{Kind, Listing, Puzzle};
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::random::Random;
use crate::vocabulary::Vocabulary;

/// How many candidates are tried before a size is given up as unable to have a level.
const MOST_ATTEMPTS: usize = 3000;
const FEWEST_RING_ATTEMPTS: usize = 12;
/// Tiles are graded in linear time, so even a large set can have more.
const FEWEST_DOMINO_ATTEMPTS: usize = 100;
/// The effort that all the attempts may take, where grading one costs the square of its size.
const GRADING_EFFORT: usize = 20 * MOST_ATTEMPTS;

/// The shapes that candidates take. One that is listed twice is drawn twice as often.
const RING_SHAPES: [Shape; 5] =
    [Shape::Random, Shape::Random, Shape::Cycles, Shape::Tree, Shape::Paths];
const DOMINO_SHAPES: [Shape; 5] =
    [Shape::Chain, Shape::Chain, Shape::Loop, Shape::Random, Shape::Groups];
/// Few tiles of any other shape can be laid in a loop.
const CLOSED_DOMINO_SHAPES: [Shape; 5] =
    [Shape::Loop, Shape::Loop, Shape::Loop, Shape::Chain, Shape::Groups];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// What must be noticed.
    pub fn about(self, kind: Kind, vocabulary: Vocabulary) -> String {
        let template = match (kind, self) {
            (Kind::Rings, Self::Easy) => "one or two rings remove the forks and cycles",
            (Kind::Rings, Self::Medium) => "joints run short, or three or more must open",
            (Kind::Rings, Self::Hard) => {
                "opening a most linked ring goes wrong, whichever you pick"
            }
            (Kind::Dominoes, Self::Easy) => {
                "any start and order will do, if no {double} is passed by"
            }
            (Kind::Dominoes, Self::Medium) => {
                "the start or the order matters, or there is no solution"
            }
            (Kind::Dominoes, Self::Hard) => {
                "from any start, always taking the first {edge} strands others"
            }
        };
        vocabulary.fill(template)
    }

    /// The sizes that suit a person at this level.
    fn usual_sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 5..=7,
            Self::Medium => 7..=9,
            Self::Hard => 9..=11,
        }
    }

    /// The level whose description is true of a puzzle. Some puzzles fall between the levels.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        puzzle.require_posed().ok()?;
        match puzzle {
            Puzzle::Rings(puzzle) => rings::level_of(puzzle),
            Puzzle::Dominoes(puzzle) => dominoes::level_of(puzzle),
        }
    }

    /// A puzzle of this level, at a size that suits a person unless one is given.
    pub fn generate(
        self,
        kind: Kind,
        tile_kind: TileKind,
        goal: Goal,
        shape: Option<Shape>,
        size: Option<usize>,
        random: &mut Random,
    ) -> Result<Listing, String> {
        let shapes = kind.pick(RING_SHAPES, goal.pick(DOMINO_SHAPES, CLOSED_DOMINO_SHAPES));
        let sizes = self.usual_sizes();
        for _ in 0..size.map_or(MOST_ATTEMPTS, |size| attempts_at(kind, size)) {
            let shape = shape.unwrap_or_else(|| shapes[random.below(shapes.len())]);
            let size = size.unwrap_or_else(|| random.between(*sizes.start(), *sizes.end()));
            let candidate = self.candidate(kind, tile_kind, shape, size, random);
            if Self::of(&candidate.puzzle(goal)) == Some(self) {
                return Ok(candidate);
            }
        }
        Err(format!("no {self} puzzle of that size and shape turned up; try another"))
    }

    /// Easy tiles hardly ever turn up by chance, so they are built, for the shapes that they have.
    fn candidate(
        self,
        kind: Kind,
        tile_kind: TileKind,
        shape: Shape,
        size: usize,
        random: &mut Random,
    ) -> Listing {
        let allows_loop = matches!(shape, Shape::Chain | Shape::Loop | Shape::Random);
        if self == Self::Easy && kind == Kind::Dominoes && allows_loop {
            return plain_loop(tile_kind, size, random);
        }
        generate(kind, tile_kind, shape, size, random)
    }
}

/// A large puzzle gets few attempts: grading it is slow, and its level hardly depends on luck.
fn attempts_at(kind: Kind, size: usize) -> usize {
    let affordable = GRADING_EFFORT / size.pow(2);
    affordable.clamp(kind.pick(FEWEST_RING_ATTEMPTS, FEWEST_DOMINO_ATTEMPTS), MOST_ATTEMPTS)
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
