//! The solver's plan: which method runs when.
//!
//! **Idea.** It holds a working set and a lower bound, and works on both until they meet.
//!
//! 1. A brief branch and bound search settles nearly every small puzzle.
//! 2. A puzzle in several pieces has each piece solved alone, by this same plan.
//! 3. Cliques, communities and a linear program give a first lower bound.
//! 4. Branch and bound then rules out one size after another, from below, while annealing looks for
//!    smaller sets. It prunes by counting if the puzzle is dense, and else by the program too.
//! 5. If a few rings hold the puzzle together, a search that takes it apart there works on the same
//!    sizes, taking turns with the other.
//!
//! **Contract.** In every [`Progress`], `best` works and no set of fewer than `at_least` rings
//! does. The result is proved unless the watcher stops the solver, and is the same on any machine.
//! A puzzle that works with no ring opened must be answered by the caller.
//!
//! **Cost.** The problem is NP-hard, and the time is exponential in the rings at worst. Memory is
//! bounded, since every search is depth first, and the one that remembers results has a limit.

use std::ops::ControlFlow;

use super::annealing::Annealing;
use super::bounds::CountingBounds;
use super::branching::{BoundingRule, Branching, BranchingOutcome};
use super::clique_cover::clique_cover_bound;
use super::communities::communities;
use super::decomposition::Decomposition;
use super::lanes::ParallelBranching;
use super::partial::Board;
use super::relaxation::{Joints, Relaxation};
use super::split::{PieceBounds, combined_lower_bound, combined_set, split_into_pieces};
use crate::rings::bits::Bits;
use crate::rings::set::RingSet;
use crate::sorting::SharedSort;

/// The nodes that a search may visit in one round, which takes about a millisecond.
const EFFORT_PER_ROUND: usize = 1000;
/// This is enough to solve a community of 25 rings or so.
const EFFORT_PER_COMMUNITY: usize = 10_000;
/// The moves that annealing tries between two rounds.
const MOVES_PER_ROUND: usize = 1000;
/// A piece of at most this many rings has no fork, and so needs no search.
const LARGEST_TRIVIAL_PIECE: usize = 3;
/// With more links than this for each ring, the linear program is not even tried.
const MOST_LINKS_PER_RING_TO_RELAX: usize = 10;

/// What the solver knows so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The smallest working set found.
    pub best: RingSet,
    /// No smaller number of rings can work.
    pub at_least: usize,
    /// How many nodes the searches have visited.
    pub branches: u64,
    /// Roughly how much of the search for a set of `at_least` rings is done, from 0 to 1.
    pub explored: f64,
}

impl Progress {
    pub fn is_proved(&self) -> bool {
        self.at_least >= self.best.len()
    }

    /// Records how a search for a set of `at_least` rings went.
    fn record<B: Bits>(&mut self, outcome: BranchingOutcome<B>) {
        match outcome {
            BranchingOutcome::Found(opened) => self.best = RingSet(opened.widened()),
            BranchingOutcome::Exhausted => self.at_least += 1,
            BranchingOutcome::Paused => {}
        }
    }

    /// Takes over each bound that the pieces together improve on.
    fn improve_from_pieces<B: Bits>(&mut self, board: &Board<B>, pieces: &[PieceBounds<B>]) {
        let opened = RingSet(combined_set(board, pieces).widened());
        if opened.len() < self.best.len() {
            self.best = opened;
        }
        self.at_least = self.at_least.max(combined_lower_bound(board, pieces));
    }
}

/// A callback that is given the progress every few milliseconds, and may stop the solver.
pub type Watcher<'a> = &'a mut dyn FnMut(&Progress) -> ControlFlow<()>;

/// Looks for a smallest working set, until it is proved or the watcher stops the solver.
pub fn prove<B: Bits>(board: &Board<B>, watcher: Watcher) -> Progress {
    let mut progress = search_briefly(board, EFFORT_PER_ROUND);
    if progress.is_proved() {
        return progress;
    }

    let link_count = board.links_among(board.all);
    let joints_are_scarce = joints_may_run_short(board, link_count);
    let mut pieces = split_into_pieces(board, B::narrowed(progress.best.0));
    let pieces_worth_solving = if joints_are_scarce {
        pieces.iter().filter(|piece| piece.rings.count() > LARGEST_TRIVIAL_PIECE).count()
    } else {
        pieces.len()
    };
    if pieces_worth_solving > 1 {
        let flow = prove_each_piece(board, &mut pieces, &mut progress, watcher);
        if flow.is_break() {
            return progress;
        }
    }

    if link_count > MOST_LINKS_PER_RING_TO_RELAX * board.ring_count() {
        return close_gap(board, &CountingBounds, progress, watcher);
    }

    let mut groups = pieces;
    groups.extend(solve_communities(board, &mut progress.branches));
    let joints = if joints_are_scarce { Joints::Counted } else { Joints::Ignored };
    let relaxation = Relaxation::new(board, &groups, joints);
    // Even in a dense puzzle, one of these may be the whole proof.
    progress.at_least = progress.at_least.max(relaxation.root_bound(board));
    progress.at_least = progress.at_least.max(clique_cover_bound(board));
    if is_dense(board.ring_count(), link_count) {
        close_gap(board, &CountingBounds, progress, watcher)
    } else {
        close_gap(board, &relaxation, progress, watcher)
    }
}

