//! The sets of rings that a program tried, each judged.

pub mod claim;
pub(super) mod wording;

use std::sync::Arc;

use self::claim::{SetBlame, SetClaim};
use super::StepFault;
use super::log::SetMove;
use crate::rings::{RingPuzzle, RingScene, RingSet};
use crate::search::Event;

/// This many moves may fit a wrong numbering of the bits by chance.
const FEW_MOVES: usize = 2;

/// How a program's verdict on a set stands. The later a mark is listed, the more it matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SetMark {
    Rejected,
    Accepted,
    Misjudged,
}

#[derive(Clone, Debug)]
pub struct TriedSets {
    pub puzzle: Arc<RingPuzzle>,
    moves: Vec<SetMove>,
    marks: Vec<SetMark>,
    /// The steps that accept a set smaller than any that was accepted before.
    new_bests: Vec<usize>,
    /// Whether no mask has bit 0, and every verdict would be right if bit 1 were ring 1.
    skips_bit_zero: bool,
    /// For each mapped mask, the first step that misjudged it, or else the first that tried it.
    steps_by_mask: Vec<Option<u32>>,
}

impl TriedSets {
    pub(super) fn judge(puzzle: Arc<RingPuzzle>, moves: Vec<SetMove>) -> Self {
        let marks = moves.iter().map(|&logged| mark_for(&puzzle, logged)).collect();
        let steps_by_mask = vec![None; puzzle.rings.mapped_subsets()];
        let skips_bit_zero = moves.len() > FEW_MOVES
            && moves.iter().all(|&logged| is_right_if_shifted(&puzzle, logged));
        let mut tried =
            Self { puzzle, moves, marks, skips_bit_zero, new_bests: Vec::new(), steps_by_mask };
        for step in 1..=tried.moves.len() {
            tried.note_if_best(step);
            tried.note_on_map(step);
        }
        tried
    }

    fn note_if_best(&mut self, step: usize) {
        let SetMove { opened, says_it_works } = self.logged(step);
        let is_smaller = self.best_before(step).is_none_or(|best| opened.len() < best.len());
        if says_it_works && is_smaller {
            self.new_bests.push(step);
        }
    }

    fn note_on_map(&mut self, step: usize) {
        let Some(mask) = self.mapped_mask(self.logged(step).opened) else { return };
        let earlier_mark = self.step_for_mask(mask).map(|earlier| self.mark(earlier));
        if earlier_mark < Some(self.mark(step)) {
            self.steps_by_mask[mask] = Some(step as u32);
        }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The moves are steps 1 and up.
    pub fn logged(&self, step: usize) -> SetMove {
        self.moves[step - 1]
    }

    pub fn mark(&self, step: usize) -> SetMark {
        self.marks[step - 1]
    }

    /// How many masks, from 0 up, the map covers.
    pub fn mapped(&self) -> usize {
        self.steps_by_mask.len()
    }

    pub fn mapped_mask(&self, opened: RingSet) -> Option<usize> {
        let mask = usize::try_from(opened.0).ok()?;
        if mask < self.mapped() { Some(mask) } else { None }
    }

    /// The step that the map shows for a mask, if the program tried that.
    pub fn step_for_mask(&self, mask: usize) -> Option<usize> {
        let step = (*self.steps_by_mask.get(mask)?)?;
        Some(step as usize)
    }

    /// The smallest set that the program had accepted, rightly or not.
    fn best_before(&self, step: usize) -> Option<RingSet> {
        let best_step = self.new_bests.iter().rfind(|&&earlier| earlier < step)?;
        Some(self.logged(*best_step).opened)
    }

    /// The program's own best set if that is as good as `best`, and otherwise `best`.
    pub(super) fn best_to_show(&self, best: RingSet) -> RingSet {
        let is_as_good = |own: &RingSet| {
            own.len() == best.len()
                && !has_absent_ring(&self.puzzle, *own)
                && self.puzzle.verdict(*own).works()
        };
        let own = self.best_before(self.moves.len() + 1).filter(is_as_good);
        own.unwrap_or(best)
    }

    pub fn claim(&self, step: usize) -> SetClaim {
        let opened = self.logged(step).opened;
        if has_absent_ring(&self.puzzle, opened) {
            return SetClaim::AbsentRing(opened);
        }
        let judgement = self.puzzle.judgement(opened);
        if self.mark(step) != SetMark::Misjudged {
            return SetClaim::Agrees(judgement);
        }
        let is_no_better = self.best_before(step).is_some_and(|best| best.len() <= opened.len());
        if judgement.works() && is_no_better {
            return SetClaim::RejectsAsNoBetter(judgement);
        }
        SetClaim::Disagrees(judgement)
    }

    pub(super) fn fault(&self, step: usize) -> Option<StepFault> {
        if self.mark(step) != SetMark::Misjudged {
            return None;
        }
        let is_absent = has_absent_ring(&self.puzzle, self.logged(step).opened);
        Some(if is_absent { StepFault::Absent } else { StepFault::Verdict })
    }

    pub(super) fn event(&self, step: usize) -> Option<Event> {
        match self.mark(step) {
            SetMark::Rejected => None,
            SetMark::Accepted if self.new_bests.contains(&step) => Some(Event::NewBest),
            SetMark::Accepted => Some(Event::Works),
            SetMark::Misjudged => Some(Event::Wrong),
        }
    }

    /// The set with its true verdict, less any rings that do not exist.
    pub(super) fn scene(&self, opened: RingSet) -> RingScene {
        if has_absent_ring(&self.puzzle, opened) {
            return RingScene::opening(opened & self.puzzle.rings.all());
        }
        RingScene::judged(opened, self.puzzle.verdict(opened))
    }

    /// Why the program printed a count other than the size of `best`, a smallest working set.
    pub(super) fn blame(&self, printed: usize, best: RingSet) -> Option<SetBlame> {
        if self.moves.is_empty() {
            return None;
        }
        if let Some(&step) = self.new_bests.last() {
            let opened = self.logged(step).opened;
            let is_below_best = opened.len() < best.len();
            if is_below_best && opened.len() == printed {
                return Some(SetBlame::Misjudged { opened, step });
            }
            if opened.len() <= best.len() || printed < best.len() {
                return Some(SetBlame::Miscounted { opened, step });
            }
        }

        // It accepted no set of the best size, so any that works and that it tried, it rejected.
        for step in 1..=self.moves.len() {
            let opened = self.logged(step).opened;
            if opened.len() == best.len() && self.fault(step) == Some(StepFault::Verdict) {
                return Some(SetBlame::Misjudged { opened, step });
            }
        }
        Some(SetBlame::NeverTried(best))
    }
}

fn has_absent_ring(puzzle: &RingPuzzle, opened: RingSet) -> bool {
    !(opened - puzzle.rings.all()).is_empty()
}

fn mark_for(puzzle: &RingPuzzle, SetMove { opened, says_it_works }: SetMove) -> SetMark {
    if has_absent_ring(puzzle, opened) || puzzle.verdict(opened).works() != says_it_works {
        return SetMark::Misjudged;
    }
    if says_it_works { SetMark::Accepted } else { SetMark::Rejected }
}

fn is_right_if_shifted(puzzle: &RingPuzzle, logged: SetMove) -> bool {
    let shifted = SetMove { opened: RingSet(logged.opened.0 >> 1), ..logged };
    logged.opened.0 & 1 == 0 && mark_for(puzzle, shifted) != SetMark::Misjudged
}
