//! Step mode: moving through one search, or two side by side.

use std::time::{Duration, Instant};

use super::lane::{BATCH, Lane};
use crate::puzzle::{Algorithm, Scene};
use crate::rings::searches::Inspected;
use crate::search::{Direction, KeyEvent, Landmark, Moment, Outcome, Search, Seek};
use crate::tui::action::StepAction;
use crate::tui::tab::{Reply, Tab};

/// Steps a second. Past the last, the search runs flat out.
const SPEEDS: [u64; 10] = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 1_000_000];

/// How long work may keep the keys waiting.
const SLICE: Duration = Duration::from_millis(5);

pub struct Stepper {
    pub main: Lane,
    pub rival: Option<Lane>,
    pub event: KeyEvent,
    pub seeking: Option<Seek>,
    /// The steps of the current subset's check, and which is on show.
    pub inside: Option<(Vec<Inspected>, usize)>,
    speed: usize,
    /// While running, the time up to which steps have been taken.
    running: Option<Instant>,
}

impl Stepper {
    pub fn new(tab: &Tab, algorithm: Algorithm) -> Result<Self, String> {
        let main = Lane::new(algorithm, tab.puzzle(), tab.goal())?;
        Ok(Self {
            main,
            rival: None,
            event: algorithm.events()[0],
            seeking: None,
            inside: None,
            speed: 2,
            running: None,
        })
    }

    /// The same settings at step 0 of the tab's puzzle.
    pub fn restarted(&self, tab: &Tab, algorithm: Algorithm) -> Result<Self, String> {
        let rival = self.rival.as_ref().map(|lane| {
            if lane.algorithm == algorithm { algorithm.next() } else { lane.algorithm }
        });
        let rival =
            rival.map(|algorithm| Lane::new(algorithm, tab.puzzle(), tab.goal())).transpose()?;
        let fresh = Self::new(tab, algorithm)?;
        let event = if algorithm.events().contains(&self.event) { self.event } else { fresh.event };
        Ok(Self { rival, event, speed: self.speed, ..fresh })
    }

    pub fn lanes(&self) -> impl Iterator<Item = &Lane> {
        [&self.main].into_iter().chain(&self.rival)
    }

    fn lanes_mut(&mut self) -> impl Iterator<Item = &mut Lane> {
        [&mut self.main].into_iter().chain(&mut self.rival)
    }

    /// The step on show. A search that has ended waits at its last step for the other.
    pub fn step(&self) -> u64 {
        self.lanes().map(|lane| lane.timeline.step()).max().unwrap_or(0)
    }

