//! How a search's work grows with the size of the puzzle.

use std::sync::atomic::{AtomicBool, Ordering};

use super::generate::{Shape, generate};
use super::{Algorithm, Kind, Listing};
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::random::Random;
use crate::vocabulary::Vocabulary;

pub const SIZES: std::ops::RangeInclusive<usize> = 4..=11;
/// The budget of steps for all the sizes together.
const MOST_STEPS: u64 = 10_000_000;

/// The puzzles that every search of a kind is measured on, one of each of [`SIZES`].
pub fn measured_puzzles(kind: Kind, tile_kind: TileKind) -> impl Iterator<Item = Listing> {
    let shape = kind.pick(Shape::Dense, Shape::Trap);
    SIZES.map(move |size| generate(kind, tile_kind, shape, size, &mut Random::new(1)))
}

/// What a plot calls those puzzles.
pub fn family_name(kind: Kind, vocabulary: Vocabulary) -> String {
    vocabulary.fill(kind.pick("dense rings", "{edges} of a trap"))
}

/// The work that a whole search does at each of [`SIZES`], as far as it gets within its budget.
pub fn growth(algorithm: &Algorithm, tile_kind: TileKind, stop: &AtomicBool) -> Vec<u64> {
    growth_within(MOST_STEPS, algorithm, tile_kind, stop)
}

fn growth_within(
    mut steps_left: u64,
    algorithm: &Algorithm,
    tile_kind: TileKind,
    stop: &AtomicBool,
) -> Vec<u64> {
    let mut works = Vec::new();
    for listing in measured_puzzles(algorithm.kind(), tile_kind) {
        let puzzle = listing.into_puzzle(Goal::Line);
        let Ok(mut search) = algorithm.start(&puzzle) else { break };
        while search.step() {
            if steps_left == 0 || stop.load(Ordering::Relaxed) {
                return works;
            }
            steps_left -= 1;
        }
        works.push(search.work());
    }
    works
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::ALGORITHMS;

    #[test]
    fn every_search_is_measured_at_every_size_and_none_past_its_budget() {
        let go_on = AtomicBool::new(false);
        for algorithm in ALGORITHMS.iter() {
            for tile_kind in [TileKind::Ordinary, TileKind::OneWay] {
                assert_eq!(
                    growth(algorithm, tile_kind, &go_on).len(),
                    SIZES.count(),
                    "{algorithm}"
                );
            }
        }
        let subsets = &Algorithm::default_for(Kind::Rings);
        assert_eq!(growth_within(100, subsets, TileKind::Ordinary, &go_on), [16, 32]);
        assert_eq!(growth(subsets, TileKind::Ordinary, &AtomicBool::new(true)), [0; 0]);
    }
}
