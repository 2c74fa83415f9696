//! Every choice of every question about dominoes, judged by brute force.
//!
//! The right responses are worked out from the query and its position alone. No `match` here has a
//! wildcard arm, so a new kind of query or response does not compile until it is judged.

use super::domino_oracle::{DominoOracle, extended, stack_of};
use super::questions::{ChoiceCoverage, MOST_CHOICES, assert_rounds_can_be_answered};
use crate::dominoes::claim::{DominoQuery, DominoResponse};
use crate::dominoes::tests::{puzzle, samples, set};
use crate::dominoes::{DegreesShown, DominoPuzzle, DominoScene, Face, Placed, TileId};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Puzzle, round};
use crate::random::Random;
use crate::search::{Candidate, Pick, Problem};

#[test]
fn an_oracle_agrees_on_every_choice_about_tiles() {
    let mut coverage = ChoiceCoverage::default();
    for oracle in DominoOracle::small_puzzles() {
        for algorithm in Algorithm::all(Kind::Dominoes) {
            for problem in checked_problems(&oracle, algorithm) {
                coverage.note(&problem);
            }
        }
    }
    coverage.assert_complete();
}

#[test]
fn every_domino_search_gives_a_round_that_can_be_answered() {
    for (set, goal) in samples(260, 5) {
        assert_rounds_can_be_answered(&puzzle(&set, goal).into());
    }
}

#[test]
fn a_round_of_an_endless_search_has_ten_questions() {
    // Backtracking tries every order of the doubles at face 2 before it comes back for the last
    // tile.
    let tiles = format!("0|1 1|2 {}1|1", "2|2 ".repeat(14));
    let puzzle = Puzzle::from(puzzle(&set(&tiles), Goal::Line));
    let search = Algorithm::default_for(Kind::Dominoes).start(&puzzle).unwrap();
    assert_eq!(round(search, &mut Random::new(1)).len(), 10);
}

/// Checks the questions of every step of a search, and returns them.
fn checked_problems(oracle: &DominoOracle, algorithm: &Algorithm) -> Vec<Problem<DominoPuzzle>> {
    let mut search = oracle.start(algorithm);
    let mut problems = Vec::new();
    loop {
        let position = search.describe().scene;
        for problem in search.questions() {
            check_problem(oracle, &problem, &position);
            problems.push(problem);
        }
        let has_moved = search.step();
        if !has_moved {
            return problems;
        }
    }
}

/// Checks a question that is asked at a step which shows this `position`.
fn check_problem(oracle: &DominoOracle, problem: &Problem<DominoPuzzle>, position: &DominoScene) {
    let query = problem.query;
    assert_eq!(problem.scene, scene_for(query, position), "{query:?}");
    assert!(problem.choices.len() <= MOST_CHOICES);

    let right = right_responses(oracle, query, position);
    for choice in &problem.choices {
        let response = choice.response;
        assert_eq!(choice.is_right, right.contains(&response), "{query:?} {response:?}");
        check_choice_fits(query, choice);
        oracle.check_scene(&choice.scene);
    }

    let offers_a_right_one = problem.choices.iter().any(|choice| right.contains(&choice.response));
    assert!(offers_a_right_one, "{query:?}");
}

/// The position that a query is about, with nothing marked that would give the answer away.
fn scene_for(query: DominoQuery, position: &DominoScene) -> DominoScene {
    let bare = DominoScene {
        line: position.line.clone(),
        stack: position.stack.clone(),
        spliced: position.spliced.clone(),
        degrees: DegreesShown::Hidden,
        ..DominoScene::default()
    };
    match query {
        DominoQuery::ChainExists | DominoQuery::StartFace | DominoQuery::FewestToAdd => bare,
        DominoQuery::DegreeOf { face }
        | DominoQuery::CanFinish { face }
        | DominoQuery::FittingTile { face, .. }
        | DominoQuery::SafeTile { face, .. } => {
            assert_eq!(position.at, Some(face));
            DominoScene { at: Some(face), ..bare }
        }
        // The degrees do not tell which tile is on top of the stack.
        DominoQuery::NextToChain { face, .. } => {
            assert_eq!(position.at, Some(face));
            DominoScene { at: Some(face), degrees: DegreesShown::Unused, ..bare }
        }
    }
}

