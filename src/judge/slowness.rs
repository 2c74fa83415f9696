//! What can be learnt of a program from a run that had to be stopped: whether its time grows
//! exponentially, and a small input on which it reaches the user's limit.

use std::io;

use super::budget::TimeBudget;
use super::diagnosis::Diagnosis;
use super::growth;
use super::shrink::shrink_failure;
use super::tester::{Tester, Trial};
use crate::puzzle::{Kind, Listing};

pub struct Slowness {
    /// Another input than the one that was stopped, which timed out at the user's full limit.
    pub time_out: Option<Trial>,
    pub budget: TimeBudget,
    /// The times that show exponential growth, if there is any.
    pub growth: Option<Diagnosis>,
}

impl Slowness {
    /// `stopped` may have been stopped before the user's limit. `tiny` is from [`tiny_trial`].
    pub fn study(tester: &Tester, stopped: &Trial, tiny: Trial) -> io::Result<Self> {
        if tiny.has_timed_out() {
            let budget = TimeBudget::of_hanging(None, tester.timeout);
            return Ok(Self { time_out: Some(tiny), budget, growth: None });
        }
        let start_up = tiny.run.time;
        let budget = TimeBudget::of_hanging(Some(start_up), tester.timeout);

        let growth = growth::exponential(tester, stopped, start_up)?;
        if let Some(found) = growth {
            return Ok(Self { time_out: found.time_out, budget, growth: Some(found.diagnosis) });
        }
        let time_out = smaller_time_out(tester, stopped, budget)?;
        Ok(Self { time_out, budget, growth: None })
    }
}

/// A run whose time is all start-up, unless the program hangs.
pub fn tiny_trial(tester: &Tester) -> io::Result<Trial> {
    let case = match tester.exercise.kind {
        Kind::Rings => Listing::of_rings(tester.smallest_size(), Vec::new()),
        Kind::Dominoes => tester.exercise.case_of_tiles(vec![[1, 2]]),
    };
    tester.attempt(vec![case], tester.timeout)
}

fn smaller_time_out(
    tester: &Tester,
    stopped: &Trial,
    budget: TimeBudget,
) -> io::Result<Option<Trial>> {
    let smallest = shrink_failure(tester, stopped, budget)?;
    if smallest.cases == stopped.cases {
        return Ok(None);
    }
    // A time-out counts only at the full limit.
    let confirmed = tester.attempt(smallest.cases, tester.timeout)?;
    Ok(if confirmed.has_timed_out() { Some(confirmed) } else { None })
}
