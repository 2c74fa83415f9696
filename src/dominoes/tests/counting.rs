//! The number of chains, judged by brute force and by known formulas.

use std::sync::atomic::AtomicBool;

use num_bigint::BigUint;

use super::brute_force::BruteForce;
use super::sample::{puzzle, samples};
use crate::count::Count;
use crate::dominoes::{Dominoes, Face, TileKind};
use crate::goal::Goal;

fn count_of(set: &Dominoes, goal: Goal) -> Count {
    let never_stop = AtomicBool::new(false);
    puzzle(set, goal).count_chains(&never_stop)
}

#[test]
fn counts_agree_with_brute_force() {
    for (set, goal) in samples(1500, 7) {
        let expected = BruteForce::like(&set, goal).chains(set.tiles()).len();
        assert_eq!(count_of(&set, goal), Count::Exactly(expected.into()), "{set:?} {goal:?}");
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
        assert_eq!(count_of(&full_set(highest), Goal::Line).to_string(), expected);
    }
}

/// A tile for each string of this `length` over so many `letters`, from its prefix to its suffix.
fn de_bruijn_set(letters: u32, length: u32) -> Dominoes {
    let faces = letters.pow(length - 1);
    let tiles = (0..faces * letters).map(|string| [string / letters, string % faces]);
    Dominoes::from_tiles(tiles.collect(), TileKind::OneWay)
}

#[test]
fn de_bruijn_graphs_have_their_known_counts() {
    assert_eq!(count_of(&de_bruijn_set(2, 3), Goal::Line).to_string(), "16");
    assert_eq!(count_of(&de_bruijn_set(2, 6), Goal::Line).to_string(), "4294967296");

    for (letters, length) in [(2, 9), (3, 5), (4, 4), (12, 2)] {
        let orders: BigUint = (1..=letters).product();
        let expected = orders.pow(u32::pow(letters, length - 1));
        assert_eq!(count_of(&de_bruijn_set(letters, length), Goal::Line), Count::Exactly(expected));
    }
}

#[test]
fn faces_without_a_choice_do_not_count_towards_the_limit() {
    // Two long loops leave face 0, and a last tile ends the line.
    let mut tiles = vec![[0, 20_001]];
    for first in [1, 10_001] {
        let faces: Vec<Face> = [0].into_iter().chain(first..first + 10_000).chain([0]).collect();
        tiles.extend(faces.windows(2).map(|pair| [pair[0], pair[1]]));
    }
    let set = Dominoes::from_tiles(tiles, TileKind::OneWay);
    assert_eq!(count_of(&set, Goal::Line).to_string(), "2");
}

#[test]
fn a_count_that_is_out_of_reach_is_a_lower_bound() {
    let Count::AtLeast(bound) = count_of(&de_bruijn_set(2, 14), Goal::Line) else { panic!() };
    assert!(bound <= BigUint::from(2u8).pow(1 << 13));
}
