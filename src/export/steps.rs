//! Which steps of a search an export shows.

use std::ops::RangeInclusive;

use super::progress::{ExportProgress, ExportWatcher, Unfinished};
use super::slide::Slide;
use crate::puzzle::{Algorithm, RunningSearch};
use crate::search::Event;
use crate::words::{count, grouped};

pub const MOST_FRAMES: u64 = 500;
/// A search with no more steps than this is shown whole.
const SHORT: u64 = 120;
/// Key events are looked for in this many batches of steps.
const BATCHES: u64 = 8000;
/// No more key events are taken once there are this many slides.
const MOST_KEY_SLIDES: usize = 60;

pub struct Selection {
    pub slides: Vec<Slide>,
    /// What was left out, if anything was.
    pub remark: Option<String>,
}

/// A search that counts its steps.
struct CountedSearch {
    search: RunningSearch,
    step: u64,
    batch: u64,
}

impl CountedSearch {
    fn new(search: RunningSearch) -> Self {
        Self { step: 0, batch: search.batch(), search }
    }

    /// Returns false at the last step.
    fn advance(&mut self) -> bool {
        let has_moved = self.search.step();
        if has_moved {
            self.step += 1;
        }
        has_moved
    }

    /// Tells the watcher how far the search has come, once in each batch of steps.
    fn report(&self, watcher: &mut ExportWatcher) -> Result<(), Unfinished> {
        if self.step.is_multiple_of(self.batch) {
            ExportProgress::Step(self.step).tell(watcher)?;
        }
        Ok(())
    }

    fn slide(&self) -> Slide {
        Slide::of_step(&self.search, self.step)
    }
}

impl Selection {
    /// These steps, as far as the search has them. If it ends before them, its last step.
    pub fn range(
        search: RunningSearch,
        steps: RangeInclusive<u64>,
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        let mut counted = CountedSearch::new(search);
        while counted.step < *steps.start() {
            let has_moved = counted.advance();
            if !has_moved {
                break;
            }
            counted.report(watcher)?;
        }

        let mut slides = vec![counted.slide()];
        while counted.step < *steps.end() {
            let has_moved = counted.advance();
            if !has_moved {
                let remark = format!("The search ends at step {}.", grouped(counted.step));
                return Ok(Self { slides, remark: Some(remark) });
            }
            if slides.len() as u64 == MOST_FRAMES {
                return Err(format!("too many steps: the limit is {MOST_FRAMES} frames").into());
            }
            slides.push(counted.slide());
        }
        Ok(Self { slides, remark: None })
    }

    /// The whole search if it is short, and otherwise its first step, key events and last step.
    pub fn whole(
        search: RunningSearch,
        algorithm: &Algorithm,
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        if is_short(search.clone()) {
            let Self { slides, .. } = Self::range(search, 0..=SHORT, watcher)?;
            return Ok(Self { slides, remark: None });
        }
        Self::shortened(search, algorithm.default_event(), watcher)
    }

    fn shortened(
        search: RunningSearch,
        key_event: Option<Event>,
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        let mut counted = CountedSearch::new(search);
        let mut slides = vec![counted.slide()];
        let mut has_ended = false;
        while !has_ended && counted.step < BATCHES * counted.batch {
            has_ended = !counted.advance();
            let is_key = key_event.is_some() && counted.search.event() == key_event;
            let is_wanted = has_ended || is_key && slides.len() < MOST_KEY_SLIDES;
            let is_shown = slides.last().is_some_and(|last| last.step == Some(counted.step));
            if is_wanted && !is_shown {
                slides.push(counted.slide());
            }
            counted.report(watcher)?;
        }

        let mut length = count(counted.step + 1, "step");
        let mut shown = format!("{}: its start", count(slides.len(), "frame"));
        if let Some(event) = key_event {
            let name = event.name(counted.search.vocabulary());
            shown += &format!(", its first key events ({name})");
        }
        if has_ended {
            shown += " and its end";
        } else {
            length = format!("over {length}");
        }
        let remark =
            format!("The search has {length}, so this shows {shown}. --steps A..B chooses others.");
        Ok(Self { slides, remark: Some(remark) })
    }
}

fn is_short(mut search: RunningSearch) -> bool {
    for _ in 0..SHORT {
        let has_moved = search.step();
        if !has_moved {
            return true;
        }
    }
    false
}
