//! What each step of a program's run shows in the drawing.

use super::claim::{Blame, ReplayClaim};
use super::laid::LaidTiles;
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
        match (self.claim(step), &self.end) {
            (ReplayClaim::Set(_), _) => Some(tried.logged(step).opened),
            (ReplayClaim::End(Some(Blame::NeverTried(opened))), _)
            | (ReplayClaim::End(Some(Blame::Misjudged { opened, .. })), _)
            | (ReplayClaim::End(Some(Blame::Miscounted { opened, .. })), _) => Some(opened),
            (ReplayClaim::End(_), RunEnd::Answered { best, .. }) => tried.own_or(*best),
            _ => None,
        }
    }

    fn tile_scene(&self, laid: &LaidTiles, step: usize) -> DominoScene {
        let blame = match self.claim(step) {
            ReplayClaim::Tile(_) => return laid.scene(step),
            ReplayClaim::End(blame) => blame,
            _ => return DominoScene::default(),
        };
        let RunEnd::Answered { checked, .. } = &self.end else {
            return laid.position(laid.move_count());
        };
        match (blame, &checked.printed, &checked.mistake) {
            (None | Some(Blame::WrongMove { .. }), PrintedAnswer::Chain(tiles), mistake) => {
                DominoScene::of_printed(tiles, mistake.as_ref().and_then(|mistake| mistake.tile))
            }
            (None | Some(Blame::WrongMove { .. }), ..) => {
                laid.puzzle.obstruction().unwrap_or_default().scene()
            }
            (Some(blame), ..) => laid.blame_scene(&blame),
        }
    }
}
