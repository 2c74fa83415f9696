//! A search that counts its steps and its key events.

use crate::export::progress::{ExportProgress, ExportWatcher, Unfinished};
use crate::export::slide::Slide;
use crate::puzzle::RunningSearch;
use crate::search::Event;

#[derive(Clone)]
pub struct CountedSearch {
    pub search: RunningSearch,
    pub step: u64,
    /// The key event that this step is, if it is one.
    pub event: Option<Event>,
    pub tally: EventTally,
    pub batch: u64,
}

/// How many steps so far were of each kind.
#[derive(Clone, Copy, Default)]
pub struct EventTally([u64; Event::KINDS]);

impl EventTally {
    pub fn of(&self, event: Event) -> u64 {
        self.0[event as usize]
    }
}

impl CountedSearch {
    pub fn new(search: RunningSearch) -> Self {
        let batch = search.batch();
        let mut counted =
            Self { search, step: 0, event: None, tally: EventTally::default(), batch };
        counted.count_event();
        counted
    }

    /// Returns false at the last step.
    pub fn advance(&mut self) -> bool {
        let has_moved = self.search.step();
        if has_moved {
            self.step += 1;
            self.count_event();
        }
        has_moved
    }

    fn count_event(&mut self) {
        self.event = self.search.event();
        if let Some(event) = self.event {
            self.tally.0[event as usize] += 1;
        }
    }

    /// Goes on to this step, or to the last one if that comes first.
    pub fn seek(&mut self, step: u64, watcher: &mut ExportWatcher) -> Result<(), Unfinished> {
        while self.step < step {
            let has_moved = self.advance();
            if !has_moved {
                break;
            }
            self.report(watcher)?;
        }
        Ok(())
    }

    /// Tells the watcher how far the search has come, once in each batch of steps.
    pub fn report(&self, watcher: &mut ExportWatcher) -> Result<(), Unfinished> {
        if self.step.is_multiple_of(self.batch) {
            ExportProgress::Step(self.step).tell(watcher)?;
        }
        Ok(())
    }

    /// The number of the last step, if the search knows it or gets there within so many more steps.
    pub fn last_step_within(&self, steps: u64) -> Option<u128> {
        if let Some(last_step) = self.search.last_step() {
            return Some(last_step);
        }
        let mut search = self.search.clone();
        for step in self.step..=self.step + steps {
            let has_moved = search.step();
            if !has_moved {
                return Some(step.into());
            }
        }
        None
    }

    pub fn slide(&self) -> Slide {
        Slide::of_step(&self.search, self.step)
    }
}
