//! A face as it is shown on half a tile: by its pips if it has any, and otherwise by its label.

use crate::dominoes::{Dominoes, Face, TileLabels};
use crate::vocabulary::Vocabulary;

/// Pips lie in a square grid with this many cells each way.
const PIP_GRID_SIDE: u16 = 3;
const PIP_CELLS: u16 = PIP_GRID_SIDE * PIP_GRID_SIDE;
/// The pips of the faces 0 to 9. Each octal digit is a row, and each of its bits is a cell.
const PIPS: [u16; 10] = [0o000, 0o020, 0o401, 0o421, 0o505, 0o525, 0o707, 0o727, 0o757, 0o777];
const TOP_LEFT_PIP: u16 = 0o400;

/// One half of a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Half {
    pub label: String,
    pub pips: Option<Pips>,
}

/// The pattern of pips on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pips(u16);

impl Half {
    pub(super) fn new(set: &Dominoes, face: Face, has_pips: bool) -> Self {
        Self { label: set.label(face), pips: Pips::of(face, has_pips) }
    }
}

/// Only a set that could be real dominoes has pips: its faces are all low numbers with no names.
/// Vertices and parts of words have none. This reads every tile, so ask it once for a picture.
pub(super) fn has_pips(set: &Dominoes) -> bool {
    let is_of_dominoes = set.vocabulary == Vocabulary::Puzzle
        && set.labels == TileLabels::None
        && set.names.is_empty();
    is_of_dominoes && set.tiles().as_flattened().iter().all(|&face| (face as usize) < PIPS.len())
}

impl Pips {
    /// `has_pips` is what [`has_pips`] says of the face's set.
    pub(super) fn of(face: Face, has_pips: bool) -> Option<Self> {
        if !has_pips {
            return None;
        }
        PIPS.get(face as usize).copied().map(Self)
    }

    /// The column and row of each pip.
    pub fn cells(self) -> impl Iterator<Item = [u16; 2]> {
        let cells = (0..PIP_CELLS).filter(move |cell| self.0 & (TOP_LEFT_PIP >> cell) != 0);
        cells.map(|cell| [cell % PIP_GRID_SIDE, cell / PIP_GRID_SIDE])
    }
}
