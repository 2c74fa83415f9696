//! The map of a built-in search: each subset's verdict, in the order that they are tested.

use std::ops::Range;

use super::{BEST_MARK, MapCell, MapContent, MapMark, UNJUDGED_MARK};
use crate::figure::Role;
use crate::rings::searches::Subsets;
use crate::rings::{Tally, VerdictKind};
use crate::tui::modes::step::lane::Lane;
use crate::tui::paint::{Line, legend_key};
use crate::words::grouped;

/// A cell can stand for thousands of subsets, and about this many of them say as much.
const SAMPLES_A_CELL: usize = 16;

pub struct VerdictMap<'a> {
    pub lane: &'a Lane,
    pub subsets: Subsets<'a>,
}

pub fn verdict_mark(kind: VerdictKind) -> MapMark {
    match kind {
        VerdictKind::Fork => ("f", Role::Muted),
        VerdictKind::Cycle => ("c", Role::Group(1)),
        VerdictKind::Pieces => ("p", Role::Group(2)),
        VerdictKind::Ok => ("✓", Role::Good),
    }
}

impl VerdictMap<'_> {
    /// One cell for the `verdicts` from step `first` on: a new best if it has one, else the
    /// commonest. A cell that is not yet judged has no verdicts.
    fn cell_of(&self, first: u64, verdicts: &[VerdictKind]) -> MapCell {
        let steps = first..first + verdicts.len().max(1) as u64;
        let new_best = self.lane.map.new_bests().iter().copied().rfind(|step| steps.contains(step));
        if new_best.is_some() {
            return MapCell { mark: BEST_MARK, step: new_best };
        }
        MapCell { mark: commonest(verdicts).map_or(UNJUDGED_MARK, verdict_mark), step: Some(first) }
    }
}

impl MapContent for VerdictMap<'_> {
    fn size(&self) -> usize {
        self.lane.map.size()
    }

    fn last(&self) -> u128 {
        self.subsets.last()
    }

    fn current(&self) -> Option<u64> {
        Some(self.lane.timeline.step())
    }

    fn cell(&self, subsets: Range<usize>) -> MapCell {
        let first = subsets.start as u64;
        self.cell_of(first, self.lane.map.verdicts().get(subsets).unwrap_or_default())
    }

    fn choice(&self) -> &'static str {
        "typical"
    }

    fn close_up(&self, first: u64, most: usize) -> Vec<MapCell> {
        let judged = (first..).zip(self.subsets.verdicts_from(first).take(most));
        judged.map(|(step, (_, verdict))| self.cell_of(step, &[verdict.kind()])).collect()
    }

    fn legend(&self) -> Vec<Line> {
        let tally = self.lane.map.tally();
        let mut keys = Vec::new();
        for kind in VerdictKind::ALL {
            let (letter, role) = verdict_mark(kind);
            let meaning = format!("{} {}", kind.name(), grouped(tally.of(kind)));
            keys.push(legend_key(letter, role, meaning));
        }
        let (star, role) = BEST_MARK;
        keys.push(legend_key(star, role, "new best"));
        keys
    }
}

/// The commonest in a sample of the verdicts.
fn commonest(verdicts: &[VerdictKind]) -> Option<VerdictKind> {
    if verdicts.is_empty() {
        return None;
    }
    // An even stride would see the first ring always open or always closed, so it is made odd.
    let stride = (verdicts.len() / SAMPLES_A_CELL) | 1;
    let mut tally = Tally::default();
    for &kind in verdicts.iter().step_by(stride) {
        tally.add(kind);
    }
    VerdictKind::ALL.into_iter().max_by_key(|&kind| tally.of(kind))
}
