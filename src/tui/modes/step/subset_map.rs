//! The verdict on every subset that a search goes through, worked out a little at a time.

use crate::rings::searches::Subsets;
use crate::rings::{Tally, VerdictKind};

#[derive(Default)]
pub struct SubsetMap {
    /// How many subsets it covers once it is complete.
    size: usize,
    /// The verdict of each step so far.
    verdicts: Vec<VerdictKind>,
    tally: Tally,
    /// The steps that find a working set smaller than any before it.
    new_bests: Vec<u64>,
    /// The size of the latest of those sets.
    best_size: Option<usize>,
}

impl SubsetMap {
    pub fn new(subsets: Subsets) -> Self {
        let size = subsets.puzzle.rings.mapped_subsets();
        Self { size, ..Self::default() }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn verdicts(&self) -> &[VerdictKind] {
        &self.verdicts
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn new_bests(&self) -> &[u64] {
        &self.new_bests
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.size
    }

    /// Judges the next subsets, but no more than `most` of them.
    pub fn judge_more(&mut self, subsets: Subsets, most: usize) {
        let judged = self.verdicts.len();
        let wanted = most.min(self.size - judged);
        for (set, verdict) in subsets.verdicts_from(judged as u64).take(wanted) {
            let is_new_best = verdict.works() && self.best_size.is_none_or(|best| set.len() < best);
            if is_new_best {
                self.new_bests.push(self.verdicts.len() as u64);
                self.best_size = Some(set.len());
            }
            self.verdicts.push(verdict.kind());
            self.tally.add(verdict.kind());
        }
    }
}
