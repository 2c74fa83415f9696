//! Each rule and bound against brute force, for both goals.

use std::ops::ControlFlow;

use super::annealing::Annealing;
use super::bounds::{self, CountingBounds};
use super::branching::{Branching, BranchingOutcome};
use super::clique_cover::clique_cover_bound;
use super::communities::communities;
use super::finish::finish;
use super::lanes::ParallelBranching;
use super::partial::{Board, Degrees, Partial};
use super::proof::{Progress, close_gap, prove_each_piece};
use super::relaxation::{Joints, Relaxation};
use super::split::split_into_pieces;
use super::symmetry::{orbit, twins};
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::Rings;
use crate::rings::bits::Bits;
use crate::rings::set::RingSet;
use crate::rings::tests::{RingSample, samples};

/// A node of the search that was reached by random choices.
pub struct SampledNode {
    pub board: Board<u128>,
    pub partial: Partial<u128>,
    /// The working sets that agree with those choices.
    pub sets: Vec<u128>,
}

impl SampledNode {
    fn new(sample: &RingSample, random: &mut Random) -> Self {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let mut partial = Partial::new(&board);
        let mut sets = sample.working_sets();
        let choices = random.below(board.ring_count());
        for _ in 0..choices {
            let ring = random.below(board.ring_count());
            if !partial.free.has(ring) {
                continue;
            }
            let opens = random.one_in(3);
            if opens {
                partial.open(u128::bit(ring));
            } else {
                partial.keep(&board, ring);
            }
            sets.retain(|set| set.has(ring) == opens);
        }
        Self { board, partial, sets }
    }
}

/// Puzzles that need a ring opened. The solver answers the others before it searches.
pub fn unfinished_samples(cases: u64, most_rings: usize) -> impl Iterator<Item = RingSample> {
    samples(cases, most_rings).filter(|sample| !sample.works(0))
}

pub fn sampled_nodes() -> Vec<SampledNode> {
    let mut random = Random::new(1);
    let mut nodes = Vec::new();
    for sample in unfinished_samples(1500, 10) {
        nodes.push(SampledNode::new(&sample, &mut random));
    }
    nodes
}

/// Checks that a bound never rules out a budget that works, and that it does rule out others.
fn assert_sound(rules_out: impl Fn(&Board<u128>, &Partial<u128>, &Degrees<u128>, usize) -> bool) {
    let mut pruned = 0;
    for SampledNode { board, partial, sets } in sampled_nodes() {
        let degrees = Degrees::new(&board, &partial);
        let opened = partial.opened(&board).count();
        for openings_left in 0..=partial.free.count() {
            if rules_out(&board, &partial, &degrees, openings_left) {
                let budget = opened + openings_left;
                assert!(sets.iter().all(|set| set.count() > budget), "{:?}", board.links);
                pruned += 1;
            }
        }
    }
    assert!(pruned > 100, "{pruned}");
}

#[test]
fn packing_is_sound() {
    assert_sound(|board, partial, degrees, openings_left| {
        bounds::too_many_disjoint_groups(board, partial, degrees.forks, openings_left)
    });
}

#[test]
fn excess_degree_is_sound() {
    assert_sound(bounds::too_much_excess_degree);
}

#[test]
fn surplus_links_is_sound() {
    assert_sound(|_, partial, degrees, openings_left| {
        bounds::too_many_links(partial, degrees, openings_left)
    });
}

#[test]
fn too_few_joints_is_sound() {
    assert_sound(|board, partial, _, openings_left| {
        bounds::too_few_joints(board, partial, openings_left)
    });
}

#[test]
fn crowded_full_and_closing_rings_are_opened_in_every_working_set() {
    for SampledNode { board, partial, sets } in sampled_nodes() {
        let opened = partial.opened(&board);
        assert!(sets.iter().all(|set| set & opened == opened), "{:?}", board.links);
    }
}

#[test]
fn the_end_game_is_the_best_way_on_from_a_position_without_forks() {
    let mut random = Random::new(3);
    for sample in unfinished_samples(800, 10) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let mut partial = Partial::new(&board);
        while Degrees::new(&board, &partial).forks.any() {
            let ring = random.below(board.ring_count());
            partial.open(u128::bit(ring));
        }
        let opened = partial.opened(&board);
        let finished = finish(&board, partial.live());
        let ways_on = sample.working_sets().into_iter().filter(|set| set & opened == opened);
        assert!(sample.works(finished));
        assert_eq!(Some(finished.count()), ways_on.map(Bits::count).min());
    }
}

