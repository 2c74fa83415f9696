//! Which variants of the claims, queries and responses a test has met.

use std::collections::BTreeSet;

use crate::dominoes::claim::{DominoClaim, DominoQuery, DominoResponse};

/// Each variant is held by its name, such as `DominoClaim::AllEven`.
#[derive(Default)]
pub struct DominoCoverage {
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

impl DominoCoverage {
    pub fn note_claim(&mut self, claim: &DominoClaim) {
        note!(self, claim, DominoClaim: [
            AllEven, TwoOdd, DegreeRule, EvenFace, OddFace, TooManyOdd,
            Connected, Disconnected, SingleTile, NoIsolatedTile, IsolatedTile, MissedDouble,
            StartAnywhere, StartAtEnd,
            LayFirstFit, SolvedByLuck, StrandedFromTheStart, StrandedByBridge,
            LayFirstUntried, DeadEnd, TakeBack, SolvedByTrying, Exhausted,
            Consider, SkipBridge, LayNonBridge, LayForced, SolvedBySkipping,
            Follow, Splice, StuckAtEnd, StuckAfterLoop, MoveToChain, SolvedBySplicing, NeverReached,
        ]);
    }

    pub fn note_query(&mut self, query: DominoQuery) {
        note!(self, query, DominoQuery: [
            ChainExists, StartFace, DegreeOf, FewestToAdd, CanFinish, FittingTile, SafeTile,
            NextToChain,
        ]);
    }

    pub fn note_response(&mut self, response: DominoResponse) {
        note!(self, response, DominoResponse: [
            Yes, No, TooManyOdd, SeparateGroups, Face, Degree, TileCount, Tile, NoTile,
        ]);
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
