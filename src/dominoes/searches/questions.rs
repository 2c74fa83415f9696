//! The questions that any trail of tiles can be asked about.

use super::trail::Trail;
use crate::dominoes::claim::{DominoQuery, DominoResponse};
use crate::dominoes::puzzle::{Placed, TileId};
use crate::dominoes::quiz::{DominoCandidate, DominoProblem, tile_candidate};
use crate::dominoes::scene::DominoScene;
use crate::search::{Candidate, Problem};

/// At most this many tiles that fit are judged for a question, as each takes a pass over the set.
const MOST_FITTING: usize = 12;
/// At most this many tiles that do not fit are offered beside them.
const MOST_MISFITS: usize = 2;

/// Whether a tile may be laid next, and why.
pub enum TileRuling {
    Allowed { reason: String },
    Refused { reason: String, stranded: Vec<TileId> },
}

impl Trail {
    /// Asks which tile may be laid next, for a search that may lay any that fits.
    pub fn ask_fit(&self, searcher: &'static str, scene: DominoScene) -> DominoProblem {
        let query = DominoQuery::FittingTile { searcher, face: self.end() };
        self.ask_tile(query, scene, |placed| {
            let tile = self.set().bars_as_laid(placed);
            let fits = self.set().terms().fits;
            let reason = format!("{tile} is unused, and {fits} {}.", self.end_name());
            TileRuling::Allowed { reason }
        })
    }

    /// Asks which unused tile may be laid next. `rule_on` is called for those that fit.
    pub fn ask_tile(
        &self,
        query: DominoQuery,
        scene: DominoScene,
        rule_on: impl Fn(Placed) -> TileRuling,
    ) -> DominoProblem {
        let mut choices = Vec::new();
        for tile in self.tiles_to_offer(&scene) {
            let ruling = match self.set().starting_with(tile, self.end()) {
                Some(placed) => rule_on(placed),
                None => self.refuse_misfit(tile),
            };
            choices.push(ruled_candidate(tile, ruling, scene.clone()));
        }
        if let Some(no_tile) = self.no_tile_candidate(&choices, &scene) {
            choices.push(no_tile);
        }
        Problem { query, scene: scene.with_degrees_hidden(), choices }.trimmed()
    }

    /// The first unused tiles that fit and the first that do not, in the order of the set.
    fn tiles_to_offer(&self, scene: &DominoScene) -> Vec<TileId> {
        let set = self.set();
        let is_used = set.which_used(scene.used());
        let unused = || set.ids().filter(|tile| !is_used[tile.index()]);
        let fits = |tile: TileId| set.starting_with(tile, self.end()).is_some();

        let fitting = unused().filter(|&tile| fits(tile)).take(MOST_FITTING);
        let misfits = unused().filter(|&tile| !fits(tile)).take(MOST_MISFITS);
        let mut tiles: Vec<TileId> = fitting.chain(misfits).collect();
        tiles.sort_unstable();
        tiles
    }

    fn refuse_misfit(&self, tile: TileId) -> TileRuling {
        let bars = self.set().bars_as_given(tile);
        let face = self.end_name();
        let reason = if self.set().tile(tile).contains(&self.end()) {
            format!("{bars} leads into {face}, not out of it.")
        } else {
            format!("{bars} has no {face}.")
        };
        TileRuling::Refused { reason, stranded: Vec::new() }
    }

    /// The choice of no tile. It is right if nothing fits, and otherwise the first right one of
    /// `tiles` shows why it is wrong.
    fn no_tile_candidate(
        &self,
        tiles: &[DominoCandidate],
        scene: &DominoScene,
    ) -> Option<DominoCandidate> {
        if self.first_fit().is_none() {
            let reason = format!("No unused {} has {}.", self.set().terms().edge, self.end_name());
            let scene = DominoScene { bad_faces: vec![self.end()], ..scene.clone() };
            return Some(Candidate::plain(DominoResponse::NoTile, true, &reason, &scene));
        }
        let right = tiles.iter().find(|choice| choice.is_right)?;
        Some(Candidate::plain(DominoResponse::NoTile, false, &right.reason, &right.scene))
    }

    /// Asks whether going on from the growing end can lay every tile. The degrees must allow a
    /// chain.
    pub fn ask_can_finish(&self) -> DominoProblem {
        let stranded = self.stranded();
        let can_finish = stranded.is_empty();
        let face = self.end_name();
        let reason = if can_finish {
            format!("Every unused {} can still be reached from {face}.", self.set().terms().edge)
        } else {
            // This starts with a number, a sign or a user's name, so it takes no capital.
            let tiles = self.set().listed(&stranded);
            format!("{tiles} can no longer be reached from {face}.")
        };

        let responses = [DominoResponse::Yes, DominoResponse::No];
        let answer_scene = DominoScene { stranded, ..self.scene() };
        Problem {
            query: DominoQuery::CanFinish { face: self.end() },
            scene: self.scene().with_degrees_hidden(),
            choices: Candidate::either(responses, can_finish, &reason, &answer_scene),
        }
    }
}

fn ruled_candidate(tile: TileId, ruling: TileRuling, scene: DominoScene) -> DominoCandidate {
    match ruling {
        TileRuling::Allowed { reason } => {
            let scene = DominoScene { focus: Some(tile), ..scene };
            tile_candidate(tile, true, reason, scene)
        }
        TileRuling::Refused { reason, stranded } => {
            let scene = DominoScene { bad_tile: Some(tile), stranded, ..scene };
            tile_candidate(tile, false, reason, scene)
        }
    }
}
