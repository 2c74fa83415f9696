//! The search by parts against brute force, and against the plain search on glued blocks.

use std::ops::ControlFlow;

use foldhash::{HashMap, HashMapExt};

use super::Decomposition;
use super::remainder::Remainder;
use super::separators::Dissection;
use crate::goal::Goal;
use crate::random::Random;
use crate::rings::bits::{Bits, pieces};
use crate::rings::solver::bounds::CountingBounds;
use crate::rings::solver::branching::{Branching, BranchingOutcome};
use crate::rings::solver::partial::{Board, Partial};
use crate::rings::solver::tests::{fewest_found_by, unfinished_samples};
use crate::rings::tests::{RingSample, samples};

/// This is little enough that the search often pauses.
const EFFORT_PER_CALL: usize = 200;

/// Rules out one size after another, and returns the first working set.
fn smallest_set(board: &Board<u64>, separators: Vec<u64>) -> u64 {
    let mut search = Decomposition::with_separators(board, separators);
    let mut budget = 0;
    loop {
        let mut effort = EFFORT_PER_CALL;
        match search.advance(budget, &mut effort, &mut 0) {
            BranchingOutcome::Found(opened) => return opened,
            BranchingOutcome::Exhausted => budget += 1,
            BranchingOutcome::Paused => {}
        }
    }
}

#[test]
fn it_finds_a_smallest_set_whatever_the_separators() {
    let mut random = Random::new(1);
    for sample in unfinished_samples(1200, 11) {
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        let separator = random.below(1 << board.ring_count()) as u64;
        let opened = smallest_set(&board, vec![separator]);
        assert!(sample.works(opened.into()));
        assert_eq!(opened.count(), sample.fewest(), "{:?} {:?}", sample.links, sample.goal);
    }
}

#[test]
fn the_best_linked_rings_have_as_many_links_as_any_that_can_be_kept() {
    for sample in unfinished_samples(500, 10) {
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        let root = Partial::new(&board);
        let mut search = Decomposition::with_separators(&board, Vec::new());
        search.effort = usize::MAX;
        let best = search.best_linked(&root).ok().unwrap();

        let keepable = (0..=board.all).filter(|&rings| root.can_keep(&board, rings));
        let most_links = keepable.map(|rings| board.links_among(rings)).max();
        assert!(root.can_keep(&board, best));
        assert_eq!(Some(board.links_among(best)), most_links, "{:?}", sample.links);
    }
}

/// Small puzzles side by side, each joined to the earlier ones by up to two links.
fn glued(blocks: &[RingSample], random: &mut Random) -> RingSample {
    let mut ring_count = 0;
    let mut links = Vec::new();
    for block in blocks {
        links.extend(block.links.iter().map(|&(a, b)| (ring_count + a, ring_count + b)));
        for place in 0..random.below(3).min(ring_count) {
            links.push((random.below(ring_count), ring_count + place));
        }
        ring_count += block.rings.count();
    }
    RingSample::new(ring_count, links, blocks[0].goal)
}

#[test]
fn it_agrees_with_the_plain_search_on_glued_blocks() {
    let mut random = Random::new(2);
    let blocks: Vec<_> = samples(1500, 7).collect();
    for blocks in blocks.chunks(5) {
        let sample = glued(blocks, &mut random);
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        let opened = smallest_set(&board, Dissection::new(&board.links, board.all).separators);
        let mut plain = Branching::new(&board, CountingBounds);
        assert!(sample.works(opened.into()));
        assert_eq!(opened.count(), fewest_found_by(&mut plain, board.ring_count()));
    }
}

/// For each set of the free rings, how many paths it adds if it can be kept.
fn ways_on(board: &Board<u64>, partial: &Partial<u64>) -> Vec<Option<isize>> {
    let paths_in = |rings: u64| pieces(&board.links, rings).count() as isize;
    let mut ways = Vec::new();
    for rings in (0..=partial.free).filter(|rings| rings & !partial.free == 0) {
        let paths_added = paths_in(partial.kept | rings) - paths_in(partial.kept);
        ways.push(Some(paths_added).filter(|_| partial.can_keep(board, rings)));
    }
    ways
}

#[test]
fn nodes_with_equal_remainders_have_the_same_ways_on() {
    let mut repeats = 0;
    for sample in unfinished_samples(200, 10) {
        let board = Board::<u64>::new(&sample.rings, sample.goal);
        let mut seen = HashMap::new();
        let mut waiting = vec![Partial::new(&board)];
        while let Some(partial) = waiting.pop() {
            if !partial.free.any() {
                continue;
            }
            let ways = ways_on(&board, &partial);
            let earlier = seen.insert(Remainder::new(&board, &partial), ways.clone());
            if let Some(earlier_ways) = earlier {
                assert_eq!(ways, earlier_ways, "{:?}", sample.links);
                repeats += 1;
            }
            waiting.extend(partial.children(&board, partial.free.lowest()));
        }
    }
    assert!(repeats > 1000, "{repeats}");
}

/// Copies of a block, and one more ring that is linked to all the others.
fn around_a_hub(block: &RingSample, copies: usize) -> RingSample {
    let size = block.rings.count();
    let hub = copies * size;
    let mut links: Vec<_> = (0..hub).map(|ring| (ring, hub)).collect();
    for first in (0..hub).step_by(size) {
        links.extend(block.links.iter().map(|&(a, b)| (first + a, first + b)));
    }
    RingSample::new(hub + 1, links, Goal::Line)
}

fn block_where(size: usize, are_linked: impl Fn(usize, usize) -> bool) -> RingSample {
    let pairs = (0..size).flat_map(|high| (0..high).map(move |low| (low, high)));
    RingSample::new(size, pairs.filter(|&(a, b)| are_linked(a, b)).collect(), Goal::Line)
}

#[test]
fn blocks_that_meet_at_one_ring_are_proved_in_few_branches() {
    const MOST_BRANCHES: u64 = 50_000;
    let rooks_graph = block_where(16, |a, b| a / 4 == b / 4 || a % 4 == b % 4);
    // The Petersen graph links the pairs from five things that have nothing in common.
    let pairs: Vec<u64> = (0..32).filter(|set: &u64| set.count() == 2).collect();
    let petersen_graph = block_where(10, |a, b| pairs[a] & pairs[b] == 0);

    for (block, copies) in [(rooks_graph, 3), (petersen_graph, 6)] {
        let sample = around_a_hub(&block, copies);
        let proof = sample.puzzle().solve_watched(&mut |progress| {
            assert!(progress.branches < MOST_BRANCHES);
            ControlFlow::Continue(())
        });
        assert!(sample.works(proof.best.0));
        // The hub must open, and then each block needs what it would alone.
        assert_eq!(proof.at_least, 1 + copies * block.fewest());
        assert!(proof.is_proved());
    }
}

#[test]
fn a_hub_is_the_first_separator_and_a_clique_has_none() {
    let clique = block_where(9, |_, _| true);
    let board = Board::<u64>::new(&around_a_hub(&clique, 3).rings, Goal::Line);
    let dissection = Dissection::new(&board.links, board.all);
    assert_eq!(dissection.separators, [1 << 27]);
    assert_eq!(dissection.largest_block, 9);

    assert!(Decomposition::new(&Board::<u64>::new(&clique.rings, Goal::Line)).is_none());
}
