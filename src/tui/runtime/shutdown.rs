//! What the loop finishes before the shell has the terminal again, at the end or on Ctrl-Z.

use std::io;
use std::time::{Duration, Instant};

use super::Runtime;
use super::deadline::time_until;
use super::event::{ExitReason, LoopEvent};
use crate::words::printable;

/// How long quitting waits for an export to finish.
const EXPORT_WAIT: Duration = Duration::from_millis(500);
/// How long the terminal has to finish its messages. This and `EXPORT_WAIT` count from the same
/// moment, so that quitting takes under a second in all.
const TERMINAL_WAIT: Duration = Duration::from_millis(700);
/// A message that the decoder drops ends without an event, so its end has to be polled for.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

impl Runtime<'_> {
    /// Stops the process until the shell resumes it.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        // A stopped explorer writes nothing, and may never be resumed.
        self.recovery.flush();
        // Nor could it cut off an endless program, so any run starts again afterwards.
        self.app.restart_programs();
        self.drain_terminal(Instant::now() + TERMINAL_WAIT)?;
        self.screen.suspend()?;
        self.images.clear();
        Ok(())
    }

    /// Gives what is under way a moment to end.
    pub(super) fn shut_down(&mut self, reason: ExitReason) {
        let began = Instant::now();
        let export_wait = if reason == ExitReason::Quit { EXPORT_WAIT } else { Duration::ZERO };
        self.finish_export(began + export_wait);
        // This fails only if the terminal is gone, and then it has nothing more to send.
        let _ = self.drain_terminal(began + TERMINAL_WAIT);
    }

    /// Cancels an export that is still running at the deadline. Its outcome, whichever it is,
    /// becomes an exit message.
    fn finish_export(&mut self, deadline: Instant) {
        if self.app.export.is_none() {
            return;
        }
        self.app.message = None;
        while self.app.export.is_some() && Instant::now() < deadline {
            match self.queue.next(time_until(deadline)) {
                Some(LoopEvent::Report(report)) => self.app.transact(report),
                Some(LoopEvent::Answer(answer)) => self.record_answer(&answer),
                _ => {}
            }
        }
        let last_message = self.app.message.take().map(|(text, _)| text);
        let cancellation = self.app.cancel_export();
        if let Some(outcome) = cancellation.or(last_message) {
            self.exit_messages.push(printable(&outcome));
        }
    }

    /// Reads what the terminal has yet to send, which would otherwise be typed into the shell.
    fn drain_terminal(&mut self, deadline: Instant) -> io::Result<()> {
        self.screen.stop_mouse_reports()?;
        self.queries.expect_last_mouse_reports(self.screen.output())?;
        while self.queries.is_input_in_flight() && Instant::now() < deadline {
            match self.queue.next_new(POLL_INTERVAL) {
                Some(LoopEvent::Answer(answer)) => self.record_answer(&answer),
                Some(other) => self.queue.defer(other),
                None => {}
            }
        }
        Ok(())
    }
}
