//! Small inputs, most with one difficulty each, so that a failure points to one cause.

use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Listing, Pair, ordered};
use crate::random::Random;

/// Walks, as digits with a space between one and the next.
fn pairs(walks: &str) -> Vec<Pair> {
    let steps = walks.split(' ').flat_map(|walk| walk.as_bytes().windows(2));
    steps.map(|step| [step[0], step[1]].map(|digit| u32::from(digit - b'0'))).collect()
}

pub fn rings(failure: &[Listing]) -> Vec<Listing> {
    let fixed = [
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
        (3, "1231"),
        (4, "12341"),
        (5, "1231 45"),
        (6, "1231 4564"),
        (5, "123451"),
        (7, "1231 45674"),
        (6, "1231 345"),
        (4, "12 13 14"),
        (5, "12 13 14 15"),
        (7, "123 145 167"),
        (6, "123 456 25"),
        (8, "1234 25 36 78"),
        (7, "12 13 14 15 16 17"),
        (4, "12341 13 24"),
        (5, "123451 135241"),
        (2, "121"),
        (3, "12 123"),
        (3, "12321"),
        (4, "1234 32"),
        (5, "12345 12345"),
        (4, "121 343"),
        (5, "1232 45"),
        (3, "1231 21"),
    ];
    let mut random = Random::new(818);
    let shapes =
        [Shape::Random, Shape::Tree, Shape::Cycles, Shape::Paths, Shape::Dense, Shape::Loose];
    let mixed =
        (0..12).map(|index| generate(Kind::Rings, shapes[index % 6], 6 + index % 3, &mut random));
    let once_each = failure.iter().filter(|case| !case.repeated_links().is_empty()).map(|case| {
        let links: std::collections::BTreeSet<Pair> =
            case.pairs.iter().map(|&pair| ordered(pair)).collect();
        Listing::of_rings(case.size(), links.into_iter().collect())
    });
    once_each
        .chain(fixed.map(|(count, walks)| Listing::of_rings(count, pairs(walks))))
        .chain(mixed)
        .collect()
}

pub fn dominoes(failure: &[Listing]) -> Vec<Listing> {
    let fixed = [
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
        "26 32 46 14 51 ",
        "15 21 35 63 46",
        "31 16 64 ",
        "15 21 54 ",
        "16 21 63 ",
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
    let tiles = &failure[0].pairs;
    // The failure itself, less its doubles, and with another face in place of 0.
    let without_doubles = tiles.iter().filter(|[a, b]| a != b).copied().collect();
    let unused = (1..=6).find(|face| !tiles.as_flattened().contains(face)).unwrap_or(0);
    let without_zero =
        tiles.iter().map(|tile| tile.map(|face| if face == 0 { unused } else { face })).collect();
    let twins =
        [without_doubles, without_zero].into_iter().filter(|twin: &Vec<Pair>| twin != tiles);
    twins.chain(fixed.map(pairs)).map(Listing::of_tiles).collect()
}
