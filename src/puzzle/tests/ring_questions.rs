//! Every choice of every question about rings, judged by brute force.
//!
//! The right responses are worked out from the query alone, and only then compared with the choices.
//! No `match` here has a wildcard arm, so a new query or response does not compile until it is judged.

use super::questions::{ChoiceCoverage, MOST_CHOICES, assert_rounds_can_be_answered};
use super::ring_oracle::RingOracle;
use crate::puzzle::{Algorithm, Kind};
use crate::rings::claim::{RingQuery, RingResponse};
use crate::rings::tests::samples;
use crate::rings::{Obstacle, Ring, RingPuzzle, RingScene, RingSet};
use crate::search::{Candidate, Pick, Problem};

#[test]
fn an_oracle_agrees_on_every_choice_about_rings() {
    let mut coverage = ChoiceCoverage::default();
    for oracle in RingOracle::small_puzzles() {
        for algorithm in Algorithm::all(Kind::Rings) {
            for problem in checked_problems(&oracle, algorithm) {
                coverage.note(&problem);
            }
        }
    }
    coverage.assert_complete();
}

#[test]
fn every_ring_search_gives_a_round_that_can_be_answered() {
    for sample in samples(100, 7) {
        assert_rounds_can_be_answered(&sample.puzzle().into());
    }
}

/// Checks the questions of every step of a search, and returns them.
fn checked_problems(oracle: &RingOracle, algorithm: &Algorithm) -> Vec<Problem<RingPuzzle>> {
    let mut search = oracle.start(algorithm);
    let mut problems = Vec::new();
    for step in 0.. {
        for problem in search.questions() {
            if let RingQuery::SubsetOfStep { step: asked } = problem.query {
                assert_eq!(asked, step);
            }
            check_problem(oracle, &problem);
            problems.push(problem);
        }
        let has_moved = search.step();
        if !has_moved {
            break;
        }
    }
    problems
}

fn check_problem(oracle: &RingOracle, problem: &Problem<RingPuzzle>) {
    let Problem { query, scene, choices } = problem;
    assert_eq!(*scene, scene_for(query), "{query:?}");
    assert!(choices.len() <= MOST_CHOICES);

    let right = right_responses(oracle, query);
    for choice in choices {
        let response = choice.response;
        assert_eq!(choice.is_right, right.contains(&response), "{query:?} {response:?}");
        check_choice_fits(query, choice);
        oracle.check_scene(&choice.scene);
    }

    let offers_a_right_one = choices.iter().any(|choice| right.contains(&choice.response));
    assert!(offers_a_right_one || right.is_empty(), "{query:?}");
}

/// The position that a query is about, with nothing marked that would give the answer away.
fn scene_for(query: &RingQuery) -> RingScene {
    match query {
        RingQuery::FirstFailure { opened }
        | RingQuery::ForkRing { opened }
        | RingQuery::JointsNeeded { opened }
        | RingQuery::MostLinked { opened }
        | RingQuery::CanUseFewer { opened } => RingScene::opening(*opened),
        RingQuery::SubsetOfStep { .. } => RingScene::default(),
        RingQuery::CanPrune { opened, obstacles, .. } => {
            RingScene { obstacles: obstacles.clone(), ..RingScene::opening(*opened) }
        }
        RingQuery::RingToBranchOn { opened, kept } => {
            RingScene { kept: *kept, ..RingScene::opening(*opened) }
        }
    }
}

