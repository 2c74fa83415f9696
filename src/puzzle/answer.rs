//! Either puzzle's answer with its reasons, for the explorer, the commands and the exports alike.

use std::sync::atomic::AtomicBool;

use super::{Puzzle, Scene};
use crate::dominoes::{DominoScene, Dominoes, Placed};
use crate::goal::Goal;
use crate::rings::{Argument, Progress, RingScene, RingSet, Rings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Open(RingSet),
    Chain(Vec<Placed>),
    NoChain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub solution: Solution,
    /// A sentence each.
    pub reasons: Vec<String>,
}

impl Answer {
    /// `opened` must be a smallest set. The argument for that may still be on its way.
    pub fn of_rings(
        rings: &Rings,
        goal: Goal,
        opened: RingSet,
        argument: Option<&Argument>,
    ) -> Self {
        Self { solution: Solution::Open(opened), reasons: rings.explain(opened, argument, goal) }
    }

    pub fn of_proof(rings: &Rings, goal: Goal, proof: &Progress) -> Self {
        Self::of_rings(
            rings,
            goal,
            proof.best,
            Some(&rings.argument(proof, goal, &AtomicBool::new(false))),
        )
    }

    pub fn of_tiles(set: &Dominoes, goal: Goal) -> Self {
        Self {
            solution: set.solve(goal).map_or(Solution::NoChain, Solution::Chain),
            reasons: set.explain(goal),
        }
    }

    /// `Open 2 rings: 1, 4`, `Chain of 5 dominoes` or `No solution`.
    pub fn headline(&self, puzzle: &Puzzle) -> String {
        match (puzzle, &self.solution) {
            (Puzzle::Rings(rings), Solution::Open(opened)) => rings.headline(*opened, 12),
            (Puzzle::Dominoes(set), solution) => set.headline(*solution != Solution::NoChain),
            _ => String::new(),
        }
    }

    pub fn scene(&self, puzzle: &Puzzle, goal: Goal) -> Scene {
        match (puzzle, &self.solution) {
            (Puzzle::Rings(rings), Solution::Open(opened)) => {
                RingScene::judged(*opened, rings.verdict(*opened, goal)).into()
            }
            (Puzzle::Dominoes(_), Solution::Chain(line)) => {
                DominoScene { line: line.clone(), ..DominoScene::default() }.into()
            }
            (Puzzle::Dominoes(set), _) => {
                set.face_graph().obstruction(goal).unwrap_or_default().scene().into()
            }
            _ => Scene::plain(puzzle.kind()),
        }
    }
}
