//! Sends queries to the terminal, and tracks what it has yet to send back. Anything that is still
//! in flight when the explorer ends would be typed into the shell.
//!
//! Every terminal answers the query for its features, and answers in order. So that query follows
//! each of the others, and its answer shows that all that came before it is in.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const FEATURES_QUERY: &str = "\x1b[c";
const FEATURES_ANSWER_START: &str = "[?";
/// A terminal that has not answered in this time is not going to.
const LONGEST_ROUND_TRIP: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct PendingQueries {
    /// The input thread sets this while only a part of a message has come.
    pub is_mid_message: Arc<AtomicBool>,
    /// How many queries for the terminal's features are still to be answered.
    unanswered: usize,
    last_asked: Option<Instant>,
    last_mouse_report: Option<Instant>,
}

impl PendingQueries {
    pub fn ask(&mut self, terminal: &mut impl Write, query: &str) -> io::Result<()> {
        self.unanswered += 1;
        self.last_asked = Some(Instant::now());
        write!(terminal, "{query}{FEATURES_QUERY}")?;
        terminal.flush()
    }

    pub fn record_answer(&mut self, answer: &str) {
        if answer.starts_with(FEATURES_ANSWER_START) {
            self.unanswered = self.unanswered.saturating_sub(1);
        }
    }

    pub fn record_mouse_report(&mut self) {
        self.last_mouse_report = Some(Instant::now());
    }

    /// Call this once mouse reports are off. A click on "quit" may have its release still on the
    /// way, so after any recent report this sends a query, whose answer comes after the last one.
    pub fn expect_last_mouse_reports(&mut self, terminal: &mut impl Write) -> io::Result<()> {
        if cfg!(unix) && is_recent(self.last_mouse_report) {
            self.ask(terminal, "")?;
        }
        Ok(())
    }

    /// Whether an answer, or the rest of a message, may still be on its way.
    pub fn is_input_in_flight(&self) -> bool {
        let is_answer_due = self.unanswered > 0 && is_recent(self.last_asked);
        is_answer_due || self.is_mid_message.load(Ordering::Relaxed)
    }
}

fn is_recent(time: Option<Instant>) -> bool {
    time.is_some_and(|time| time.elapsed() < LONGEST_ROUND_TRIP)
}
