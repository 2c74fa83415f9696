//! Questions about a whole set. Each choice is judged by the rules, not by what a search would do.

use std::ops::Range;

use super::balance::Degree;
use super::claim::{DominoQuery, DominoResponse};
use super::puzzle::{DominoPuzzle, Face, Placed};
use super::scene::DominoScene;
use crate::search::{Candidate, Pick, Problem};
use crate::words::list;

pub type DominoProblem = Problem<DominoPuzzle>;
pub type DominoCandidate = Candidate<DominoPuzzle>;

/// A question that asks for a number offers this many.
const NUMBERS_OFFERED: usize = 4;

/// A choice that a click on its tile picks.
pub fn tile_candidate(
    placed: Placed,
    is_right: bool,
    reason: String,
    scene: DominoScene,
) -> DominoCandidate {
    let pick = Some(Pick::Tile(placed.tile().index()));
    Candidate { response: DominoResponse::Tile(placed), is_right, reason, scene, pick }
}

/// A choice that a click on its face picks.
pub fn face_candidate(
    face: Face,
    is_right: bool,
    reason: String,
    scene: DominoScene,
) -> DominoCandidate {
    let pick = Some(Pick::Vertex(face));
    Candidate { response: DominoResponse::Face(face), is_right, reason, scene, pick }
}

/// The set with nothing marked, and without the degrees that would give an answer away.
fn bare_scene() -> DominoScene {
    DominoScene::default().with_degrees_hidden()
}

/// Positive numbers in a row that include the right one. `salt` varies its place among them.
pub fn numbers_around(right: usize, salt: usize) -> Range<usize> {
    let first = right.saturating_sub(salt % NUMBERS_OFFERED).max(1);
    first..first + NUMBERS_OFFERED
}

/// Degrees that are near the right one, and include it. `salt` varies its place among them.
fn degrees_around(right: Degree, salt: usize) -> Vec<Degree> {
    let Degree::OneWay { entering, leaving } = right else {
        return numbers_around(right.halves(), salt).map(Degree::Ordinary).collect();
    };
    let fewest_entering = entering.saturating_sub(salt % 2);
    let fewest_leaving = leaving.saturating_sub(salt / 2 % 2);

    let mut degrees = Vec::new();
    for entering in [fewest_entering, fewest_entering + 1] {
        for leaving in [fewest_leaving, fewest_leaving + 1] {
            degrees.push(Degree::OneWay { entering, leaving });
        }
    }
    degrees
}

impl DominoPuzzle {
    /// Asks whether there is a chain. If both reasons against one hold, either is right.
    pub(super) fn ask_exists(&self) -> DominoProblem {
        let graph = self.face_graph();
        let obstruction = graph.obstruction();
        let has_chain = obstruction.is_none();
        let reason = match &obstruction {
            Some(obstruction) => obstruction.text(self),
            None => self.chain_exists_text(&graph.balance),
        };

        let evidence = obstruction.unwrap_or_default();
        let scene = evidence.scene();
        let is_too_unbalanced = !evidence.unbalanced.is_empty();
        let has_separate_groups = !evidence.groups.is_empty();
        let choices = vec![
            Candidate::plain(DominoResponse::Yes, has_chain, &reason, &scene),
            Candidate::plain(DominoResponse::TooUnbalanced, is_too_unbalanced, &reason, &scene),
            Candidate::plain(DominoResponse::SeparateGroups, has_separate_groups, &reason, &scene),
        ];
        Problem { query: DominoQuery::ChainExists, scene: bare_scene(), choices }
    }

    /// Asks where a chain can start, if there is a chain and it cannot start just anywhere.
    pub(super) fn ask_start(&self) -> Option<DominoProblem> {
        let graph = self.face_graph();
        let ends = graph.balance.ends()?;
        if graph.obstruction().is_some() {
            return None;
        }

        let mut choices = Vec::new();
        for &(face, degree) in graph.balance.degrees() {
            let reason = self.start_reason(face, degree, ends);
            let scene = DominoScene { at: Some(face), hinted: ends.to_vec(), ..Default::default() };
            choices.push(face_candidate(face, graph.balance.may_start_at(face), reason, scene));
        }
        Some(Problem { query: DominoQuery::StartFace, scene: bare_scene(), choices }.trimmed())
    }

    /// Asks for the degree of a face. `degree` is the right answer.
    pub(super) fn ask_degree(&self, face: Face, degree: Degree) -> DominoProblem {
        let set = &self.set;
        let tiles = set.ids().filter(|&tile| set.tile(tile).contains(&face));
        let tiles = list(tiles.map(|tile| set.bars_as_given(tile)));
        let mut reason = format!("{}, from {tiles}.", self.has_degree_clause(face, degree));
        if set.tiles().contains(&[face, face]) {
            let counts = set.tile_kind.pick("twice", "once in and once out");
            reason = format!("{reason} A {} counts {counts}.", set.terms().double);
        }

        let scene = DominoScene { at: Some(face), ..bare_scene() };
        let mut choices = Vec::new();
        for offered in degrees_around(degree, face as usize + degree.halves()) {
            let response = DominoResponse::Degree(offered);
            choices.push(Candidate::plain(response, offered == degree, &reason, &scene));
        }
        Problem { query: DominoQuery::DegreeOf { face }, scene, choices }
    }

    /// Asks how few tiles would repair the set, which must have no chain.
    pub(super) fn ask_repair(&self) -> DominoProblem {
        let graph = self.face_graph();
        let added = graph.repair();
        let edge = self.set.terms().edge;
        let reason = format!("Each new {edge} can pair off two ends. {}", self.repair_text(&added));
        let scene = graph.obstruction().unwrap_or_default().scene();

        let mut choices = Vec::new();
        for number in numbers_around(added.len(), self.set.count()) {
            let response = DominoResponse::TileCount(number);
            choices.push(Candidate::plain(response, number == added.len(), &reason, &scene));
        }
        Problem { query: DominoQuery::FewestToAdd, scene: bare_scene(), choices }
    }
}
