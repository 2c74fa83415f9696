//! A search that splits the puzzle wherever it comes apart, and never solves a part twice.
//!
//! **Idea.** Parts that are searched together multiply their costs, and parts that are searched
//! apart only add them. So this search first settles the rings that hold the puzzle together
//! (`separators`). At every node it solves the parts that are left one at a time, and remembers
//! each result under what was left to decide (`remainder`). It always branches in the smallest
//! part, since finishing one part before the next makes many nodes leave the same remainder.
//!
//! The joints tie all the parts together, so it is two simpler questions that are answered part by
//! part: how few openings leave paths (`fewest_openings`), and how many links can stay
//! (`most_links`). Each answer gives a bound and a set to try. Usually one of them settles the
//! root, and otherwise this file branches until one does.
//!
//! **Contract.** Every set that it reports works and is within the budget, and it is exhausted only
//! if there is none. To pause, it just returns. The next call starts from the root, and what it
//! remembers takes it quickly back to where it was.
//!
//! **Cost.** The time is exponential in the sizes of the separators and of the blocks between them,
//! rather than in the rings. It is full once it remembers [`MOST_REMEMBERED`] results.

mod fewest_openings;
mod most_links;
mod remainder;
mod separators;
#[cfg(test)]
mod tests;

use foldhash::{HashMap, HashMapExt};

use self::fewest_openings::KnownCuts;
use self::remainder::{Remainder, narrowed_to, parts};
use self::separators::Dissection;
use super::bounds::ring_to_branch_on;
use super::branching::BranchingOutcome;
use super::finish::finish;
use super::partial::{Board, Degrees, Partial};
use super::symmetry::twins;
use crate::rings::bits::Bits;

/// This many results take under a second to find, and under 100 MB to hold.
const MOST_REMEMBERED: usize = 450_000;
/// A larger block is better left to the linear program and to symmetry.
const LARGEST_BLOCK: usize = 48;
/// A node here takes as long as this many of plain branch and bound.
const BRANCH_EFFORT: usize = 3;

/// The search must pause.
struct OutOfEffort;

/// The rings to open, or `None` if it takes more than are allowed.
type OpeningsFound<B> = Result<Option<B>, OutOfEffort>;

/// A remainder, and how many more rings may be opened in it.
#[derive(PartialEq, Eq, Hash)]
struct BudgetedRemainder<B> {
    remainder: Remainder<B>,
    openings_left: usize,
}

pub struct Decomposition<'a, B: Bits> {
    board: &'a Board<B>,
    /// These are settled first, in this order.
    separators: Vec<B>,
    known_cuts: HashMap<Remainder<B>, KnownCuts<B>>,
    known_best_linked: HashMap<Remainder<B>, B>,
    /// For each dead end, the fewest joints that were lacking when it was reached. To reach it
    /// lacking as many or more is hopeless.
    dead_ends: HashMap<BudgetedRemainder<B>, isize>,
    /// What is left to spend before pausing.
    effort: usize,
    /// How many nodes this call has visited.
    branches: u64,
}

impl<'a, B: Bits> Decomposition<'a, B> {
    /// Returns `None` for a puzzle that does not come apart into small enough blocks.
    pub fn new(board: &'a Board<B>) -> Option<Self> {
        let Dissection { separators, largest_block } = Dissection::new(&board.links, board.all);
        if largest_block > LARGEST_BLOCK || largest_block == board.ring_count() {
            return None;
        }
        Some(Self::with_separators(board, separators))
    }

    fn with_separators(board: &'a Board<B>, separators: Vec<B>) -> Self {
        Self {
            board,
            separators,
            known_cuts: HashMap::new(),
            known_best_linked: HashMap::new(),
            dead_ends: HashMap::new(),
            effort: 0,
            branches: 0,
        }
    }

    /// Whether it has used the memory that it may, and should be dropped.
    pub fn is_full(&self) -> bool {
        self.known_cuts.len() + self.known_best_linked.len() + self.dead_ends.len()
            >= MOST_REMEMBERED
    }

    /// Looks for a working set of at most `budget` rings, until `effort` is used up. It adds the
    /// number of nodes visited to `branches`.
    pub fn advance(
        &mut self,
        budget: usize,
        effort: &mut usize,
        branches: &mut u64,
    ) -> BranchingOutcome<B> {
        self.effort = *effort;
        self.branches = 0;
        let found = self.complete(&Partial::new(self.board), budget);
        *effort = self.effort;
        *branches += self.branches;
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
        let paths = partial.kept.count() - self.board.links_among(partial.kept);
        let joints_lacking = paths as isize - joints as isize;
        if self.dead_ends.get(&key).is_some_and(|&hopeless| joints_lacking >= hopeless) {
            return Ok(None);
        }

        self.count_branch()?;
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
        let Some(cut) = self.cut(partial, openings_left)? else { return Ok(None) };
        let opened = finish(board, partial.live() & !cut);
        if opened.count() <= budget {
            return Ok(Some(opened));
        }

        let best_linked = partial.kept | self.best_linked(partial)?;
        let opened = finish(board, best_linked);
        if opened.count() <= budget {
            return Ok(Some(opened));
        }
        // There are as many paths as closed rings, less the links that stay.
        let fewest_paths =
            (board.ring_count() - budget).saturating_sub(board.links_among(best_linked));
        if board.joints_for(fewest_paths) > budget {
            return Ok(None);
        }

        let Some(&smallest_part) = parts(board, partial).first() else { return Ok(None) };
        for child in self.children(partial, smallest_part) {
            let found = self.complete(&child, budget)?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Pays for a visit to one node.
    fn count_branch(&mut self) -> Result<(), OutOfEffort> {
        if self.effort == 0 {
            return Err(OutOfEffort);
        }
        self.effort = self.effort.saturating_sub(BRANCH_EFFORT);
        self.branches += 1;
        Ok(())
    }

    /// Both ways to settle one ring of `part`: first opened with its twins, then kept.
    fn children(&self, partial: &Partial<B>, part: B) -> [Partial<B>; 2] {
        let board = self.board;
        let mut choice = narrowed_to(board, partial, part);
        let degrees = Degrees::new(board, &choice);
        choice.free = self.rings_holding_together(&choice);
        let ring = ring_to_branch_on(board, &choice, &degrees);

        let [keeping, mut opening] = partial.children(board, ring);
        opening.open(twins(board, partial, ring));
        [opening, keeping]
    }

    /// The free rings to settle next so that a part comes apart, or all of them if it will not.
    fn rings_holding_together(&self, part: &Partial<B>) -> B {
        for &separator in &self.separators {
            let unsettled = separator & part.free;
            if unsettled.any() {
                return unsettled;
            }
            // A kept ring still ties together the free rings that compete for it.
            let mut competing = B::NONE;
            for ring in (separator & part.kept).members() {
                let around = self.board.links[ring] & part.free;
                if around.has_more_than(1) {
                    competing |= around;
                }
            }
            if competing.any() {
                return competing;
            }
        }
        part.free
    }
}
