//! The solver, the repair, the other chains and the smallest one, judged by brute force.

use std::collections::HashSet;
use std::iter::repeat_n;

use super::brute_force::{BruteForce, has_chain, is_chain};
use super::sample::{goal_for, puzzle, samples, set};
use crate::dominoes::{Chains, Dominoes, Face, TileKind};
use crate::goal::Goal;
use crate::names::Names;
use crate::random::Random;

/// How many faces a long walk draws on, and how far apart they are. Spreading few faces over a wide
/// range brings in the solver's shortcuts, with many short trails.
const FACES_AND_SPACINGS: [(usize, usize); 7] =
    [(2, 1), (4, 1), (7, 1), (7, 9000), (500, 1), (500, 100), (1_000_000, 1)];

/// This many copies of a sample are enough for the solver to bundle them. The number is odd, so the
/// same faces stay odd.
const COPIES: usize = 1201;
/// With this many, the bundles of three tiles or more fill several blocks.
const COPIES_FOR_BLOCKS: usize = 50_001;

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
        let exists = has_chain(&set, goal);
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
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let goal = goal_for(seed);
        let walk = long_walk(goal, &mut random);
        let tile_kind = if seed < 150 { TileKind::Ordinary } else { TileKind::OneWay };
        let mut tiles: Vec<[Face; 2]> = walk.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        random.shuffle(&mut tiles);

        let set = Dominoes::from_tiles(tiles.clone(), tile_kind);
        assert!(is_chain(&set, &set.solve(goal).unwrap(), goal), "{seed}");
        assert!(is_chain(&set, &puzzle(&set, goal).smallest_chain().unwrap(), goal), "{seed}");

        let unused_face = (0..).find(|face| !walk.contains(face)).unwrap();
        let place = random.below(tiles.len() + 1);
        tiles.insert(place, [unused_face, unused_face]);
        assert_eq!(Dominoes::from_tiles(tiles, tile_kind).solve(goal), None, "{seed}");
    }
}

#[test]
fn adding_many_pairs_of_equal_tiles_changes_no_verdict() {
    for (set, goal) in samples(600, 6).filter(|(set, _)| set.tile_kind == TileKind::Ordinary) {
        let crowd = Dominoes::from_tiles(set.tiles().repeat(COPIES), TileKind::Ordinary);
        assert_solved_rightly(&crowd, goal, has_chain(&set, goal));
    }
}

#[test]
fn a_crowd_that_is_cut_into_blocks_keeps_its_verdict() {
    for (set, goal) in samples(60, 6).filter(|(set, _)| set.tile_kind == TileKind::Ordinary) {
        // The copies of each tile lie together, so that no block has all the tiles.
        let tiles = set.tiles().iter().flat_map(|&tile| repeat_n(tile, COPIES_FOR_BLOCKS));
        let crowd = Dominoes::from_tiles(tiles.collect(), TileKind::Ordinary);
        let chain = crowd.solve(goal);
        assert_eq!(chain.is_some(), has_chain(&set, goal), "{set:?} {goal:?}");
        assert!(chain.is_none_or(|chain| is_chain(&crowd, &chain, goal)), "{set:?} {goal:?}");
    }
}

#[test]
fn the_repair_works_and_no_smaller_one_does() {
    for (set, goal) in samples(400, 6) {
        let added = puzzle(&set, goal).face_graph().repair();
        let repaired = [set.tiles(), &added].concat();
        let brute_force = BruteForce::like(&set, goal);
        assert!(brute_force.has_chain(&repaired), "{set:?} {goal:?}");
        assert_eq!(added.len(), brute_force.fewest_to_add(set.tiles()), "{set:?} {goal:?}");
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
        assert_eq!(chains.len(), BruteForce::like(&set, goal).chains(set.tiles()).len());
    }
}

#[test]
fn the_smallest_chain_is_the_first_of_all() {
    for (set, goal) in samples(1500, 7) {
        let first = BruteForce::like(&set, goal).chains(set.tiles()).into_iter().min();
        let smallest = puzzle(&set, goal).smallest_chain();
        assert!(smallest.iter().all(|chain| is_chain(&set, chain, goal)), "{set:?} {goal:?}");
        assert_eq!(smallest.map(|chain| set.faces_along(&chain)), first, "{set:?} {goal:?}");
    }
}

/// The names along the smallest chain of a triangle whose faces have these names.
fn smallest_triangle(names: [&str; 3]) -> Vec<String> {
    let mut set = set("0|1 1|2 2|0");
    set.names = Names::new((0..).zip(names.map(str::to_owned)));
    let chain = puzzle(&set, Goal::Line).smallest_chain().unwrap();
    set.faces_along(&chain).into_iter().map(|face| set.label(face)).collect()
}

#[test]
fn names_compare_by_code_point_and_numbers_by_value() {
    assert_eq!(smallest_triangle(["é", "a", "Z"]), ["Z", "a", "é", "Z"]);
    assert_eq!(smallest_triangle(["10", "01", "00"]), ["00", "01", "10", "00"]);
    assert_eq!(smallest_triangle(["10000000", "9000000", "7"]), ["7", "9000000", "10000000", "7"]);
    assert_eq!(smallest_triangle(["a", "", "B"]), ["1", "B", "a", "1"]);
}
