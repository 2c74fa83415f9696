//! Every smallest set of rings, as far as they can be counted.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

use super::bits::Bits;
use super::puzzle::RingPuzzle;
use super::set::RingSet;
use super::solver::bounds::{busiest, hopeless};
use super::solver::partial::{Board, Degrees, Partial};
use crate::count::Count;

/// More than 15 rings can have, so judge-size puzzles are always counted in full.
const MOST_SETS: usize = 10_000;
const MOST_BRANCHES: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternatives {
    /// The set that the solver gave, then the others in the order of the enumeration.
    pub sets: Vec<RingSet>,
    /// Whether counting finished; if not, there are at least this many.
    pub complete: bool,
}

impl RingPuzzle {
    /// The working sets as small as `best`, which must be a smallest one.
    pub(crate) fn alternatives(&self, best: RingSet, stop: &AtomicBool) -> Alternatives {
        let board = Board::<u128>::new(&self.rings, self.goal);
        let mut others = BTreeSet::new();
        let mut waiting = Vec::from_iter((!best.is_empty()).then(|| Partial::new(&board)));
        for _ in 0..MOST_BRANCHES {
            if others.len() + 1 == MOST_SETS || stop.load(Ordering::Relaxed) {
                break;
            }
            let Some(partial) = waiting.pop() else { break };
            let opened = RingSet(partial.opened(&board));
            match best.len().checked_sub(opened.len()) {
                Some(0) if opened != best && self.verdict(opened).works() => {
                    others.insert(opened);
                }
                Some(more @ 1..) if more <= partial.free.count() => {
                    let degrees = Degrees::new(&board, &partial);
                    if !hopeless(&board, &partial, &degrees, more) {
                        waiting
                            .extend(partial.decided(&board, busiest(&board, &partial, &degrees)));
                    }
                }
                _ => {}
            }
        }
        let complete = waiting.is_empty();
        if !complete {
            // A search that was cut short may have found nothing, but near misses are cheap.
            let room = MOST_SETS - 1 - others.len();
            others.extend(self.one_swap_from(best).take(room));
        }
        Alternatives { sets: [best].into_iter().chain(others).collect(), complete }
    }

    fn one_swap_from(&self, set: RingSet) -> impl Iterator<Item = RingSet> + '_ {
        let closed = self.rings.all() - set;
        set.iter()
            .flat_map(move |out| closed.iter().map(move |into| set.without(out).with(into)))
            .filter(move |&other| self.verdict(other).works())
    }
}

impl Alternatives {
    pub fn count(&self) -> Count {
        let sets = self.sets.len().into();
        if self.complete { Count::Exactly(sets) } else { Count::AtLeast(sets) }
    }
}
