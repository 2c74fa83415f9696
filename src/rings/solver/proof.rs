//! Which method runs when. The lower bound climbs while the best set shrinks, until they meet.

use std::ops::ControlFlow;

use super::annealing::Annealing;
use super::bounds::Counting;
use super::branching::{Branching, Guide, Turn};
use super::lanes::Lanes;
use super::partial::{Board, Partial};
use super::relaxation::Relaxation;
use super::relaxation::constraints::Model;
use super::split::{Share, combined, separate_pieces, shares};
use crate::rings::bits::Bits;
use crate::rings::set::RingSet;

/// Branches in one turn, which takes about a millisecond.
const TURN: usize = 1000;

/// What the solver knows so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The smallest working set found.
    pub best: RingSet,
    /// No smaller number of rings can work.
    pub at_least: usize,
    pub branches: u64,
    /// Roughly how much of the search for a set of `at_least` rings is done, from 0 to 1.
    pub explored: f64,
}

impl Progress {
    pub fn is_proved(&self) -> bool {
        self.at_least >= self.best.len()
    }
}

/// Hears of progress every few milliseconds, and may stop the solver.
pub type Watcher<'a> = &'a mut dyn FnMut(&Progress) -> ControlFlow<()>;

pub fn prove<B: Bits>(board: &Board<B>, watcher: Watcher) -> Progress {
    let mut progress = sprint(board);
    if progress.is_proved() {
        return progress;
    }
    let mut shares = shares(board, B::narrowed(progress.best.0));
    let (rings, links) = (board.rings(), board.pairs().count());
    let thin = board.links.iter().filter(|around| around.count() <= 2).count();
    // Joints run short where thinly linked rings break away in many small pieces.
    let counts_joints = board.joints_saved < rings && 3 * thin > rings && 2 * links < 5 * rings;
    let worth_splitting = match counts_joints {
        true => shares.iter().filter(|share| share.piece.count() > 3).count() > 1,
        false => shares.len() > 1,
    };
    if worth_splitting && prove_apart(board, &mut shares, &mut progress, watcher).is_break() {
        return progress;
    }
    // Measured: dual values stop paying for their cost once one pair in ten is linked.
    if links > 3 * rings && 20 * links > rings * rings {
        return climb(board, &Counting, progress, watcher);
    }
    let model = Model::new(board, &shares);
    let model = if counts_joints { model.with_joints() } else { model };
    let mut guide = Relaxation::new(&model);
    let bound = guide.bound(&Partial::new(board), rings, &mut 0);
    progress.at_least = progress.at_least.max(bound.at_least.ceil() as usize);
    climb(board, &guide, progress, watcher)
}

/// Solves each piece alone. Breaks if that proves the whole, or if the watcher has had enough.
pub fn prove_apart<B: Bits>(
    board: &Board<B>,
    shares: &mut [Share<B>],
    progress: &mut Progress,
    watcher: Watcher,
) -> ControlFlow<()> {
    shares.sort_by_key(|share| share.piece.count());
    for index in 0..shares.len() {
        let (piece, branches) = (board.piece(shares[index].piece), progress.branches);
        let mut gather = |part: &Progress| {
            shares[index].learn(B::narrowed(part.best.0), part.at_least);
            let opened = RingSet(combined(board, shares).widened());
            *progress = Progress {
                best: std::cmp::min_by_key(progress.best, opened, |set| set.len()),
                at_least: progress.at_least.max(separate_pieces(board, shares)),
                branches: branches + part.branches,
                explored: part.explored,
            };
            if progress.is_proved() { ControlFlow::Break(()) } else { watcher(progress) }
        };
        let part = prove(&piece, &mut gather);
        gather(&part)?;
        if !part.is_proved() {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(())
}

/// One turn of plain search from above, which settles nearly every judge-size puzzle.
fn sprint<B: Bits>(board: &Board<B>) -> Progress {
    let mut search = Branching::new(board, Counting);
    let (mut best, mut at_least, mut effort) = (board.all, 0, TURN);
    while at_least < best.count() {
        match search.advance(best.count() - 1, &mut effort) {
            Turn::Found(opened) => best = opened,
            Turn::Exhausted => at_least = best.count(),
            Turn::Paused => break,
        }
    }
    Progress { best: RingSet(best.widened()), at_least, branches: search.branches, explored: 0.0 }
}

/// Rules out one size after another. Each takes several times as long as the last, so little is
/// lost by starting again, and there is always a proved bound to show.
pub fn climb<B: Bits>(
    board: &Board<B>,
    guide: &impl Guide<B>,
    mut progress: Progress,
    watcher: Watcher,
) -> Progress {
    let mut annealing = Annealing::new(board);
    let start = || Lanes::new(Branching::new(board, guide.clone()).using_symmetry());
    let mut lanes = start();
    loop {
        if let Some(opened) = annealing.advance(progress.best.len(), TURN) {
            progress.best = RingSet(opened.widened());
        }
        if !progress.is_proved() {
            match lanes.advance(progress.at_least, TURN, &mut progress.branches) {
                Turn::Found(opened) => progress.best = RingSet(opened.widened()),
                Turn::Exhausted => (progress.at_least, lanes) = (progress.at_least + 1, start()),
                Turn::Paused => {}
            }
        }
        progress.explored = lanes.explored();
        if progress.is_proved() || watcher(&progress).is_break() {
            return progress;
        }
    }
}
