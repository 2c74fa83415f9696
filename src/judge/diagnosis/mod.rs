//! Naming a program's mistake from its answers alone. It is run on probes made to tell the causes
//! apart, and a cause is named only if its model accounts for the failures and the passes alike.

mod cause;
mod common;
mod dominoes;
mod probes;
mod rings;
mod size;
mod wording;

use std::io;
use std::time::{Duration, Instant};

pub use self::cause::Cause;
use super::stress::{Tester, Trial};
use crate::puzzle::{Kind, Listing};

/// A program that hangs on many probes gets no more of them after this long.
const PROBING: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub cause: Cause,
    pub evidence: String,
}

/// What is known of a program.
struct Record<'a> {
    tester: &'a Tester<'a>,
    /// The shrunk failure.
    failure: &'a Trial,
    /// Runs of one case each, the failure's own cases first.
    trials: Vec<Trial>,
    brief: Duration,
}

type Model = fn(&Record) -> io::Result<Option<Diagnosis>>;

/// In the order that they are tried. An earlier one would disguise a later one.
const RINGS: &[Model] = &[wording::model, rings::state, rings::model, size::model];
const DOMINOES: &[Model] = &[wording::model, dominoes::signs, dominoes::model, size::model];

impl Record<'_> {
    fn attempt(&self, case: Listing) -> io::Result<Trial> {
        (self.tester.progress)(&|| "Looking for the cause".to_owned());
        self.tester.attempt(vec![case], self.brief)
    }

    fn failures(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| trial.fault.is_some())
    }

    fn passes(&self) -> usize {
        self.trials.len() - self.failures().count()
    }
}

/// `brief` is how long a probe may run.
pub fn diagnose(tester: &Tester, failure: &Trial, brief: Duration) -> io::Result<Diagnosis> {
    let (mut record, mut lost) =
        (Record { tester, failure, trials: Vec::new(), brief }, Duration::ZERO);
    let probes =
        tester.kind.pick(probes::rings as fn(&[Listing]) -> Vec<Listing>, probes::dominoes)(
            &failure.cases,
        );
    let mut probes =
        failure.cases.iter().cloned().chain(probes).filter(|probe| tester.is_posed(probe));
    while let Some(probe) = probes.next().filter(|_| lost < PROBING) {
        let (start, trial) = (Instant::now(), record.attempt(probe)?);
        lost += if trial.has_timed_out() { start.elapsed() } else { Duration::ZERO };
        record.trials.push(trial);
    }
    let models = if tester.kind == Kind::Rings { RINGS } else { DOMINOES };
    for model in models.iter().filter(|_| lost < PROBING) {
        if let Some(diagnosis) = model(&record)? {
            return Ok(diagnosis);
        }
    }
    Ok(Diagnosis { cause: Cause::Unknown, evidence: common::ground(&record) })
}
