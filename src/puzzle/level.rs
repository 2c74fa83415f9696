//! Puzzles graded by what a person must notice to solve them.

use std::fmt;
use std::ops::RangeInclusive;

use super::generate::{Shape, generate};
use super::{Algorithm, Kind, Listing, Puzzle, Scene};
use crate::dominoes::{DominoPuzzle, TileKind};
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::{RingPuzzle, RingSet, Verdict};
use crate::vocabulary::Vocabulary;

/// How many candidates are tried before a size is given up as unable to have a level.
const MOST_ATTEMPTS: usize = 3000;
const FEWEST_ATTEMPTS: usize = 12;
/// The effort that all the attempts may take, where grading one costs the square of its size.
const GRADING_EFFORT: usize = 20 * MOST_ATTEMPTS;

/// The shapes that candidates take. One that is listed twice is drawn twice as often.
const RING_SHAPES: [Shape; 5] =
    [Shape::Random, Shape::Random, Shape::Cycles, Shape::Tree, Shape::Paths];
const DOMINO_SHAPES: [Shape; 5] =
    [Shape::Chain, Shape::Chain, Shape::Loop, Shape::Random, Shape::Groups];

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
            (Kind::Rings, Self::Hard) => "opening the most linked ring goes wrong",
            (Kind::Dominoes, Self::Easy) => "any start and any order will do",
            (Kind::Dominoes, Self::Medium) => "the start matters, or there is no {euler_path}",
            (Kind::Dominoes, Self::Hard) => "the first {edge} {that_fits} strands others",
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

    /// A puzzle with nothing to do has no level.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let greedy = Algorithm::named("greedy", puzzle.kind()).ok()?;
        let mut search = greedy.start(puzzle).ok()?;
        search.run_to_end();
        let work = search.work() as usize;
        match search.describe().scene {
            // Greedy's last step shows the best set. Its work counts the empty set, then one a ring.
            Scene::Rings(puzzle, best) => Self::of_rings(&puzzle, best.opened, work - 1),
            Scene::Dominoes(puzzle, _) => Some(Self::of_tiles(&puzzle, work)),
        }
    }

    fn of_rings(puzzle: &RingPuzzle, best: RingSet, opened_by_greedy: usize) -> Option<Self> {
        if best.is_empty() {
            return None;
        }
        if opened_by_greedy > best.len() {
            return Some(Self::Hard);
        }
        let is_only_a_joint =
            |ring| matches!(puzzle.verdict(best.without(ring)), Verdict::Pieces(_));
        if best.len() > 2 || best.iter().any(is_only_a_joint) {
            return Some(Self::Medium);
        }
        Some(Self::Easy)
    }

    fn of_tiles(puzzle: &DominoPuzzle, laid_by_greedy: usize) -> Self {
        let faces = puzzle.face_graph();
        if faces.obstruction().is_some() {
            Self::Medium
        } else if laid_by_greedy < puzzle.set.count() {
            Self::Hard
        } else if faces.balance.unbalanced_faces().is_empty() {
            Self::Easy
        } else {
            Self::Medium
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
        let shapes = kind.pick(RING_SHAPES, DOMINO_SHAPES);
        let sizes = self.usual_sizes();
        for _ in 0..size.map_or(MOST_ATTEMPTS, attempts_at) {
            let shape = shape.unwrap_or_else(|| shapes[random.below(shapes.len())]);
            let size = size.unwrap_or_else(|| random.between(*sizes.start(), *sizes.end()));
            let candidate = generate(kind, tile_kind, shape, size, random);
            if Self::of(&candidate.puzzle(goal)) == Some(self) {
                return Ok(candidate);
            }
        }
        Err(format!("no {self} puzzle of that size and shape turned up; try another"))
    }
}

/// A large puzzle gets few attempts: grading it is slow, and its level hardly depends on luck.
fn attempts_at(size: usize) -> usize {
    let affordable = GRADING_EFFORT / size.pow(2);
    affordable.clamp(FEWEST_ATTEMPTS, MOST_ATTEMPTS)
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
