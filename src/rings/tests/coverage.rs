//! Lists the variants of the claims, queries and responses, so that tests must meet them all.

use crate::rings::bound::BoundReason;
use crate::rings::claim::{
    BranchClaim, CheckClaim, GreedyClaim, RingClaim, RingQuery, RingResponse,
};
use crate::rings::judgement::Grounds;
use crate::search::coverage::{Coverage, Covered, note_variant};

impl Covered for RingClaim {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, RingClaim: [
            Judged, NewBest, NoBetter, SearchOver, Branch, Greedy, Check,
        ]);
        match self {
            Self::Judged(judgement) | Self::NewBest(judgement) => coverage.note(&judgement.grounds),
            Self::NoBetter { .. } => {}
            Self::SearchOver { last, .. } => coverage.note(last.as_ref()),
            Self::Branch(claim) => coverage.note(claim),
            Self::Greedy(claim) => coverage.note(claim),
            Self::Check(claim) => coverage.note(claim),
        }
    }
}

impl Covered for GreedyClaim {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, GreedyClaim: [
            OpenMostLinked, Comparing, Optimal, Unproved, Beaten,
        ]);
    }
}

impl Covered for Grounds {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, Grounds: [
            Fork, Cycle, TooFewJoints, EnoughJoints, AlreadyFinished, AllOpen,
        ]);
    }
}

impl Covered for CheckClaim {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, CheckClaim: [
            FewLinks, ForkFound, StartsPiece, JoinsPiece, CycleFound, OnlyPaths,
        ]);
        if let Self::OnlyPaths(judgement) = self {
            coverage.note(&judgement.grounds);
        }
    }
}

impl Covered for BranchClaim {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, BranchClaim: [
            Start, StartWithBound, OpenToBreak, OpenEnd, Prune, Unbreakable, Exhausted,
        ]);
        if let Self::StartWithBound(bound) | Self::Prune { bound, .. } = self {
            coverage.note(&bound.reason);
        }
    }
}

impl Covered for BoundReason {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, BoundReason: [Obstacles, Joints]);
    }
}

impl Covered for RingQuery {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, RingQuery: [
            FirstFailure, SubsetOfStep, CanPrune, RingToBranchOn, MostLinked, CanUseFewer,
            ForkRing, JointsNeeded,
        ]);
    }
}

impl Covered for RingResponse {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, RingResponse: [
            Verdict, Set, Ring, JointCount, Prune, GoOn, Yes, No,
        ]);
    }
}
