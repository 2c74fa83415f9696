//! How long to spend on a failure, in proportion to how long one run of the program takes.
//!
//! The limits aim at a whole report within 5 s for a compiled program, and 15 s for any other.

use std::time::Duration;

use super::tester::Trial;

/// A run that is only looking for more evidence may take this many times a usual run.
const LEEWAY: u32 = 4;
/// It also gets at least this long, so that a busy machine does not seem to be a hang.
const BRIEFEST: Duration = Duration::from_millis(200);
/// The least is shorter for a program that is known to hang, as many of its runs will use it all.
const BRIEFEST_IF_HANGING: Duration = Duration::from_millis(40);

const SHRINKING: StageBudget = StageBudget {
    runs: 150,
    shortest: Duration::from_secs(1),
    longest: Duration::from_millis(2500),
};
const SHRINKING_IF_HANGING: StageBudget =
    StageBudget { shortest: Duration::from_millis(600), ..SHRINKING };
const NEAREST: StageBudget =
    StageBudget { runs: 30, shortest: Duration::from_millis(300), longest: Duration::from_secs(1) };

/// A stage gets time for so many usual runs, within bounds.
struct StageBudget {
    runs: u32,
    shortest: Duration,
    longest: Duration,
}

impl StageBudget {
    fn time(&self, usual_run: Duration) -> Duration {
        (self.runs * usual_run).clamp(self.shortest, self.longest)
    }
}

#[derive(Clone, Copy)]
pub struct TimeBudget {
    /// The time-out of a run that is only looking for more evidence.
    pub brief: Duration,
    /// Shrinking stops after this long, with the smallest failure so far.
    pub shrinking: Duration,
    /// How long to look for a nearby input that passes.
    pub nearest: Duration,
}

impl TimeBudget {
    /// For a program that came to an end on this trial. `timeout` is the user's limit.
    pub fn of(trial: &Trial, timeout: Duration) -> Self {
        let usual_run = trial.run.time;
        Self {
            brief: BRIEFEST.max(LEEWAY * usual_run).min(timeout),
            shrinking: SHRINKING.time(usual_run),
            nearest: NEAREST.time(usual_run),
        }
    }

    /// For a program that times out. `start_up` is its time on a tiny input, if it ends even there.
    pub fn of_hanging(start_up: Option<Duration>, timeout: Duration) -> Self {
        let briefest = if start_up.is_some() { BRIEFEST_IF_HANGING } else { BRIEFEST };
        let usual_run = start_up.unwrap_or_default();
        Self {
            brief: briefest.max(LEEWAY * usual_run).min(timeout),
            shrinking: SHRINKING_IF_HANGING.time(usual_run),
            nearest: NEAREST.time(usual_run),
        }
    }
}
