//! Questions about the tile that is laid next.

use super::without_equals;
use crate::dominoes::claim::{DominoQuery, DominoResponse};
use crate::dominoes::puzzle::{Placed, TileId};
use crate::dominoes::quiz::{DominoCandidate, DominoProblem, tile_candidate};
use crate::dominoes::scene::DominoScene;
use crate::dominoes::searches::trail::Trail;
use crate::search::{Candidate, Problem};
use crate::vocabulary::Terms;

/// At most this many tiles that fit are judged for a question, as each takes a pass over the set.
const MOST_FITTING: usize = 8;
/// At most this many decoys are offered beside them, and this many misfits.
const MOST_WRONG_OF_A_SORT: usize = 2;

/// The tiles that a question may offer. No two are equal.
#[derive(Default)]
struct TileOffer {
    fitting: Vec<Placed>,
    /// They have the face at the growing end, but are in use or lead the wrong way.
    decoys: Vec<Placed>,
    /// They lack that face.
    misfits: Vec<Placed>,
}

/// Whether a tile that fits may be laid, and why.
struct TileRuling {
    reason: String,
    /// What laying it would put out of reach. It may be laid if that is nothing.
    stranded: Vec<TileId>,
}

impl Trail {
    /// Asks which tile may be laid next, for a search that may lay any that fits. There must be a
    /// decoy, or matching the face would be enough.
    pub fn ask_fit(&self, searcher: &'static str, scene: DominoScene) -> Option<DominoProblem> {
        let offer = self.tile_offer(&scene);
        let is_every_tile_used = scene.used().count() == self.set().count();
        if offer.decoys.is_empty() || is_every_tile_used {
            return None;
        }

        let mut choices = Vec::new();
        for &placed in &offer.fitting {
            let tile = self.set().bars_as_laid(placed);
            let fits = self.set().terms().fits;
            let reason = format!("{tile} is unused, and {fits} {}.", self.end_name());
            let ruling = TileRuling { reason, stranded: Vec::new() };
            choices.push(ruled_candidate(placed, ruling, &scene));
        }
        let query = DominoQuery::FittingTile { searcher, face: self.end() };
        Some(self.tile_problem(query, choices, &offer, scene))
    }

    /// Asks which tile may be laid next without stranding any. One that fits must be a bridge.
    pub fn ask_safe_tile(&self, searcher: &'static str) -> Option<DominoProblem> {
        let scene = self.scene();
        let offer = self.tile_offer(&scene);
        let mut choices = Vec::new();
        for &placed in &offer.fitting {
            choices.push(ruled_candidate(placed, self.rule_on_bridge(placed.tile())?, &scene));
        }

        let offers_bridge = choices.iter().any(|choice| !choice.is_right);
        if !offers_bridge {
            return None;
        }
        let query = DominoQuery::SafeTile { searcher, face: self.end() };
        Some(self.tile_problem(query, choices, &offer, scene))
    }

    /// Asks whether a tile that fits is a bridge, unless it is a double or there is no other.
    pub fn ask_is_bridge(&self, placed: Placed) -> Option<DominoProblem> {
        let tile = placed.tile();
        if self.is_only_fit(placed) || self.set().is_double(tile) {
            return None;
        }
        let TileRuling { reason, stranded } = self.rule_on_bridge(tile)?;
        let is_bridge = !stranded.is_empty();

        let scene = self.scene().focused_on(placed);
        let shown = DominoScene { stranded, ..scene.clone() };
        let responses = [DominoResponse::Yes, DominoResponse::No];
        Some(Problem {
            query: DominoQuery::IsBridge { face: self.end(), tile },
            scene: scene.with_degrees_hidden(),
            choices: Candidate::either(responses, is_bridge, &reason, &shown),
        })
    }

    /// There is no ruling on a tile that does not fit.
    fn rule_on_bridge(&self, tile: TileId) -> Option<TileRuling> {
        let set = self.set();
        let bars = set.bars_as_given(tile);
        let stranded = self.stranded_by(set.starting_with(tile, self.end())?);
        let reason = if stranded.is_empty() {
            format!("{bars} is no bridge: every other {} stays within reach.", set.terms().edge)
        } else {
            format!("{bars} is a bridge. Crossing it would strand {}.", set.listed(&stranded))
        };
        Some(TileRuling { reason, stranded })
    }

