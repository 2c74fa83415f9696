//! Time travel over a search, with no limit on its length.
//!
//! `checkpoints[i]` is the state at step `i * stride`, for every such step reached so far. When
//! there are too many, every other one goes and the stride doubles. Going back replays from the
//! nearest checkpoint, so no search needs an inverse, and it costs at most `stride` steps.

use std::ops::Range;

use super::running::RunningSearch;
use crate::search::{Direction, Event};
use crate::vocabulary::Vocabulary;

/// At first, this many checkpoints are taken in one batch of steps. Quick steps are cheaper to
/// replay than to copy, so a quick search starts with a wide stride.
const CHECKPOINTS_A_BATCH: u64 = 64;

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
enum Scan {
    Forward(ForwardScan),
    Backward(BackwardScan),
}

/// Steps on until it meets the landmark, the step `until` or the end of the search.
struct ForwardScan {
    probe: Cursor,
    until: u64,
    landmark: Option<Landmark>,
}

/// Replays one stretch of steps, then the stretch before it, until one holds the landmark.
struct BackwardScan {
    probe: Cursor,
    stretch: Range<u64>,
    landmark: Landmark,
    /// The latest step of this stretch that was at the landmark.
    found: Option<u64>,
}

pub struct Timeline {
    checkpoints: Vec<RunningSearch>,
    /// The most checkpoints that are kept.
    capacity: usize,
    stride: u64,
    shown: Cursor,
    furthest: u64,
    last: Option<u64>,
    most_work: u64,
    scan: Option<Scan>,
    /// How far [`Self::run_ahead`] has come.
    ahead: Cursor,
}

