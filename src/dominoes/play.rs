//! Laying tiles by hand: the line on the table, and which moves are legal.

use super::puzzle::{DominoPuzzle, Dominoes, Face, Placed, TileId};
use crate::goal::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Left,
    Right,
}

impl End {
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Lay(TileId, End),
    TakeBack(TileId),
    /// Take back all but the first so many tiles laid.
    Rewind(usize),
    DeclareImpossible,
}

/// A tile on the table, and the end of the line that it was added to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TileOnTable {
    pub placed: Placed,
    end: End,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The tiles in the order that they were laid. Any first few of them form a line.
    pub(super) laid: Vec<TileOnTable>,
}

impl Table {
    pub fn from_line(line: &[Placed]) -> Self {
        Self { laid: line.iter().map(|&placed| TileOnTable { placed, end: End::Right }).collect() }
    }

    pub fn count(&self) -> usize {
        self.laid.len()
    }

    /// The tiles from left to right.
    pub fn line(&self) -> Vec<Placed> {
        let left = self.laid.iter().filter(|laid| laid.end == End::Left);
        let right = self.laid.iter().filter(|laid| laid.end == End::Right);
        left.rev().chain(right).map(|laid| laid.placed).collect()
    }

    pub fn holds(&self, tile: TileId) -> bool {
        self.laid.iter().any(|laid| laid.placed.tile() == tile)
    }

    /// The faces that show at the left and right ends.
    pub fn ends(&self, set: &Dominoes) -> Option<[Face; 2]> {
        let line = self.line();
        let first = *line.first()?;
        let last = *line.last()?;
        Some([set.left(first), set.right(last)])
    }

    pub fn is_solved(&self, puzzle: &DominoPuzzle) -> bool {
        if self.count() != puzzle.set.count() {
            return false;
        }
        let Some([left, right]) = self.ends(&puzzle.set) else { return false };
        puzzle.goal == Goal::Line || left == right
    }

    /// An end at which a tile fits, or why there is none. If it fits both, this is the right end.
    pub fn end_for(&self, set: &Dominoes, tile: TileId) -> Result<End, String> {
        let Some([left, right]) = self.ends(set) else { return Ok(End::Right) };
        let faces = set.tile(tile);
        if faces.contains(&right) {
            return Ok(End::Right);
        }
        if faces.contains(&left) {
            return Ok(End::Left);
        }
        Err(format!(
            "Tile {tile} {} does not fit: the ends show {} and {}.",
            set.bars(faces),
            set.label(left),
            set.label(right)
        ))
    }

    /// Lays a tile, turning it if need be, or says why it cannot go there.
    pub fn lay(&mut self, set: &Dominoes, tile: TileId, end: End) -> Result<(), String> {
        if self.holds(tile) {
            return Err(format!("Tile {tile} {} is already laid.", set.bars_as_given(tile)));
        }
        let placed = self.turned_to_fit(set, tile, end)?;
        self.laid.push(TileOnTable { placed, end });
        Ok(())
    }

    /// The way round that a tile must lie at this end, or why it does not fit there.
    fn turned_to_fit(&self, set: &Dominoes, tile: TileId, end: End) -> Result<Placed, String> {
        let Some([left, right]) = self.ends(set) else { return Ok(Placed::new(tile, false)) };
        let face = match end {
            End::Left => left,
            End::Right => right,
        };
        let Some(placed) = set.starting_with(tile, face) else {
            let bars = set.bars_as_given(tile);
            let end = end.name();
            let face = set.label(face);
            return Err(format!(
                "Tile {tile} {bars} does not fit: the {end} end shows {face}, and the tile has no \
                 {face}."
            ));
        };
        // At the left end, it is the tile's right half that touches the line.
        if end == End::Left && !set.is_double(tile) {
            return Ok(placed.flipped());
        }
        Ok(placed)
    }

    /// Takes a tile back, if it is at either end.
    pub fn take_back(&mut self, tile: TileId) -> Result<(), String> {
        let line = self.line();
        let is_first = line.first().is_some_and(|first| first.tile() == tile);
        let is_last = line.last().is_some_and(|last| last.tile() == tile);
        if !is_first && !is_last {
            return Err(format!(
                "Tile {tile} is inside the line. Only an end tile can be taken back."
            ));
        }
        self.laid.retain(|laid| laid.placed.tile() != tile);
        Ok(())
    }

    /// The table with only the first `kept` tiles that were laid.
    pub fn rewound(&self, kept: usize) -> Self {
        Self { laid: self.laid[..kept].to_vec() }
    }
}
