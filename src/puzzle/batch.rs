//! Many ring cases at once, shared among the cores.

use std::ops::ControlFlow;

use super::{Listing, Puzzle};
use crate::cores;
use crate::goal::Goal;
use crate::rings::Progress;

/// Starting a thread costs about as much as solving this many small cases.
const CASES_A_JOB: usize = 16;
/// Larger cases may be hard, and are left for a solver that can show its progress.
const LARGEST: usize = 32;

/// A proof for each case that needs only a moment. It is the one that solving it alone would give.
pub fn quick_proofs<T: Sync>(
    cases: &[T],
    listing: fn(&T) -> &Listing,
    goal: Goal,
) -> Vec<Option<Progress>> {
    let mut proofs = vec![None; cases.len()];
    cores::share(
        cases.chunks(CASES_A_JOB).zip(proofs.chunks_mut(CASES_A_JOB)),
        |(cases, proofs)| {
            for (case, proof) in cases.iter().map(listing).zip(proofs) {
                if let Some(Puzzle::Rings(rings)) = (case.size() <= LARGEST).then(|| case.puzzle())
                {
                    let progress = rings.solve_watched(goal, &mut |_| ControlFlow::Break(()));
                    *proof = Some(progress).filter(Progress::is_proved);
                }
            }
        },
    );
    proofs
}