    fn tile_offer(&self, scene: &DominoScene) -> TileOffer {
        let set = self.set();
        let is_used = set.which_used(scene.used());
        let unused = set.ids().filter(|tile| !is_used[tile.index()]);
        let mut tiles: Vec<Placed> = unused.map(|tile| Placed::new(tile, false)).collect();
        // The tile that led here would tempt nobody.
        tiles.extend(scene.used().filter(|placed| Some(placed) != self.laid.last()));

        // The unused come first, so a tile in use is left out if an equal one is not.
        let mut offer = TileOffer::default();
        for placed in without_equals(set, tiles) {
            let tile = placed.tile();
            let has_face = set.tile(tile).contains(&self.end());
            let is_unused = !is_used[tile.index()];
            if is_unused && set.starting_with(tile, self.end()).is_some() {
                offer.fitting.push(placed);
            } else if has_face {
                offer.decoys.push(placed);
            } else if is_unused {
                offer.misfits.push(placed);
            }
        }
        offer.fitting.truncate(MOST_FITTING);
        offer.decoys.truncate(MOST_WRONG_OF_A_SORT);
        offer.misfits.truncate(MOST_WRONG_OF_A_SORT);
        offer
    }

    /// Adds the other choices to those of the tiles that fit, the most tempting first.
    fn tile_problem(
        &self,
        query: DominoQuery,
        mut choices: Vec<DominoCandidate>,
        offer: &TileOffer,
        scene: DominoScene,
    ) -> DominoProblem {
        let no_tile = self.no_tile_candidate(&choices, &scene);
        choices.extend(offer.decoys.iter().map(|&placed| self.refused(placed, &scene)));
        choices.push(no_tile);
        choices.extend(offer.misfits.iter().map(|&placed| self.refused(placed, &scene)));
        Problem { query, scene: scene.with_degrees_hidden(), choices }.trimmed()
    }

    /// The choice of a decoy or a misfit.
    fn refused(&self, placed: Placed, scene: &DominoScene) -> DominoCandidate {
        let Terms { edge, laid, .. } = self.set().terms();
        let bars = self.set().bars_as_laid(placed);
        let face = self.end_name();
        let reason = if scene.used().any(|used| used == placed) {
            format!("{bars} is already {laid}, and each {edge} is used once.")
        } else if self.set().faces(placed).contains(&self.end()) {
            format!("{bars} leads into {face}, not out of it.")
        } else {
            format!("{bars} has no {face}.")
        };
        let shown = DominoScene { bad_tile: Some(placed.tile()), ..scene.clone() };
        tile_candidate(placed, false, reason, shown)
    }

    /// The choice of no tile. A right one of the `fitting` shows why it is wrong.
    fn no_tile_candidate(
        &self,
        fitting: &[DominoCandidate],
        scene: &DominoScene,
    ) -> DominoCandidate {
        if let Some(right) = fitting.iter().find(|choice| choice.is_right) {
            return Candidate::plain(DominoResponse::NoTile, false, &right.reason, &right.scene);
        }
        let Terms { edge, fits, .. } = self.set().terms();
        let reason = format!("No unused {edge} {fits} {}.", self.end_name());
        let shown = DominoScene { bad_faces: vec![self.end()], ..scene.clone() };
        Candidate::plain(DominoResponse::NoTile, true, &reason, &shown)
    }
}

fn ruled_candidate(placed: Placed, ruling: TileRuling, scene: &DominoScene) -> DominoCandidate {
    let TileRuling { reason, stranded } = ruling;
    if stranded.is_empty() {
        return tile_candidate(placed, true, reason, scene.clone().focused_on(placed));
    }
    let shown = DominoScene { bad_tile: Some(placed.tile()), stranded, ..scene.clone() };
    tile_candidate(placed, false, reason, shown)
}
