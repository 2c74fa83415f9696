//! Small inputs, most with one difficulty each, so that a failure points to one cause.
//!
//! The fixed ones are written as walks: `"123 45"` stands for the pairs 1-2, 2-3 and 4-5.

use crate::puzzle::generate::{HIGHEST_FACE, Shape, generate};
use crate::puzzle::{Kind, Listing, Pair};
use crate::random::Random;

/// The count of rings, and their links.
const FIXED_RINGS: &[(usize, &str)] = &[
    // No fork and no cycle, so only the count of pieces matters.
    (1, ""),
    (2, ""),
    (2, "12"),
    (3, ""),
    (3, "123"),
    (4, ""),
    (4, "1234"),
    (4, "12 34"),
    (5, "12 34"),
    (6, "123 456"),
    (7, ""),
    // Cycles.
    (3, "1231"),
    (4, "12341"),
    (5, "1231 45"),
    (6, "1231 4564"),
    (5, "123451"),
    (7, "1231 45674"),
    (6, "1231 345"),
    // Forks.
    (4, "12 13 14"),
    (5, "12 13 14 15"),
    (7, "123 145 167"),
    (6, "123 456 25"),
    (8, "1234 25 36 78"),
    (7, "12 13 14 15 16 17"),
    (4, "12341 13 24"),
    (5, "123451 135241"),
    // Repeated pairs.
    (2, "121"),
    (3, "12 123"),
    (3, "12321"),
    (4, "1234 32"),
    (5, "12345 12345"),
    (4, "121 343"),
    (5, "1232 45"),
    (3, "1231 21"),
];

/// Seeded ring probes take these shapes and sizes in turn.
const SEEDED_SHAPES: [Shape; 6] =
    [Shape::Random, Shape::Tree, Shape::Cycles, Shape::Paths, Shape::Dense, Shape::Loose];
const SEEDED_SIZES: [usize; 3] = [6, 7, 8];
const SEEDED_PROBES: usize = 12;
const SEED: u64 = 818;

const FIXED_DOMINOES: &[&str] = &[
    // Lines and loops with no choice to make.
    "12",
    "65",
    "123",
    "1234",
    "21 23 43",
    "123456",
    "654321",
    "121",
    "1231",
    "3453",
    "21 23 13",
    "1234561",
    "1212",
    "45454",
    "12 34 23",
    // The ends are not the lowest face, the highest, or those of the first or last tile.
    "16 31 26 52 45",
    "26 32 46 14 51",
    "15 21 35 63 46",
    "31 16 64",
    "15 21 54",
    "16 21 63",
    // Loops that a walk can pass by, whichever tile it tries first.
    "123 2452",
    "2452 123",
    "156 5235",
    "5235 156",
    "12 1341",
    "1341 12",
    "56 5125",
    "123 242",
    "242 143",
    "1231 2452",
    "1231 3453 2562",
    "1234 2562 3153",
    "16 1231",
    "636 6546 61",
    // No chain: separate groups, and then too many odd faces.
    "12 343",
    "121 343",
    "1231 4564",
    "123 4564",
    "4564 12",
    "1231 45",
    "12 13 14",
    "12 34",
    "1234 25 36",
    "12121 3134 24",
    // Doubles.
    "11",
    "333",
    "112",
    "122",
    "1223",
    "22 123",
    "11231",
    "12233",
    "1222 23",
    "4455664",
    "11 22",
    "12 33",
    "1231 44",
    "12 11 23",
    // Face 0.
    "01",
    "10",
    "012",
    "102",
    "210",
    "0120",
    "1201",
    "0123456",
    "01 232",
    "00",
    "001",
    "01 02 03",
    "010 23",
];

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

pub fn rings(failure: &[Listing]) -> Vec<Listing> {
    let mut probes = Vec::new();
    // The failure itself comes first, with each of its links given only once.
    for case in failure {
        if !case.repeated_links().is_empty() {
            let links = case.distinct_pairs();
            probes.push(Listing::of_rings(case.size(), links.into_iter().collect()));
        }
    }
    for &(rings, walks) in FIXED_RINGS {
        probes.push(Listing::of_rings(rings, pairs(walks)));
    }
    let mut random = Random::new(SEED);
    for index in 0..SEEDED_PROBES {
        let shape = SEEDED_SHAPES[index % SEEDED_SHAPES.len()];
        let size = SEEDED_SIZES[index % SEEDED_SIZES.len()];
        probes.push(generate(Kind::Rings, shape, size, &mut random));
    }
    probes
}

pub fn dominoes(failure: &[Listing]) -> Vec<Listing> {
    // The failure itself comes first, with one suspect taken out of it at a time.
    let tiles = &failure[0].pairs;
    let mut probes = vec![without_doubles(tiles), without_face_zero(tiles)];
    probes.retain(|probe| probe != tiles);
    probes.extend(FIXED_DOMINOES.iter().map(|walks| pairs(walks)));
    probes.into_iter().map(Listing::of_tiles).collect()
}

fn without_doubles(tiles: &[Pair]) -> Vec<Pair> {
    tiles.iter().filter(|[a, b]| a != b).copied().collect()
}

/// Puts an unused face in the place of 0, if there is one.
fn without_face_zero(tiles: &[Pair]) -> Vec<Pair> {
    let mut tiles = tiles.to_vec();
    let faces = tiles.as_flattened_mut();
    let unused = (1..=HIGHEST_FACE).find(|face| !faces.contains(face)).unwrap_or(0);
    for face in faces {
        if *face == 0 {
            *face = unused;
        }
    }
    tiles
}
