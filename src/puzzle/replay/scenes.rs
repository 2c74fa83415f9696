//! What each step of a program's run shows in the drawing.

use super::dominoes::LaidTiles;
use super::fault::Blame;
use super::recording::{JudgedMoves, Recording, RunEnd};
use crate::dominoes::DominoScene;
use crate::puzzle::{PrintedAnswer, Scene};
use crate::rings::RingSet;

impl Recording {
    pub fn scene(&self, step: usize) -> Scene {
        match &self.moves {
            JudgedMoves::Rings(tried) => {
                let marks = self.set_on_show(step).map(|opened| tried.scene(opened));
                Scene::Rings(tried.puzzle.clone(), marks.unwrap_or_default())
            }
            JudgedMoves::Dominoes(laid) => {
                Scene::Dominoes(laid.puzzle.clone(), self.tile_scene(laid, step))
            }
        }
    }

    /// The set of rings that a step is about.
    pub fn set_on_show(&self, step: usize) -> Option<RingSet> {
        let JudgedMoves::Rings(tried) = &self.moves else { return None };
        if self.is_move(step) {
            return Some(tried.logged(step).opened);
        }
        if step != self.last_step() {
            return None;
        }
        match (&self.blame, &self.end) {
            (Some(Blame::Sets(blame)), _) => Some(blame.opened()),
            (_, RunEnd::Answered { best: Some(best), .. }) => Some(tried.best_to_show(*best)),
            _ => None,
        }
    }

    fn tile_scene(&self, laid: &LaidTiles, step: usize) -> DominoScene {
        if self.is_move(step) {
            return laid.scene(step);
        }
        if step == 0 {
            return DominoScene::default();
        }
        if let Some(Blame::Tiles(blame)) = &self.blame {
            return laid.blame_scene(blame);
        }
        let RunEnd::Answered { checked, .. } = &self.end else {
            return laid.position(laid.move_count());
        };
        match &checked.printed {
            PrintedAnswer::Chain(tiles) => {
                let fault = checked.mistake.as_ref().and_then(|mistake| mistake.tile);
                DominoScene::of_printed(tiles, fault)
            }
            _ => laid.puzzle.obstruction().unwrap_or_default().scene(),
        }
    }
}
