//! Many ring cases at once, shared among the cores.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Listing, Puzzle};
use crate::goal::Goal;
use crate::rings::Progress;

/// Starting a thread costs about as much as solving this many small cases.
const CASES_A_THREAD: usize = 16;
/// Larger cases may be hard, and are left for a solver that can show its progress.
const LARGEST: usize = 32;

/// A proof for each case that needs only a moment. It is the one that solving it alone would give.
pub fn quick_proofs<T: Sync>(
    cases: &[T],
    listing: fn(&T) -> &Listing,
    goal: Goal,
) -> Vec<Option<Progress>> {
    let (next, proofs): (_, Vec<OnceLock<Progress>>) =
        (AtomicUsize::new(0), cases.iter().map(|_| OnceLock::new()).collect());
    let work = || {
        while let Some(start) = Some(next.fetch_add(CASES_A_THREAD, Ordering::Relaxed))
            .filter(|&start| start < cases.len())
        {
            for (case, slot) in
                cases[start..].iter().map(listing).zip(&proofs[start..]).take(CASES_A_THREAD)
            {
                let Some(Puzzle::Rings(rings)) = (case.size() <= LARGEST).then(|| case.puzzle())
                else {
                    continue;
                };
                let proof = rings.solve_watched(goal, &mut |_| ControlFlow::Break(()));
                proof.is_proved().then(|| slot.set(proof));
            }
        }
    };
    let wanted = cases.len() / CASES_A_THREAD;
    let threads = if wanted > 1 {
        std::thread::available_parallelism().map_or(1, usize::from).min(wanted)
    } else {
        1
    };
    std::thread::scope(|scope| {
        (1..threads).for_each(|_| _ = scope.spawn(work));
        work();
    });
    proofs.into_iter().map(OnceLock::into_inner).collect()
}
