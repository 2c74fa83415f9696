//! The steps that tell the story of a search that is too long to show whole.
//!
//! **Idea.** Run the search once, and note its opening, the first events of each kind, the choice
//! that led to a dead end, the furthest that it backs up, its last key event and its end.
//!
//! **Contract.** The steps rise, from step 0 to the last one that was reached.
//!
//! **Cost.** One run of a fixed number of batches at most. It leaves checkpoints, so that coming
//! back to a step replays only a small part of that.

use std::collections::BTreeSet;

use super::counted::CountedSearch;
use crate::export::progress::{ExportWatcher, Unfinished};
use crate::puzzle::Algorithm;
use crate::search::Event;

/// The search is followed for this many batches of steps.
const BATCHES: u64 = 8000;
const BATCHES_BETWEEN_CHECKPOINTS: u64 = 50;

/// The opening runs to this step at least.
const SHORT_OPENING: u64 = 5;
/// It runs on to the first key event, if that comes by this step.
const LONG_OPENING: u64 = 16;
/// So many steps show what the search does about its first key event.
const AFTERMATH: u64 = 3;
/// So many steps lead up to the last.
const CLOSING: u64 = 2;
/// It is quicker to show this many steps than to say that they were skipped.
const LONGEST_FILLED_GAP: u64 = 2;

/// How many events of a kind are shown, before the rest are only counted.
fn quota(event: Event) -> u64 {
    match event {
        Event::NewBest | Event::Wrong | Event::Stuck | Event::Splice | Event::Bridge => 8,
        Event::DeadEnd | Event::Prune => 2,
        Event::Works | Event::Fork | Event::Cycle | Event::Pieces => 1,
        Event::Open | Event::TakeBack | Event::Lay => 0,
    }
}

/// A step that takes something back, and how deep the search then stands.
#[derive(Clone, Copy)]
struct Retreat {
    step: u64,
    depth: usize,
}

pub struct Story {
    steps: BTreeSet<u64>,
    /// Whether the last of the steps is the search's own last.
    pub has_ended: bool,
    checkpoints: Vec<CountedSearch>,
    key_event: Option<Event>,
    last_key_step: Option<u64>,
    furthest_retreat: Option<Retreat>,
    /// How many steps before an event are shown with it. One subset does not lead to the next.
    lead_in: u64,
}

impl Story {
    pub fn of(
        mut counted: CountedSearch,
        algorithm: &Algorithm,
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        let mut story = Self {
            steps: (0..=SHORT_OPENING).collect(),
            has_ended: false,
            checkpoints: Vec::new(),
            key_event: algorithm.default_event(),
            last_key_step: None,
            furthest_retreat: None,
            lead_in: if counted.search.subsets().is_some() { 0 } else { 1 },
        };

        for batch in 0..BATCHES {
            if batch.is_multiple_of(BATCHES_BETWEEN_CHECKPOINTS) {
                story.checkpoints.push(counted.clone());
            }
            story.follow_batch(&mut counted);
            if story.has_ended {
                break;
            }
            counted.report(watcher)?;
        }

        story.close(&counted);
        Ok(story)
    }

    fn follow_batch(&mut self, counted: &mut CountedSearch) {
        for _ in 0..counted.batch {
            if let Some(event) = counted.event {
                self.note(event, counted);
            }
            self.has_ended = !counted.advance();
            if self.has_ended {
                return;
            }
        }
    }

    fn note(&mut self, event: Event, counted: &CountedSearch) {
        let step = counted.step;
        if counted.tally.of(event) <= quota(event) {
            self.add_with_lead_in(step);
            if let Some(fatal_step) = counted.search.fatal_step() {
                self.add_with_lead_in(fatal_step);
            }
        }

        if Some(event) == self.key_event {
            if self.last_key_step.is_none() && self.lead_in > 0 {
                let first = if step <= LONG_OPENING { 0 } else { step };
                self.steps.extend(first..=step + AFTERMATH);
            }
            self.last_key_step = Some(step);
        }

        if event == Event::TakeBack
            && let Some(depth) = counted.search.depth()
            && self.furthest_retreat.is_none_or(|furthest| depth < furthest.depth)
        {
            self.furthest_retreat = Some(Retreat { step, depth });
        }
    }

    fn add_with_lead_in(&mut self, step: u64) {
        self.steps.extend(step.saturating_sub(self.lead_in)..=step);
    }

    /// Adds what is known only once the run is over.
    fn close(&mut self, end: &CountedSearch) {
        if let Some(step) = self.last_key_step {
            self.add_with_lead_in(step);
        }
        if let Some(Retreat { step, .. }) = self.furthest_retreat {
            // The next step is what the search tries instead.
            self.steps.extend([step, step + 1]);
        }
        if let Some(fatal_step) = end.search.fatal_step() {
            self.add_with_lead_in(fatal_step);
        }
        let blame = end.search.recording().and_then(|recording| recording.blame.as_ref());
        if let Some(blamed_step) = blame.and_then(|blame| blame.step()) {
            self.add_with_lead_in(blamed_step as u64);
        }

        let closing = if self.has_ended { CLOSING } else { 0 };
        self.steps.extend(end.step.saturating_sub(closing)..=end.step);
        self.steps.retain(|&step| step <= end.step);
    }

    pub fn steps(&self) -> Vec<u64> {
        let mut steps: Vec<u64> = Vec::new();
        for &step in &self.steps {
            if let Some(&previous) = steps.last()
                && step - previous - 1 <= LONGEST_FILLED_GAP
            {
                steps.extend(previous + 1..step);
            }
            steps.push(step);
        }
        steps
    }

    /// Moves a search forwards to one of the steps, by way of a checkpoint if that is quicker.
    pub fn seek(
        &self,
        counted: &mut CountedSearch,
        step: u64,
        watcher: &mut ExportWatcher,
    ) -> Result<(), Unfinished> {
        let nearest = self.checkpoints.iter().rfind(|checkpoint| checkpoint.step <= step);
        if let Some(checkpoint) = nearest
            && checkpoint.step > counted.step
        {
            *counted = checkpoint.clone();
        }
        counted.seek(step, watcher)
    }
}
