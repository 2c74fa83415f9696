//! The small cases that probes are made of: fixed ones that suggest a model, and random ones that
//! test it.
//!
//! The fixed ones are written as walks: `"123 45"` stands for the pairs 1-2, 2-3 and 4-5.

use crate::judge::exercise::Exercise;
use crate::puzzle::generate::Shape;
use crate::puzzle::{Kind, Listing, Pair};
use crate::random::Random;

/// The count of rings, and their links.
const FIXED_RINGS: &[(usize, &str)] = &[
    // No fork and no cycle, so only the count of pieces matters.
    (1, ""),
    (2, ""),
    (2, "12"),
    (3, ""),
    (4, "1234"),
    (4, "12 34"),
    (6, "123 456"),
    (7, ""),
    // Cycles.
    (3, "1231"),
    (5, "1231 45"),
    (6, "1231 4564"),
    (5, "123451"),
    (7, "1231 45674"),
    (6, "1231 345"),
    // Forks.
    (4, "12 13 14"),
    (5, "15 25 35 45"),
    (7, "123 145 167"),
    (6, "123 456 25"),
    (8, "1234 25 36 78"),
    (7, "12 13 14 15 16 17"),
    (4, "12341 13 24"),
    (5, "123451 135241"),
    // Repeated pairs.
    (2, "121"),
    (3, "12 123"),
    (4, "1234 32"),
    (5, "12345 12345"),
    (4, "121 343"),
    (3, "1231 21"),
];

const FIXED_DOMINOES: &[&str] = &[
    // Lines and loops with no choice to make.
    "65",
    "21 23 43",
    "3453",
    "1212",
    "45 45",
    // The ends are not the lowest face, the highest, or those of the first or last tile.
    "16 31 26 52 45",
    "26 32 46 14 51",
    // Loops that a walk can pass by, whichever tile it tries first.
    "123 2452",
    "5235 156",
    "12 1341",
    "242 143",
    "1231 3453 2562",
    "1234 2562 3153",
    // No chain: separate groups, and then too many odd faces.
    "12 343",
    "1231 4564",
    "12 13 14",
    "12 34",
    "12 13 14 15 16",
    // Doubles.
    "333",
    "122",
    "22 123",
    "11231",
    "1231 44",
    // Face 0.
    "012",
    "102",
    "1201",
    "01 02 03",
    "010 23",
];

const FIXED_ONE_WAY: &[&str] = &[
    // Lines and loops with no choice to make.
    "65",
    "23 12 34",
    "3453",
    "1212",
    // The ends are not the lowest face, the highest, or those of the first or last tile.
    "16 31 62 54 25",
    "26 52 61 43 14",
    // Loops that a walk can pass by, whichever tile it tries first.
    "123 2452",
    "5235 156",
    "12 1341",
    "242 143",
    "1231 3453 2562",
    // No chain, as the groups are separate.
    "12 343",
    "1231 4564",
    // No chain, though there would be one if tiles could be turned.
    "12 32",
    "12 13",
    "12 12",
    "123 13",
    "12 12 13 13",
    "12 12 32 32",
    // No chain, for four odd faces. The last has two starts, and each reaches every tile.
    "12 13 14",
    "121 13 24",
    // Doubles.
    "333",
    "122",
    "22 123",
    "11231",
    "1231 44",
    // Face 0.
    "012",
    "102",
    "210",
    "1201",
    "010 23",
];

/// Random cases are large enough to hold several difficulties, and small enough to run at once.
const SMALLEST_RANDOM: usize = 3;
const MOST_RANDOM_RINGS: usize = 8;
const MOST_RANDOM_TILES: usize = 10;

pub fn fixed_cases(exercise: Exercise) -> Vec<Listing> {
    let of_rings = |&(rings, walks): &(usize, &str)| Listing::of_rings(rings, pairs(walks));
    let of_tiles = |walks: &&str| exercise.case_of_tiles(pairs(walks));
    let fixed_tiles = exercise.tile_kind.pick(FIXED_DOMINOES, FIXED_ONE_WAY);
    match exercise.kind {
        Kind::Rings => FIXED_RINGS.iter().map(of_rings).collect(),
        Kind::Dominoes => fixed_tiles.iter().map(of_tiles).collect(),
    }
}

fn pairs(walks: &str) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for walk in walks.split(' ') {
        let vertices: Vec<u32> = walk.chars().filter_map(|digit| digit.to_digit(10)).collect();
        for step in vertices.windows(2) {
            pairs.push([step[0], step[1]]);
        }
    }
    pairs
}

pub fn random_case(exercise: Exercise, random: &mut Random) -> Listing {
    let kind = exercise.kind;
    let shape = Shape::any(kind, random);
    let size = random.between(SMALLEST_RANDOM, kind.pick(MOST_RANDOM_RINGS, MOST_RANDOM_TILES));
    exercise.test_case(shape, size, random)
}
