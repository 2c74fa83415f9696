//! What is so of a domino program's moves and answer, before it is put into words.
//!
//! A field named `step` is the number of an earlier step that the claim refers to.

use crate::dominoes::{Face, Obstruction, Placed, TileId};
use crate::puzzle::replay::StepFault;
use crate::puzzle::replay::log::NamedTile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileClaim {
    Lay {
        placed: Placed,
        outlook: Outlook,
    },
    /// The set has no such tile.
    Absent(NamedTile),
    /// The tile, and any equal one that could have been meant, is in use since an earlier step.
    Used {
        placed: Placed,
        step: usize,
    },
    /// The walk stands at `face`, and the tile does not start there.
    Misfit {
        placed: Placed,
        face: Face,
    },
    /// It walks a one-way tile from its second face to its first.
    Turned(TileId),
    /// It takes back what it laid at an earlier step.
    Undo {
        step: usize,
    },
    /// It moves what it laid at an earlier step to the answer.
    Emit {
        step: usize,
    },
    /// It takes back or emits with no tile on its stack, which changes nothing.
    Idle,
}

/// Where laying a tile leaves the walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    GoesOn,
    /// Tiles are left, and none fits.
    DeadEnd,
    AllLaid,
    /// After a wrong move, there is no telling which way round the tile lies.
    Unknown,
}

/// Why its answer is wrong, though each of its moves was legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TileBlame {
    /// The set has no chain at all.
    NoChain(Obstruction),
    /// It started at `face`, and every chain runs between the `ends`: from the first, if the tiles
    /// are one-way.
    WrongStart { face: Face, ends: [Face; 2], step: usize },
    /// The line could be finished until it laid this tile, which put the `stranded` out of reach.
    Stranded { placed: Placed, stranded: Vec<TileId>, step: usize },
    /// The line after this step could be finished, starting with the `missed` tile. It never laid
    /// that tile there.
    MissedTile { missed: Placed, step: usize },
    /// It never laid the `missed` tile, though it stood at its left face, last of all after this step.
    LeftBehind { missed: Placed, step: usize },
    /// It moved a tile to the answer that does not join the `front` of that.
    BrokenAnswer { placed: Placed, front: Placed, step: usize },
    /// Its moves make a whole chain if its first tile lies as `assumed`, which the log leaves open.
    /// But it prints that tile the other way round.
    FirstTileTurned { assumed: Placed, step: usize },
    /// It had laid a whole chain of one-way tiles by this step, and prints the last tile first.
    PrintedBackwards { step: usize },
    /// It had laid a whole chain by this step, and did not print it.
    Misprinted { step: usize, difference: Option<Difference> },
}

/// The first place where an output is not the chain that was laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The place in the output, counting from 0.
    pub place: usize,
    pub printed: Placed,
    pub laid: Placed,
    /// Whether the output follows the chain from its far end. `laid` is then turned to suit.
    pub is_backwards: bool,
}

impl TileClaim {
    pub fn fault(self) -> Option<StepFault> {
        match self {
            Self::Absent(_) => Some(StepFault::Absent),
            Self::Used { .. } => Some(StepFault::Used),
            Self::Misfit { .. } => Some(StepFault::Misfit),
            Self::Turned(_) => Some(StepFault::Turned),
            Self::Lay { .. } | Self::Undo { .. } | Self::Emit { .. } | Self::Idle => None,
        }
    }

    /// The tile that this move takes from the unused ones.
    pub fn taken(self) -> Option<Placed> {
        match self {
            Self::Lay { placed, .. } | Self::Misfit { placed, .. } => Some(placed),
            _ => None,
        }
    }
}

impl TileBlame {
    /// The step that it points at.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::NoChain(_) => None,
            Self::WrongStart { step, .. }
            | Self::Stranded { step, .. }
            | Self::MissedTile { step, .. }
            | Self::LeftBehind { step, .. }
            | Self::BrokenAnswer { step, .. }
            | Self::FirstTileTurned { step, .. }
            | Self::PrintedBackwards { step }
            | Self::Misprinted { step, .. } => Some(step),
        }
    }
}
