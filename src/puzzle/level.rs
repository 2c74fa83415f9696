//! Puzzles graded by what a person must notice to solve them.

use std::fmt;

use super::generate::{Shape, generate};
use super::{Algorithm, Kind, Listing, Puzzle, Scene};
use crate::dominoes::DominoPuzzle;
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::{RingPuzzle, RingSet, Verdict};

/// Candidates tried before a size is given up as unable to have a level.
const ATTEMPTS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// What must be noticed.
    pub fn about(self, kind: Kind) -> &'static str {
        kind.pick(
            [
                "one or two rings remove the forks and cycles",
                "joints run short, or three or more must open",
                "opening the most linked ring goes wrong",
            ],
            [
                "any start and any order will do",
                "the start matters, or there is no chain",
                "the first tile that fits strands others",
            ],
        )[self as usize]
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
        } else if faces.balance.odd_faces().is_empty() {
            Self::Easy
        } else {
            Self::Medium
        }
    }

    /// A puzzle of this level, at a size that suits a person unless one is given.
    pub fn generate(
        self,
        kind: Kind,
        goal: Goal,
        shape: Option<Shape>,
        size: Option<usize>,
        random: &mut Random,
    ) -> Result<Listing, String> {
        use Shape::*;
        let shapes: &[Shape] = kind
            .pick(&[Random, Random, Cycles, Tree, Paths], &[Chain, Chain, Loop, Random, Groups]);
        let [least, most] = [[5, 7], [7, 9], [9, 11]][self as usize];
        // Grading a large puzzle is slow, and its level hardly depends on luck.
        let attempts = size.map_or(ATTEMPTS, |size| {
            (20 * ATTEMPTS / size.pow(2).min(20 * ATTEMPTS)).clamp(12, ATTEMPTS)
        });
        let candidate = |_| {
            let shape = shape.unwrap_or_else(|| shapes[random.below(shapes.len())]);
            let size = size.unwrap_or_else(|| random.between(least, most));
            let listing = generate(kind, shape, size, random);
            (Self::of(&listing.puzzle(goal)) == Some(self)).then_some(listing)
        };
        (0..attempts)
            .find_map(candidate)
            .ok_or(format!("no {self} puzzle of that size and shape turned up; try another"))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
