//! Naming a program's mistake from its answers alone.
//!
//! What the program has done so far only suggests a model of its mistake. The cause is named when
//! that model goes on to predict what it does on fresh probes, and is otherwise unknown.

mod answer;
mod cause;
mod common;
mod confirmation;
mod forecast;
mod models;
mod probe;
mod reading;
mod record;
mod survey;

use std::io;
use std::time::Duration;

pub use self::cause::{Cause, Diagnosis};
use self::models::{DominoHabits, RingHabits, ending, size, slips, state};
use self::record::Record;
use super::tester::{Tester, Trial};

/// Proposes models of one sort, and gives a diagnosis if one of them is confirmed.
type Inquiry = fn(&mut Record) -> io::Result<Option<Diagnosis>>;

/// The end of the input comes first, since a program that hangs there gets only a few runs.
/// Size comes last, since it means something only once the small probes have passed.
const RING_INQUIRIES: &[Inquiry] =
    &[ending::diagnose, state::diagnose, slips::diagnose::<RingHabits>, size::diagnose];
const DOMINO_INQUIRIES: &[Inquiry] =
    &[ending::diagnose, slips::diagnose::<DominoHabits>, size::diagnose];

/// `brief` is how long a probe may run.
pub fn diagnose(tester: &Tester, failure: &Trial, brief: Duration) -> io::Result<Diagnosis> {
    let mut record = Record::new(tester, failure, brief);
    record.run_each(failure.cases.clone())?;

    for inquiry in tester.exercise.kind.pick(RING_INQUIRIES, DOMINO_INQUIRIES) {
        let confirmed = inquiry(&mut record)?;
        if let Some(diagnosis) = confirmed {
            return Ok(diagnosis);
        }
    }
    Ok(Diagnosis { cause: Cause::Unknown, evidence: common::summary(&record) })
}
