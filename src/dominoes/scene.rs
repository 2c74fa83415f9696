//! What to highlight in a drawing of dominoes.

use super::puzzle::{Face, Placed, TileId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DominoScene {
    /// The line so far, from left to right.
    pub line: Vec<Placed>,
    /// Hierholzer's stack, from the bottom. The line is then the finished right-hand end.
    pub stack: Option<Vec<Placed>>,
    /// The tiles of a loop that was spliced in.
    pub spliced: Vec<TileId>,
    /// The face that a search stands on.
    pub at: Option<Face>,
    /// The tile that a step is about.
    pub focus: Option<TileId>,
    /// Faces in trouble: too many odd ones, or a dead end.
    pub bad_faces: Vec<Face>,
    /// A tile in trouble: a bridge, or one that is cut off.
    pub bad_tile: Option<TileId>,
    /// Groups of faces that no tile joins.
    pub groups: Vec<Vec<Face>>,
    /// Tiles that can no longer be reached, or that a bridge would cut off.
    pub stranded: Vec<TileId>,
    /// Faces that a hint or a question points at.
    pub hinted: Vec<Face>,
    pub degrees: DegreesShown,
}

/// What is written beside each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DegreesShown {
    /// Every tile counts.
    #[default]
    Whole,
    /// Only the tiles not yet used count, so degrees fall as a search goes on.
    Unused,
    /// Nothing is written, as the degrees would give the answer away.
    Hidden,
}

impl DominoScene {
    /// A chain that a program printed, as far as the place of its first wrong tile.
    pub fn of_printed(tiles: &[Placed], fault: Option<usize>) -> Self {
        Self {
            line: tiles[..fault.unwrap_or(tiles.len())].to_vec(),
            bad_tile: fault.map(|place| tiles[place].tile()),
            ..Self::default()
        }
    }

    /// The tiles in use, from the left.
    pub fn used(&self) -> impl Iterator<Item = Placed> + '_ {
        self.stack.iter().flatten().chain(&self.line).copied()
    }

    pub(super) fn focused_on(self, placed: Placed) -> Self {
        Self { focus: Some(placed.tile()), ..self }
    }

    pub(super) fn with_degrees_hidden(self) -> Self {
        Self { degrees: DegreesShown::Hidden, ..self }
    }
}
