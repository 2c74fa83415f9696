//! Many ring cases at once, shared among the cores.

use std::ops::ControlFlow;

use super::kind::Kind;
use super::listing::Listing;
use crate::cores;
use crate::goal::Goal;
use crate::rings::Progress;

/// Starting a thread costs about as much as solving this many small cases.
const CASES_A_JOB: usize = 16;
/// Larger cases may be hard, and are left for a solver that can show its progress.
const LARGEST: usize = 32;

/// A proof for each ring case that needs only a moment. It is the one that solving it alone would give.
pub fn quick_proofs(cases: &[&Listing], goal: Goal) -> Vec<Option<Progress>> {
    let mut proofs = vec![None; cases.len()];
    let jobs = cases.chunks(CASES_A_JOB).zip(proofs.chunks_mut(CASES_A_JOB));
    cores::run_in_parallel(jobs, |(cases, proofs)| {
        for (case, proof) in cases.iter().zip(proofs) {
            *proof = quick_proof(case, goal);
        }
    });
    proofs
}

/// The solver is stopped at its first report of progress.
fn quick_proof(case: &Listing, goal: Goal) -> Option<Progress> {
    if case.kind != Kind::Rings || case.size() > LARGEST {
        return None;
    }
    let progress = case.ring_puzzle(goal).solve_watched(&mut |_| ControlFlow::Break(()));
    if progress.is_proved() { Some(progress) } else { None }
}
