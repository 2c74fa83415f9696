//! Stepping, seeking and running. Each call does a bounded amount, so keys never wait.

use std::time::Duration;

use super::seeking::PendingSeek;
use super::stepper::Stepper;
use crate::puzzle::{Outcome, Seek};
use crate::search::Direction;
use crate::tui::Reply;

/// The batches that a seek gets at once. Most end within them, and so within their key's frame.
const FIRST_BATCHES: usize = 16;

impl Stepper {
    /// Running from the last step starts again from the first.
    pub(super) fn toggle_running(&mut self, now: Duration) -> Reply {
        let was_running = self.pace.is_running();
        self.halt();
        if was_running {
            return Ok(None);
        }
        if self.inside.is_none() && self.is_at_end() {
            self.go_to(0)?;
        }
        self.pace.run(now);
        Ok(None)
    }

    /// Stops running and seeking.
    pub(super) fn halt(&mut self) {
        for lane in self.lanes_mut() {
            lane.timeline.cancel();
        }
        self.pace.pause();
        self.pending_seek = None;
    }

    /// Inside a step, going past either end leads back out of it.
    pub(super) fn step_once(&mut self, direction: Direction) -> Reply {
        let Some(inside) = &mut self.inside else {
            let position = match direction {
                Direction::Forward => self.position().saturating_add(1),
                Direction::Back => self.position().saturating_sub(1),
            };
            return self.go_to(position);
        };

        if inside.can_go(direction) {
            inside.go(direction, 1);
        } else {
            self.inside = None;
        }
        self.pace.pause();
        Ok(None)
    }

    pub(super) fn go_to(&mut self, position: u64) -> Reply {
        self.seek(self.seek_for(position))
    }

    fn seek_for(&self, position: u64) -> Seek {
        if self.race.is_some() { Seek::Work(position) } else { Seek::To(position) }
    }

    /// A seek that does not arrive at once goes on in [`Self::advance`].
    pub(super) fn seek(&mut self, seek: Seek) -> Reply {
        self.halt();
        self.begin_seek(seek);
        for _ in 0..FIRST_BATCHES {
            self.continue_seek()?;
        }
        Ok(None)
    }

    /// Starts on the steps that running has made due, and carries on with any seek.
    pub(super) fn advance(&mut self, now: Duration) -> Result<(), String> {
        if self.pending_seek.is_none() {
            self.begin_due_steps(now);
        }
        if let Some(pending) = &mut self.pending_seek {
            pending.note_time(now);
        }
        self.continue_seek()?;

        if self.pending_seek.is_none() && self.is_at_end() {
            self.pace.pause();
        }
        Ok(())
    }

    fn begin_due_steps(&mut self, now: Duration) {
        let due = self.pace.take_due_steps(now, self.main.batch);
        if due == 0 {
            return;
        }
        match &mut self.inside {
            Some(inside) => inside.go(Direction::Forward, due as usize),
            None => self.begin_seek(self.seek_for(self.position().saturating_add(due))),
        }
    }

    fn begin_seek(&mut self, seek: Seek) {
        let pending = PendingSeek::new(seek);
        self.pending_seek = Some(pending);
        self.inside = None;
        self.main.timeline.seek(seek);
        if let Some(race) = &mut self.race
            && !pending.is_for_main_alone()
        {
            race.rival.timeline.seek(seek);
        }
    }

    /// Spends one batch of each search on the seek under way, if there is one.
    fn continue_seek(&mut self) -> Result<(), String> {
        let Some(pending) = self.pending_seek else { return Ok(()) };
        let outcome = self.main.continue_seek();
        let rival_outcome = match &mut self.race {
            Some(race) => race.rival.continue_seek(),
            None => Outcome::Arrived,
        };
        if outcome == Outcome::Working || rival_outcome == Outcome::Working {
            return Ok(());
        }

        self.pending_seek = None;
        if outcome == Outcome::NotFound
            && let Seek::Find(direction, landmark) = pending.seek
        {
            let side = if direction == Direction::Forward { "after" } else { "before" };
            let sought = landmark.name(self.main.search().vocabulary());
            return Err(format!("There is no {sought} {side} this step."));
        }
        self.settle_race(pending);
        Ok(())
    }

    /// Notes how much work a race has been allowed, now that a seek has `arrived`.
    fn settle_race(&mut self, arrived: PendingSeek) {
        let is_over = self.is_at_end();
        let Some(race) = &mut self.race else { return };
        let main_work = self.main.search().work();
        race.allowed_work = if is_over {
            main_work.max(race.rival.search().work())
        } else if let Seek::Work(work) = arrived.seek {
            work
        } else {
            main_work
        };

        // The rival stood still while the main search looked, and now catches up with it.
        if arrived.is_for_main_alone() {
            let catch_up = Seek::Work(main_work);
            race.rival.timeline.seek(catch_up);
            self.pending_seek = Some(PendingSeek::new(catch_up));
        }
    }
}
