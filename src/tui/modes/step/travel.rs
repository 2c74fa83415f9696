//! Seeking and running. Each call does a bounded amount, so keys never wait.

use std::time::Duration;

use super::{Lane, Stepper};
use crate::puzzle::{Landmark, Outcome, Seek};
use crate::search::Direction;
use crate::tui::Reply;
use crate::words::grouped;

/// Steps a second. Past the last, the search runs flat out.
const SPEEDS: [u64; 10] = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 1_000_000];
/// The batches that a seek gets at once. Most end within them, and so within their key's frame.
const FIRST_BATCHES: usize = 24;
/// A seek that takes longer than this says how it is getting on.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Seeking {
    seek: Seek,
    began: Option<Duration>,
    is_slow: bool,
}

impl Stepper {
    /// The step on show, or in a race the work that each search has been allowed.
    pub fn position(&self) -> u64 {
        self.race.as_ref().map_or(self.main.timeline.step(), |race| race.work)
    }

    /// The last position, if it is known.
    pub fn last(&self) -> Option<u128> {
        match self.race {
            Some(_) => self.lanes().try_fold(0, |last, lane| Some(lane.total_work()?.max(last))),
            None => self.main.last(),
        }
    }

    /// The furthest position that has been seen.
    pub fn furthest(&self) -> u64 {
        match self.race {
            Some(_) => self.lanes().map(|lane| lane.timeline.most_work()).max().unwrap_or(0),
            None => self.main.timeline.furthest().max(self.main.map.len().saturating_sub(1) as u64),
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Steps a second, or `None` for flat out.
    pub fn speed(&self) -> Option<u64> {
        SPEEDS.get(self.speed).copied()
    }

    pub(super) fn change_speed(&mut self, direction: Direction, now: Duration) -> Reply {
        (self.speed, self.running) =
            (direction.moved(self.speed, 1).min(SPEEDS.len()), self.running.and(Some(now)));
        Ok(None)
    }

    pub(super) fn toggle_running(&mut self, now: Duration) -> Reply {
        let was_running = self.is_running();
        self.halt();
        if !was_running && self.inside.is_none() && self.is_at_end() {
            self.go_to(0)?;
        }
        self.running = (!was_running).then_some(now);
        Ok(None)
    }

    /// Stops running and seeking, and says whether it was doing either.
    pub(super) fn halt(&mut self) -> bool {
        self.lanes_mut().for_each(|lane| lane.timeline.cancel());
        self.running.take().is_some() | self.seeking.take().is_some()
    }

    fn is_at_end(&self) -> bool {
        self.inside.as_ref().map_or_else(
            || self.lanes().all(Lane::is_finished),
            |(moments, at)| at + 1 == moments.len(),
        )
    }

    fn seek_for(&self, position: u64) -> Seek {
        if self.race.is_some() { Seek::Work(position) } else { Seek::To(position) }
    }

    pub(super) fn go_to(&mut self, position: u64) -> Reply {
        self.seek(self.seek_for(position))
    }

    pub(super) fn step_once(&mut self, direction: Direction) -> Reply {
        let Some((moments, at)) = &mut self.inside else {
            let position = self.position();
            return self.go_to(if direction == Direction::Forward {
                position + 1
            } else {
                position.saturating_sub(1)
            });
        };
        match direction.moved(*at, 1) {
            next if next != *at && next < moments.len() => *at = next,
            _ => self.inside = None,
        }
        self.running = None;
        Ok(None)
    }

    pub(super) fn seek(&mut self, seek: Seek) -> Reply {
        self.halt();
        self.begin(seek);
        (0..FIRST_BATCHES).try_for_each(|_| self.pursue()).map(|()| None)
    }

    fn begin(&mut self, seek: Seek) {
        (self.seeking, self.inside) = (Some(Seeking { seek, began: None, is_slow: false }), None);
        let is_shared = !matches!(seek, Seek::Find(_, Landmark::Event(_) | Landmark::Depth(_)));
        self.lanes_mut()
            .take(if is_shared { 2 } else { 1 })
            .for_each(|lane| lane.timeline.seek(seek));
    }

    /// One batch of the seek under way.
    fn pursue(&mut self) -> Result<(), String> {
        let Some(Seeking { seek, .. }) = self.seeking else { return Ok(()) };
        let outcomes: Vec<Outcome> =
            self.lanes_mut().map(|lane| lane.timeline.work(lane.batch)).collect();
        if outcomes.contains(&Outcome::Working) {
            return Ok(());
        }
        self.seeking = None;
        if let (Outcome::NotFound, Seek::Find(direction, landmark)) = (outcomes[0], seek) {
            let side = if direction == Direction::Forward { "after" } else { "before" };
            return Err(format!("There is no {} {side} this step.", landmark.name()));
        }
        let (done, most) = (
            self.main.walk().work(),
            self.lanes().map(|lane| lane.walk().work()).max().unwrap_or(0),
        );
        let is_over = self.is_at_end();
        if let Some(race) = &mut self.race {
            race.work = match seek {
                _ if is_over => most,
                Seek::Work(work) => work,
                _ => done,
            };
            // Only the first search looks for a key event. The second then catches up with it.
            if matches!(seek, Seek::Find(_, Landmark::Event(_) | Landmark::Depth(_))) {
                race.rival.timeline.seek(Seek::Work(done));
                self.seeking =
                    Some(Seeking { seek: Seek::Work(done), began: None, is_slow: false });
            }
        }
        Ok(())
    }

    pub(super) fn next_step_at(&self) -> Option<Duration> {
        let interval = self
            .speed()
            .map_or(Duration::ZERO, |speed| Duration::from_secs(1) / speed.min(60) as u32);
        self.running.map(|since| since + interval)
    }

    /// Starts on the steps that running has made due, and carries on with any seek.
    pub(super) fn advance(&mut self, now: Duration) -> Result<(), String> {
        if let (Some(since), None) = (self.running, self.seeking) {
            let elapsed = now.saturating_sub(since);
            // After a pause, such as a suspension, it carries on rather than catches up.
            let due = self.speed().map_or(self.main.batch, |speed| {
                ((elapsed.as_secs_f64() * speed as f64 + 1e-6) as u64).min(speed.div_ceil(30))
            });
            let earned = self
                .speed()
                .map_or(Duration::ZERO, |speed| Duration::from_secs_f64(due as f64 / speed as f64));
            self.running = Some(if due > 0 && elapsed > 2 * earned { now } else { since + earned });
            match &mut self.inside {
                _ if due == 0 => {}
                Some((moments, at)) => *at = (*at + due as usize).min(moments.len() - 1),
                None => self.begin(self.seek_for(self.position() + due)),
            }
        }
        if let Some(seeking) = &mut self.seeking {
            seeking.is_slow = now.saturating_sub(*seeking.began.get_or_insert(now)) >= PATIENCE;
        }
        self.pursue()?;
        self.running = self.running.filter(|_| self.seeking.is_some() || !self.is_at_end());
        Ok(())
    }

    /// How a slow seek is getting on.
    pub fn progress(&self) -> Option<String> {
        let Seeking { seek, .. } =
            self.seeking.filter(|seeking| seeking.is_slow && !self.is_running())?;
        let at = self.lanes().filter_map(|lane| lane.timeline.seeking_at()).max().unwrap_or(0);
        Some(match seek {
            Seek::To(target) => format!(
                "Seeking: {} of {} steps, {:.0}%.",
                grouped(at),
                grouped(target),
                100.0 * at as f64 / target.max(1) as f64
            ),
            _ => format!("Seeking: {} steps so far, with no end in sight.", grouped(at)),
        })
    }
}
