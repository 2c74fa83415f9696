//! Lists the variants of the claims, queries and responses, so that tests must meet them all.

use crate::dominoes::claim::{DominoClaim, DominoQuery, DominoResponse};
use crate::search::coverage::{Coverage, Covered, note_variant};

impl Covered for DominoClaim {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, DominoClaim: [
            AllBalanced, OnlyEndsUnbalanced, DegreeRule, BalancedFace, UnbalancedFace, TooUnbalanced,
            Connected, Disconnected, SingleTile, NoIsolatedTile, IsolatedTile, MissedDouble,
            StartAnywhere, StartAtEnd,
            LayFirstFit, SolvedByLuck, StrandedFromTheStart, StrandedByBridge,
            LayFirstUntried, DeadEnd, TakeBack, SolvedByTrying, Exhausted,
            Consider, SkipBridge, LayNonBridge, LayForced, SolvedBySkipping,
            Follow, Splice, StuckAtEnd, StuckAfterLoop, MoveToChain, SolvedBySplicing, NeverReached,
        ]);
    }
}

impl Covered for DominoQuery {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, DominoQuery: [
            ChainExists, StartFace, DegreeOf, FewestToAdd, CanFinish, FittingTile, SafeTile,
            WalkEnd, FatalTile, FewestToTakeBack, IsBridge, NextToChain, NextLoop,
        ]);
    }
}

impl Covered for DominoResponse {
    fn note_in(&self, coverage: &mut Coverage) {
        note_variant!(coverage, self, DominoResponse: [
            Yes, No, TooUnbalanced, SeparateGroups, Face, Degree, TileCount, Tile, NoTile,
        ]);
    }
}
