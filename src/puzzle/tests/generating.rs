//! Generated puzzles are what their shape or their level says.

use crate::dominoes::claim::DominoClaim;
use crate::dominoes::{DominoPuzzle, TileKind};
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Algorithm, Difficulty, Kind, Puzzle, RunningSearch};
use crate::random::Random;
use crate::rings::claim::{GreedyClaim, RingClaim};

const VARIETIES: [(Kind, TileKind); 3] = [
    (Kind::Rings, TileKind::Ordinary),
    (Kind::Dominoes, TileKind::Ordinary),
    (Kind::Dominoes, TileKind::OneWay),
];

#[test]
fn every_shape_has_its_size_and_its_character() {
    let mut random = Random::new(1);
    for (kind, tile_kind) in VARIETIES {
        for &shape in Shape::all(kind) {
            for size in 1..=20 {
                let listing = generate(kind, tile_kind, shape, size, &mut random);
                let expected_size = if shape == Shape::Single { 1 } else { size };
                assert_eq!(listing.size(), expected_size, "{shape}");
                assert_eq!(listing.tile_kind, tile_kind);
                if let Puzzle::Dominoes(puzzle) = listing.puzzle(Goal::Line) {
                    assert_tiles_have_shape(&puzzle, shape);
                }
            }
        }
    }
}

fn assert_tiles_have_shape(puzzle: &DominoPuzzle, shape: Shape) {
    let set = &puzzle.set;
    assert!(set.tiles().as_flattened().iter().all(|&face| face <= 6));
    match shape {
        Shape::Random => {}
        Shape::Groups => {
            assert!(puzzle.balance().unbalanced_faces().is_empty());
            assert_eq!(set.solve(Goal::Line).is_some(), set.count() == 1);
        }
        Shape::Loop => assert!(set.solve(Goal::Closed).is_some()),
        _ => assert!(set.solve(Goal::Line).is_some(), "{shape} {set:?}"),
    }
}

#[test]
fn a_hard_puzzle_defeats_greedy_and_an_easy_one_does_not() {
    let mut random = Random::new(16);
    for (kind, tile_kind) in VARIETIES {
        for level in [Difficulty::Easy, Difficulty::Hard].repeat(10) {
            let listing =
                level.generate(kind, tile_kind, Goal::Line, None, None, &mut random).unwrap();
            let puzzle = listing.into_puzzle(Goal::Line);
            assert_eq!(defeats_greedy(&puzzle), level == Difficulty::Hard, "{puzzle:?}");
        }
    }
}

/// Whether the greedy search ends by admitting that there is a better answer than its own.
fn defeats_greedy(puzzle: &Puzzle) -> bool {
    let greedy = Algorithm::named("greedy", puzzle.kind()).unwrap();
    let mut search = greedy.start(puzzle).unwrap();
    search.run_to_end();
    match search {
        RunningSearch::Rings(_, search) => {
            matches!(search.describe().claim, RingClaim::Greedy(GreedyClaim::Beaten { .. }))
        }
        RunningSearch::Dominoes(_, search) => {
            matches!(search.describe().claim, DominoClaim::StrandedByBridge { .. })
        }
        RunningSearch::Program(_) => panic!("greedy is a built-in search"),
    }
}
