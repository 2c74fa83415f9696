//! A seek that has begun and not yet arrived, and what is said of it if it drags on.

use std::time::Duration;

use crate::puzzle::{Landmark, Seek};
use crate::words::grouped;

/// A seek that takes longer than this says how it is getting on.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct PendingSeek {
    pub seek: Seek,
    /// The time of the first tick that found it under way.
    began: Option<Duration>,
    is_slow: bool,
}

impl PendingSeek {
    pub fn new(seek: Seek) -> Self {
        Self { seek, began: None, is_slow: false }
    }

    /// Whether it looks for a key event or a depth, which means nothing to a rival search.
    pub fn is_for_main_alone(self) -> bool {
        matches!(self.seek, Seek::Find(_, Landmark::Event(_) | Landmark::Depth(_)))
    }

    pub fn is_slow(self) -> bool {
        self.is_slow
    }

    pub fn note_time(&mut self, now: Duration) {
        let began = self.began.unwrap_or(now);
        self.began = Some(began);
        self.is_slow = now.saturating_sub(began) >= PATIENCE;
    }

    /// A sentence on how far it has come, now that it has `reached` this step.
    pub fn progress(self, reached: u64) -> String {
        let steps = grouped(reached);
        let Seek::To(target) = self.seek else {
            return format!("Seeking: {steps} steps so far, with no end in sight.");
        };
        let percent = 100.0 * reached as f64 / target.max(1) as f64;
        format!("Seeking: {steps} of {} steps, {percent:.0}%.", grouped(target))
    }
}
