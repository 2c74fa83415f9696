//! The map of a learner's program: which subsets it tried and misjudged, in the order of their masks.

use std::cmp::Reverse;
use std::ops::Range;

use super::{BEST_MARK, MapCell, MapContent, MapMark, UNJUDGED_MARK};
use crate::figure::Role;
use crate::puzzle::replay::{Blame, Recording, SetBlame, SetMark, TriedSets};
use crate::tui::paint::{Line, legend_key};
use crate::words::grouped;

pub struct TryMap<'a> {
    recording: &'a Recording,
    tried: &'a TriedSets,
    step: usize,
    /// The mask of a best set, if the program's answer is wrong for want of trying one.
    missed: Option<usize>,
}

pub fn try_mark(mark: SetMark) -> MapMark {
    match mark {
        SetMark::Rejected => ("-", Role::Text),
        SetMark::Accepted => ("✓", Role::Good),
        SetMark::Misjudged => ("✗", Role::Bad),
    }
}

impl<'a> TryMap<'a> {
    /// There is none unless the program tried sets of rings.
    pub fn new(recording: &'a Recording, step: usize) -> Option<Self> {
        let tried = recording.tried_sets()?;
        let missed = match recording.blame {
            Some(Blame::Sets(SetBlame::NeverTried(best))) => tried.mapped_mask(best),
            _ => None,
        };
        Some(Self { recording, tried, step, missed })
    }
}

impl MapContent for TryMap<'_> {
    fn size(&self) -> usize {
        self.tried.mapped()
    }

    fn last(&self) -> u128 {
        self.tried.puzzle.rings.all().0
    }

    fn current(&self) -> Option<u64> {
        let mask = self.tried.mapped_mask(self.recording.set_on_show(self.step)?)?;
        Some(mask as u64)
    }

    fn cell(&self, masks: Range<usize>) -> MapCell {
        let has_missed = self.missed.is_some_and(|missed| masks.contains(&missed));
        if has_missed {
            return MapCell { mark: BEST_MARK, step: Some(self.recording.last_step() as u64) };
        }
        let steps = masks.filter_map(|mask| self.tried.step_for_mask(mask));
        match steps.max_by_key(|&step| (self.tried.mark(step), Reverse(step))) {
            Some(step) => {
                MapCell { mark: try_mark(self.tried.mark(step)), step: Some(step as u64) }
            }
            None => MapCell { mark: UNJUDGED_MARK, step: None },
        }
    }

    fn choice(&self) -> &'static str {
        "most notable"
    }

    fn close_up(&self, first: u64, most: usize) -> Vec<MapCell> {
        let masks = (first as usize..self.size()).take(most);
        masks.map(|mask| self.cell(mask..mask + 1)).collect()
    }

    fn legend(&self) -> Vec<Line> {
        let key = |(letter, role): MapMark, meaning: &str| legend_key(letter, role, meaning);
        let misjudged = format!("wrong {}", grouped(self.recording.wrong_moves));
        let mut keys = vec![
            key(try_mark(SetMark::Misjudged), &misjudged),
            key(try_mark(SetMark::Accepted), "rightly yes"),
            key(try_mark(SetMark::Rejected), "rightly no"),
            key(UNJUDGED_MARK, "not tried"),
        ];
        if self.missed.is_some() {
            keys.insert(0, key(BEST_MARK, "best, missed"));
        }
        keys
    }
}
