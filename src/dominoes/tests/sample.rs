//! Sets of tiles for tests to work on.

use crate::dominoes::{DominoPuzzle, Dominoes, Face};
use crate::goal::Goal;
use crate::random::Random;

/// A sample draws on at most this many faces, so that its tiles often fit together.
const MOST_FACES: usize = 6;

/// The set that is written like `1|2 2|3`.
pub fn set(text: &str) -> Dominoes {
    let mut tiles = Vec::new();
    for word in text.split_whitespace() {
        let (left, right) = word.split_once('|').unwrap();
        tiles.push((left.parse().unwrap(), right.parse().unwrap()));
    }
    Dominoes::new(tiles).unwrap()
}

pub fn puzzle(set: &Dominoes, goal: Goal) -> DominoPuzzle {
    DominoPuzzle { set: set.clone(), goal }
}

/// Seeded sets of 1 to `most_tiles` tiles, for both goals in turn.
pub fn samples(cases: u64, most_tiles: usize) -> impl Iterator<Item = (Dominoes, Goal)> {
    (0..cases).map(move |seed| (random_set(seed, most_tiles), goal_for(seed)))
}

pub fn goal_for(seed: u64) -> Goal {
    if seed.is_multiple_of(2) { Goal::Line } else { Goal::Closed }
}

fn random_set(seed: u64, most_tiles: usize) -> Dominoes {
    let mut random = Random::new(seed);
    let tile_count = random.between(1, most_tiles);
    let face_count = random.between(1, MOST_FACES);

    let mut tiles = Vec::new();
    for _ in 0..tile_count {
        let left = random.below(face_count) as Face;
        let right = random.below(face_count) as Face;
        tiles.push((left, right));
    }
    Dominoes::new(tiles).unwrap()
}
