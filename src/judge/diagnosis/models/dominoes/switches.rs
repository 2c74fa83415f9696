//! The slips of domino programs, and the changes that make them up.

use self::DominoSwitch::*;
use crate::judge::diagnosis::cause::Cause;
use crate::judge::diagnosis::models::solver::{Misworded, Slip};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DominoSwitch {
    // Testing the degrees. For one-way tiles, a face is odd if its ways in and out differ.
    NoParityTest,
    RefusesOddFaces,
    /// It tests `odd > 2`, which differs from the full test only once the count is wrong.
    AllowsOneOddFace,
    DoubleAddsOne,
    ZeroIsNeverOdd,
    RefusesZero,
    /// It tests one-way tiles as if they were ordinary, by the parity of their degrees.
    TestsOnlyParity,
    /// It allows two faces whose ways in and out differ, by any amount.
    AllowsAnySurplus,
    /// It allows any number of faces whose ways in and out differ by one.
    AllowsManyEnds,

    // Choosing the start.
    IgnoresOddFaces,
    PrefersEvenFaces,
    StartsOnFirstTile,
    DefaultsToZero,
    DefaultsToOne,
    ZeroMeansNoStart,
    /// It starts one-way tiles at the face that is entered more often than it is left.
    StartsAtEnd,
    /// It starts one-way tiles at a face of odd degree, which may be the end.
    StartsAtEitherEnd,
    /// When it does not go by the degrees, it still takes a face that some tile leaves.
    NeedsWayOut,

    // Walking.
    WritesBeforeRecursing,
    NeverTurnsBack,
    /// It never turns back, but begins again from each face.
    TriesEveryFace,
    /// It never turns back, but begins again with each tile, either way round.
    TriesEveryTile,
    /// It lays the first tile, goes right until it is stuck, and then goes left.
    GrowsRightThenLeft,
    /// It lays the first tile, and then any tile that fits either end.
    GrowsAtEitherEnd,
    SkipsDoubles,
    /// A double is in its face's list twice, and each entry has its own mark.
    LaysDoublesTwice,
    /// A double adds 1 to its cell of a matrix, and laying one takes away 2.
    LaysEveryOtherDouble,
    NeverReachesZero,
    MarksOneDirection,
    NeverMarks,
    /// It walks one-way tiles in both directions.
    Turns,
    /// It may take a one-way double as turned, too.
    TurnsDoubles,

    // Checking and printing.
    NoConnectivityTest,
    /// Its test for separate groups overlooks a face that only doubles have.
    OverlooksLoneDoubles,
    /// It prints as many lines as there are tiles, from the start of a longer walk.
    PrintsStartOfWalk,
    PrintsEndOfWalk,
    /// It keeps one number for each pair of faces.
    ConfusesEqualTiles,
    SwapsSigns,
    PrintsOnlyPlus,
    PrintsBackwards,
}

pub const ORDINARY_SLIPS: &[Slip<DominoSwitch>] = &[
    Slip::new(Cause::Connectivity, &[NoConnectivityTest]),
    Slip::new(Cause::Parity, &[NoParityTest]),
    Slip::new(Cause::Loops, &[RefusesOddFaces]),
    Slip::new(Cause::Signs, &[SwapsSigns]),
    Slip::new(Cause::Start, &[IgnoresOddFaces]),
    Slip::new(Cause::Start, &[PrefersEvenFaces]),
    Slip::new(Cause::Start, &[StartsOnFirstTile]),
    Slip::new(Cause::Unused, &[DefaultsToZero]),
    Slip::new(Cause::Unused, &[DefaultsToOne]),
    Slip::new(Cause::Splice, &[WritesBeforeRecursing]),
    Slip::new(Cause::Splice, &[NeverTurnsBack]),
    Slip::new(Cause::Splice, &[TriesEveryFace]),
    Slip::new(Cause::Splice, &[TriesEveryTile]),
    Slip::new(Cause::Splice, &[GrowsRightThenLeft]),
    Slip::new(Cause::Splice, &[GrowsAtEitherEnd]),
    Slip::new(Cause::Doubles, &[DoubleAddsOne]),
    Slip::new(Cause::Doubles, &[DoubleAddsOne, AllowsOneOddFace]),
    Slip::new(Cause::Doubles, &[SkipsDoubles]),
    Slip::new(Cause::Doubles, &[LaysDoublesTwice]),
    Slip::new(Cause::Doubles, &[LaysEveryOtherDouble]),
    Slip::new(Cause::Doubles, &[OverlooksLoneDoubles]),
    Slip::new(Cause::Zero, &[RefusesZero]),
    Slip::new(Cause::Zero, &[ZeroMeansNoStart]),
    Slip::new(Cause::Zero, &[NeverReachesZero]),
    Slip::new(Cause::Zero, &[ZeroIsNeverOdd]),
    Slip::new(Cause::Zero, &[ZeroIsNeverOdd, AllowsOneOddFace]),
    Slip::new(Cause::Twice, &[ConfusesEqualTiles]),
    Slip::new(Cause::Twice, &[MarksOneDirection]),
    Slip::new(Cause::Twice, &[MarksOneDirection, LaysDoublesTwice]),
    Slip::new(Cause::Twice, &[MarksOneDirection, LaysDoublesTwice, PrintsStartOfWalk]),
    Slip::new(Cause::Twice, &[MarksOneDirection, LaysDoublesTwice, PrintsEndOfWalk]),
    Slip::new(Cause::Twice, &[NeverMarks]),
    Slip::in_wording(Misworded::All),
    Slip::in_wording(Misworded::Refusals),
    Slip::in_wording(Misworded::Chains),
];

