//! The questions that any trail of tiles can be asked about.

use super::trail::Trail;
use crate::dominoes::{Degrees, DominoPuzzle, DominoScene, Placed, TileId};
use crate::search::{Candidate, Problem};
use crate::words::capitalized;

type Asked = Problem<DominoPuzzle>;

impl Trail {
    /// The questions of the check of the degrees.
    pub fn ask_checks(&self) -> Vec<Asked> {
        let puzzle = self.puzzle();
        match self.counting() {
            _ if !self.has_checked() => {
                [Some(puzzle.ask_exists()), puzzle.ask_start()].into_iter().flatten().collect()
            }
            [Some((face, degree)), _] => vec![puzzle.ask_degree(face, degree)],
            [None, _] => vec![puzzle.ask_repair()],
        }
    }

    fn hidden(&self, scene: DominoScene) -> DominoScene {
        DominoScene { degrees: Degrees::Hidden, ..scene }
    }

    /// Which unused tile may be laid next. `judge` rules on those that fit, and names what they strand.
    pub fn ask_tile(
        &self,
        text: String,
        scene: &DominoScene,
        judge: impl Fn(Placed) -> Result<String, (String, Vec<TileId>)>,
    ) -> Asked {
        let (set, at) = (self.set(), self.at());
        let mut is_used = vec![false; set.count()];
        scene.used().for_each(|placed| is_used[placed.tile().index()] = true);
        let (fitting, others): (Vec<_>, Vec<_>) = set
            .ids()
            .filter(|tile| !is_used[tile.index()])
            .partition(|&tile| set.tile(tile).contains(&at));
        let mut tiles =
            [&fitting[..fitting.len().min(12)], &others[..others.len().min(2)]].concat();
        tiles.sort_unstable();
        let choice = |tile: TileId| {
            let misfit = || {
                (format!("{} has no face {}.", set.bars(set.tile(tile)), self.here()), Vec::new())
            };
            match set.starting_with(tile, at).ok_or_else(misfit).and_then(&judge) {
                Ok(reason) => self.puzzle().tile_choice(
                    tile,
                    true,
                    reason,
                    DominoScene { focus: Some(tile), ..scene.clone() },
                ),
                Err((reason, stranded)) => self.puzzle().tile_choice(
                    tile,
                    false,
                    reason,
                    DominoScene { bad_tile: Some(tile), stranded, ..scene.clone() },
                ),
            }
        };
        let mut choices: Vec<_> = tiles.into_iter().map(choice).collect();
        if fitting.is_empty() {
            let reason = format!("No unused tile has face {}.", self.here());
            let scene = DominoScene { bad_faces: vec![at], ..scene.clone() };
            choices.push(Candidate {
                response: "none of them".to_owned(),
                is_right: true,
                reason,
                scene,
                pick: None,
            });
        } else if let Some(right) = choices.iter().find(|choice| choice.is_right) {
            choices.push(Candidate {
                response: "none of them".to_owned(),
                is_right: false,
                pick: None,
                ..right.clone()
            });
        }
        Problem { query: text, scene: self.hidden(scene.clone()), choices }.trimmed()
    }

    /// For the searches that may lay any tile that fits.
    pub fn ask_fit(&self, searcher: &str, scene: &DominoScene) -> Asked {
        let text = format!("{searcher} stands at face {}. Which tile may it lay?", self.here());
        self.ask_tile(text, scene, |placed| {
            Ok(format!(
                "{} is unused, and fits face {}.",
                self.set().bars(self.set().faces(placed)),
                self.here()
            ))
        })
    }

    /// Whether going on from the growing end can lay every tile. The degrees must allow a chain.
    pub fn ask_outlook(&self) -> Asked {
        let (stranded, scene) = (self.stranded(None), self.scene());
        let reason = match stranded.as_slice() {
            [] => format!("Every unused tile can still be reached from face {}.", self.here()),
            tiles => capitalized(&format!(
                "{} can no longer be reached from face {}.",
                self.set().listed(tiles),
                self.here()
            )),
        };
        let can = stranded.is_empty();
        let shown = DominoScene { stranded, ..scene.clone() };
        Problem {
            query: format!(
                "Going on from face {}, can every remaining tile still be laid?",
                self.here()
            ),
            scene: self.hidden(scene),
            choices: Candidate::either(["yes", "no"], can, &reason, &shown),
        }
    }
}
