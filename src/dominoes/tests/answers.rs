//! The solver, the repair, the other chains and the count, judged by brute force.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::brute_force::{count_chains, fewest_to_add, has_chain, is_chain};
use super::sample::{goal_for, puzzle, samples};
use crate::dominoes::TileKind;
use crate::dominoes::{Chains, DominoPuzzle, Dominoes, Face};
use crate::goal::Goal;
use crate::random::Random;

/// How many faces a long walk draws on, and how far apart they are. Spreading few faces over a wide
/// range brings in the solver's shortcuts, with many short trails.
const FACES_AND_SPACINGS: [(usize, usize); 7] =
    [(2, 1), (4, 1), (7, 1), (7, 9000), (500, 1), (500, 100), (1_000_000, 1)];

/// This many copies of a sample are enough for the solver to bundle them. The number is odd, so the
/// same faces stay odd.
const COPIES: usize = 1201;

/// The solver must lay a true chain if one `exists`, and otherwise none.
fn assert_solved_rightly(set: &Dominoes, goal: Goal, exists: bool) {
    match set.solve(goal) {
        Some(chain) => assert!(exists && is_chain(set, &chain, goal), "{set:?} {goal:?}"),
        None => assert!(!exists, "{set:?} {goal:?}"),
    }
}

#[test]
fn chains_are_valid_and_no_solution_is_true() {
    for (set, goal) in samples(4000, 8) {
        let exists = has_chain(set.tiles(), goal);
        assert_solved_rightly(&set, goal, exists);
        assert_eq!(puzzle(&set, goal).obstruction().is_none(), exists, "{set:?} {goal:?}");
    }
}

/// The faces that a long chain passes.
fn long_walk(goal: Goal, random: &mut Random) -> Vec<Face> {
    let (faces, spacing) = FACES_AND_SPACINGS[random.below(FACES_AND_SPACINGS.len())];
    let mut walk = Vec::new();
    for _ in 0..random.between(2, 5000) {
        walk.push((random.below(faces) * spacing) as Face);
    }
    if goal == Goal::Closed {
        walk.push(walk[0]);
    }
    walk
}

#[test]
fn long_shuffled_walks_are_laid_unless_a_stray_double_is_added() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let goal = goal_for(seed);
        let walk = long_walk(goal, &mut random);
        let mut tiles: Vec<[Face; 2]> = walk.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        random.shuffle(&mut tiles);

        let set = Dominoes::from_tiles(tiles.clone(), TileKind::Ordinary);
        assert!(is_chain(&set, &set.solve(goal).unwrap(), goal), "{seed}");

        let unused_face = (0..).find(|face| !walk.contains(face)).unwrap();
        let place = random.below(tiles.len() + 1);
        tiles.insert(place, [unused_face, unused_face]);
        assert_eq!(Dominoes::from_tiles(tiles, TileKind::Ordinary).solve(goal), None, "{seed}");
    }
}

#[test]
fn adding_many_pairs_of_equal_tiles_changes_no_verdict() {
    for (set, goal) in samples(600, 6) {
        let crowd = Dominoes::from_tiles(set.tiles().repeat(COPIES), TileKind::Ordinary);
        assert_solved_rightly(&crowd, goal, has_chain(set.tiles(), goal));
    }
}

#[test]
fn the_repair_works_and_no_smaller_one_does() {
    for (set, goal) in samples(400, 6) {
        let added = puzzle(&set, goal).face_graph().repair();
        let repaired = [set.tiles(), &added].concat();
        assert!(has_chain(&repaired, goal), "{set:?} {goal:?}");
        assert_eq!(added.len(), fewest_to_add(set.tiles(), goal), "{set:?} {goal:?}");
    }
}

#[test]
fn paging_visits_every_chain_once() {
    for (set, goal) in samples(400, 5) {
        let Some(first) = set.solve(goal) else { continue };
        let mut chains: Vec<_> = Chains::new(&puzzle(&set, goal), &first).collect();
        chains.push(first);
        assert!(chains.iter().all(|chain| is_chain(&set, chain, goal)));

        let distinct: HashSet<String> = chains.iter().map(|chain| format!("{chain:?}")).collect();
        assert_eq!(distinct.len(), chains.len());
        assert_eq!(chains.len(), count_chains(set.tiles(), goal));
    }
}

fn printed_count(puzzle: &DominoPuzzle) -> String {
    let never_stop = AtomicBool::new(false);
    puzzle.count_chains(&never_stop).to_string()
}

#[test]
fn counts_agree_with_brute_force() {
    for (set, goal) in samples(1500, 7) {
        let expected = count_chains(set.tiles(), goal).to_string();
        assert_eq!(printed_count(&puzzle(&set, goal)), expected, "{set:?} {goal:?}");
    }
}

/// One tile for each pair of faces up to the `highest`.
fn full_set(highest: Face) -> Dominoes {
    let mut tiles = Vec::new();
    for high in 0..=highest {
        for low in 0..=high {
            tiles.push([low, high]);
        }
    }
    Dominoes::from_tiles(tiles, TileKind::Ordinary)
}

#[test]
fn full_sets_have_their_known_counts() {
    for (highest, expected) in [(2, "12"), (4, "126720"), (5, "0"), (6, "7959229931520")] {
        assert_eq!(printed_count(&puzzle(&full_set(highest), Goal::Line)), expected);
    }
}
