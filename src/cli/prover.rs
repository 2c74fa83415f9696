//! Solving rings for a command: with progress, and within `--time-limit`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::failure::Failure;
use super::meter::Meter;
use crate::count::Count;
use crate::rings::{Progress, RingPuzzle, Rings};
use crate::words::{count, grouped, joined};

/// How often the clock is read while another thread counts.
const CLOCK_CHECK: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct TimeLimit {
    /// Give up after this long in all, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = super::choice::seconds)]
    time_limit: Option<Duration>,
}

/// Proves ring answers until the time limit, which all the work of one command shares.
#[derive(Clone, Copy)]
pub struct Prover {
    pub deadline: Option<Instant>,
}

impl TimeLimit {
    /// Starts the clock. A limit too long for the clock is no limit.
    pub fn start(&self) -> Prover {
        Prover { deadline: self.time_limit.and_then(|limit| Instant::now().checked_add(limit)) }
    }
}

fn bounds(progress: &Progress) -> String {
    format!("at least {} and at most {}", progress.at_least, count(progress.best.len(), "ring"))
}

fn progress_line(number: usize, progress: &Progress) -> String {
    let bounds = bounds(progress);
    let percent = 100.0 * progress.explored;
    let branches = grouped(progress.branches);
    format!("Set {number}: {bounds}; {percent:.0}% of this size searched, {branches} branches")
}

impl Prover {
    pub fn is_late(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The reply that a solver or an export expects when it reports its progress.
    pub fn stop_if_late(self) -> ControlFlow<()> {
        if self.is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Proves the answer to the case with this number.
    pub fn prove(self, number: usize, puzzle: &RingPuzzle) -> Result<Progress, Failure> {
        let meter = Meter::new();
        let progress = puzzle.solve_watched(&mut |progress| {
            meter.show(|| progress_line(number, progress));
            self.stop_if_late()
        });
        if progress.is_proved() {
            return Ok(progress);
        }
        Err(unproved(number, &puzzle.rings, &progress))
    }

    /// Counts on another thread, so that this one can show progress and stop it at the time limit.
    pub fn count(self, count: impl FnOnce(&AtomicBool) -> Count + Send) -> Result<Count, Failure> {
        let stop = &AtomicBool::new(false);
        let meter = Meter::new();
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(move || sender.send(count(stop)));
            loop {
                let received = receiver.recv_timeout(CLOCK_CHECK);
                if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                    return received.map_err(Failure::bad);
                }
                stop.store(self.is_late(), Ordering::Relaxed);
                meter.show(|| "Counting".to_owned());
            }
        })
    }
}

/// The failure to report when the time limit has passed on the case with this number.
pub fn unproved(number: usize, rings: &Rings, progress: &Progress) -> Failure {
    let best = joined(rings.labels(progress.best), ", ");
    Failure::OutOfTime(format!(
        "Set {number}: the time limit passed before a proof: {}. The best set found opens {best}.",
        bounds(progress)
    ))
}
