//! One line of progress on standard error, shown only on a terminal and only for slow work.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};

const INTERVAL: Duration = Duration::from_millis(150);

pub struct Meter {
    /// When the line may next change.
    due: Cell<Instant>,
    is_showing: Cell<bool>,
}

impl Meter {
    pub fn new() -> Self {
        Self { due: Cell::new(Instant::now() + INTERVAL), is_showing: Cell::new(false) }
    }

    /// Replaces the line, if it has stood long enough. Only then is its text made.
    pub fn show(&self, text: impl FnOnce() -> String) {
        if Instant::now() >= self.due.get() {
            self.due.set(Instant::now() + INTERVAL);
            self.is_showing.set(io::stderr().is_terminal());
            self.write(&text());
        }
    }

    fn write(&self, text: &str) {
        if self.is_showing.get() {
            // Progress that cannot be shown is no reason to stop the work.
            let _ = crossterm::execute!(
                io::stderr(),
                DisableLineWrap,
                Print('\r'),
                Print(text),
                Clear(ClearType::UntilNewLine),
                EnableLineWrap
            );
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.write("");
    }
}
