//! What the steps of domino searches claim, and what questions ask and choices answer.
//!
//! Each value holds every number, face and tile that its sentence states, so a test can judge it
//! without reading English. The sentences are in `wording`.
//!
//! A face is balanced if its degree is even or, for one-way tiles, the same in and out.

use super::balance::Degree;
use super::puzzle::{Face, Placed, TileId};
use crate::search::{Idea, TestsIdea};

/// What a step says is so. The tiles that it takes to be laid are those of the step's scene.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DominoClaim {
    // The check of the degrees.
    /// Every face is balanced, so the degrees allow a chain.
    AllBalanced,
    /// Only these faces are unbalanced, and the goal has an end for each. One-way tiles run from
    /// the first to the second.
    OnlyEndsUnbalanced { ends: [Face; 2] },
    /// The goal allows only so many halves without a partner. The degrees are about to be counted.
    DegreeRule,
    /// The face has this degree, which is balanced.
    BalancedFace { face: Face, degree: Degree },
    /// The face has this degree, which makes it the `rank`th unbalanced face found. `has_end` says
    /// whether a chain has an end left for it.
    UnbalancedFace { face: Face, degree: Degree, rank: usize, has_end: bool },
    /// These are the unbalanced faces. A chain has too few ends for them, so there is none.
    TooUnbalanced { degrees: Vec<(Face, Degree)> },

    // The checks that the tiles connect.
    /// The tiles connect, so there is a chain.
    Connected,
    /// No tile joins these groups of faces, so there is no chain.
    Disconnected { groups: Vec<Vec<Face>> },
    /// The set has one tile.
    SingleTile,
    /// Every tile shares a face with another.
    NoIsolatedTile,
    /// The tile shares no face with any other, so there is no chain.
    IsolatedTile { tile: TileId },
    /// This double shares no face with any other tile, but the check passes it by.
    MissedDouble { tile: TileId },

    // The start.
    /// Every face is balanced, so the trail starts at a face of this tile.
    StartAnywhere { face: Face, tile: TileId },
    /// Any chain runs between `ends`, and the trail starts at `face`, which is one of them.
    StartAtEnd { face: Face, ends: [Face; 2] },

    // Laying tiles for good.
    /// The tile is laid, as the first unused one that fits `face`.
    LayFirstFit { placed: Placed, face: Face },
    /// Every tile is laid, though nothing was looked at in advance.
    SolvedByLuck,
    /// Nothing fits `face`, and `stranded` are left. The tiles never connected.
    StrandedFromTheStart { face: Face, stranded: Vec<TileId> },
    /// Nothing fits `face`, and `stranded` are left. A chain could still be finished until `bridge`
    /// was laid, in the move with this number. Moves count from 1.
    StrandedByBridge { face: Face, stranded: Vec<TileId>, move_number: usize, bridge: Placed },

    // Laying tiles and taking them back.
    /// The tile is laid, as the first that fits `face` and has not been tried after this line.
    LayFirstUntried { placed: Placed, face: Face },
    /// Nothing fits `face`, and `unlaid` are left.
    DeadEnd { face: Face, unlaid: Vec<TileId> },
    /// The tile is taken back, as no chain goes on from it.
    TakeBack { placed: Placed },
    /// Every tile is laid.
    SolvedByTrying { tries: u64, dead_ends: u64 },
    /// Every tile at the starting `face` has been tried, so there is no chain.
    Exhausted { face: Face, tries: u64, dead_ends: u64 },

    // Avoiding bridges.
    /// The tile is unused and fits, and it would lead to `far_face`.
    Consider { placed: Placed, far_face: Face },
    /// The tile fits `face`, but is skipped, as laying it would put `stranded` out of reach.
    SkipBridge { placed: Placed, face: Face, stranded: Vec<TileId> },
    /// The tile is laid. It is no bridge, so every other stays within reach.
    LayNonBridge { placed: Placed },
    /// The tile is laid, as no other is left at `face`.
    LayForced { placed: Placed, face: Face },
    /// Every tile is laid, and none was taken back.
    SolvedBySkipping { bridges: usize },

    // Splicing in loops.
    /// The tile is pushed on the stack, and leads to `far_face`.
    Follow { placed: Placed, far_face: Face },
    /// The tile is pushed on the stack. It starts a loop at `face`, as the unused degrees were
    /// balanced.
    Splice { placed: Placed, face: Face },
    /// Nothing fits `face`, so the `top` of the stack is the last tile of the chain.
    StuckAtEnd { face: Face, top: Placed },
    /// A loop is back at `face`, where nothing fits. So the `top` of the stack goes just before the
    /// `front` of the chain.
    StuckAfterLoop { face: Face, top: Placed, front: Placed },
    /// No unused tile has `face`, so the tile moves from the stack to the front of the chain.
    MoveToChain { placed: Placed, face: Face },
    /// The stack is empty, and every tile is in the chain.
    SolvedBySplicing { loops: usize },
    /// The stack is empty, and these tiles were never reached, so there is no chain.
    NeverReached { tiles: Vec<TileId> },
}

/// What a question asks. A `searcher` is only what the question calls the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DominoQuery {
    /// Is there a chain and, if not, why not?
    ChainExists,
    /// From which face can a chain start?
    StartFace,
    /// What is the degree of this face?
    DegreeOf { face: Face },
    /// How few tiles must be added to give a chain?
    FewestToAdd,
    /// Can the line so far, which ends at this face, still be finished?
    CanFinish { face: Face },
    /// Where does a walk that goes on from this face get stuck?
    WalkEnd { searcher: &'static str, face: Face },
    /// With nothing to fit this face, which tile of the line first put others out of reach?
    FatalTile { searcher: &'static str, face: Face },
    /// With nothing to fit this face, how few tiles must go before the line can be finished?
    FewestToTakeBack { face: Face },
    /// Would laying this tile, which fits the face, put others out of reach?
    IsBridge { face: Face, tile: TileId },
    /// Which unused tile fits this face?
    FittingTile { searcher: &'static str, face: Face },
    /// Which unused tile fits this face, and strands no other?
    SafeTile { searcher: &'static str, face: Face },
    /// With nothing to fit this face, which tile moves from the stack to the chain?
    NextToChain { searcher: &'static str, face: Face },
    /// With nothing to fit this face, from which face does the next loop start?
    NextLoop { searcher: &'static str, face: Face },
}

impl TestsIdea for DominoQuery {
    fn idea(&self) -> Idea {
        match self {
            Self::ChainExists => Idea::Existence,
            Self::StartFace => Idea::Start,
            Self::DegreeOf { .. } => Idea::Degree,
            Self::FewestToAdd => Idea::Repair,
            Self::CanFinish { .. } => Idea::Stranding,
            Self::WalkEnd { .. } => Idea::WalkEnd,
            Self::FatalTile { .. } => Idea::Blame,
            Self::FewestToTakeBack { .. } => Idea::TakeBack,
            Self::IsBridge { .. } => Idea::Bridge,
            Self::FittingTile { .. } => Idea::Fit,
            Self::SafeTile { .. } => Idea::BridgeLast,
            Self::NextToChain { .. } => Idea::Stack,
            Self::NextLoop { .. } => Idea::Splice,
        }
    }
}

/// What one choice of a question answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DominoResponse {
    Yes,
    No,
    /// There is no chain, because the degrees forbid one.
    TooUnbalanced,
    /// There is no chain, because the tiles do not connect.
    SeparateGroups,
    Face(Face),
    Degree(Degree),
    TileCount(usize),
    /// A tile the way round that it lies or, if it is unused, that it was given.
    Tile(Placed),
    NoTile,
}
