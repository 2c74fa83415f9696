//! Making the most of an input that a program fails: its smallest form, and its likely cause.

use std::io;

use super::budget::TimeBudget;
use super::diagnosis::Diagnosis;
use super::probing::diagnose_in_time;
use super::shrink::shrink_failure;
use super::slowness::{Slowness, tiny_trial};
use super::tester::{Tester, Trial};

pub struct Finding {
    /// The smallest form of the failure.
    pub trial: Trial,
    pub diagnosis: Diagnosis,
    /// For any further runs.
    pub budget: TimeBudget,
}

impl Finding {
    /// A `failure` that timed out must have reached the user's limit.
    pub fn of(tester: &Tester, failure: Trial) -> io::Result<Self> {
        if failure.has_timed_out() {
            let slowness = Slowness::study(tester, &failure, tiny_trial(tester)?)?;
            let smallest = slowness.time_out.clone().unwrap_or(failure);
            return Self::of_time_out(tester, smallest, &slowness);
        }
        let trial = shrink_failure(tester, &failure, TimeBudget::of(&failure, tester.timeout))?;
        let budget = TimeBudget::of(&trial, tester.timeout);
        let diagnosis = diagnose_in_time(tester, &trial, budget.brief)?;
        Ok(Self { trial, diagnosis, budget })
    }

    /// For a program whose slowness has been studied already.
    pub(super) fn of_time_out(
        tester: &Tester,
        trial: Trial,
        slowness: &Slowness,
    ) -> io::Result<Self> {
        let budget = slowness.budget;
        let diagnosis = match &slowness.growth {
            Some(growth) => growth.clone(),
            None => diagnose_in_time(tester, &trial, budget.brief)?,
        };
        Ok(Self { trial, diagnosis, budget })
    }
}
