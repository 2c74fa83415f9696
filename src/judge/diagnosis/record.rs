//! What is known of a program: its failure, and what it did on each probe.

use std::io;
use std::time::Duration;

use crate::judge::tester::{Tester, Trial};
use crate::puzzle::Listing;

pub struct Record<'a> {
    pub tester: &'a Tester<'a>,
    /// The shrunk failure.
    pub failure: &'a Trial,
    /// Runs of one case each, the failure's own cases first.
    pub trials: Vec<Trial>,
    /// How long a probe may run.
    pub brief: Duration,
}

impl Record<'_> {
    /// Runs one more case. The trial is not added to the record.
    pub fn attempt(&self, case: Listing) -> io::Result<Trial> {
        (self.tester.progress)(&|| "Looking for the cause".to_owned());
        self.tester.attempt(vec![case], self.brief)
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.has_failed())
    }

    pub fn passes(&self) -> usize {
        self.trials.len() - self.failures().count()
    }
}

/// How a program did on the probes that have something in common.
#[derive(Clone, Copy)]
pub struct FailureRate {
    pub failed: usize,
    pub tried: usize,
}

impl FailureRate {
    /// Takes, for each probe, whether it failed.
    pub fn of(outcomes: impl IntoIterator<Item = bool>) -> Self {
        let mut rate = Self { failed: 0, tried: 0 };
        for has_failed in outcomes {
            rate.tried += 1;
            if has_failed {
                rate.failed += 1;
            }
        }
        rate
    }

    pub fn is_total(self) -> bool {
        self.failed == self.tried
    }
}
