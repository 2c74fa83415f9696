//! Every smallest set of rings, as far as they can be counted.
//!
//! **Idea.** Ring after ring is kept or opened, depth first, as in the solver. The size of the
//! answer is known, so the solver's counting bounds rule out most branches.
//!
//! **Contract.** Every set listed works and is a smallest one. If the list is `complete`, there are
//! no others.
//!
//! **Cost.** It stops at [`MOST_SETS`] sets or [`MOST_BRANCHES`] branches, or when it is told to.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

use super::bits::Bits;
use super::puzzle::RingPuzzle;
use super::set::RingSet;
use super::solver::bounds::{can_prune, ring_to_branch_on};
use super::solver::partial::{Board, Degrees, Partial};
use crate::count::Count;

/// This is more than 15 rings can have, so judge-size puzzles are always counted in full.
const MOST_SETS: usize = 10_000;
/// The solver's own set is one of those counted.
const MOST_OTHER_SETS: usize = MOST_SETS - 1;
const MOST_BRANCHES: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternatives {
    /// The set that the solver gave, then the others in the order of the enumeration.
    pub sets: Vec<RingSet>,
    /// Whether counting finished; if not, there are at least this many.
    pub complete: bool,
}

impl Alternatives {
    pub fn count(&self) -> Count {
        let sets = self.sets.len().into();
        if self.complete { Count::Exactly(sets) } else { Count::AtLeast(sets) }
    }
}

impl RingPuzzle {
    /// The working sets as small as `best`, which must be a smallest one.
    pub(crate) fn alternatives(&self, best: RingSet, stop: &AtomicBool) -> Alternatives {
        if best.is_empty() {
            return Alternatives { sets: vec![best], complete: true };
        }

        let board = Board::<u128>::new(&self.rings, self.goal);
        let mut others = BTreeSet::new();
        let mut waiting = vec![Partial::new(&board)];
        for _ in 0..MOST_BRANCHES {
            if others.len() == MOST_OTHER_SETS || stop.load(Ordering::Relaxed) {
                break;
            }
            let Some(partial) = waiting.pop() else { break };
            let opened = RingSet(partial.opened(&board));
            if opened.len() < best.len() {
                let more = best.len() - opened.len();
                if let Some(branches) = branches_below(&board, partial, more) {
                    waiting.extend(branches);
                }
            } else if opened.len() == best.len() && opened != best && self.verdict(opened).works() {
                others.insert(opened);
            }
        }

        let complete = waiting.is_empty();
        if !complete {
            // A search that was cut short may have found nothing, but near misses are cheap.
            let room = MOST_OTHER_SETS - others.len();
            others.extend(self.one_swap_from(best).take(room));
        }

        let mut sets = vec![best];
        sets.extend(others);
        Alternatives { sets, complete }
    }

    /// The working sets that differ from `set` by closing one ring and opening another.
    fn one_swap_from(&self, set: RingSet) -> impl Iterator<Item = RingSet> + '_ {
        let closed = self.rings.all() - set;
        let swapped = set.iter().flat_map(move |to_close| {
            closed.iter().map(move |to_open| set.without(to_close).with(to_open))
        });
        swapped.filter(|&other| self.verdict(other).works())
    }
}

/// Both ways to settle one more ring, unless opening `more` rings cannot make this work.
fn branches_below(
    board: &Board<u128>,
    partial: Partial<u128>,
    more: usize,
) -> Option<[Partial<u128>; 2]> {
    if more > partial.free.count() {
        return None;
    }
    let degrees = Degrees::new(board, &partial);
    if can_prune(board, &partial, &degrees, more) {
        return None;
    }
    let ring = ring_to_branch_on(board, &partial, &degrees);
    Some(partial.children(board, ring))
}
