//! Time travel over a search, with no limit on its length.
//!
//! `checkpoints[i]` is the state at step `i * stride`, for every such step reached so far. When
//! there are too many, every other one goes and the stride doubles. Going back replays from the
//! nearest checkpoint, so no search needs an inverse, and it costs at most `stride` steps.

use super::running::RunningSearch;
use crate::search::{Direction, Event};

/// A step that is known by what happens in it, not by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Event(Event),
    /// The search is at this depth or above it.
    Depth(usize),
    /// More than this much work is done. A seek stops one step short of it.
    Overwork(u64),
    /// The last step, which ends a hunt for a depth too.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// This step, or the last one if the search ends sooner.
    To(u64),
    /// The last step that has done no more than this much work.
    Work(u64),
    Find(Direction, Landmark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Arrived,
    /// No such step exists, and the timeline has not moved.
    NotFound,
    Working,
}

#[derive(Clone)]
struct Cursor {
    step: u64,
    state: RunningSearch,
}

/// A seek under way. Its probe travels alone, so the step on show is always a whole one.
enum Job {
    Ahead {
        probe: Cursor,
        until: u64,
        landmark: Option<Landmark>,
    },
    /// Replays `start..end`, then the stretch before it, until one holds the landmark.
    Behind {
        probe: Cursor,
        start: u64,
        end: u64,
        landmark: Landmark,
        found: Option<u64>,
    },
}

pub struct Timeline {
    checkpoints: Vec<RunningSearch>,
    capacity: usize,
    stride: u64,
    shown: Cursor,
    furthest: u64,
    last: Option<u64>,
    most_work: u64,
    job: Option<Job>,
    scout: Cursor,
}

impl Landmark {
    pub fn name(self) -> &'static str {
        match self {
            Self::Event(event) => event.name(),
            Self::Depth(_) | Self::Overwork(_) | Self::End => "such step",
        }
    }

    fn is_at(self, state: &RunningSearch) -> bool {
        match self {
            Self::Event(kind) => state.event() == Some(kind),
            Self::Depth(depth) => state.depth().is_some_and(|now| now <= depth),
            Self::Overwork(work) => state.work() > work,
            Self::End => false,
        }
    }
}

impl Timeline {
    pub fn new(state: RunningSearch, capacity: usize) -> Self {
        // Quick steps are cheaper to replay than to copy.
        let stride = (state.batch() / 64).max(1);
        let start = Cursor { step: 0, state };
        Self {
            checkpoints: vec![start.state.clone()],
            capacity,
            stride,
            scout: start.clone(),
            shown: start,
            furthest: 0,
            last: None,
            most_work: 0,
            job: None,
        }
    }

    pub fn state(&self) -> &RunningSearch {
        &self.shown.state
    }

    pub fn step(&self) -> u64 {
        self.shown.step
    }

    /// The number of the last step, once it has been reached.
    pub fn last(&self) -> Option<u64> {
        self.last
    }

    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// The most work seen at any checkpoint or at the end, which is the total once that is reached.
    pub fn most_work(&self) -> u64 {
        self.most_work.max(self.shown.state.work()).max(self.scout.state.work())
    }

    /// The step that a seek under way has got to.
    pub fn seeking_at(&self) -> Option<u64> {
        self.job.as_ref().map(|(Job::Ahead { probe, .. } | Job::Behind { probe, .. })| probe.step)
    }

    /// Starts a seek in place of any other; [`Self::work`] carries it out.
    pub fn seek(&mut self, seek: Seek) {
        self.job = Some(match seek {
            Seek::To(step) => self.job_to(step),
            Seek::Work(work) => {
                let within = self.checkpoints.partition_point(|state| state.work() <= work);
                let is_ahead = self.shown.state.work() <= work;
                let known = within.saturating_sub(1) as u64 * self.stride;
                let probe = self.nearest(if is_ahead { known.max(self.shown.step) } else { known });
                Job::Ahead { probe, until: u64::MAX, landmark: Some(Landmark::Overwork(work)) }
            }
            Seek::Find(_, Landmark::End) => self.job_to(u64::MAX),
            Seek::Find(Direction::Forward, landmark) => {
                Job::Ahead { probe: self.shown.clone(), until: u64::MAX, landmark: Some(landmark) }
            }
            Seek::Find(Direction::Back, landmark) => self.job_before(self.shown.step, landmark),
        });
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Spends at most `budget` steps on the seek under way.
    pub fn work(&mut self, budget: u64) -> Outcome {
        match self.job.take() {
            None => Outcome::Arrived,
            Some(Job::Ahead { mut probe, until, landmark }) => {
                for _ in 0..budget {
                    let ended = probe.step == until || !self.advance(&mut probe);
                    if ended && matches!(landmark, Some(Landmark::Event(_))) {
                        return Outcome::NotFound;
                    }
                    if ended || landmark.is_some_and(|mark| mark.is_at(&probe.state)) {
                        if !ended && matches!(landmark, Some(Landmark::Overwork(_))) {
                            self.job = Some(self.job_to(probe.step - 1));
                            return Outcome::Working;
                        }
                        self.shown = probe;
                        return Outcome::Arrived;
                    }
                }
                self.job = Some(Job::Ahead { probe, until, landmark });
                Outcome::Working
            }
            Some(Job::Behind { mut probe, start, end, landmark, mut found }) => {
                let pause = end.min(probe.step + budget);
                while probe.step < pause {
                    if landmark.is_at(&probe.state) {
                        found = Some(probe.step);
                    }
                    self.advance(&mut probe);
                }
                self.job = Some(match found {
                    _ if pause < end => Job::Behind { probe, start, end, landmark, found },
                    Some(step) => self.job_to(step),
                    None if start == 0 => return Outcome::NotFound,
                    None => self.job_before(start, landmark),
                });
                Outcome::Working
            }
        }
    }

    /// Runs ahead of the step on show, so that the length of a short search is known early.
    pub fn scout(&mut self, budget: u64) {
        let mut scout = self.scout.clone();
        for _ in 0..budget {
            if !self.advance(&mut scout) {
                break;
            }
        }
        self.scout = scout;
    }

    fn job_to(&self, step: u64) -> Job {
        let until = step.min(self.last.unwrap_or(u64::MAX));
        Job::Ahead { probe: self.nearest(until), until, landmark: None }
    }

    fn job_before(&self, end: u64, landmark: Landmark) -> Job {
        let probe = self.nearest(end.saturating_sub(1));
        Job::Behind { start: probe.step, probe, end, landmark, found: None }
    }

    /// The latest known state at or before `step`.
    fn nearest(&self, step: u64) -> Cursor {
        let index = (step / self.stride).min(self.checkpoints.len() as u64 - 1);
        if (index * self.stride..=step).contains(&self.shown.step) {
            return self.shown.clone();
        }
        Cursor { step: index * self.stride, state: self.checkpoints[index as usize].clone() }
    }

    fn advance(&mut self, cursor: &mut Cursor) -> bool {
        if !cursor.state.step() {
            (self.last, self.most_work) = (Some(cursor.step), cursor.state.work());
            return false;
        }
        cursor.step += 1;
        self.furthest = self.furthest.max(cursor.step);
        if cursor.step == self.checkpoints.len() as u64 * self.stride {
            self.most_work = self.most_work.max(cursor.state.work());
            self.checkpoints.push(cursor.state.clone());
            if self.checkpoints.len() > self.capacity {
                self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
                self.stride *= 2;
            }
        }
        true
    }
}
