//! Which steps of a search an export shows.

use super::{Progress, Slide, Unfinished, Watcher};
use crate::puzzle::{Algorithm, RunningSearch};
use crate::words::{count, grouped};

pub const MOST_FRAMES: u64 = 500;
/// A search with no more steps than this is shown whole.
const SHORT: u64 = 120;
/// Key events are looked for in this many batches of steps, and this many are shown.
const BATCHES: u64 = 8000;
const KEY_EVENTS: usize = 60;

pub struct Selection {
    pub slides: Vec<Slide>,
    /// What was left out, if anything was.
    pub remark: Option<String>,
}

impl Selection {
    /// The steps from `first` to `last`, or to the end if that comes sooner.
    pub fn range(
        mut walk: RunningSearch,
        [first, last]: [u64; 2],
        watcher: &mut Watcher,
    ) -> Result<Self, Unfinished> {
        let (mut step, batch) = (0, walk.batch());
        while step < first && walk.step() {
            step += 1;
            if step % batch == 0 {
                Progress::Step(step).tell(watcher)?;
            }
        }
        let mut slides = vec![Slide::of_step(&walk, step)];
        while step < last && walk.step() {
            if slides.len() as u64 == MOST_FRAMES {
                return Err(format!("too many steps: the limit is {MOST_FRAMES} frames").into());
            }
            step += 1;
            slides.push(Slide::of_step(&walk, step));
        }
        let remark = (step < last).then(|| format!("The search ends at step {}.", grouped(step)));
        Ok(Self { slides, remark })
    }

    /// The whole search if it is short, and otherwise its first step, key events and last step.
    pub fn whole(
        mut walk: RunningSearch,
        algorithm: &Algorithm,
        watcher: &mut Watcher,
    ) -> Result<Self, Unfinished> {
        let mut probe = walk.clone();
        if !(0..SHORT).all(|_| probe.step()) {
            return Ok(Self { remark: None, ..Self::range(walk, [0, SHORT], watcher)? });
        }
        let (event, batch) = (algorithm.default_event(), walk.batch());
        let (mut slides, mut step, mut has_ended) = (vec![Slide::of_step(&walk, 0)], 0, false);
        while step < BATCHES * batch && !has_ended {
            has_ended = !walk.step();
            step += u64::from(!has_ended);
            let is_key = event.is_some() && walk.event() == event && slides.len() < KEY_EVENTS;
            if (is_key || has_ended) && slides.last().is_some_and(|last| last.step != Some(step)) {
                slides.push(Slide::of_step(&walk, step));
            }
            if step % batch == 0 {
                Progress::Step(step).tell(watcher)?;
            }
        }
        let key_events = match event {
            Some(event) => format!(", its first key events ({})", event.name()),
            None => String::new(),
        };
        let remark = format!(
            "The search has {}{}, so this shows {}: its start{key_events}{}. --steps A..B chooses others.",
            if has_ended { "" } else { "over " },
            count(step + 1, "step"),
            count(slides.len(), "frame"),
            if has_ended { " and its end" } else { "" },
        );
        Ok(Self { slides, remark: Some(remark) })
    }
}
