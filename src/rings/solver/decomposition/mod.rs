//! A search that splits the puzzle wherever it comes apart, and never solves a part twice.
//!
//! **Idea.** Parts that are searched together multiply their costs, and parts that are searched
//! apart only add them. So this search first settles the rings that hold the puzzle together
//! (`separators`). At every node it cuts the parts that are left into paths, one part at a time, and
//! remembers each result (`cutter`) under what was left to decide (`remainder`).
//!
//! Only the joints tie all the parts together, and this file sees to those. With the cutter as an
//! exact bound, it looks among the ways to cut for one that leaves joints enough. Usually the first
//! one does.
//!
//! **Contract.** Every set that it reports works and is within the budget, and it is exhausted only
//! if there is none. To pause, it just returns. The next call starts from the root, and what it
//! remembers takes it quickly back to where it was.
//!
//! **Cost.** The time is exponential in the sizes of the separators and of the blocks between them,
//! rather than in the rings. It is full once it remembers [`MOST_REMEMBERED`] results.

mod cutter;
mod remainder;
mod separators;
#[cfg(test)]
mod tests;

use foldhash::{HashMap, HashMapExt};

use self::cutter::{Cutter, OpeningsFound, OutOfEffort};
use self::remainder::{Remainder, parts};
use self::separators::Dissection;
use super::bounds::too_few_joints;
use super::branching::BranchingOutcome;
use super::finish::finish;
use super::partial::{Board, Partial};
use crate::rings::bits::Bits;

/// This many results take under a second to find, and under 100 MB to hold.
const MOST_REMEMBERED: usize = 450_000;
/// A larger block is better left to the linear program and to symmetry.
const LARGEST_BLOCK: usize = 48;

/// A remainder, and how many more rings may be opened in it.
#[derive(PartialEq, Eq, Hash)]
struct BudgetedRemainder<B> {
    remainder: Remainder<B>,
    openings_left: usize,
}

pub struct Decomposition<'a, B: Bits> {
    board: &'a Board<B>,
    cutter: Cutter<'a, B>,
    /// For each dead end, the fewest joints that were lacking when it was reached. To reach it
    /// lacking as many or more is hopeless.
    dead_ends: HashMap<BudgetedRemainder<B>, isize>,
}

impl<'a, B: Bits> Decomposition<'a, B> {
    /// Returns `None` for a puzzle that does not come apart into small enough blocks.
    pub fn new(board: &'a Board<B>) -> Option<Self> {
        let Dissection { separators, largest_block } = Dissection::new(&board.links, board.all);
        if largest_block > LARGEST_BLOCK || largest_block == board.ring_count() {
            return None;
        }
        Some(Self { board, cutter: Cutter::new(board, separators), dead_ends: HashMap::new() })
    }

    /// Whether it has used the memory that it may, and should be dropped.
    pub fn is_full(&self) -> bool {
        self.cutter.remembered() + self.dead_ends.len() >= MOST_REMEMBERED
    }

    /// Looks for a working set of at most `budget` rings, until `effort` is used up. It adds the
    /// number of nodes visited to `branches`.
    pub fn advance(
        &mut self,
        budget: usize,
        effort: &mut usize,
        branches: &mut u64,
    ) -> BranchingOutcome<B> {
        self.cutter.effort = *effort;
        self.cutter.branches = 0;
        let found = self.complete(&Partial::new(self.board), budget);
        *effort = self.cutter.effort;
        *branches += self.cutter.branches;
        match found {
            Ok(Some(opened)) => BranchingOutcome::Found(opened),
            Ok(None) => BranchingOutcome::Exhausted,
            Err(OutOfEffort) => BranchingOutcome::Paused,
        }
    }

    /// A working set of at most `budget` rings, if one agrees with the node.
    fn complete(&mut self, partial: &Partial<B>, budget: usize) -> OpeningsFound<B> {
        let opened = partial.opened(self.board).count();
        let Some(openings_left) = budget.checked_sub(opened) else { return Ok(None) };
        let key =
            BudgetedRemainder { remainder: Remainder::new(self.board, partial), openings_left };
        let joints = opened + self.board.joints_saved;
        let joints_lacking = partial.kept_path_count() as isize - joints as isize;
        if self.dead_ends.get(&key).is_some_and(|&hopeless| joints_lacking >= hopeless) {
            return Ok(None);
        }

        self.cutter.count_branch()?;
        let found = self.complete_afresh(partial, budget, openings_left)?;
        if found.is_none() {
            self.dead_ends.insert(key, joints_lacking);
        }
        Ok(found)
    }

    fn complete_afresh(
        &mut self,
        partial: &Partial<B>,
        budget: usize,
        openings_left: usize,
    ) -> OpeningsFound<B> {
        let board = self.board;
        if too_few_joints(board, partial, openings_left) {
            return Ok(None);
        }
        let Some(cut) = self.cutter.cut(partial, openings_left)? else { return Ok(None) };
        let opened = finish(board, partial.live() & !cut);
        if opened.count() <= budget {
            return Ok(Some(opened));
        }

        let Some(&smallest_part) = parts(board, partial).first() else { return Ok(None) };
        for child in self.cutter.children(partial, smallest_part) {
            let found = self.complete(&child, budget)?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