fn no_progress(board: &Board<u128>) -> Progress {
    Progress { best: RingSet(board.all), at_least: 0, branches: 0, explored: 0.0 }
}

fn never_stop(_: &Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

#[test]
fn separate_pieces_bracket_the_answer() {
    let mut proved = 0;
    for sample in unfinished_samples(800, 11) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let mut progress = no_progress(&board);
        let mut pieces = split_into_pieces(&board, board.all);
        let _ = prove_each_piece(&board, &mut pieces, &mut progress, &mut never_stop);
        assert!(sample.works(progress.best.0));
        assert!(progress.at_least <= sample.fewest());
        for set in sample.working_sets() {
            assert!(pieces.iter().all(|piece| (set & piece.rings).count() >= piece.at_least));
        }
        if progress.is_proved() {
            proved += 1;
        }
    }
    assert!(proved > 400, "{proved}");
}

#[test]
fn annealing_offers_only_working_sets() {
    for sample in unfinished_samples(300, 12) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let found = Annealing::new(&board).advance(board.ring_count(), 500);
        assert!(sample.works(found.unwrap()));
    }
}

/// These puzzles are too large for brute force, but the bounding rules must agree with each other.
#[test]
fn every_bounding_rule_proves_the_same_answer() {
    for sample in unfinished_samples(240, 30) {
        let board = Board::<u128>::new(&sample.rings, sample.goal);
        let start = no_progress(&board);
        let by_counting = close_gap(&board, &CountingBounds, start, &mut never_stop);
        let mut answers = vec![by_counting, sample.puzzle().smallest_set()];
        let is_sparse = board.pairs().count() < 3 * board.ring_count();
        if is_sparse {
            for joints in [Joints::Counted, Joints::Ignored] {
                let relaxation = Relaxation::new(&board, &[], joints);
                answers.push(close_gap(&board, &relaxation, start, &mut never_stop));
            }
        }
        for answer in answers {
            assert!(sample.works(answer.best.0));
            assert_eq!(answer.best.len(), by_counting.at_least);
            assert_eq!(answer.at_least, by_counting.at_least);
        }
    }
}

/// The sizes of those of `sets` that leave `ring` closed, smallest first.
fn sizes_keeping(sets: &[u128], ring: usize) -> Vec<usize> {
    let mut sizes: Vec<_> =
        sets.iter().filter(|set| !set.has(ring)).map(|set| set.count()).collect();
    sizes.sort_unstable();
    sizes
}

/// Checks what orbital branching rests on: for a set that keeps one ring of those found alike,
/// there is one of the same size that keeps any other.
fn assert_alike(find_alike: impl Fn(&Board<u128>, &Partial<u128>, usize) -> u128) {
    let mut others_found = 0;
    for SampledNode { board, partial, sets } in sampled_nodes() {
        for ring in partial.free.members().take(2) {
            let alike = find_alike(&board, &partial, ring);
            assert!(alike.has(ring));
            assert_eq!(alike & !partial.free, 0);
            for other in alike.members() {
                assert_eq!(sizes_keeping(&sets, other), sizes_keeping(&sets, ring));
            }
            others_found += alike.count() - 1;
        }
    }
    assert!(others_found > 500, "{others_found}");
}

#[test]
fn rings_of_one_orbit_are_kept_by_equally_many_sets_of_each_size() {
    assert_alike(orbit);
}

#[test]
fn twins_are_kept_by_equally_many_sets_of_each_size() {
    assert_alike(twins);
}

/// The links of rings in a circle, each of which is linked to those `strides` places further on.
pub fn circulant(ring_count: usize, strides: &[usize]) -> Vec<(usize, usize)> {
    let mut links = Vec::new();
    for ring in 0..ring_count {
        for stride in strides {
            let other = (ring + stride) % ring_count;
            links.push((ring + 1, other + 1));
        }
    }
    links
}

