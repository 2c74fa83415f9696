//! Naming a program's mistake from its answers alone. It is run on probes made to tell the causes
//! apart, and a cause is named only if its model accounts for the failures and the passes alike.

mod cause;
mod common;
mod dominoes;
mod probes;
mod record;
mod rings;
mod size;
mod wording;

use std::io;
use std::time::{Duration, Instant};

pub use self::cause::{Cause, Diagnosis};
use self::record::Record;
use super::tester::{Tester, Trial};
use crate::puzzle::Kind;

/// Once a program has hung for this long in all, it gets no more probes.
const MOST_HANGING: Duration = Duration::from_secs(5);

/// Gives a diagnosis if what is known of the program fits it.
type CauseTest = fn(&Record) -> io::Result<Option<Diagnosis>>;

/// These are tried in order, because an earlier cause would disguise a later one.
const RING_TESTS: &[CauseTest] =
    &[wording::diagnose, rings::diagnose_state, rings::diagnose, size::diagnose];
const DOMINO_TESTS: &[CauseTest] =
    &[wording::diagnose, dominoes::diagnose_signs, dominoes::diagnose, size::diagnose];

/// `brief` is how long a probe may run.
pub fn diagnose(tester: &Tester, failure: &Trial, brief: Duration) -> io::Result<Diagnosis> {
    let mut record = Record { tester, failure, trials: Vec::new(), brief };
    let time_hanging = run_probes(&mut record)?;
    if time_hanging < MOST_HANGING {
        for test in tester.kind.pick(RING_TESTS, DOMINO_TESTS) {
            if let Some(diagnosis) = test(&record)? {
                return Ok(diagnosis);
            }
        }
    }
    Ok(Diagnosis { cause: Cause::Unknown, evidence: common::summary(&record) })
}

/// Adds a trial of each probe to the record. Returns the time spent on those that timed out.
fn run_probes(record: &mut Record) -> io::Result<Duration> {
    let failing_cases = &record.failure.cases;
    let mut cases = failing_cases.clone();
    match record.tester.kind {
        Kind::Rings => cases.extend(probes::rings(failing_cases)),
        Kind::Dominoes => cases.extend(probes::dominoes(failing_cases)),
    }
    cases.retain(|case| record.tester.is_posed(case));

    let mut time_hanging = Duration::ZERO;
    for case in cases {
        let start = Instant::now();
        let trial = record.attempt(case)?;
        if trial.has_timed_out() {
            time_hanging += start.elapsed();
        }
        record.trials.push(trial);
        if time_hanging >= MOST_HANGING {
            break;
        }
    }
    Ok(time_hanging)
}
