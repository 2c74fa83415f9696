//! The usual ring program, which tries every subset, with a test changed or left out.

use petgraph::unionfind::UnionFind;

use self::RingSwitch::*;
use super::solver::{Habits, Misworded, Slip};
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::judge::diagnosis::answer::StatedAnswer;
use crate::judge::diagnosis::cause::Cause;
use crate::puzzle::{Listing, Pair, ordered};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RingSwitch {
    RepeatsInDegrees,
    RepeatsAsCycles,
    /// A pair that is repeated in the same order is dropped, so only a reversed one does harm.
    DropsExactRepeats,
    NoForkTest,
    NoCycleTest,
    /// Pieces are counted as rings less links, which is wrong on a cycle.
    RingsLessLinks,
    NoPieceTest,
    JointTooMany,
    JointTooFew,
    /// A single piece is accepted before any joints are counted.
    OnePieceWillDo,
    StopsAfterFirstCase,
}

const SLIPS: &[Slip<RingSwitch>] = &[
    Slip::new(Cause::Repeats, &[RepeatsInDegrees, RepeatsAsCycles]),
    Slip::new(Cause::Repeats, &[RepeatsInDegrees]),
    Slip::new(Cause::Repeats, &[RepeatsAsCycles]),
    Slip::new(Cause::Repeats, &[RepeatsInDegrees, RepeatsAsCycles, DropsExactRepeats]),
    Slip::new(Cause::Forks, &[NoForkTest]),
    Slip::new(Cause::Cycles, &[NoCycleTest]),
    Slip::new(Cause::Cycles, &[NoCycleTest, RingsLessLinks]),
    Slip::new(Cause::Pieces, &[NoPieceTest]),
    Slip::new(Cause::Joints, &[JointTooMany]),
    Slip::new(Cause::Joints, &[JointTooMany, OnePieceWillDo]),
    Slip::new(Cause::Joints, &[JointTooFew]),
    Slip::new(Cause::Eof, &[StopsAfterFirstCase]),
    Slip::in_wording(Misworded::All),
    Slip::in_wording(Misworded::LaterCases),
];

/// What a program does about the largest subsets. A right one never needs to open every ring.
#[derive(Clone, Copy)]
pub enum RingHabits {
    MayOpenAll,
    /// Its best answer starts at one less than the count of rings.
    AssumesAllButOne,
    /// Its loop ends before the last subset, and its best answer starts at nonsense.
    NeverOpensAll,
}

impl Habits for RingHabits {
    type Switch = RingSwitch;

    fn slips(_: TileKind) -> &'static [Slip<RingSwitch>] {
        SLIPS
    }

    fn all() -> Vec<Self> {
        vec![Self::MayOpenAll, Self::AssumesAllButOne, Self::NeverOpensAll]
    }

    fn answer(
        self,
        switches: &[RingSwitch],
        cases: &[Listing],
        goal: Goal,
    ) -> Option<StatedAnswer> {
        let answered = if switches.contains(&StopsAfterFirstCase) { &cases[..1] } else { cases };
        let mut counts = Vec::new();
        for case in answered {
            let fewest = SubsetTest::new(case, switches, goal).fewest_short_of_all();
            let count = match self {
                Self::MayOpenAll => fewest.unwrap_or(case.size()),
                Self::AssumesAllButOne => fewest.unwrap_or(case.size() - 1),
                Self::NeverOpensAll => fewest?,
            };
            counts.push(count);
        }
        Some(StatedAnswer::Counts(counts))
    }
}

/// Judges the subsets of one case. A subset has a bit for each opened ring.
struct SubsetTest<'a> {
    rings: usize,
    /// Rings count from 0 here, and a repeated link is next to its twin.
    links: Vec<Pair>,
    switches: &'a [RingSwitch],
    goal: Goal,
}

/// What a program counts among the rings that stay closed.
struct ClosedCounts {
    degrees: Vec<u32>,
    cycles: u32,
    pieces: i32,
}

impl<'a> SubsetTest<'a> {
    fn new(case: &Listing, switches: &'a [RingSwitch], goal: Goal) -> Self {
        let mut pairs = case.pairs.clone();
        if switches.contains(&DropsExactRepeats) {
            pairs.sort_unstable();
            pairs.dedup();
        }
        let mut links: Vec<Pair> = pairs.iter().map(|&[a, b]| ordered([a - 1, b - 1])).collect();
        links.sort_unstable();
        Self { rings: case.size(), links, switches, goal }
    }

    fn has(&self, switch: RingSwitch) -> bool {
        self.switches.contains(&switch)
    }

    /// The size of the smallest accepted subset that leaves a ring closed.
    fn fewest_short_of_all(&self) -> Option<usize> {
        (0..self.rings).find(|&size| {
            let subsets = 0..1u32 << self.rings;
            let mut of_size = subsets.filter(|opened| opened.count_ones() as usize == size);
            of_size.any(|opened| self.accepts(opened))
        })
    }

    fn accepts(&self, opened: u32) -> bool {
        let ClosedCounts { degrees, cycles, pieces } = self.count_closed(opened);
        let is_one_cycle = pieces <= 1 && cycles == 1 && degrees.iter().all(|&degree| degree == 2);
        if self.goal == Goal::Closed && opened == 0 && is_one_cycle {
            return true;
        }
        let passes_forks = self.has(NoForkTest) || degrees.iter().all(|&degree| degree <= 2);
        let passes_cycles = self.has(NoCycleTest) || cycles == 0;
        passes_forks && passes_cycles && self.has_joints_for(pieces, opened.count_ones() as i32)
    }

    fn has_joints_for(&self, pieces: i32, joints: i32) -> bool {
        let is_excused = pieces == 1 && self.has(OnePieceWillDo);
        if is_excused || self.has(NoPieceTest) {
            return true;
        }
        let mut needed = pieces - self.goal.joints_saved() as i32;
        if self.has(JointTooMany) {
            needed += 1;
        }
        if self.has(JointTooFew) {
            needed -= 1;
        }
        joints >= needed
    }

    fn count_closed(&self, opened: u32) -> ClosedCounts {
        let pieces = self.rings as i32 - opened.count_ones() as i32;
        let mut counts = ClosedCounts { degrees: vec![0; self.rings], cycles: 0, pieces };
        let mut groups = UnionFind::<u32>::new(self.rings);
        for (index, &[a, b]) in self.links.iter().enumerate() {
            let has_open_end = opened & (1 << a | 1 << b) != 0;
            if has_open_end {
                continue;
            }
            let is_repeat = index > 0 && self.links[index - 1] == [a, b];
            if !is_repeat || self.has(RepeatsInDegrees) {
                counts.degrees[a as usize] += 1;
                counts.degrees[b as usize] += 1;
            }
            let joins_two_pieces = groups.union(a, b);
            if joins_two_pieces {
                counts.pieces -= 1;
            } else if !is_repeat || self.has(RepeatsAsCycles) {
                counts.cycles += 1;
                if self.has(RingsLessLinks) {
                    counts.pieces -= 1;
                }
            }
        }
        counts
    }
}
