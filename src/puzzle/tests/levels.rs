//! What each level says of its puzzles is so, by brute force that shares no code with the grading.

use std::collections::BTreeSet;

use crate::dominoes::tests::has_chain;
use crate::dominoes::{Face, TileKind};
use crate::goal::Goal;
use crate::puzzle::generate::Shape;
use crate::puzzle::{Difficulty, Kind, Listing, Puzzle};
use crate::random::Random;
use crate::rings::tests::RingSample;

const SEEDS: u64 = 200;
const GOALS: [Goal; 2] = [Goal::Line, Goal::Closed];
/// At least this many of the seeded puzzles of a level differ, and in more than their order.
const FEWEST_DIFFERENT: usize = 160;

fn seeded(level: Difficulty, kind: Kind, tile_kind: TileKind, goal: Goal) -> Vec<Listing> {
    let generate = |seed| level.generate(kind, tile_kind, goal, None, None, &mut Random::new(seed));
    let listings: Vec<Listing> = (0..SEEDS).map(|seed| generate(seed).unwrap()).collect();

    let different: BTreeSet<_> = listings.iter().map(Listing::distinct_pairs).collect();
    assert!(different.len() >= FEWEST_DIFFERENT, "{level} {kind}: {}", different.len());
    listings
}

fn ring_samples(level: Difficulty) -> Vec<RingSample> {
    let mut samples = Vec::new();
    for goal in GOALS {
        for listing in seeded(level, Kind::Rings, TileKind::Ordinary, goal) {
            let pairs = listing.distinct_pairs().into_iter();
            let links = pairs.map(|[a, b]| (a as usize - 1, b as usize - 1)).collect();
            samples.push(RingSample::new(listing.size(), links, goal));
        }
    }
    samples
}

fn is_closed(ring: usize, opened: u128) -> bool {
    opened >> ring & 1 == 0
}

fn links_left(sample: &RingSample, opened: u128) -> Vec<(usize, usize)> {
    let links = sample.links.iter().copied();
    links.filter(|&(a, b)| is_closed(a, opened) && is_closed(b, opened)).collect()
}

fn degree(ring: usize, links: &[(usize, usize)]) -> usize {
    links.iter().filter(|&&(a, b)| a == ring || b == ring).count()
}

fn has_fork_or_cycle(sample: &RingSample, opened: u128) -> bool {
    let mut links = links_left(sample, opened);
    if (0..sample.rings.count()).any(|ring| degree(ring, &links) > 2) {
        return true;
    }
    // Taking away the links at the ends of paths leaves only the cycles.
    while let Some(end) =
        links.iter().position(|&(a, b)| degree(a, &links) == 1 || degree(b, &links) == 1)
    {
        links.remove(end);
    }
    !links.is_empty()
}

fn fewest_to_remove_forks_and_cycles(sample: &RingSample) -> usize {
    let sets = 0..1u128 << sample.rings.count();
    let enough = sets.filter(|&opened| !has_fork_or_cycle(sample, opened));
    enough.map(u128::count_ones).min().unwrap() as usize
}

/// Whether greedy can finish within `turns` more rings, if it is lucky in every tie.
fn greedy_can_finish(sample: &RingSample, opened: u128, turns: usize) -> bool {
    if sample.works(opened) {
        return true;
    }
    if turns == 0 {
        return false;
    }
    let links = links_left(sample, opened);
    let closed = (0..sample.rings.count()).filter(|&ring| is_closed(ring, opened));
    let most_links = closed.clone().map(|ring| degree(ring, &links)).max().unwrap();
    let mut tied = closed.filter(|&ring| degree(ring, &links) == most_links);
    tied.any(|ring| greedy_can_finish(sample, opened | 1 << ring, turns - 1))
}

#[test]
fn easy_rings_are_solved_by_the_one_or_two_that_remove_the_forks_and_cycles() {
    for sample in ring_samples(Difficulty::Easy) {
        let fewest = sample.fewest();
        assert!((1..=2).contains(&fewest), "{:?}", sample.puzzle());
        assert_eq!(fewest_to_remove_forks_and_cycles(&sample), fewest, "{:?}", sample.puzzle());
    }
}

#[test]
fn medium_rings_run_short_of_joints_or_need_three_opened() {
    for sample in ring_samples(Difficulty::Medium) {
        let fewest = sample.fewest();
        let joints_run_short = fewest_to_remove_forks_and_cycles(&sample) < fewest;
        assert!(joints_run_short || fewest >= 3, "{:?}", sample.puzzle());
    }
}

#[test]
fn hard_rings_need_two_or_more_and_defeat_greedy_however_it_breaks_ties() {
    for sample in ring_samples(Difficulty::Hard) {
        let fewest = sample.fewest();
        assert!(fewest >= 2, "{:?}", sample.puzzle());
        assert!(!greedy_can_finish(&sample, 0, fewest), "{:?}", sample.puzzle());
    }
}

