//! Running a search by the clock: how fast it goes, and how many steps have fallen due.

use std::time::Duration;

use crate::search::Direction;

/// Steps a second. Past the last, the search runs flat out.
const SPEEDS: [u64; 10] = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 1_000_000];
const FIRST_SPEED_INDEX: usize = 2;
const MOST_TICKS_A_SECOND: u64 = 60;
/// One tick takes at most the steps that it would at this rate, however late it comes.
const FEWEST_TICKS_A_SECOND: u64 = 30;
/// Keeps a step that is due exactly now from being lost to rounding.
const ROUNDING_SLACK: f64 = 1e-6;

#[derive(Clone, Copy)]
pub struct Pace {
    speed_index: usize,
    /// While running, the time up to which steps have been taken.
    stepped_until: Option<Duration>,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed_index: FIRST_SPEED_INDEX, stepped_until: None }
    }
}

impl Pace {
    pub fn is_running(self) -> bool {
        self.stepped_until.is_some()
    }

    /// Steps a second, or `None` for flat out.
    pub fn speed(self) -> Option<u64> {
        SPEEDS.get(self.speed_index).copied()
    }

    pub fn run(&mut self, now: Duration) {
        self.stepped_until = Some(now);
    }

    pub fn pause(&mut self) {
        self.stepped_until = None;
    }

    /// The new speed counts from `now`.
    pub fn change_speed(&mut self, direction: Direction, now: Duration) {
        self.speed_index = direction.moved(self.speed_index, 1).min(SPEEDS.len());
        if self.is_running() {
            self.run(now);
        }
    }

    pub fn next_step_at(self) -> Option<Duration> {
        let since = self.stepped_until?;
        let Some(speed) = self.speed() else { return Some(since) };
        let ticks_a_second = speed.min(MOST_TICKS_A_SECOND) as u32;
        Some(since + Duration::from_secs(1) / ticks_a_second)
    }

    /// Returns how many steps have fallen due, and counts them as taken. Flat out, that is always
    /// one `batch`.
    pub fn take_due_steps(&mut self, now: Duration, batch: u64) -> u64 {
        let Some(since) = self.stepped_until else { return 0 };
        let Some(speed) = self.speed() else {
            self.stepped_until = Some(since.max(now));
            return batch;
        };

        let elapsed = now.saturating_sub(since);
        let owed = (elapsed.as_secs_f64() * speed as f64 + ROUNDING_SLACK) as u64;
        let due = owed.min(speed.div_ceil(FEWEST_TICKS_A_SECOND));
        let time_covered = Duration::from_secs_f64(due as f64 / speed as f64);

        // After a gap, such as a suspension, it carries on rather than catches up.
        let is_far_behind = due > 0 && elapsed > 2 * time_covered;
        self.stepped_until = Some(if is_far_behind { now } else { since + time_covered });
        due
    }
}
