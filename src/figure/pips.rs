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
    pub(super) fn new(set: &Dominoes, face: Face) -> Self {
        Self { label: set.label(face), pips: Pips::of(set, face) }
    }
}

impl Pips {
    /// A face has none if it has a name or is too high. Nor has a vertex, or a part of a word.
    pub(super) fn of(set: &Dominoes, face: Face) -> Option<Self> {
        let is_named = set.names.get(face).is_some_and(|name| name != face.to_string());
        if is_named || set.vocabulary == Vocabulary::Graph || set.labels != TileLabels::None {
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
