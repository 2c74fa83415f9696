//! Puzzles graded by what a person must notice to solve them.

use std::fmt;

use super::generate::{Shape, generate};
use super::{Algorithm, Kind, Listing, Puzzle, Scene};
use crate::dominoes::Dominoes;
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::{RingSet, Rings, Verdict};
use crate::search::Search;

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

    pub fn of(puzzle: &Puzzle, goal: Goal) -> Option<Self> {
        let mut greedy =
            Algorithm::named("greedy", puzzle.kind()).ok()?.start(puzzle, goal).ok()?;
        while greedy.step() {}
        match (puzzle, greedy.describe().scene) {
            (Puzzle::Rings(rings), Scene::Rings(scene)) => {
                Self::of_rings(rings, goal, scene.opened, greedy.work() as usize - 1)
            }
            (Puzzle::Dominoes(set), _) => Some(Self::of_tiles(set, goal, greedy.work() as usize)),
            _ => None,
        }
    }

    fn of_rings(rings: &Rings, goal: Goal, best: RingSet, greedy: usize) -> Option<Self> {
        let is_spare = |ring| matches!(rings.verdict(best.without(ring), goal), Verdict::Pieces(_));
        Some(match best.len() {
            0 => return None,
            fewest if greedy > fewest => Self::Hard,
            fewest if fewest > 2 || best.iter().any(is_spare) => Self::Medium,
            _ => Self::Easy,
        })
    }

    fn of_tiles(set: &Dominoes, goal: Goal, laid: usize) -> Self {
        let faces = set.face_graph();
        match faces.obstruction(goal) {
            None if laid < set.count() => Self::Hard,
            None if faces.odd_faces().is_empty() => Self::Easy,
            _ => Self::Medium,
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
            (Self::of(&listing.puzzle(), goal) == Some(self)).then_some(listing)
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