/// A one-way tile is in only one face's list, and a line of them cannot be turned round. So the
/// slips that depend on either are not here.
pub const ONE_WAY_SLIPS: &[Slip<DominoSwitch>] = &[
    Slip::new(Cause::Connectivity, &[NoConnectivityTest]),
    Slip::new(Cause::Parity, &[NoParityTest]),
    Slip::new(Cause::Parity, &[TestsOnlyParity]),
    Slip::new(Cause::Parity, &[AllowsAnySurplus]),
    Slip::new(Cause::Parity, &[AllowsManyEnds]),
    Slip::new(Cause::Loops, &[RefusesOddFaces]),
    Slip::new(Cause::Signs, &[SwapsSigns]),
    Slip::new(Cause::Backwards, &[PrintsBackwards]),
    Slip::new(Cause::Turns, &[Turns]),
    Slip::new(Cause::Turns, &[Turns, TurnsDoubles]),
    Slip::new(Cause::Turns, &[Turns, PrintsOnlyPlus]),
    // These are a program for ordinary tiles, unchanged but perhaps for its signs.
    Slip::new(Cause::Turns, &[Turns, TestsOnlyParity, StartsAtEitherEnd]),
    Slip::new(Cause::Turns, &[Turns, TestsOnlyParity, StartsAtEitherEnd, TurnsDoubles]),
    Slip::new(Cause::Turns, &[Turns, TestsOnlyParity, StartsAtEitherEnd, PrintsOnlyPlus]),
    Slip::new(Cause::Start, &[StartsAtEnd]),
    Slip::new(Cause::Start, &[StartsAtEitherEnd]),
    Slip::new(Cause::Start, &[IgnoresOddFaces]),
    Slip::new(Cause::Start, &[IgnoresOddFaces, NeedsWayOut]),
    Slip::new(Cause::Unused, &[DefaultsToZero]),
    Slip::new(Cause::Unused, &[DefaultsToOne]),
    Slip::new(Cause::Splice, &[WritesBeforeRecursing]),
    Slip::new(Cause::Splice, &[NeverTurnsBack]),
    Slip::new(Cause::Splice, &[TriesEveryFace]),
    Slip::new(Cause::Splice, &[TriesEveryTile]),
    Slip::new(Cause::Doubles, &[DoubleAddsOne]),
    Slip::new(Cause::Doubles, &[SkipsDoubles]),
    Slip::new(Cause::Doubles, &[OverlooksLoneDoubles]),
    Slip::new(Cause::Zero, &[RefusesZero]),
    Slip::new(Cause::Zero, &[ZeroMeansNoStart]),
    Slip::new(Cause::Zero, &[NeverReachesZero]),
    Slip::new(Cause::Zero, &[ZeroIsNeverOdd]),
    Slip::new(Cause::Zero, &[ZeroIsNeverOdd, AllowsOneOddFace]),
    Slip::new(Cause::Twice, &[ConfusesEqualTiles]),
    Slip::new(Cause::Twice, &[NeverMarks]),
    Slip::in_wording(Misworded::All),
    Slip::in_wording(Misworded::Refusals),
    Slip::in_wording(Misworded::Chains),
];
