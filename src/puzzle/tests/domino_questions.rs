//! Every choice of every question about dominoes, judged by brute force.
//!
//! The right responses are worked out from the query and its position alone. No `match` here has a
//! wildcard arm, so a new kind of query or response does not compile until it is judged.

use std::collections::BTreeSet;

use super::domino_oracle::{DominoOracle, extended, stack_of};
use super::questions::{ChoiceCoverage, MOST_CHOICES, assert_rounds_can_be_answered};
use crate::dominoes::claim::{DominoQuery, DominoResponse};
use crate::dominoes::tests::{puzzle, samples, set};
use crate::dominoes::{DegreesShown, DominoPuzzle, DominoScene, Face, Placed, TileId};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Idea, Kind, Puzzle, round};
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
fn a_round_of_an_endless_search_asks_about_its_dead_ends() {
    // Backtracking tries every order of the doubles at face 2 before it comes back for the last
    // tile.
    let tiles = format!("0|1 1|2 {}1|1", "2|2 ".repeat(14));
    let puzzle = Puzzle::from(puzzle(&set(&tiles), Goal::Line));
    let search = Algorithm::default_for(Kind::Dominoes).start(&puzzle).unwrap();
    let questions = round(search, &mut Random::new(1));
    assert!(questions.iter().any(|question| question.idea == Idea::TakeBack));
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
    check_tiles_offered(oracle, problem);

    let offers_a_right_one = problem.choices.iter().any(|choice| right.contains(&choice.response));
    assert!(offers_a_right_one, "{query:?}");
}

/// A tile is offered the way round that it lies, or else as it was given, and no two are equal.
fn check_tiles_offered(oracle: &DominoOracle, problem: &Problem<DominoPuzzle>) {
    let mut offered = BTreeSet::new();
    for choice in &problem.choices {
        let DominoResponse::Tile(placed) = choice.response else { continue };
        let on_screen = problem.scene.used().find(|used| used.tile() == placed.tile());
        assert_eq!(placed, on_screen.unwrap_or(Placed::new(placed.tile(), false)));

        let is_new = offered.insert(oracle.set.tile_kind.canonical(oracle.halves(placed.tile())));
        assert!(is_new, "{:?}", problem.query);
    }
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
        DominoQuery::DegreeOf { face } => DominoScene { at: Some(face), ..bare },
        DominoQuery::IsBridge { face, tile } => {
            assert_eq!(position.at, Some(face));
            DominoScene { at: Some(face), focus: Some(tile), ..bare }
        }
        DominoQuery::CanFinish { face }
        | DominoQuery::WalkEnd { face, .. }
        | DominoQuery::FatalTile { face, .. }
        | DominoQuery::FewestToTakeBack { face }
        | DominoQuery::NextLoop { face, .. }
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
        DominoQuery::CanFinish { face } => yes_or_no(oracle.can_go_on(&position.line, face)),
        DominoQuery::WalkEnd { face, .. } => {
            let ends = walk_ends(oracle, face, &oracle.unused(position));
            assert!(ends.len() == 1 && !ends.contains(&face));
            ends.into_iter().map(DominoResponse::Face).collect()
        }
        DominoQuery::FatalTile { .. } => {
            vec![DominoResponse::Tile(position.line[longest_sound_start(oracle, position)])]
        }
        DominoQuery::FewestToTakeBack { .. } => {
            let kept = longest_sound_start(oracle, position);
            vec![DominoResponse::TileCount(position.line.len() - kept)]
        }
        DominoQuery::IsBridge { face, tile } => {
            assert!(oracle.fitting(face, position).contains(&tile));
            yes_or_no(!safe_tiles(oracle, face, position).contains(&tile))
        }
        DominoQuery::NextLoop { face, .. } => {
            assert!(oracle.fitting(face, position).is_empty());
            let mut uncovered = stack_of(position).iter().rev().map(|&placed| oracle.left(placed));
            let next = uncovered.find(|&face| !oracle.fitting(face, position).is_empty());
            vec![DominoResponse::Face(next.unwrap())]
        }
        DominoQuery::FittingTile { face, .. } => tile_responses(oracle.fitting(face, position)),
        DominoQuery::SafeTile { face, .. } => tile_responses(safe_tiles(oracle, face, position)),
        DominoQuery::NextToChain { face, .. } => {
            assert!(oracle.fitting(face, position).is_empty());
            let top = stack_of(position).last().unwrap();
            vec![DominoResponse::Tile(*top)]
        }
    }
}

fn yes_or_no(is_so: bool) -> Vec<DominoResponse> {
    vec![if is_so { DominoResponse::Yes } else { DominoResponse::No }]
}

/// Every face at which some walk from `face` over the `unused` tiles is stuck.
fn walk_ends(oracle: &DominoOracle, face: Face, unused: &[TileId]) -> BTreeSet<Face> {
    let mut ends = BTreeSet::new();
    for &tile in unused {
        let [first, second] = oracle.halves(tile);
        let rest: Vec<TileId> = unused.iter().copied().filter(|&other| other != tile).collect();
        if first == face {
            ends.extend(walk_ends(oracle, second, &rest));
        } else if second == face && !oracle.is_one_way() {
            ends.extend(walk_ends(oracle, first, &rest));
        }
    }
    if ends.is_empty() {
        ends.insert(face);
    }
    ends
}

/// How many tiles of a stuck line some chain starts with.
fn longest_sound_start(oracle: &DominoOracle, position: &DominoScene) -> usize {
    assert!(oracle.has_chain);
    let line = &position.line;
    (1..=line.len()).take_while(|&length| oracle.can_start_with(&line[..length])).count()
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
    tiles.into_iter().map(|tile| DominoResponse::Tile(Placed::new(tile, false))).collect()
}

/// A choice must be of the kind that its query asks for, and only a face or a tile can be clicked
/// on.
fn check_choice_fits(query: DominoQuery, choice: &Candidate<DominoPuzzle>) {
    let asks_verdict = query == DominoQuery::ChainExists;
    let asks_yes_or_no =
        matches!(query, DominoQuery::CanFinish { .. } | DominoQuery::IsBridge { .. });
    let asks_to_lay =
        matches!(query, DominoQuery::FittingTile { .. } | DominoQuery::SafeTile { .. });

    let mut pick = None;
    let fits = match choice.response {
        DominoResponse::Yes => asks_verdict || asks_yes_or_no,
        DominoResponse::No => asks_yes_or_no,
        DominoResponse::TooUnbalanced | DominoResponse::SeparateGroups => asks_verdict,
        DominoResponse::Degree(_) => matches!(query, DominoQuery::DegreeOf { .. }),
        DominoResponse::TileCount(_) => {
            matches!(query, DominoQuery::FewestToAdd | DominoQuery::FewestToTakeBack { .. })
        }
        DominoResponse::NoTile => asks_to_lay,
        DominoResponse::Face(face) => {
            pick = Some(Pick::Vertex(face));
            matches!(
                query,
                DominoQuery::StartFace | DominoQuery::WalkEnd { .. } | DominoQuery::NextLoop { .. }
            )
        }
        DominoResponse::Tile(placed) => {
            pick = Some(Pick::Tile(placed.tile().index()));
            asks_to_lay
                || matches!(query, DominoQuery::NextToChain { .. } | DominoQuery::FatalTile { .. })
        }
    };
    assert!(fits, "{:?} does not answer {query:?}", choice.response);
    assert_eq!(choice.pick, pick);
}
