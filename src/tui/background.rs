//! What long work on another thread needs: a way to be stopped, and a limit on how often it reports.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// Asks one piece of work to stop. Its clones are equal to it and to no other flag, so it also
/// tells that work's reports from those of earlier work.
#[derive(Clone, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// The flag in the form that the solvers take.
    pub fn as_atomic(&self) -> &AtomicBool {
        &self.0
    }

    /// The flag in the form that the run of a program takes.
    pub fn shared(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }
}

impl PartialEq for StopFlag {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Spaces out reports of progress, since each one makes the screen be drawn again.
pub struct ReportThrottle {
    next_due: Instant,
}

impl ReportThrottle {
    /// The first report is due at once.
    pub fn new() -> Self {
        Self { next_due: Instant::now() }
    }

    /// Calls `report`, unless the last report was too recent.
    pub fn report_if_due(&mut self, report: impl FnOnce()) {
        let now = Instant::now();
        if now >= self.next_due {
            self.next_due = now + REPORT_INTERVAL;
            report();
        }
    }
}
