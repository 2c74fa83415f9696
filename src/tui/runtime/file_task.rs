//! Runs a file task. The loop waits for it and defers all input, so that keys that were typed ahead
//! find its result. Only a slow task can be cancelled.

use std::io;
use std::panic::resume_unwind;
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEventKind};
use ratatui::layout::Position;

use super::deadline::time_until;
use super::event::{ExitReason, LoopEvent};
use super::{Runtime, sources};
use crate::tui::commands::general::{BACK, INTERRUPT};
use crate::tui::commands::{Command, Key};
use crate::tui::effect::{FileTask, StopFlag};
use crate::tui::input::typed;
use crate::tui::paint::Target;

/// A file task that takes longer is slow: the screen says so, and it can be cancelled.
const SLOW_AFTER: Duration = Duration::from_millis(200);

impl Runtime<'_> {
    /// If the explorer was told to stop while the task ran, returns why.
    pub(super) fn run_file_task(&mut self, file_task: FileTask) -> io::Result<Option<ExitReason>> {
        let stop = StopFlag::default();
        sources::spawn_file_task(file_task, stop.clone(), self.queue.sender());
        let reason = self.wait_for_file_task(&stop)?;
        // A task that is still running must now leave its file alone.
        stop.set();
        self.app.is_waiting_for_file = false;
        self.needs_redraw = true;
        Ok(reason)
    }

    /// Waits until the task with this flag ends or is cancelled, or until the explorer must stop.
    fn wait_for_file_task(&mut self, awaited: &StopFlag) -> io::Result<Option<ExitReason>> {
        let slow_from = Instant::now() + SLOW_AFTER;
        loop {
            let is_slow = self.app.is_waiting_for_file;
            let timeout = if is_slow { Duration::MAX } else { time_until(slow_from) };
            let Some(event) = self.queue.next_new(timeout) else {
                self.app.is_waiting_for_file = true;
                self.draw()?;
                continue;
            };
            if is_slow && self.asks_for(&BACK, &event) {
                self.cancel_file_task();
                return Ok(None);
            }
            if is_slow && self.asks_for(&INTERRUPT, &event) {
                self.cancel_file_task();
                self.app.run(&INTERRUPT);
                return Ok(None);
            }
            match event {
                LoopEvent::FileTaskEnded { report, stop } if stop == *awaited => {
                    self.app.transact(report);
                    return Ok(None);
                }
                LoopEvent::Stop(reason) => return Ok(Some(reason)),
                LoopEvent::Panic(panic) => resume_unwind(panic),
                LoopEvent::Answer(answer) => self.record_answer(&answer),
                other => self.queue.defer(other),
            }
        }
    }

    /// Whether the event holds one of the command's keys, or is a click on the command.
    fn asks_for(&self, command: &Command, event: &LoopEvent) -> bool {
        let is_its_key = |key| command.keys.contains(&Key::of(key));
        match event {
            LoopEvent::Burst(text) => text.chars().map(typed).any(is_its_key),
            LoopEvent::Input(Event::Key(key)) => is_its_key(*key),
            LoopEvent::Input(Event::Mouse(mouse))
                if matches!(mouse.kind, MouseEventKind::Down(_)) =>
            {
                let target = self.app.hits.at(Position::new(mouse.column, mouse.row));
                matches!(target, Some(Target::Run(clicked)) if clicked.is(command))
            }
            _ => false,
        }
    }

    /// Closes the dialog that asked for the task, and drops the keys that counted on its result.
    fn cancel_file_task(&mut self) {
        self.queue.drop_deferred_input();
        self.app.dialog = None;
        self.app.act(|_| Ok(Some("Cancelled.".to_owned())));
    }
}
