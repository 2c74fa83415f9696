//! Questions about where a trail can still get to, and where it went wrong. The degrees must allow
//! a chain.

use std::cmp::Ordering;

use super::without_equals;
use crate::dominoes::claim::{DominoQuery, DominoResponse};
use crate::dominoes::puzzle::{Face, Placed};
use crate::dominoes::quiz::{DominoProblem, face_candidate, numbers_around, tile_candidate};
use crate::dominoes::scene::DominoScene;
use crate::dominoes::searches::trail::Trail;
use crate::search::{Candidate, Problem, first_of_each};
use crate::vocabulary::Terms;
use crate::words::capitalized;

/// Of a long line, this many tiles on either side of the one to blame are offered.
const NEIGHBOURS_OFFERED: usize = 2;
/// Of many faces, this many are offered beside the likely ones.
const OTHER_FACES_OFFERED: usize = 5;

impl Trail {
    /// Asks whether going on can lay every tile, once the trail has begun and until it is stuck.
    pub fn ask_can_finish(&self) -> Option<DominoProblem> {
        if self.laid.is_empty() || self.first_fit().is_none() {
            return None;
        }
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
        let shown = DominoScene { stranded, ..self.scene() };
        Some(Problem {
            query: DominoQuery::CanFinish { face: self.end() },
            scene: self.scene().with_degrees_hidden(),
            choices: Candidate::either(responses, can_finish, &reason, &shown),
        })
    }

    /// Asks where the walk that began with `first` will be stuck, unless that is where it stands.
    pub fn ask_walk_end(
        &self,
        searcher: &'static str,
        first: Placed,
        scene: DominoScene,
    ) -> Option<DominoProblem> {
        // It is the same face whichever tiles are chosen.
        let stuck_at = self.walked_until_stuck().end();
        if stuck_at == self.end() {
            return None;
        }
        let began_at = self.set().left(first);
        let reason = self.walk_end_reason(began_at, stuck_at);
        let shown = DominoScene { hinted: vec![stuck_at], ..scene.clone() };

        let mut faces = vec![stuck_at, began_at, self.end()];
        faces.extend(self.check.balance().faces().take(OTHER_FACES_OFFERED));
        let mut choices = Vec::new();
        for face in first_of_each(faces, |&face| face) {
            choices.push(face_candidate(face, face == stuck_at, reason.clone(), shown.clone()));
        }
        let query = DominoQuery::WalkEnd { searcher, face: self.end() };
        Some(Problem { query, scene: scene.with_degrees_hidden(), choices }.trimmed())
    }

    fn walk_end_reason(&self, began_at: Face, stuck_at: Face) -> String {
        let set = self.set();
        let vertex = set.terms().vertex;
        let face = capitalized(&set.face_name(stuck_at));
        let why = if stuck_at == began_at {
            "is where this walk began"
        } else {
            set.tile_kind.pick("is the other one of odd degree", "has more ways in than out")
        };
        format!("{face} {why}. Every other {vertex} has a way out left for each way in.")
    }

    /// Asks which tile of a stuck trail is to blame, if one is.
    pub fn ask_fatal_tile(&self, searcher: &'static str) -> Option<DominoProblem> {
        let set = self.set();
        let Terms { edge, laid, .. } = set.terms();
        let fatal_place = self.fatal_place()?;
        let fatal = self.laid[fatal_place];
        let shown = self.blame_scene(fatal_place);
        let blame = self.blame_sentence(fatal_place);

        // The last tile is the most tempting, and then those near the right one.
        let nearby = self.laid.iter().skip(fatal_place.saturating_sub(NEIGHBOURS_OFFERED));
        let mut tiles = vec![fatal, *self.laid.last()?];
        tiles.extend(nearby.take(2 * NEIGHBOURS_OFFERED + 1));

        let mut choices = Vec::new();
        for placed in without_equals(set, tiles) {
            let bars = set.bars_as_laid(placed);
            let place = self.laid.iter().position(|&other| other == placed)?;
            let reason = match place.cmp(&fatal_place) {
                Ordering::Less => format!("After {bars} every {edge} was within reach. {blame}"),
                Ordering::Equal => blame.clone(),
                Ordering::Greater => format!("It was too late when {bars} was {laid}. {blame}"),
            };
            choices.push(tile_candidate(placed, placed == fatal, reason, shown.clone()));
        }
        let query = DominoQuery::FatalTile { searcher, face: self.end() };
        Some(Problem { query, scene: self.scene().with_degrees_hidden(), choices }.trimmed())
    }

    /// Asks how few tiles a stuck trail must give up, if giving up any would help.
    pub fn ask_take_back(&self) -> Option<DominoProblem> {
        let fatal_place = self.fatal_place()?;
        let fewest = self.laid.len() - fatal_place;
        let blame = self.blame_sentence(fatal_place);
        let reason = format!("{blame} Going back past it takes {}.", self.set().tile_count(fewest));
        let shown = self.blame_scene(fatal_place);

        let mut choices = Vec::new();
        for number in numbers_around(fewest, self.laid.len()) {
            if number <= self.laid.len() {
                let response = DominoResponse::TileCount(number);
                choices.push(Candidate::plain(response, number == fewest, &reason, &shown));
            }
        }
        let query = DominoQuery::FewestToTakeBack { face: self.end() };
        Some(Problem { query, scene: self.scene().with_degrees_hidden(), choices })
    }

    fn blame_sentence(&self, fatal_place: usize) -> String {
        let bars = self.set().bars_as_laid(self.laid[fatal_place]);
        let stranded = self.set().listed(&self.stranded_after(&self.laid[..=fatal_place]));
        format!("{bars} was a bridge, and crossing it stranded {stranded}.")
    }

    fn blame_scene(&self, fatal_place: usize) -> DominoScene {
        DominoScene {
            bad_tile: Some(self.laid[fatal_place].tile()),
            stranded: self.stranded_after(&self.laid[..=fatal_place]),
            ..self.scene()
        }
    }
}