/// Which of the tiles that fit a player may choose.
#[derive(Clone, Copy)]
enum LayingHabit {
    AnyTile,
    DoublesFirst,
    FirstTile,
}

#[derive(Debug)]
struct TileSample {
    tiles: Vec<[Face; 2]>,
    tile_kind: TileKind,
    goal: Goal,
    has_chain: bool,
}

impl TileSample {
    fn all(level: Difficulty) -> Vec<Self> {
        let mut samples = Vec::new();
        for goal in GOALS {
            for tile_kind in [TileKind::Ordinary, TileKind::OneWay] {
                for listing in seeded(level, Kind::Dominoes, tile_kind, goal) {
                    let Puzzle::Dominoes(puzzle) = listing.puzzle(goal) else { panic!("rings") };
                    let has_chain = has_chain(&puzzle.set, goal);
                    samples.push(Self { tiles: listing.pairs, tile_kind, goal, has_chain });
                }
            }
        }
        samples
    }

    /// For every start, and every order that the habit allows, whether it reaches the goal.
    fn outcomes(&self, habit: LayingHabit) -> BTreeSet<bool> {
        let faces: BTreeSet<Face> = self.tiles.as_flattened().iter().copied().collect();
        let mut outcomes = BTreeSet::new();
        for start in faces {
            self.go_on(&self.tiles, [start, start], habit, &mut outcomes);
        }
        outcomes
    }

    fn go_on(
        &self,
        unused: &[[Face; 2]],
        [start, end]: [Face; 2],
        habit: LayingHabit,
        outcomes: &mut BTreeSet<bool>,
    ) {
        let moves = self.moves(unused, end, habit);
        if moves.is_empty() {
            outcomes.insert(unused.is_empty() && (self.goal == Goal::Line || start == end));
        }
        for (index, far_face) in moves {
            let mut rest = unused.to_vec();
            rest.remove(index);
            self.go_on(&rest, [start, far_face], habit, outcomes);
        }
    }

    /// The index of each tile that may be laid at `end`, and the face that it leads to.
    fn moves(&self, unused: &[[Face; 2]], end: Face, habit: LayingHabit) -> Vec<(usize, Face)> {
        let mut moves = Vec::new();
        for (index, &[a, b]) in unused.iter().enumerate() {
            if a == end {
                moves.push((index, b));
            } else if b == end && self.tile_kind == TileKind::Ordinary {
                moves.push((index, a));
            }
        }
        match habit {
            LayingHabit::DoublesFirst if unused.contains(&[end, end]) => {
                moves.retain(|&(_, far_face)| far_face == end);
            }
            LayingHabit::FirstTile => moves.truncate(1),
            LayingHabit::AnyTile | LayingHabit::DoublesFirst => {}
        }
        moves
    }
}

#[test]
fn easy_tiles_go_in_any_order_from_any_start_if_no_double_is_passed_by() {
    for sample in TileSample::all(Difficulty::Easy) {
        assert_eq!(sample.outcomes(LayingHabit::DoublesFirst), [true].into(), "{sample:?}");
    }
}

#[test]
fn medium_tiles_have_a_wrong_start_or_order_or_else_no_chain() {
    let samples = TileSample::all(Difficulty::Medium);
    for sample in samples.iter().filter(|sample| sample.has_chain) {
        assert!(sample.outcomes(LayingHabit::AnyTile).contains(&false), "{sample:?}");
    }

    // Under no rules does the level give away whether there is a chain.
    for same_rules in samples.chunks(SEEDS as usize) {
        let solvable = same_rules.iter().filter(|sample| sample.has_chain).count();
        assert!((50..150).contains(&solvable), "{solvable} like {:?}", same_rules[0]);
    }
}

#[test]
fn hard_tiles_have_a_chain_that_the_first_fit_misses_from_every_start() {
    for sample in TileSample::all(Difficulty::Hard) {
        assert!(sample.has_chain, "{sample:?}");
        assert_eq!(sample.outcomes(LayingHabit::FirstTile), [false].into(), "{sample:?}");
    }
}

#[test]
fn easy_tiles_come_in_any_size() {
    let mut random = Random::new(3);
    for size in [1, 2, 3, 20, 100] {
        for shape in [None, Some(Shape::Loop)] {
            let tile_kind = TileKind::Ordinary;
            let level = Difficulty::Easy;
            let listing = level
                .generate(Kind::Dominoes, tile_kind, Goal::Line, shape, Some(size), &mut random)
                .unwrap();
            assert_eq!(listing.size(), size);
        }
    }
}
