//! How a search's work grows with the size of the puzzle.

use super::generate::{Shape, generate};
use super::{Algorithm, Kind};
use crate::goal::Goal;
use crate::random::Random;
use crate::search::Search;

pub const SIZES: std::ops::RangeInclusive<usize> = 4..=11;

/// The puzzles that every search of a kind is measured on.
pub fn family(kind: Kind) -> (Shape, &'static str) {
    kind.pick((Shape::Dense, "dense rings"), (Shape::Trap, "tiles of a trap"))
}

/// The work that a whole search does at each of [`SIZES`].
pub fn growth(algorithm: Algorithm) -> Vec<u64> {
    let kind = algorithm.kind();
    let work = |size: usize| {
        let puzzle = generate(kind, family(kind).0, size, &mut Random::new(1)).into_puzzle();
        algorithm.start(&puzzle, Goal::Line).map_or(0, |mut walk| {
            while walk.step() {}
            walk.work()
        })
    };
    SIZES.map(work).collect()
}
