//! The times when the loop waits for one thing, and holds everything else for its turn.

use std::io;
use std::panic::resume_unwind;
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEventKind};
use ratatui::layout::Position;

use super::sources::{self, Arrival};
use super::{Ending, Runtime, time_until};
use crate::tui::commands::general::{BACK, INTERRUPT};
use crate::tui::commands::{Command, Key};
use crate::tui::effect::{Errand, StopFlag};
use crate::tui::input::typed;
use crate::tui::paint::Target;
use crate::words::printable;

/// An errand that takes longer says so, and can be cancelled.
const ERRAND_PATIENCE: Duration = Duration::from_millis(200);
/// These two count from the same moment, so that quitting takes under a second in all.
const EXPORT_GRACE: Duration = Duration::from_millis(500);
const LAST_ANSWER: Duration = Duration::from_millis(700);
/// The end of a message that means nothing is no arrival, so it has to be looked for.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

impl Runtime<'_> {
    /// Keys that were typed ahead must find an errand done, so they wait for it.
    pub(super) fn wait_for_errand(&mut self, errand: Errand) -> io::Result<Option<Ending>> {
        let cancelled = StopFlag::default();
        sources::spawn_errand(errand, cancelled.clone(), self.inbox.sender());
        let slow_from = Instant::now() + ERRAND_PATIENCE;
        let mut ending = None;
        loop {
            let is_slow = self.app.is_waiting_for_file;
            let patience = if is_slow { Duration::MAX } else { time_until(slow_from) };
            match self.inbox.next_unheld(patience) {
                Some(Arrival::ErrandDone(report, its_flag)) if its_flag == cancelled => {
                    self.app.transact(report);
                    break;
                }
                Some(Arrival::Panic(panic)) => resume_unwind(panic),
                Some(Arrival::Answer(answer)) => self.hear(&answer),
                Some(Arrival::Stop(how)) => {
                    ending = Some(how);
                    break;
                }
                Some(arrival) if is_slow && self.asks_for(&BACK, &arrival) => {
                    self.cancel_errand();
                    break;
                }
                Some(arrival) if is_slow && self.asks_for(&INTERRUPT, &arrival) => {
                    self.cancel_errand();
                    self.app.run(&INTERRUPT);
                    break;
                }
                Some(other) => self.inbox.hold(other),
                None => {
                    self.app.is_waiting_for_file = true;
                    self.draw()?;
                }
            }
        }
        // An errand that is still running must now leave its file alone.
        cancelled.set();
        self.app.is_waiting_for_file = false;
        self.is_stale = true;
        Ok(ending)
    }

    fn asks_for(&self, command: &Command, arrival: &Arrival) -> bool {
        let is_its_key = |key| command.keys.contains(&Key::of(key));
        match arrival {
            Arrival::Burst(text) => text.chars().map(typed).any(is_its_key),
            Arrival::Event(Event::Key(key)) => is_its_key(*key),
            Arrival::Event(Event::Mouse(mouse))
                if matches!(mouse.kind, MouseEventKind::Down(_)) =>
            {
                let target = self.app.hits.at(Position::new(mouse.column, mouse.row));
                matches!(target, Some(Target::Run(clicked)) if clicked.is(command))
            }
            _ => false,
        }
    }

    /// The dialog that asked for it goes too, and so do the keys that counted on it.
    fn cancel_errand(&mut self) {
        self.inbox.drop_held_input();
        self.app.dialog = None;
        self.app.act(|_| Ok(Some("Cancelled.".to_owned())));
    }

    /// Gives what is under way a moment to end.
    pub(super) fn wind_down(&mut self, ending: Ending) {
        let began = Instant::now();
        let grace = if ending == Ending::Quit { EXPORT_GRACE } else { Duration::ZERO };
        self.finish_export(began + grace);
        // If the terminal is gone, so is whatever it had to say.
        let _ = self.quieten_terminal(began);
    }

    fn finish_export(&mut self, deadline: Instant) {
        if self.app.export.is_none() {
            return;
        }
        self.app.message = None;
        while self.app.export.is_some() && Instant::now() < deadline {
            match self.inbox.next(time_until(deadline)) {
                Some(Arrival::Report(report)) => self.app.transact(report),
                Some(Arrival::Answer(answer)) => self.hear(&answer),
                _ => {}
            }
        }
        let outcome = self.app.message.take().map(|(text, _)| text);
        let outcome = self.app.cancel_export().or(outcome);
        self.exit_messages.extend(outcome.as_deref().map(printable));
    }

    /// Waits for the terminal to finish speaking, before it is given back to the shell.
    pub(super) fn quieten_terminal(&mut self, began: Instant) -> io::Result<()> {
        self.screen.stop_mouse_reports()?;
        self.replies.ask_after_mouse(self.screen.0.backend_mut())?;
        while self.replies.are_in_flight() && began.elapsed() < LAST_ANSWER {
            match self.inbox.next_unheld(POLL_INTERVAL) {
                Some(Arrival::Answer(answer)) => self.hear(&answer),
                Some(other) => self.inbox.hold(other),
                None => {}
            }
        }
        Ok(())
    }
}
