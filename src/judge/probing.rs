//! Looks for the cause of a failure, but gives up on a program whose every run is slow.

use std::io;
use std::time::{Duration, Instant};

use super::diagnosis::{Cause, Diagnosis, diagnose};
use super::tester::{Tester, Trial};

/// The probes may take this many time-outs in all, so that a user who has the time can allow more.
const TIMEOUTS_ALLOWED: u32 = 5;
const LEAST_ALLOWED: Duration = Duration::from_secs(10);

/// `brief` is how long a probe may run.
pub fn diagnose_in_time(
    tester: &Tester,
    failure: &Trial,
    brief: Duration,
) -> io::Result<Diagnosis> {
    let allowed = tester.timeout.saturating_mul(TIMEOUTS_ALLOWED).max(LEAST_ALLOWED);
    let started = Instant::now();
    let run_if_in_time = |input: &str, timeout| {
        if started.elapsed() > allowed {
            return Err(io::ErrorKind::TimedOut.into());
        }
        (tester.program)(input, timeout)
    };

    let limited = Tester { program: &run_if_in_time, ..*tester };
    match diagnose(&limited, failure, brief) {
        Err(error) if error.kind() == io::ErrorKind::TimedOut => Ok(given_up(allowed)),
        result => result,
    }
}

fn given_up(allowed: Duration) -> Diagnosis {
    let evidence = format!(
        "Its runs are so slow that the probes were given up after {} s. A longer --timeout gives \
         them longer.",
        allowed.as_secs()
    );
    Diagnosis { cause: Cause::Unknown, evidence }
}
