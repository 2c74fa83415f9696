//! What the terminal still has to say. Anything in flight when it is given back lands in the shell.
//!
//! Every terminal answers the query for its features, and answers in order. So that query follows
//! each of the others, and its answer shows that all that came before it is in.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const FEATURES_QUERY: &str = "\x1b[c";
/// A terminal that has said nothing for this long is not going to.
const LONGEST_ROUND_TRIP: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Replies {
    /// Set by the keyboard's thread while only a part of a message has come.
    pub is_mid_message: Arc<AtomicBool>,
    owed: usize,
    last_asked: Option<Instant>,
    last_mouse_report: Option<Instant>,
}

fn is_recent(time: Option<Instant>) -> bool {
    time.is_some_and(|time| time.elapsed() < LONGEST_ROUND_TRIP)
}

impl Replies {
    pub fn ask(&mut self, terminal: &mut impl Write, query: &str) -> io::Result<()> {
        self.owed += 1;
        self.last_asked = Some(Instant::now());
        write!(terminal, "{query}{FEATURES_QUERY}")?;
        terminal.flush()
    }

    pub fn hear(&mut self, answer: &str) {
        if answer.starts_with("[?") {
            self.owed = self.owed.saturating_sub(1);
        }
    }

    pub fn hear_mouse(&mut self) {
        self.last_mouse_report = Some(Instant::now());
    }

    /// For once mouse reports are off. A click on "quit" may have its release still on the way.
    pub fn ask_after_mouse(&mut self, terminal: &mut impl Write) -> io::Result<()> {
        if cfg!(unix) && is_recent(self.last_mouse_report) {
            self.ask(terminal, "")?;
        }
        Ok(())
    }

    pub fn are_in_flight(&self) -> bool {
        let is_answer_due = self.owed > 0 && is_recent(self.last_asked);
        is_answer_due || self.is_mid_message.load(Ordering::Relaxed)
    }
}
