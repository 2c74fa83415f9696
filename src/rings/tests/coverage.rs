//! Which variants of the claims, queries and responses a test has met.

use std::collections::BTreeSet;

use crate::rings::bound::BoundReason;
use crate::rings::claim::{
    BranchClaim, CheckClaim, GreedyClaim, RingClaim, RingQuery, RingResponse,
};
use crate::rings::judgement::Grounds;

/// Each variant is held by its name, such as `RingClaim::Judged`.
#[derive(Default)]
pub struct Coverage {
    /// Every variant of each enum that has been met.
    expected: BTreeSet<&'static str>,
    met: BTreeSet<&'static str>,
}

/// Notes which variant a value is. The one list makes both a `match` and the expected names, so a
/// new variant does not compile until it is listed, and then it must be met.
macro_rules! note {
    ($coverage:expr, $value:expr, $enum:ident: [$($variant:ident),+ $(,)?]) => {{
        let name = match $value {
            $($enum::$variant { .. } => stringify!($enum::$variant),)+
        };
        $coverage.note(name, &[$(stringify!($enum::$variant)),+]);
    }};
}

impl Coverage {
    pub fn note_claim(&mut self, claim: &RingClaim) {
        note!(self, claim, RingClaim: [
            Judged, NewBest, NoBetter, SearchOver, Branch, Greedy, Check,
        ]);
        match claim {
            RingClaim::Judged(judgement) | RingClaim::NewBest(judgement) => {
                self.note_grounds(judgement.grounds)
            }
            RingClaim::NoBetter { .. } => {}
            RingClaim::SearchOver { last, .. } => self.note_claim(last),
            RingClaim::Branch(claim) => self.note_branch_claim(claim),
            RingClaim::Greedy(claim) => {
                note!(self, claim, GreedyClaim: [OpenMostLinked, Optimal, Unproved, Beaten]);
            }
            RingClaim::Check(claim) => self.note_check_claim(claim),
        }
    }

    fn note_grounds(&mut self, grounds: Grounds) {
        note!(self, grounds, Grounds: [
            Fork, Cycle, TooFewJoints, EnoughJoints, AlreadyFinished, AllOpen,
        ]);
    }

    fn note_check_claim(&mut self, claim: &CheckClaim) {
        note!(self, claim, CheckClaim: [
            FewLinks, ForkFound, StartsPiece, JoinsPiece, CycleFound, OnlyPaths,
        ]);
        if let CheckClaim::OnlyPaths(judgement) = claim {
            self.note_grounds(judgement.grounds);
        }
    }

    fn note_branch_claim(&mut self, claim: &BranchClaim) {
        note!(self, claim, BranchClaim: [
            Start, StartWithBound, OpenToBreak, OpenEnd, Prune, Unbreakable, Exhausted,
        ]);
        if let BranchClaim::StartWithBound(bound) | BranchClaim::Prune { bound, .. } = claim {
            note!(self, bound.reason, BoundReason: [Obstacles, Joints]);
        }
    }

    pub fn note_query(&mut self, query: &RingQuery) {
        note!(self, query, RingQuery: [
            FirstFailure, SubsetOfStep, CanPrune, RingToBranchOn, MostLinked, CanUseFewer,
        ]);
    }

    pub fn note_response(&mut self, response: RingResponse) {
        note!(self, response, RingResponse: [Verdict, Set, Ring, Prune, GoOn, Yes, No]);
    }

    fn note(&mut self, name: &'static str, all_names: &[&'static str]) {
        let is_new = self.met.insert(name);
        if is_new {
            self.expected.extend(all_names);
        }
    }

    pub fn assert_complete(&self) {
        assert!(!self.met.is_empty(), "nothing was met");
        let missed: Vec<_> = self.expected.difference(&self.met).collect();
        assert!(missed.is_empty(), "never met: {missed:?}");
    }
}