impl Landmark {
    pub fn name(self, vocabulary: Vocabulary) -> &'static str {
        match self {
            Self::Event(event) => event.name(vocabulary),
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

impl Scan {
    /// Steps on from `probe`, for as long as it takes to meet the landmark.
    fn hunting(probe: Cursor, landmark: Landmark) -> Self {
        Self::Forward(ForwardScan { probe, until: u64::MAX, landmark: Some(landmark) })
    }
}

impl Timeline {
    pub fn new(state: RunningSearch, capacity: usize) -> Self {
        let stride = (state.batch() / CHECKPOINTS_A_BATCH).max(1);
        let start = Cursor { step: 0, state };
        Self {
            checkpoints: vec![start.state.clone()],
            capacity,
            stride,
            ahead: start.clone(),
            shown: start,
            furthest: 0,
            last: None,
            most_work: 0,
            scan: None,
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
        self.most_work.max(self.shown.state.work()).max(self.ahead.state.work())
    }

    /// The step that a seek under way has got to.
    pub fn seeking_at(&self) -> Option<u64> {
        match self.scan.as_ref()? {
            Scan::Forward(scan) => Some(scan.probe.step),
            Scan::Backward(scan) => Some(scan.probe.step),
        }
    }

    /// Starts a seek in place of any other; [`Self::work`] carries it out.
    pub fn seek(&mut self, seek: Seek) {
        let scan = match seek {
            Seek::To(step) => self.scan_to(step),
            Seek::Work(work) => self.scan_to_work(work),
            Seek::Find(_, Landmark::End) => self.scan_to(u64::MAX),
            Seek::Find(Direction::Forward, landmark) => Scan::hunting(self.shown.clone(), landmark),
            Seek::Find(Direction::Back, landmark) => self.scan_before(self.shown.step, landmark),
        };
        self.scan = Some(scan);
    }

    pub fn cancel(&mut self) {
        self.scan = None;
    }

    /// Spends at most `budget` steps on the seek under way.
    pub fn work(&mut self, budget: u64) -> Outcome {
        match self.scan.take() {
            None => Outcome::Arrived,
            Some(Scan::Forward(scan)) => self.work_forward(scan, budget),
            Some(Scan::Backward(scan)) => self.work_backward(scan, budget),
        }
    }

    fn work_forward(&mut self, mut scan: ForwardScan, budget: u64) -> Outcome {
        for _ in 0..budget {
            if scan.probe.step == scan.until {
                return self.arrive(scan.probe);
            }
            let has_moved = self.advance(&mut scan.probe);
            if !has_moved {
                // An event that never happens is not found. Any other seek settles for the end.
                return match scan.landmark {
                    Some(Landmark::Event(_)) => Outcome::NotFound,
                    _ => self.arrive(scan.probe),
                };
            }
            let Some(landmark) = scan.landmark else { continue };
            if landmark.is_at(&scan.probe.state) {
                return match landmark {
                    Landmark::Overwork(_) => self.go_on_with(self.scan_to(scan.probe.step - 1)),
                    _ => self.arrive(scan.probe),
                };
            }
        }
        self.go_on_with(Scan::Forward(scan))
    }

    fn work_backward(&mut self, mut scan: BackwardScan, budget: u64) -> Outcome {
        let pause = scan.stretch.end.min(scan.probe.step + budget);
        while scan.probe.step < pause {
            if scan.landmark.is_at(&scan.probe.state) {
                scan.found = Some(scan.probe.step);
            }
            self.advance(&mut scan.probe);
        }

        if pause < scan.stretch.end {
            return self.go_on_with(Scan::Backward(scan));
        }
        if let Some(step) = scan.found {
            return self.go_on_with(self.scan_to(step));
        }
        if scan.stretch.start == 0 {
            return Outcome::NotFound;
        }
        self.go_on_with(self.scan_before(scan.stretch.start, scan.landmark))
    }

    fn arrive(&mut self, cursor: Cursor) -> Outcome {
        self.shown = cursor;
        Outcome::Arrived
    }

    fn go_on_with(&mut self, scan: Scan) -> Outcome {
        self.scan = Some(scan);
        Outcome::Working
    }

    /// Runs ahead of the step on show, so that the length of a short search is known early.
    pub fn run_ahead(&mut self, budget: u64) {
        let mut ahead = self.ahead.clone();
        for _ in 0..budget {
            let has_moved = self.advance(&mut ahead);
            if !has_moved {
                break;
            }
        }
        self.ahead = ahead;
    }

    fn scan_to(&self, step: u64) -> Scan {
        let until = step.min(self.last.unwrap_or(u64::MAX));
        Scan::Forward(ForwardScan { probe: self.nearest(until), until, landmark: None })
    }

    /// Starts from the latest known state that has done no more than `work`.
    fn scan_to_work(&self, work: u64) -> Scan {
        let checkpoints_within = self.checkpoints.partition_point(|state| state.work() <= work);
        let mut start = checkpoints_within.saturating_sub(1) as u64 * self.stride;
        if self.shown.state.work() <= work {
            start = start.max(self.shown.step);
        }
        Scan::hunting(self.nearest(start), Landmark::Overwork(work))
    }

    fn scan_before(&self, end: u64, landmark: Landmark) -> Scan {
        let probe = self.nearest(end.saturating_sub(1));
        let stretch = probe.step..end;
        Scan::Backward(BackwardScan { probe, stretch, landmark, found: None })
    }

    /// The latest known state at or before `step`.
    fn nearest(&self, step: u64) -> Cursor {
        let last_index = self.checkpoints.len() as u64 - 1;
        let index = last_index.min(step / self.stride);
        let checkpoint_step = index * self.stride;
        if (checkpoint_step..=step).contains(&self.shown.step) {
            return self.shown.clone();
        }
        Cursor { step: checkpoint_step, state: self.checkpoints[index as usize].clone() }
    }

    /// Moves a cursor one step, and remembers what that shows. Returns false at the last step.
    fn advance(&mut self, cursor: &mut Cursor) -> bool {
        let has_moved = cursor.state.step();
        if !has_moved {
            self.last = Some(cursor.step);
            self.most_work = cursor.state.work();
            return false;
        }
        cursor.step += 1;
        self.furthest = self.furthest.max(cursor.step);
        let next_checkpoint_step = self.checkpoints.len() as u64 * self.stride;
        if cursor.step == next_checkpoint_step {
            self.add_checkpoint(cursor.state.clone());
        }
        true
    }

    fn add_checkpoint(&mut self, state: RunningSearch) {
        self.most_work = self.most_work.max(state.work());
        self.checkpoints.push(state);
        if self.checkpoints.len() > self.capacity {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.stride *= 2;
        }
    }
}
