//! Properties of layouts, on seeded puzzles and on the examples.

use super::canvas::crossings_of;
use super::geometry::{Spot, Spots, cross, segment};
use super::{arrange, extended, places};
use crate::files::Point;
use crate::files::examples::Example;
use crate::puzzle::Listing;
use crate::random::Random;

/// The examples that must have crossings, or that are meant to.
const EXAMPLES_WITH_CROSSINGS: [&str; 7] = [
    "all-linked",
    "petersen",
    "fifteen-rings",
    "envelope",
    "double-six",
    "double-five",
    "double-twelve",
];

/// The grid is so fine that three spots are almost never in line.
fn random_spot(random: &mut Random) -> Spot {
    const GRID_SIDE: usize = 1 << 20;
    let x = random.below(GRID_SIDE);
    let y = random.below(GRID_SIDE);
    [x as f64, y as f64]
}

/// Rings that can be drawn with no crossing. They are put at random spots, and each of some random
/// links is kept if it crosses none so far.
fn planar_rings(count: usize, random: &mut Random) -> Listing {
    let spots: Spots = (0..count).map(|_| random_spot(random)).collect();
    let attempts = random.between(count, 6 * count);
    let mut links: Vec<[usize; 2]> = Vec::new();
    for _ in 0..attempts {
        let from = random.below(count);
        let to = random.below(count);
        let line = segment(&spots, [from, to]);
        let crosses_a_link = links.iter().any(|&link| cross(line, segment(&spots, link)));
        if from != to && !crosses_a_link {
            links.push([from, to]);
        }
    }
    let numbered_from_one = links.iter().map(|link| link.map(|end| end as u32 + 1));
    Listing::of_rings(count, numbered_from_one.collect())
}

#[test]
fn a_graph_that_can_be_drawn_without_crossings_is() {
    let mut random = Random::new(1);
    for case in 0..150 {
        let ring_count = 4 + case % 9;
        let listing = planar_rings(ring_count, &mut random);
        assert_eq!(crossings_of(&listing, &arrange(&listing)), 0, "{listing:?}");
    }
}

#[test]
fn only_examples_that_must_or_are_meant_to_have_crossings_do() {
    for example in Example::all() {
        if EXAMPLES_WITH_CROSSINGS.contains(&example.name) {
            continue;
        }
        for case in example.document().cases {
            assert_eq!(crossings_of(&case.listing, &places(&case)), 0, "{}", example.name);
        }
    }
}

#[test]
fn an_added_ring_moves_no_other_and_lands_on_none() {
    let mut before: Vec<Point> = Vec::new();
    for count in 1..=40 {
        let loose_rings = Listing::of_rings(count, Vec::new());
        let place_before = |ring: u32| before.get(ring as usize - 1).copied();
        let after = extended(&loose_rings, place_before, Point::CENTRE);

        assert_eq!(after[..count - 1], before);
        assert!(!before.contains(&after[count - 1]));
        before = after;
    }
}
