//! Tries inputs one after another, and waits out the user's time-out only once.
//!
//! A time-out has to be confirmed on the input that the report shows. Waiting for it on the first
//! slow input as well would double the wait. So a run is stopped early and studied. If that finds
//! no input that reaches the limit, the run is repeated in full, and so is every later one.

use std::io;
use std::time::Duration;

use super::slowness::{Slowness, tiny_trial};
use super::stress::Finding;
use super::tester::{Tester, Trial};
use crate::puzzle::Listing;

/// A run is at first stopped after the user's time-out divided by this.
const HASTE: u32 = 8;
/// A program that is slow to start gets this many times its start-up instead.
const START_UPS_ALLOWED: u32 = 4;

pub struct Screening<'a> {
    tester: &'a Tester<'a>,
    early_limit: Duration,
    /// What was learnt from the run that was stopped early, once there has been one.
    slowness: Option<Slowness>,
}

/// How an input failed.
pub enum Screened {
    /// It gave a wrong answer, crashed or wrote too much.
    Failed(Trial),
    /// The finding's trial reached the user's limit. Its input may not be the one that was given.
    TimedOut(Finding),
}

impl<'a> Screening<'a> {
    pub fn new(tester: &'a Tester<'a>) -> Self {
        Self { tester, early_limit: tester.timeout / HASTE, slowness: None }
    }

    /// Gives `None` if the input passes.
    pub fn attempt(&mut self, cases: Vec<Listing>) -> io::Result<Option<Screened>> {
        match &self.slowness {
            None => self.attempt_hastily(cases),
            Some(slowness) => self.attempt_in_full(cases, slowness),
        }
    }

    fn attempt_hastily(&mut self, cases: Vec<Listing>) -> io::Result<Option<Screened>> {
        let mut trial = self.tester.attempt(cases, self.early_limit)?;
        if !trial.has_timed_out() {
            return Ok(Screened::of_ended(trial));
        }
        let tiny = tiny_trial(self.tester)?;
        let fair_limit = (START_UPS_ALLOWED * tiny.run.time).min(self.tester.timeout);
        if !tiny.has_timed_out() && fair_limit > self.early_limit {
            self.early_limit = fair_limit;
            trial = self.tester.attempt(trial.cases, fair_limit)?;
            if !trial.has_timed_out() {
                return Ok(Screened::of_ended(trial));
            }
        }
        self.study(trial, tiny)
    }

    fn study(&mut self, stopped: Trial, tiny: Trial) -> io::Result<Option<Screened>> {
        let slowness = Slowness::study(self.tester, &stopped, tiny)?;
        if let Some(time_out) = &slowness.time_out {
            return self.explain(time_out.clone(), &slowness);
        }

        let repeated = self.tester.attempt(stopped.cases, self.tester.timeout)?;
        if repeated.has_timed_out() {
            return self.explain(repeated, &slowness);
        }
        self.slowness = Some(slowness);
        Ok(Screened::of_ended(repeated))
    }

    fn attempt_in_full(
        &self,
        cases: Vec<Listing>,
        earlier: &Slowness,
    ) -> io::Result<Option<Screened>> {
        let trial = self.tester.attempt(cases, self.tester.timeout)?;
        if !trial.has_timed_out() {
            return Ok(Screened::of_ended(trial));
        }
        if earlier.growth.is_some() {
            return self.explain(trial, earlier);
        }
        let finding = Finding::of(self.tester, trial)?;
        Ok(Some(Screened::TimedOut(finding)))
    }

    fn explain(&self, time_out: Trial, slowness: &Slowness) -> io::Result<Option<Screened>> {
        let finding = Finding::of_time_out(self.tester, time_out, slowness)?;
        Ok(Some(Screened::TimedOut(finding)))
    }
}

impl Screened {
    fn of_ended(trial: Trial) -> Option<Self> {
        if trial.has_failed() { Some(Self::Failed(trial)) } else { None }
    }
}
