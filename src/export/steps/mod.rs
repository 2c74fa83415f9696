//! Which steps of a search an export shows.

mod counted;
mod gap;
mod story;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use self::counted::CountedSearch;
pub use self::gap::Gap;
use self::story::Story;
use super::progress::{ExportWatcher, Unfinished};
use super::slide::Slide;
use crate::puzzle::{Algorithm, RunningSearch};
use crate::words::{count, grouped};

pub const MOST_FRAMES: u64 = 500;
/// A search with no more steps than this is shown whole.
const SHORT: u64 = 120;
/// The end of a search is looked for in this many batches after a range of its steps.
const BATCHES_AFTER_RANGE: u64 = 100;

#[derive(Default)]
pub struct Selection {
    pub slides: Vec<Slide>,
    /// What was left out, if anything was.
    pub remark: Option<String>,
    /// The search that the slides are steps of, if they are.
    pub algorithm: Option<Algorithm>,
    /// The search's own last step, if that is known.
    pub last_step: Option<u128>,
    /// Where a shortened search leaves steps out.
    pub gaps: Vec<Gap>,
}

impl Selection {
    pub fn still(slide: Slide) -> Self {
        Self { slides: vec![slide], ..Self::default() }
    }

    /// These steps, as far as the search has them. If it ends before them, its last step.
    pub fn range(
        search: RunningSearch,
        algorithm: &Algorithm,
        steps: RangeInclusive<u64>,
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        let mut counted = CountedSearch::new(search);
        counted.seek(*steps.start(), watcher)?;

        let mut slides = vec![counted.slide()];
        let mut remark = None;
        while counted.step < *steps.end() {
            let has_moved = counted.advance();
            if !has_moved {
                remark = Some(format!("The search ends at step {}.", grouped(counted.step)));
                break;
            }
            if slides.len() as u64 == MOST_FRAMES {
                return Err(format!("too many steps: the limit is {MOST_FRAMES} frames").into());
            }
            slides.push(counted.slide());
        }

        let last_step = counted.last_step_within(BATCHES_AFTER_RANGE * counted.batch);
        Ok(Self { slides, remark, algorithm: Some(algorithm.clone()), last_step, gaps: Vec::new() })
    }

    /// The whole search if it is short, and otherwise the steps that tell its story.
    pub fn whole(
        search: RunningSearch,
        algorithm: &Algorithm,
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        let counted = CountedSearch::new(search);
        match counted.last_step_within(SHORT) {
            Some(last_step) if last_step < SHORT.into() => {
                Self::range(counted.search, algorithm, 0..=last_step as u64, watcher)
            }
            _ => Self::shortened(counted, algorithm, watcher),
        }
    }

    fn shortened(
        mut counted: CountedSearch,
        algorithm: &Algorithm,
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        let story = Story::of(counted.clone(), algorithm, watcher)?;
        let mut slides = Vec::new();
        let mut gaps = Vec::new();
        for step in story.steps() {
            if step > counted.step + 1 {
                let shown = counted.clone();
                story.seek(&mut counted, step - 1, watcher)?;
                gaps.push(Gap::between(&shown, &counted, algorithm));
            }
            counted.seek(step, watcher)?;
            let mut slide = counted.slide();
            if counted.search.fatal_step() == Some(step) {
                slide.moment.text += " This is a bad choice: all that follows is a dead end.";
            }
            slides.push(slide);
        }

        let shown = count(slides.len(), "frame");
        let steps = count(counted.step + 1, "step");
        let mut last_step = counted.search.last_step();
        let mut remark;
        if story.has_ended {
            last_step = Some(counted.step.into());
            remark = format!(
                "The search has {steps}, so this shows {shown}: its start, key events and end."
            );
        } else {
            gaps.push(Gap::out_of_reach(&counted));
            remark = format!(
                "The search has over {steps}, so this shows {shown}: its start and key events. \
                 Its end is out of reach."
            );
        }
        remark += " --steps A..B chooses others.";
        let algorithm = Some(algorithm.clone());
        Ok(Self { slides, remark: Some(remark), algorithm, last_step, gaps })
    }

    pub fn gap_after(&self, slide: &Slide) -> Option<&Gap> {
        self.gaps.iter().find(|gap| Some(gap.after) == slide.step)
    }
}