/// Every right response to a query. It also asserts whatever the query takes for granted.
fn right_responses(
    oracle: &DominoOracle,
    query: DominoQuery,
    position: &DominoScene,
) -> Vec<DominoResponse> {
    match query {
        DominoQuery::ChainExists => true_verdicts(oracle),
        DominoQuery::StartFace => {
            let mut faces = oracle.faces_of(&oracle.all_tiles());
            faces.retain(|&face| oracle.can_start_at(face));
            faces.into_iter().map(DominoResponse::Face).collect()
        }
        DominoQuery::DegreeOf { face } => vec![DominoResponse::Degree(oracle.degree(face))],
        DominoQuery::FewestToAdd => {
            assert!(!oracle.has_chain);
            vec![DominoResponse::TileCount(oracle.brute_force().fewest_to_add(oracle.set.tiles()))]
        }
        DominoQuery::CanFinish { face } => {
            let can_finish = oracle.can_go_on(&position.line, face);
            vec![if can_finish { DominoResponse::Yes } else { DominoResponse::No }]
        }
        DominoQuery::FittingTile { face, .. } => tile_responses(oracle.fitting(face, position)),
        DominoQuery::SafeTile { face, .. } => tile_responses(safe_tiles(oracle, face, position)),
        DominoQuery::NextToChain { face, .. } => {
            assert!(oracle.fitting(face, position).is_empty());
            let top = stack_of(position).last().unwrap();
            vec![DominoResponse::Tile(top.tile())]
        }
    }
}

/// Yes if there is a chain, and each reason against one that holds.
fn true_verdicts(oracle: &DominoOracle) -> Vec<DominoResponse> {
    let mut verdicts = Vec::new();
    if oracle.has_chain {
        verdicts.push(DominoResponse::Yes);
    }
    if oracle.is_too_unbalanced() {
        verdicts.push(DominoResponse::TooUnbalanced);
    }
    if oracle.groups().len() > 1 {
        verdicts.push(DominoResponse::SeparateGroups);
    }
    verdicts
}

/// The tiles that fit `face`, and after which a chain can still be finished.
fn safe_tiles(oracle: &DominoOracle, face: Face, position: &DominoScene) -> Vec<TileId> {
    let mut tiles = oracle.fitting(face, position);
    tiles.retain(|&tile| {
        let is_turned = oracle.halves(tile)[0] != face;
        oracle.can_start_with(&extended(&position.line, Placed::new(tile, is_turned)))
    });
    tiles
}

fn tile_responses(tiles: Vec<TileId>) -> Vec<DominoResponse> {
    if tiles.is_empty() {
        return vec![DominoResponse::NoTile];
    }
    tiles.into_iter().map(DominoResponse::Tile).collect()
}

/// A choice must be of the kind that its query asks for, and only a face or a tile can be clicked
/// on.
fn check_choice_fits(query: DominoQuery, choice: &Candidate<DominoPuzzle>) {
    let asks_verdict = query == DominoQuery::ChainExists;
    let asks_to_finish = matches!(query, DominoQuery::CanFinish { .. });
    let asks_to_lay =
        matches!(query, DominoQuery::FittingTile { .. } | DominoQuery::SafeTile { .. });

    let mut pick = None;
    let fits = match choice.response {
        DominoResponse::Yes => asks_verdict || asks_to_finish,
        DominoResponse::No => asks_to_finish,
        DominoResponse::TooUnbalanced | DominoResponse::SeparateGroups => asks_verdict,
        DominoResponse::Degree(_) => matches!(query, DominoQuery::DegreeOf { .. }),
        DominoResponse::TileCount(_) => query == DominoQuery::FewestToAdd,
        DominoResponse::NoTile => asks_to_lay,
        DominoResponse::Face(face) => {
            pick = Some(Pick::Vertex(face));
            query == DominoQuery::StartFace
        }
        DominoResponse::Tile(tile) => {
            pick = Some(Pick::Tile(tile.index()));
            asks_to_lay || matches!(query, DominoQuery::NextToChain { .. })
        }
    };
    assert!(fits, "{:?} does not answer {query:?}", choice.response);
    assert_eq!(choice.pick, pick);
}
