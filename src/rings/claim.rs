//! What ring searches claim and ask, before it is put into words.
//!
//! Each value holds the rings and numbers that its sentence states, so a test can judge it without
//! reading English. The sentences are made in `wording.rs`.

use super::bound::LowerBound;
use super::judgement::Judgement;
use super::obstacles::Obstacle;
use super::set::{Ring, RingSet};
use super::verdict::VerdictKind;
use crate::search::{Idea, TestsIdea};

/// What one step of a search says is so.
#[derive(Clone, Debug, PartialEq)]
pub enum RingClaim {
    /// A set works or fails.
    Judged(Judgement),
    /// A set works, and is smaller than any that worked before.
    NewBest(Judgement),
    /// A set works, but one of `best` rings, which is no larger, worked before.
    NoBetter { opened: RingSet, best: usize },
    /// The `last` claim holds, and it ends the search.
    SearchOver { last: Box<RingClaim>, fewest: usize },
    /// A step of branch and bound.
    Branch(BranchClaim),
    /// A step of opening rings greedily.
    Greedy(GreedyClaim),
    /// A step inside the check of one set.
    Check(CheckClaim),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BranchClaim {
    /// No ring is open, and nothing shows that one must be.
    Start,
    /// No ring is open, and no working set is smaller than this bound.
    StartWithBound(LowerBound),
    /// Opening `ring` breaks the `obstacle`. Earlier branches opened its rings that are `tried`.
    OpenToBreak { ring: Ring, obstacle: Obstacle, tried: RingSet },
    /// The set `before` lacked only joints, and `ring` is an end of its shortest path.
    OpenEnd { ring: Ring, before: Judgement },
    /// The `bound` is no better than the `best`. If some branches of this set have been tried,
    /// `branches_left` counts the rest, and otherwise it is 0.
    Prune { bound: LowerBound, best: usize, branches_left: usize },
    /// Every ring of the `obstacle` is kept closed, so no branch below `opened` can break it.
    Unbreakable { obstacle: Obstacle, opened: RingSet },
    /// Every branch has been tried or pruned.
    Exhausted { judged: u64, pruned: u64, fewest: usize },
}

/// In each of these, `size` is how many rings were opened in all.
#[derive(Clone, Debug, PartialEq)]
pub enum GreedyClaim {
    /// The `ring` just opened had this many `links` to closed rings, and none had more.
    OpenMostLinked { ring: Ring, links: usize, after: Judgement },
    /// The set works, and the solver is still looking for a smaller one.
    Comparing { size: usize },
    /// No smaller set works.
    Optimal { size: usize },
    /// No smaller set was found, but only those below `at_least` rings are ruled out.
    Unproved { size: usize, at_least: usize },
    /// The set `better` works with `extra` fewer rings. If it `is_proved`, it is a smallest one.
    Beaten { size: usize, extra: usize, better: RingSet, is_proved: bool },
}

/// Pieces are numbered from 1, in the order in which they are found.
#[derive(Clone, Debug, PartialEq)]
pub enum CheckClaim {
    /// The `ring` has this many `links` to closed rings, which a chain allows.
    FewLinks { ring: Ring, links: usize },
    /// The ring being checked is a fork, which ends the check.
    ForkFound(Judgement),
    /// The `ring` is in none of the pieces found so far.
    StartsPiece { ring: Ring, piece: usize },
    /// A link leads `from` a ring of the `piece` `to` one that has not been seen.
    JoinsPiece { from: Ring, to: Ring, piece: usize },
    /// A link leads back `to` a ring that has been seen, which ends the check.
    CycleFound { from: Ring, to: Ring, judgement: Judgement },
    /// There is no fork and no cycle, so the joints decide.
    OnlyPaths(Judgement),
}

/// What a question asks.
#[derive(Clone, Debug, PartialEq)]
pub enum RingQuery {
    /// Which test is the first to fail for this set?
    FirstFailure { opened: RingSet },
    /// Which closed ring has more than two closed neighbours?
    ForkRing { opened: RingSet },
    /// Only paths are left. How many joints do they need?
    JointsNeeded { opened: RingSet },
    /// Which set is tested at this step, when they are taken in binary order?
    SubsetOfStep { step: u128 },
    /// Does counting the `obstacles`, or the joints if there are none, show that no set which
    /// includes `opened` can beat the `best`?
    CanPrune { opened: RingSet, best: usize, obstacles: Vec<Obstacle> },
    /// Which ring is part of a fork or a cycle, and is not `kept` closed?
    RingToBranchOn { opened: RingSet, kept: RingSet },
    /// Which closed ring has the most links to closed rings?
    MostLinked { opened: RingSet },
    /// This set works. Does a smaller one?
    CanUseFewer { opened: RingSet },
}

impl TestsIdea for RingQuery {
    fn idea(&self) -> Idea {
        match self {
            Self::FirstFailure { .. } => Idea::ThreeTests,
            Self::ForkRing { .. } => Idea::Fork,
            Self::JointsNeeded { .. } => Idea::Joints,
            Self::SubsetOfStep { .. } => Idea::Bits,
            Self::CanPrune { .. } => Idea::Pruning,
            Self::RingToBranchOn { .. } => Idea::Branching,
            Self::MostLinked { .. } => Idea::MostLinked,
            Self::CanUseFewer { .. } => Idea::Fewest,
        }
    }
}

/// What one choice of a question answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RingResponse {
    Verdict(VerdictKind),
    Set(RingSet),
    Ring(Ring),
    JointCount(usize),
    Prune,
    GoOn,
    Yes,
    No,
}
