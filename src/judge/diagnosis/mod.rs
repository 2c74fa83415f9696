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
use crate::puzzle::Kind;

/// `brief` is how long a probe may run.
pub fn diagnose(tester: &Tester, failure: &Trial, brief: Duration) -> io::Result<Diagnosis> {
    let mut record = Record::new(tester, failure, brief);
    let confirmed = confirmed_cause(&mut record)?;
    let unknown = || Diagnosis { cause: Cause::Unknown, evidence: common::summary(&record) };
    Ok(confirmed.unwrap_or_else(unknown))
}

fn confirmed_cause(record: &mut Record) -> io::Result<Option<Diagnosis>> {
    record.run_each(record.failure.probe.cases.clone())?;

    // This comes first, since a program that hangs on every input gets only a few runs.
    if let Some(diagnosis) = ending::diagnose(record)? {
        return Ok(Some(diagnosis));
    }
    if let Some(diagnosis) = state::diagnose(record)? {
        return Ok(Some(diagnosis));
    }

    record.run_each(survey::fixed_cases(record.tester.kind))?;
    let slip = match record.tester.kind {
        Kind::Rings => slips::diagnose::<RingHabits>(record)?,
        Kind::Dominoes => slips::diagnose::<DominoHabits>(record)?,
    };
    if slip.is_some() {
        return Ok(slip);
    }
    size::diagnose(record)
}
