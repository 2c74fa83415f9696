//! Questions about a trail that is stuck, and whose tiles are Hierholzer's stack.

use super::without_equals;
use crate::dominoes::claim::DominoQuery;
use crate::dominoes::puzzle::{Face, Placed};
use crate::dominoes::quiz::{DominoProblem, face_candidate, tile_candidate};
use crate::dominoes::scene::DominoScene;
use crate::dominoes::searches::trail::Trail;
use crate::search::{Problem, first_of_each};
use crate::sorting::SharedSort;
use crate::vocabulary::Terms;

/// A question offers at most this many of the stack's tiles or faces.
const MOST_OFFERED: usize = 4;

impl Trail {
    /// Asks which tile's place is certain. It is the top one, for the reason `why_top`.
    pub fn ask_next_to_chain(
        &self,
        searcher: &'static str,
        why_top: &str,
        scene: DominoScene,
    ) -> DominoProblem {
        let set = self.set();
        let edge = set.terms().edge;
        let top = self.laid.last().copied();
        let shown = DominoScene { focus: top.map(Placed::tile), ..scene.clone() };

        // Other tiles with the same face come first, so that matching it is not enough.
        let mut tiles: Vec<Placed> = self.laid.iter().rev().copied().collect();
        tiles.order_by_key(|&placed| !set.faces(placed).contains(&self.end()));

        let mut choices = Vec::new();
        for placed in without_equals(set, tiles).into_iter().take(MOST_OFFERED) {
            let is_top = Some(placed) == top;
            let reason = if is_top {
                why_top.to_owned()
            } else {
                let tile = set.bars_as_laid(placed);
                format!("The stack gives up its top {edge} first, and {tile} lies below that.")
            };
            choices.push(tile_candidate(placed, is_top, reason, shown.clone()));
        }
        Problem { query: DominoQuery::NextToChain { searcher, face: self.end() }, scene, choices }
    }

    /// Asks where the next loop starts, if the stack passed one by.
    pub fn ask_next_loop(
        &self,
        searcher: &'static str,
        scene: DominoScene,
    ) -> Option<DominoProblem> {
        let set = self.set();
        let Terms { vertex, edge, an_edge, .. } = set.terms();
        let has_tile_left = |face: Face| self.pool.first(face).is_some();
        let from_top = set.faces_along(&self.laid).into_iter().rev().collect();
        let mut faces = first_of_each(from_top, |&face| face);
        let next = faces.iter().copied().find(|&face| has_tile_left(face))?;

        let next_name = set.face_name(next);
        let why_next =
            format!("Backing up, the first {vertex} with {an_edge} left is {next_name}.");
        let shown = DominoScene { hinted: vec![next], ..scene.clone() };

        // The right face stays the first, and those that it beats only by its place follow.
        faces.order_by_key(|&face| !has_tile_left(face));
        let mut choices = Vec::new();
        for face in faces.into_iter().take(MOST_OFFERED) {
            let name = set.face_name(face);
            let reason = if face == next {
                why_next.clone()
            } else if has_tile_left(face) {
                format!("The stack has {name} further down. {why_next}")
            } else {
                format!("No unused {edge} is left at {name}. {why_next}")
            };
            choices.push(face_candidate(face, face == next, reason, shown.clone()));
        }
        let query = DominoQuery::NextLoop { searcher, face: self.end() };
        Some(Problem { query, scene: scene.with_degrees_hidden(), choices })
    }
}