    pub fn last(&self) -> Option<u128> {
        self.lanes().try_fold(0, |last, lane| Some(lane.last()?.max(last)))
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Steps a second, or `None` for flat out.
    pub fn speed(&self) -> Option<u64> {
        SPEEDS.get(self.speed).copied()
    }

    pub fn now(&self) -> (Moment, Scene) {
        match &self.inside {
            Some((steps, at)) => {
                (steps[*at].moment.clone(), Scene::Rings(steps[*at].scene.clone()))
            }
            None => (self.main.walk().describe(), self.main.walk().scene()),
        }
    }

    /// Whether an action means anything just now.
    pub fn offers(&self, action: StepAction) -> bool {
        let is_tree = self.main.algorithm.is_depth_first();
        match action {
            StepAction::Inside => {
                self.inside.is_none()
                    && self.rival.is_none()
                    && self.main.walk().enumeration().is_some()
            }
            StepAction::Outside => self.inside.is_some(),
            StepAction::Over => is_tree,
            StepAction::NextRival => self.rival.is_some(),
            _ => true,
        }
    }

    pub fn update(&mut self, tab: &Tab, action: StepAction) -> Reply {
        let was_running = self.running.take().is_some();
        let depth = self.main.walk().depth();
        match action {
            StepAction::One(direction) => return self.step_once(direction),
            StepAction::To(step) => return self.seek(Seek::To(step)),
            StepAction::End => return self.seek(Seek::Find(Direction::Forward, Landmark::End)),
            StepAction::KeyEvent(direction) => {
                return self.seek(Seek::Find(direction, Landmark::Event(self.event)));
            }
            StepAction::Run if was_running => self.cancel_seek(),
            StepAction::Run => {
                self.cancel_seek();
                if self.inside.is_none() && self.lanes().all(Lane::is_finished) {
                    self.seek(Seek::To(0))?;
                }
                self.running = Some(Instant::now());
            }
            StepAction::Speed(direction) => {
                self.speed = direction.moved(self.speed, 1).min(SPEEDS.len());
                self.running = was_running.then(Instant::now);
            }
            StepAction::Inside if self.inside.is_some() => {
                return self.step_once(Direction::Forward);
            }
            StepAction::Inside => {
                let search = self.main.walk().enumeration().filter(|_| self.rival.is_none());
                let steps = search
                    .ok_or("Only a tested subset, shown on its own, has an inside.")?
                    .inspect();
                self.cancel_seek();
                self.inside = Some((steps, 0));
            }
            StepAction::Outside | StepAction::Over if self.inside.is_some() => self.inside = None,
            StepAction::Outside | StepAction::Over if !self.main.algorithm.is_depth_first() => {
                return Err(format!("The {} search has no subtrees.", self.main.algorithm));
            }
            StepAction::Outside => {
                return self.seek(Seek::Find(
                    Direction::Forward,
                    Landmark::Depth(depth.saturating_sub(1)),
                ));
            }
            StepAction::Over => {
                return self.seek(Seek::Find(Direction::Forward, Landmark::Depth(depth)));
            }
            StepAction::NextAlgorithm => *self = self.restarted(tab, self.main.algorithm.next())?,
            StepAction::Compare if self.rival.is_some() => self.rival = None,
            StepAction::Compare | StepAction::NextRival => {
                let main = self.main.algorithm;
                let next = self.rival.as_ref().map_or(main, |lane| lane.algorithm).next();
                self.rival = Some(Lane::new(
                    if next == main { next.next() } else { next },
                    tab.puzzle(),
                    tab.goal(),
                )?);
                return self.seek(Seek::To(self.main.timeline.step()));
            }
        }
        Ok(None)
    }

    /// Undoes the innermost thing that is going on, if anything is.
    pub fn back(&mut self) -> bool {
        let was_moving = self.running.take().is_some() | self.seeking.is_some();
        self.cancel_seek();
        was_moving || self.inside.take().is_some() || self.rival.take().is_some()
    }

    fn step_once(&mut self, direction: Direction) -> Reply {
        match (&mut self.inside, direction) {
            (Some((steps, at)), _) => match direction.moved(*at, 1) {
                next if next != *at && next < steps.len() => *at = next,
                _ => self.inside = None,
            },
            (None, Direction::Back) => return self.seek(Seek::To(self.step().saturating_sub(1))),
            (None, Direction::Forward) => return self.seek(Seek::To(self.step() + 1)),
        }
        Ok(None)
    }

    fn cancel_seek(&mut self) {
        self.seeking = None;
        self.lanes_mut().for_each(|lane| lane.timeline.cancel());
    }

    fn begin(&mut self, seek: Seek) {
        self.cancel_seek();
        (self.seeking, self.inside) = (Some(seek), None);
        match seek {
            Seek::To(_) | Seek::Find(_, Landmark::End) => {
                self.lanes_mut().for_each(|lane| lane.timeline.seek(seek))
            }
            Seek::Find(..) => self.main.timeline.seek(seek),
        }
    }

    /// Starts a seek, which most often ends within this call.
    fn seek(&mut self, seek: Seek) -> Reply {
        self.begin(seek);
        self.pursue(Instant::now() + SLICE)
    }

    fn pursue(&mut self, deadline: Instant) -> Reply {
        while let Some(seek) = self.seeking {
            let rival =
                self.rival.as_mut().map_or(Outcome::Arrived, |lane| lane.timeline.work(BATCH));
            match (self.main.timeline.work(BATCH), rival, seek) {
                (Outcome::NotFound, _, Seek::Find(direction, _)) => {
                    self.seeking = None;
                    let side = if direction == Direction::Forward { "after" } else { "before" };
                    return Err(format!("There is no {} {side} this step.", self.event.name()));
                }
                (Outcome::Working, ..) | (_, Outcome::Working, _) if Instant::now() >= deadline => {
                    break;
                }
                (Outcome::Working, ..) | (_, Outcome::Working, _) => {}
                (.., Seek::Find(_, Landmark::Event(_) | Landmark::Depth(_))) => {
                    self.begin(Seek::To(self.main.timeline.step()))
                }
                _ => self.seeking = None,
            }
        }
        Ok(None)
    }

    /// How long until [`Self::work`] has something to do.
    pub fn wake_in(&self) -> Option<Duration> {
        if self.seeking.is_some() || self.lanes().any(Lane::is_surveying) {
            return Some(Duration::ZERO);
        }
        let interval = self
            .speed()
            .map_or(Duration::ZERO, |speed| Duration::from_secs(1) / speed.min(60) as u32);
        self.running.map(|since| interval.saturating_sub(since.elapsed()))
    }

    /// One slice of seeking, running and surveying.
    pub fn work(&mut self) -> Reply {
        let deadline = Instant::now() + SLICE;
        let reply = self.pursue(deadline);
        while self.seeking.is_none() && self.take_due_steps() {
            self.pursue(deadline)?;
            if self.speed().is_some() || Instant::now() >= deadline {
                break;
            }
        }
        // Surveying gets a little time even when running flat out takes the whole slice.
        let deadline = deadline.max(Instant::now() + SLICE / 10);
        while self.lanes().any(Lane::is_surveying) && Instant::now() < deadline {
            self.lanes_mut().for_each(Lane::survey);
        }
        reply
    }

    /// While running, starts on the steps that are due, and says whether there were any.
    fn take_due_steps(&mut self) -> bool {
        let Some(since) = self.running else { return false };
        let finished = self.inside.as_ref().map_or_else(
            || self.lanes().all(Lane::is_finished),
            |(steps, at)| at + 1 == steps.len(),
        );
        let due = self.speed().map_or(16 * BATCH, |speed| {
            // After a pause, such as a suspension, it carries on rather than catches up.
            ((since.elapsed().as_secs_f64() * speed as f64) as u64).min(speed.div_ceil(30))
        });
        if finished || due == 0 {
            self.running = self.running.filter(|_| !finished);
            return false;
        }
        let earned = self
            .speed()
            .map_or(Duration::ZERO, |speed| Duration::from_secs_f64(due as f64 / speed as f64));
        self.running =
            Some(if since.elapsed() > 2 * earned { Instant::now() } else { since + earned });
        match &mut self.inside {
            Some((steps, at)) => *at = (*at + due as usize).min(steps.len() - 1),
            None => self.begin(Seek::To(self.step() + due)),
        }
        true
    }
}
