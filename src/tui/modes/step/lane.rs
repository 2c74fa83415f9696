//! One search in step mode: its timeline, and what is learnt about it between keys.

use super::subset_map::SubsetMap;
use crate::puzzle::{Algorithm, Moment, Outcome, Puzzle, RunningSearch, Timeline};
use crate::search::Groundwork;
use crate::tui::effect::{Report, StopFlag, Task, Urgency};
use crate::words::roughly;

/// The end of a search is looked for this many batches ahead, unasked.
const MOST_BATCHES_AHEAD: u64 = 600;

/// A state grows with its puzzle, to some 50 kB at the limit, so a larger puzzle keeps fewer
/// checkpoints. This is how many rings or tiles they may have between them.
const CHECKPOINT_BUDGET: usize = 100_000;
const FEWEST_CHECKPOINTS: usize = 256;
const MOST_CHECKPOINTS: usize = 4096;

pub struct Lane {
    pub algorithm: Algorithm,
    pub timeline: Timeline,
    /// It is empty unless the search goes through subsets.
    pub map: SubsetMap,
    /// How many steps can be taken without keeping a key waiting.
    pub batch: u64,
    batches_ahead: u64,
    /// The search's groundwork, until it is handed to the runtime.
    groundwork: Option<Groundwork>,
    /// Stops that groundwork.
    stop: StopFlag,
}

impl Lane {
    pub fn new(algorithm: Algorithm, puzzle: &Puzzle) -> Result<Self, String> {
        let search = algorithm.start(puzzle)?;
        let affordable = CHECKPOINT_BUDGET / puzzle.size().max(1);
        let checkpoints = affordable.clamp(FEWEST_CHECKPOINTS, MOST_CHECKPOINTS);
        Ok(Self {
            algorithm,
            map: search.subsets().map(SubsetMap::new).unwrap_or_default(),
            batch: search.batch(),
            groundwork: search.groundwork(),
            stop: StopFlag::default(),
            timeline: Timeline::new(search, checkpoints),
            batches_ahead: 0,
        })
    }

    /// Hands over any groundwork as a task. It does so only once.
    pub fn take_task(&mut self) -> Option<Task> {
        let groundwork = self.groundwork.take()?;
        let job = move |stop: &StopFlag, _: &mut dyn FnMut(Report)| groundwork(stop.as_atomic());
        Some(Task { stop: self.stop.clone(), urgency: Urgency::Quick, job: Box::new(job) })
    }

    /// The search at the step on show.
    pub fn search(&self) -> &RunningSearch {
        self.timeline.state()
    }

    /// The step on show, explained as far as it can be without keeping a key waiting.
    pub fn moment(&self) -> Moment {
        self.search().placeholder().unwrap_or_else(|| self.search().describe())
    }

    /// The number of the last step, if it is known.
    pub fn last_step(&self) -> Option<u128> {
        match self.timeline.last() {
            Some(last) => Some(last.into()),
            None => self.search().last_step(),
        }
    }

    /// The furthest step that the timeline or the map has seen.
    pub fn furthest_step(&self) -> u64 {
        let last_mapped = self.map.verdicts().len().saturating_sub(1) as u64;
        self.timeline.furthest().max(last_mapped)
    }

    pub fn is_finished(&self) -> bool {
        self.last_step() == Some(self.timeline.step().into())
    }

    /// Whether it is a learner's program that gives no right answer.
    pub fn ends_wrongly(&self) -> bool {
        self.search().recording().is_some_and(|run| run.fault(run.last_step()).is_some())
    }

    /// The work of the whole search, if it is known.
    pub fn total_work(&self) -> Option<u128> {
        if self.timeline.last().is_some() {
            return Some(self.timeline.most_work().into());
        }
        self.search().total_work()
    }

    /// The work of the whole search, or else the most that it has been seen to do.
    pub fn known_work(&self) -> u128 {
        self.total_work().unwrap_or(self.timeline.most_work().into())
    }

    /// Such as `17`, or `over 1,000` while the end is unknown.
    pub fn total_in_words(&self) -> String {
        let work = roughly(self.known_work());
        if self.total_work().is_some() { work } else { format!("over {work}") }
    }

    /// Spends one batch on the seek under way.
    pub fn continue_seek(&mut self) -> Outcome {
        self.timeline.work(self.batch)
    }

    fn is_looking_for_end(&self) -> bool {
        self.last_step().is_none() && self.batches_ahead < MOST_BATCHES_AHEAD
    }

    /// Whether [`Self::survey`] has anything left to do.
    pub fn is_surveying(&self) -> bool {
        !self.map.is_complete() || self.is_looking_for_end()
    }

    /// Fills in a little more of the map, and looks a little further for the end.
    pub fn survey(&mut self) {
        if let Some(subsets) = self.timeline.state().subsets() {
            self.map.judge_more(subsets, self.batch as usize);
        }
        if self.is_looking_for_end() {
            self.batches_ahead += 1;
            self.timeline.run_ahead(self.batch);
        }
    }
}

/// Groundwork that nobody will look at would take the cores from the next search, and from drawing.
impl Drop for Lane {
    fn drop(&mut self) {
        self.stop.set();
    }
}