/// What each community needs as a piece of its own, as far as a brief search can tell. Its links to
/// the other rings can only add to that. The nodes visited are added to `branches`.
fn solve_communities<B: Bits>(board: &Board<B>, branches: &mut u64) -> Vec<PieceBounds<B>> {
    let mut solved = Vec::new();
    for rings in communities(board) {
        let proof = search_briefly(&board.piece(rings), EFFORT_PER_COMMUNITY);
        *branches += proof.branches;
        let mut bounds = PieceBounds { rings, opened: rings, at_least: 0 };
        bounds.record(B::narrowed(proof.best.0), proof.at_least);
        solved.push(bounds);
    }
    solved
}

/// Joints run short where thinly linked rings break away in many small pieces. That is expected if
/// over a sixth of the rings have at most two links, and there are under 2.5 links for each ring.
fn joints_may_run_short<B: Bits>(board: &Board<B>, link_count: usize) -> bool {
    let ring_count = board.ring_count();
    let needs_joints = board.joints_saved < ring_count;
    let thinly_linked = board.links.iter().filter(|around| around.count() <= 2).count();
    needs_joints && 6 * thinly_linked > ring_count && 2 * link_count < 5 * ring_count
}

/// By measurement, the linear program stops paying at every node once there are over three links
/// for each ring, and over one pair of rings in ten is linked.
fn is_dense(ring_count: usize, link_count: usize) -> bool {
    link_count > 3 * ring_count && 20 * link_count > ring_count * ring_count
}

/// Runs branch and bound until `effort` is used up, asking for a smaller set each time that it
/// finds one.
fn search_briefly<B: Bits>(board: &Board<B>, mut effort: usize) -> Progress {
    let mut search = Branching::new(board, CountingBounds);
    let mut best = board.all;
    let mut at_least = 0;
    while at_least < best.count() {
        match search.advance(best.count() - 1, &mut effort) {
            BranchingOutcome::Found(opened) => best = opened,
            BranchingOutcome::Exhausted => at_least = best.count(),
            BranchingOutcome::Paused => break,
        }
    }
    Progress { best: RingSet(best.widened()), at_least, branches: search.branches, explored: 0.0 }
}

/// Solves each piece alone, smallest first. It returns `Break` if that proves the whole puzzle, or
/// if the watcher stops the solver.
pub fn prove_each_piece<B: Bits>(
    board: &Board<B>,
    pieces: &mut [PieceBounds<B>],
    progress: &mut Progress,
    watcher: Watcher,
) -> ControlFlow<()> {
    pieces.order_by_key(|piece| piece.rings.count());
    for index in 0..pieces.len() {
        let piece_board = board.piece(pieces[index].rings);
        let earlier_branches = progress.branches;
        // This restates the progress on one piece as progress on the whole puzzle.
        let mut piece_watcher = |on_piece: &Progress| {
            pieces[index].record(B::narrowed(on_piece.best.0), on_piece.at_least);
            progress.improve_from_pieces(board, pieces);
            progress.branches = earlier_branches + on_piece.branches;
            progress.explored = on_piece.explored;
            if progress.is_proved() { ControlFlow::Break(()) } else { watcher(progress) }
        };
        let result = prove(&piece_board, &mut piece_watcher);
        piece_watcher(&result)?;
        if !result.is_proved() {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(())
}

/// Alternates annealing, which shrinks the best set, with searches for a set of exactly the lower
/// bound's size. When one of those fails, the bound rises by one and they start again.
///
/// Each size takes several times as long as the last, so little is lost by starting again, and
/// there is always a proved bound to show.
pub fn close_gap<B: Bits>(
    board: &Board<B>,
    rule: &impl BoundingRule<B>,
    mut progress: Progress,
    watcher: Watcher,
) -> Progress {
    let mut annealing = Annealing::new(board);
    let new_search =
        || ParallelBranching::new(Branching::new(board, rule.clone()).using_symmetry());
    let mut search = new_search();
    let mut decomposition = Decomposition::new(board);
    loop {
        if let Some(opened) = annealing.advance(progress.best.len(), MOVES_PER_ROUND) {
            progress.best = RingSet(opened.widened());
        }

        let size_sought = progress.at_least;
        if let Some(by_parts) = &mut decomposition {
            // Both searches get about the same time.
            raise_by_parts(by_parts, &mut progress, EFFORT_PER_ROUND * search.lane_count());
            if by_parts.is_full() {
                decomposition = None;
            }
        }
        if !progress.is_proved() && progress.at_least == size_sought {
            let outcome = search.advance(size_sought, EFFORT_PER_ROUND, &mut progress.branches);
            progress.record(outcome);
        }
        if progress.at_least > size_sought {
            search = new_search();
        }

        progress.explored = search.explored();
        if progress.is_proved() {
            return progress;
        }
        let flow = watcher(&progress);
        if flow.is_break() {
            return progress;
        }
    }
}

/// Rules out one size after another, until the answer is proved or `effort` is used up.
fn raise_by_parts<B: Bits>(
    by_parts: &mut Decomposition<B>,
    progress: &mut Progress,
    mut effort: usize,
) {
    while effort > 0 && !progress.is_proved() {
        let outcome = by_parts.advance(progress.at_least, &mut effort, &mut progress.branches);
        progress.record(outcome);
    }
}
