//! The explorer with no terminal and no threads, for `render` and for tests.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::recovery_writer::RecoveryWriter;
use crate::tui::effect::{Effect, StopFlag, Task, Urgency};
use crate::tui::paint::PaintState;
use crate::tui::{App, screen};

pub struct Headless {
    pub app: App,
    pub size: Rect,
    pub paint_state: PaintState,
    /// Without one, no recovery files are written.
    pub recovery: Option<RecoveryWriter>,
    pub has_quit: bool,
}

impl Headless {
    pub fn new(app: App, [columns, rows]: [u16; 2]) -> Self {
        Self {
            app,
            size: Rect::new(0, 0, columns, rows),
            paint_state: PaintState::default(),
            recovery: None,
            has_quit: false,
        }
    }

    /// Carries out, in order and on this thread, what commands have asked for.
    pub fn perform_effects(&mut self) {
        while !self.app.effects.is_empty() {
            match self.app.effects.remove(0) {
                Effect::FileTask(file_task) => {
                    let report = file_task(&StopFlag::default());
                    self.app.transact(report);
                }
                Effect::Task(Task { urgency: Urgency::Waiting, .. }) => {}
                Effect::Task(Task { stop, job, .. }) => {
                    job(&stop, &mut |report| self.app.transact(report));
                }
                Effect::WriteRecoveryFile(id, work) => {
                    if let Some(recovery) = &mut self.recovery {
                        recovery.update(id, work);
                        self.app.session.warning = recovery.warning();
                    }
                }
                Effect::Quit => self.has_quit = true,
                Effect::Suspend => {}
            }
        }
    }

    /// Does all the work that is due, while the clock stands still.
    #[cfg(test)]
    pub fn settle(&mut self) {
        self.perform_effects();
        while self.app.wake_in(self.app.now) == Some(std::time::Duration::ZERO) {
            self.app.tick(self.app.now);
        }
    }

    pub fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.size);
        self.app.hits = screen::draw(&self.app, &mut buffer, &mut self.paint_state);
        buffer
    }
}
