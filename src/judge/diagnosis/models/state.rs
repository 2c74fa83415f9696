//! A program that is right on any case alone, and wrong when certain others come before it.

use std::io;

use crate::judge::diagnosis::cause::{Cause, Diagnosis};
use crate::judge::diagnosis::confirmation::{Model, Prediction, confirm};
use crate::judge::diagnosis::forecast::Forecast;
use crate::judge::diagnosis::probe::Probe;
use crate::judge::diagnosis::record::Record;
use crate::judge::diagnosis::survey::random_case;
use crate::random::Random;
use crate::words::count;

/// If it takes a larger case than this to spoil the next, an array may be overflowing instead.
const MOST_RINGS: usize = 8;

/// What is carried over is not known. But it passes only forwards, so the cases of the failure
/// must go wrong again whatever follows them.
struct CarriedState;

impl Model for CarriedState {
    fn cause(&self) -> Cause {
        Cause::State
    }

    fn grounds(&self, record: &Record) -> String {
        format!(
            "It is right on each of these {} when given one at a time, \
             and wrong when they share an input.",
            count(record.failure.probe.cases.len(), "case")
        )
    }

    fn predict(&self, record: &Record, random: &mut Random) -> Option<Prediction> {
        let goal = record.exercise().goal;
        let case = random_case(record.exercise(), random);
        let is_alone = random.one_in(2);
        if is_alone {
            let probe = Probe::new(vec![case], goal);
            return Some(Prediction { probe, forecast: Forecast::Pass });
        }
        let mut cases = record.failure.probe.cases.clone();
        cases.push(case);
        Some(Prediction { probe: Probe::new(cases, goal), forecast: Forecast::WrongAfterFirstCase })
    }
}

pub fn diagnose(record: &mut Record) -> io::Result<Option<Diagnosis>> {
    let failure = &record.failure;
    let is_small = failure.probe.cases.iter().all(|case| case.size() <= MOST_RINGS);
    let is_right_alone = record.ordinary_observations().all(|seen| !seen.trial.has_failed());
    if !is_small || !is_right_alone || !Forecast::WrongAfterFirstCase.is_met_by(failure) {
        return Ok(None);
    }
    let confirmation = confirm(record, &CarriedState)?;
    Ok(confirmation.diagnosis())
}
