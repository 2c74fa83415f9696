//! The level of a ring puzzle.

use std::collections::BTreeSet;

use super::Difficulty;
use crate::rings::bound::LowerBound;
use crate::rings::claim::{GreedyClaim, RingClaim};
use crate::rings::searches::{GreedyOpening, Order};
use crate::rings::{Ring, RingPuzzle, RingSet, Verdict};
use crate::search::Search;

/// An easy puzzle needs at most this many rings opened.
const MOST_FOR_EASY: usize = 2;
/// A hard one needs at least this many, since a single ring is soon found by trying each.
const FEWEST_FOR_HARD: usize = 2;
/// A puzzle whose ties lead to more sets than this is not known to be hard.
const MOST_TIED_SETS: usize = 500;

/// A puzzle has no level if there is nothing to open, or if greedy goes wrong on it although it is
/// not hard: one ring does it, or another choice among equally linked rings would.
pub fn level_of(puzzle: &RingPuzzle) -> Option<Difficulty> {
    if let Some(better) = set_that_beats_greedy(puzzle) {
        let is_hard =
            needs_at_least(puzzle, FEWEST_FOR_HARD) && !greedy_may_match(puzzle, better.len());
        return if is_hard { Some(Difficulty::Hard) } else { None };
    }

    let mut small_sets = sets_smaller_than(puzzle, MOST_FOR_EASY + 1);
    let Some(best) = small_sets.find(|&set| puzzle.verdict(set).works()) else {
        return Some(Difficulty::Medium);
    };
    if best.is_empty() {
        return None;
    }
    let lacks_only_joints = |set| matches!(puzzle.verdict(set), Verdict::Pieces(_));
    let joints_run_short = sets_smaller_than(puzzle, best.len()).any(lacks_only_joints);
    Some(if joints_run_short { Difficulty::Medium } else { Difficulty::Easy })
}

/// The smallest come first.
fn sets_smaller_than(puzzle: &RingPuzzle, size: usize) -> impl Iterator<Item = RingSet> {
    let all_sets = Order::BySize.subsets_from(RingSet::EMPTY, puzzle.rings.count());
    all_sets.take_while(move |set| set.len() < size)
}

fn needs_at_least(puzzle: &RingPuzzle, size: usize) -> bool {
    !sets_smaller_than(puzzle, size).any(|set| puzzle.verdict(set).works())
}

/// The smaller set that the search `greedy` ends by showing, if it shows one.
fn set_that_beats_greedy(puzzle: &RingPuzzle) -> Option<RingSet> {
    let mut search = GreedyOpening::new(puzzle.clone().into());
    while search.step() {}
    match search.describe().claim {
        RingClaim::Greedy(GreedyClaim::Beaten { better, .. }) => Some(better),
        _ => None,
    }
}

/// Whether greedy might open no more than `size` rings, by some way of breaking its ties.
fn greedy_may_match(puzzle: &RingPuzzle, size: usize) -> bool {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![RingSet::EMPTY];
    while let Some(opened) = waiting.pop() {
        if LowerBound::of(puzzle, opened).size() > size {
            continue;
        }
        if puzzle.verdict(opened).works() || seen.len() > MOST_TIED_SETS {
            return true;
        }
        for ring in greedy_choices(puzzle, opened).iter() {
            let next = opened.with(ring);
            let is_new = seen.insert(next);
            if is_new {
                waiting.push(next);
            }
        }
    }
    false
}

/// Enough of the most linked rings that every set which greedy can end with is reached through one.
fn greedy_choices(puzzle: &RingPuzzle, opened: RingSet) -> RingSet {
    let rings = &puzzle.rings;
    let closed = rings.all() - opened;
    let links = |ring: Ring| (rings.neighbours(ring) & closed).len();
    let most_links = closed.iter().map(links).max().unwrap_or(0);
    let tied: RingSet = closed.iter().filter(|&ring| links(ring) == most_links).collect();

    // Greedy cannot stop while there is a fork. So it opens any one tied fork, or else a tied
    // neighbour of that, and it makes no difference whether it does so first.
    let are_forks = most_links > 2;
    if are_forks && let Some(fork) = tied.lowest() {
        return (rings.neighbours(fork) & tied).with(fork);
    }
    tied
}
