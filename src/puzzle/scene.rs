//! A puzzle with something highlighted in it.

use std::sync::Arc;

use super::either::Puzzle;
use crate::dominoes::{DegreesShown, DominoPuzzle, DominoScene, TileLabels};
use crate::names::Names;
use crate::rings::{RingPuzzle, RingScene};

/// All that a drawing shows, apart from where each vertex stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Rings(Arc<RingPuzzle>, RingScene),
    Dominoes(Arc<DominoPuzzle>, DominoScene),
}

impl Puzzle {
    /// The puzzle with nothing highlighted.
    pub fn plain_scene(&self) -> Scene {
        match self {
            Self::Rings(puzzle) => Scene::Rings(puzzle.clone(), RingScene::default()),
            Self::Dominoes(puzzle) => Scene::Dominoes(puzzle.clone(), DominoScene::default()),
        }
    }

    /// The puzzle as a question. It leaves out the degrees too, which could give the answer away.
    pub fn question_scene(&self) -> Scene {
        let mut scene = self.plain_scene();
        if let Scene::Dominoes(_, marks) = &mut scene {
            marks.degrees = DegreesShown::Hidden;
        }
        scene
    }
}

impl Scene {
    /// Shows the vertices by these names in place of their own, and each tile without its word.
    pub fn rename(&mut self, names: Names) {
        match self {
            Self::Rings(puzzle, _) => Arc::make_mut(puzzle).rings.names = names,
            Self::Dominoes(puzzle, _) => {
                let set = &mut Arc::make_mut(puzzle).set;
                set.names = names;
                set.labels = TileLabels::None;
            }
        }
    }
}
