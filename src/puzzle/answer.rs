//! Either puzzle's answer with its reasons, for the explorer, the commands and the exports alike.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::scene::Scene;
use crate::dominoes::{DominoPuzzle, DominoScene, Placed};
use crate::rings::{Argument, Progress, RingPuzzle, RingScene, RingSet};

/// A headline names the opened rings only if there are no more than this.
const MOST_NAMED: usize = 12;

/// A solution, with the puzzle that it solves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Open(Arc<RingPuzzle>, RingSet),
    Chain(Arc<DominoPuzzle>, Vec<Placed>),
    NoChain(Arc<DominoPuzzle>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub solution: Solution,
    /// Each reason is a sentence.
    pub reasons: Vec<String>,
}

impl Solution {
    pub fn has_chain(&self) -> bool {
        !matches!(self, Self::NoChain(_))
    }

    /// `Open 2 rings: 1, 4`, `Chain of 5 dominoes` or `No solution`.
    pub fn headline(&self) -> String {
        match self {
            Self::Open(puzzle, opened) => puzzle.headline(*opened, MOST_NAMED),
            Self::Chain(puzzle, _) | Self::NoChain(puzzle) => puzzle.headline(self.has_chain()),
        }
    }

    pub fn scene(&self) -> Scene {
        match self {
            Self::Open(puzzle, opened) => {
                let marks = RingScene::judged(*opened, puzzle.verdict(*opened));
                Scene::Rings(puzzle.clone(), marks)
            }
            Self::Chain(puzzle, line) => {
                let marks = DominoScene { line: line.clone(), ..DominoScene::default() };
                Scene::Dominoes(puzzle.clone(), marks)
            }
            Self::NoChain(puzzle) => {
                let marks = puzzle.obstruction().unwrap_or_default().scene();
                Scene::Dominoes(puzzle.clone(), marks)
            }
        }
    }
}

impl Answer {
    /// `opened` must be a smallest set. The argument for that may still be on its way.
    pub fn of_rings(
        puzzle: &Arc<RingPuzzle>,
        opened: RingSet,
        argument: Option<&Argument>,
    ) -> Self {
        let solution = Solution::Open(puzzle.clone(), opened);
        Self { solution, reasons: puzzle.explain(opened, argument) }
    }

    pub fn of_proof(puzzle: &Arc<RingPuzzle>, proof: &Progress) -> Self {
        let argument = puzzle.argument(proof, &AtomicBool::new(false));
        Self::of_rings(puzzle, proof.best, Some(&argument))
    }

    pub fn of_tiles(puzzle: &Arc<DominoPuzzle>) -> Self {
        let solution = match puzzle.solve() {
            Some(chain) => Solution::Chain(puzzle.clone(), chain),
            None => Solution::NoChain(puzzle.clone()),
        };
        Self { solution, reasons: puzzle.explain() }
    }
}
