//! Turns a deadline into the timeout that a channel takes.

use std::time::{Duration, Instant};

/// The time that is left, which is zero once the deadline has passed.
pub fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