#[test]
fn equal_degrees_do_not_make_an_orbit() {
    let hexagon = circulant(6, &[1]).into_iter();
    let triangles = circulant(6, &[2]).into_iter().map(|(a, b)| (a + 6, b + 6));
    let rings = Rings::new(12, hexagon.chain(triangles)).unwrap();
    let board = Board::<u64>::new(&rings, Goal::Line);
    assert_eq!(orbit(&board, &Partial::new(&board), 0), 0b11_1111);
    assert_eq!(orbit(&board, &Partial::new(&board), 6), 0b11_1111 << 6);
}

/// Runs a search to its end, and returns the size of the smallest working set.
pub fn fewest_found_by(search: &mut Branching<u64, CountingBounds>, ring_count: usize) -> usize {
    let mut fewest = ring_count;
    let mut effort = usize::MAX;
    while let BranchingOutcome::Found(opened) = search.advance(fewest - 1, &mut effort) {
        fewest = opened.count();
    }
    fewest
}

#[test]
fn symmetry_changes_no_answer_and_saves_branches() {
    let mut random = Random::new(4);
    let mut plain_branches = 0;
    let mut orbital_branches = 0;
    for _ in 0..60 {
        let ring_count = random.between(8, 26);
        let mut strides = [0; 3];
        strides.fill_with(|| random.between(1, ring_count / 2));
        let rings = Rings::new(ring_count, circulant(ring_count, &strides)).unwrap();
        let board = Board::<u64>::new(&rings, Goal::Line);

        let mut plain = Branching::new(&board, CountingBounds);
        let mut orbital = Branching::new(&board, CountingBounds).using_symmetry();
        let plain_answer = fewest_found_by(&mut plain, ring_count);
        let orbital_answer = fewest_found_by(&mut orbital, ring_count);
        assert_eq!(plain_answer, orbital_answer, "{ring_count} {strides:?}");
        plain_branches += plain.branches;
        orbital_branches += orbital.branches;
    }
    assert!(3 * orbital_branches < 2 * plain_branches, "{orbital_branches} of {plain_branches}");
}

#[test]
fn lanes_cover_the_tree_that_one_search_does() {
    for sample in unfinished_samples(60, 24) {
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        let too_few = sample.puzzle().smallest_set().best.len() - 1;

        let mut alone = Branching::new(&board, CountingBounds);
        let mut effort = usize::MAX;
        let outcome = alone.advance(too_few, &mut effort);
        assert!(matches!(outcome, BranchingOutcome::Exhausted));

        let mut lanes = ParallelBranching::new(Branching::new(&board, CountingBounds));
        let mut branches = 0;
        while let BranchingOutcome::Paused = lanes.advance(too_few, 7, &mut branches) {}
        assert_eq!(branches, alone.branches);
        assert_eq!(lanes.explored(), 1.0);
    }
}

#[test]
fn the_clique_cover_bound_is_sound() {
    for sample in unfinished_samples(800, 10) {
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        assert!(clique_cover_bound(&board) <= sample.fewest(), "{:?}", sample.links);
    }
}

/// A closed square ties a row to a column, and a path through all the rows and columns has one
/// square fewer than there are of those.
#[test]
fn the_clique_cover_bound_is_exact_for_a_rook_on_a_square_board() {
    for side in 3..=8 {
        let squares = side * side;
        let pairs = (0..squares).flat_map(|high| (0..high).map(move |low| (low, high)));
        let moves = pairs.filter(|(a, b)| a / side == b / side || a % side == b % side);
        let sample = RingSample::new(squares, moves.collect(), Goal::Line);
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        assert_eq!(clique_cover_bound(&board), squares - (2 * side - 1));
    }
}

#[test]
fn loosely_tied_blocks_are_found_as_communities() {
    const BLOCK: usize = 12;
    let mut random = Random::new(5);
    let mut links = Vec::new();
    for first in [0, BLOCK, 2 * BLOCK, 3 * BLOCK] {
        let block = circulant(BLOCK, &[1, 3, 4]);
        links.extend(block.into_iter().map(|(a, b)| (first + a, first + b)));
    }
    for _ in 0..20 {
        let ring = random.between(1, 2 * BLOCK);
        links.push((ring, random.between(2 * BLOCK + 1, 4 * BLOCK)));
    }
    let board = Board::<u64>::new(&Rings::new(4 * BLOCK, links).unwrap(), Goal::Line);

    let mut found = communities(&board);
    found.sort_unstable();
    let first_block = (1 << BLOCK) - 1;
    assert_eq!(found, [0, 1, 2, 3].map(|block| first_block << (block * BLOCK)));
}
