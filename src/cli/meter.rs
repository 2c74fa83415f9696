//! One line of progress on standard error, shown only on a terminal and only for slow work.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};

const INTERVAL: Duration = Duration::from_millis(150);

pub struct Meter {
    due: Instant,
    is_showing: bool,
}

impl Meter {
    pub fn new() -> Self {
        Self { due: Instant::now() + INTERVAL, is_showing: false }
    }

    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if Instant::now() >= self.due {
            self.due = Instant::now() + INTERVAL;
            self.is_showing = io::stderr().is_terminal();
            self.write(&text());
        }
    }

    pub fn clear(&mut self) {
        self.write("");
        self.is_showing = false;
    }

    fn write(&self, text: &str) {
        if self.is_showing {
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
        self.clear();
    }
}
