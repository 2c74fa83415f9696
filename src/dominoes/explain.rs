//! Why a set has a chain, or why it has none.

use super::{DominoPuzzle, DominoScene, Face, Obstruction};
use crate::words::{capitalized, count, joined, list};

impl DominoPuzzle {
    /// The reasons for the answer: the tests, and then the repair if they fail.
    pub(crate) fn explain(&self) -> Vec<String> {
        let faces = self.face_graph();
        let Some(obstruction) = faces.obstruction() else {
            return vec![match faces.balance.odd_faces() {
                _ if self.set.count() == 0 => {
                    "There are no tiles, so the chain is the empty one.".to_owned()
                }
                [] => "The tiles connect, and every face has even degree, so the ends meet."
                    .to_owned(),
                odd => format!(
                    "The tiles connect, and only {} have odd degree, so they are the ends.",
                    self.set.named(odd)
                ),
            }];
        };
        let tiles = faces.repair();
        let repair = format!(
            "Adding {}, {}, is the least that gives a {}.",
            count(tiles.len(), "tile"),
            list(tiles.iter().map(|&tile| self.set.bars(tile))),
            self.goal.pick("chain", "loop")
        );
        vec![obstruction.text(self), repair]
    }

    /// `Chain of 5 dominoes`, or `No solution`.
    pub(crate) fn headline(&self, has_chain: bool) -> String {
        match (has_chain, self.set.count()) {
            (false, _) => "No solution".to_owned(),
            (true, 1) => "Chain of 1 domino".to_owned(),
            (true, tiles) => format!("Chain of {tiles} dominoes"),
        }
    }

    pub(super) fn too_many_odd(&self, odd: &[Face]) -> String {
        let rule =
            self.goal.pick("Only the two ends of a line can.", "A loop has no ends, so none may.");
        capitalized(&format!("{} have odd degree. {rule}", self.set.named(odd)))
    }
}

impl Obstruction {
    pub fn text(&self, puzzle: &DominoPuzzle) -> String {
        let odd = (!self.odd.is_empty()).then(|| puzzle.too_many_odd(&self.odd));
        let groups = (!self.groups.is_empty()).then(|| {
            let groups = self.groups.iter().map(|group| {
                let some = joined(group.iter().take(6).map(|&face| puzzle.set.label(face)), ", ");
                format!("{{{some}{}}}", if group.len() > 6 { ", ..." } else { "" })
            });
            format!(
                "The faces fall into {}, {}, and no tile joins them.",
                count(self.groups.len(), "separate group"),
                list(groups)
            )
        });
        joined(odd.into_iter().chain(groups), " ")
    }

    pub fn scene(&self) -> DominoScene {
        DominoScene {
            bad_faces: self.odd.clone(),
            groups: self.groups.clone(),
            ..DominoScene::default()
        }
    }
}