/// Every right response to a query. It also asserts whatever the query takes for granted.
fn right_responses(oracle: &RingOracle, query: &RingQuery) -> Vec<RingResponse> {
    match query {
        RingQuery::FirstFailure { opened } => {
            vec![RingResponse::Verdict(oracle.first_failure(*opened))]
        }
        RingQuery::SubsetOfStep { step } => {
            let places = (0..oracle.sample.rings.count()).filter(|place| step >> place & 1 == 1);
            vec![RingResponse::Set(places.map(Ring::at).collect())]
        }
        RingQuery::CanPrune { opened, best, obstacles } => {
            let can_prune = can_prune(oracle, *opened, *best, obstacles);
            vec![if can_prune { RingResponse::Prune } else { RingResponse::GoOn }]
        }
        RingQuery::RingToBranchOn { opened, kept } => {
            let closed = oracle.closed(*opened);
            let allowed = (closed - *kept).iter().filter(|&ring| is_in_flaw(oracle, ring, closed));
            allowed.map(RingResponse::Ring).collect()
        }
        RingQuery::ForkRing { opened } => {
            let closed = oracle.closed(*opened);
            let forks = closed.iter().filter(|&ring| oracle.links(ring, closed) > 2);
            forks.map(RingResponse::Ring).collect()
        }
        RingQuery::JointsNeeded { opened } => {
            let closed = oracle.closed(*opened);
            assert!(!oracle.has_fork(closed) && !oracle.has_cycle(closed));
            vec![RingResponse::JointCount(oracle.sample.joints_needed(oracle.pieces(closed).len()))]
        }
        RingQuery::MostLinked { opened } => {
            oracle.most_linked(oracle.closed(*opened)).iter().map(RingResponse::Ring).collect()
        }
        RingQuery::CanUseFewer { opened } => {
            assert!(oracle.works(*opened));
            let can_use_fewer = oracle.fewest() < opened.len();
            vec![if can_use_fewer { RingResponse::Yes } else { RingResponse::No }]
        }
    }
}

/// Whether a ring is the centre or an arm of a fork, or lies on a cycle.
fn is_in_flaw(oracle: &RingOracle, ring: Ring, closed: RingSet) -> bool {
    let centres = oracle.neighbours(ring, closed).with(ring);
    let is_in_fork = centres.iter().any(|centre| oracle.links(centre, closed) > 2);
    // Taking out a ring that is on no cycle leaves a piece for each of its links.
    let pieces_gained = oracle.pieces(closed.without(ring)).len() + 1 - oracle.pieces(closed).len();
    is_in_fork || pieces_gained < oracle.links(ring, closed)
}

/// Whether counting the `obstacles`, or the joints if there are none, reaches the `best`.
fn can_prune(oracle: &RingOracle, opened: RingSet, best: usize, obstacles: &[Obstacle]) -> bool {
    assert!(best >= oracle.fewest());
    oracle.check_obstacles(obstacles, opened);

    let bound = if obstacles.is_empty() {
        oracle.joints_bound(opened)
    } else {
        opened.len() + obstacles.len()
    };
    assert!(!oracle.can_beat(opened, bound), "pruning could lose a better set");
    bound >= best
}

/// A choice must be of the kind that its query asks for, and only a ring can be clicked on.
fn check_choice_fits(query: &RingQuery, choice: &Candidate<RingPuzzle>) {
    let mut pick = None;
    let fits = match choice.response {
        RingResponse::Verdict(_) => matches!(query, RingQuery::FirstFailure { .. }),
        RingResponse::Set(_) => matches!(query, RingQuery::SubsetOfStep { .. }),
        RingResponse::JointCount(_) => matches!(query, RingQuery::JointsNeeded { .. }),
        RingResponse::Prune | RingResponse::GoOn => matches!(query, RingQuery::CanPrune { .. }),
        RingResponse::Yes | RingResponse::No => matches!(query, RingQuery::CanUseFewer { .. }),
        RingResponse::Ring(ring) => {
            assert_eq!(choice.scene.focus, Some(ring));
            assert!(!choice.scene.opened.contains(ring));
            pick = Some(Pick::Vertex(ring.vertex()));
            matches!(
                query,
                RingQuery::RingToBranchOn { .. }
                    | RingQuery::MostLinked { .. }
                    | RingQuery::ForkRing { .. }
            )
        }
    };
    assert!(fits, "{:?} does not answer {query:?}", choice.response);
    assert_eq!(choice.pick, pick);
}
