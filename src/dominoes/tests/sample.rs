//! Sets of tiles for tests to work on.

use crate::dominoes::{DominoPuzzle, Dominoes, Face, TileKind};
use crate::goal::Goal;
use crate::random::Random;

/// A sample draws on at most this many faces, so that its tiles often fit together.
const MOST_FACES: usize = 6;
/// In a one-way sample, about one tile in so many does not lead to the next.
const TILES_TO_A_BREAK: usize = 4;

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

/// The same tiles, made one-way.
pub fn one_way(set: &Dominoes) -> Dominoes {
    Dominoes::from_tiles(set.tiles().to_vec(), TileKind::OneWay)
}

/// So many seeded sets of each kind of tile, with 1 to `most_tiles` tiles, for both goals in turn.
pub fn samples(cases: u64, most_tiles: usize) -> impl Iterator<Item = (Dominoes, Goal)> {
    (0..cases).flat_map(move |seed| {
        let mut random = Random::new(seed);
        let sets =
            [random_set(most_tiles, &mut random), random_one_way_set(most_tiles, &mut random)];
        sets.map(|set| (set, goal_for(seed)))
    })
}

pub fn goal_for(seed: u64) -> Goal {
    if seed.is_multiple_of(2) { Goal::Line } else { Goal::Closed }
}

fn random_set(most_tiles: usize, random: &mut Random) -> Dominoes {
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

/// Random one-way tiles seldom have a chain, so most of these go on from the one before.
fn random_one_way_set(most_tiles: usize, random: &mut Random) -> Dominoes {
    let mut tiles = random_set(most_tiles, random).tiles().to_vec();
    for index in 0..tiles.len() {
        let goes_on = random.below(TILES_TO_A_BREAK) > 0;
        if goes_on {
            let [_, right] = tiles[index];
            let next = (index + 1) % tiles.len();
            tiles[next][0] = right;
        }
    }
    random.shuffle(&mut tiles);
    Dominoes::from_tiles(tiles, TileKind::OneWay)
}
