//! Trying a program on many inputs, and making the most of the first that it fails.

use std::io;

use super::diagnosis::Diagnosis;
use super::pace::Pace;
use super::probing::diagnose_in_time;
use super::schedule::Schedule;
use super::shrink::shrink_failure;
use super::slowness::{Slowness, tiny_trial};
use super::tester::{Tester, Trial};

/// The smallest form of a failure, its likely cause, and the pace for any further runs.
pub struct Finding {
    pub trial: Trial,
    pub diagnosis: Diagnosis,
    pub pace: Pace,
}

impl Finding {
    pub fn of(tester: &Tester, failure: Trial) -> io::Result<Self> {
        let (trial, diagnosis) = investigate(tester, failure)?;
        let pace = Pace::of(&trial, tester.timeout);
        Ok(Self { trial, diagnosis, pace })
    }
}

/// The first of `runs` seeded inputs that fails, and its number.
pub fn hunt(tester: &Tester, runs: usize, seed: u64) -> io::Result<Option<(usize, Trial)>> {
    for input in Schedule::new(tester, runs, seed) {
        let trial = tester.attempt(input.cases, tester.timeout)?;
        if trial.has_failed() {
            return Ok(Some((input.number, trial)));
        }
    }
    Ok(None)
}

/// The smallest form of a failure, and its likely cause.
pub fn investigate(tester: &Tester, failure: Trial) -> io::Result<(Trial, Diagnosis)> {
    if failure.has_timed_out() {
        let slowness = Slowness::study(tester, &failure, tiny_trial(tester)?)?;
        let smallest = slowness.time_out.clone().unwrap_or(failure);
        let diagnosis = slowness.diagnose(tester, &smallest)?;
        return Ok((smallest, diagnosis));
    }
    let pace = Pace::of(&failure, tester.timeout);
    let smallest = shrink_failure(tester, &failure, pace)?;
    let brief = Pace::of(&smallest, tester.timeout).brief;
    let diagnosis = diagnose_in_time(tester, &smallest, brief)?;
    Ok((smallest, diagnosis))
}
