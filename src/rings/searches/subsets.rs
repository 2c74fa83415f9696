//! The subsets that a search goes through, for the panels that map them all.

use super::order::Order;
use crate::rings::{RingPuzzle, RingSet, Rings, Verdict};
use crate::search::Search;

/// A map covers this many subsets, which is all of them up to 18 rings.
const MOST_MAPPED: u128 = 1 << 18;

/// A search of rings.
pub trait RingSearch: Search<Puzzle = RingPuzzle> {
    /// The subsets that it judges, if it judges one a step in a fixed order.
    fn subsets(&self) -> Option<Subsets<'_>> {
        None
    }
}

dyn_clone::clone_trait_object!(RingSearch);

/// Every subset of a puzzle's rings, in order.
#[derive(Clone, Copy)]
pub struct Subsets<'a> {
    pub puzzle: &'a RingPuzzle,
    pub order: Order,
}

impl Subsets<'_> {
    /// The number of the last subset, counting from 0.
    pub fn last(self) -> u128 {
        self.puzzle.rings.all().0
    }

    /// Each subset with its verdict, from the one numbered `step` to the last.
    pub fn verdicts_from(self, step: u64) -> impl Iterator<Item = (RingSet, Verdict)> {
        let count = self.puzzle.rings.count();
        let first = self.order.subset_at(step, count);
        let sets = first.into_iter().flat_map(move |set| self.order.subsets_from(set, count));
        sets.map(move |set| (set, self.puzzle.verdict(set)))
    }
}

impl Rings {
    /// How many of its subsets a map covers.
    pub(crate) fn mapped_subsets(&self) -> usize {
        self.all().0.saturating_add(1).min(MOST_MAPPED) as usize
    }
}
