//! Laying tiles by hand: the line on the table, and which moves are legal.

use super::puzzle::{DominoPuzzle, Dominoes, Face, Placed, TileId, TileKind};
use crate::goal::Goal;
use crate::vocabulary::Terms;
use crate::words::capitalized;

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
        if set.starting_with(tile, right).is_some() {
            return Ok(End::Right);
        }
        if set.ending_with(tile, left).is_some() {
            return Ok(End::Left);
        }
        let left = set.label(left);
        let right = set.label(right);
        let reason = match set.tile_kind {
            TileKind::Ordinary => format!("the ends show {left} and {right}"),
            TileKind::OneWay => format!("it must lead out of {right} or into {left}"),
        };
        Err(misfit_text(set, tile, &reason))
    }

    /// Lays a tile, turning it if need be, or says why it cannot go there.
    pub fn lay(&mut self, set: &Dominoes, tile: TileId, end: End) -> Result<(), String> {
        if self.holds(tile) {
            return Err(format!("{} is already {}.", subject(set, tile), set.terms().laid));
        }
        let placed = self.turned_to_fit(set, tile, end)?;
        self.laid.push(TileOnTable { placed, end });
        Ok(())
    }

    /// The way round that a tile must lie at this end, or why it does not fit there.
    fn turned_to_fit(&self, set: &Dominoes, tile: TileId, end: End) -> Result<Placed, String> {
        let Some([left, right]) = self.ends(set) else { return Ok(Placed::new(tile, false)) };
        let (face, placed) = match end {
            End::Left => (left, set.ending_with(tile, left)),
            End::Right => (right, set.starting_with(tile, right)),
        };
        if let Some(placed) = placed {
            return Ok(placed);
        }

        let edge = set.terms().edge;
        let label = set.label(face);
        let objection = if set.tile(tile).contains(&face) {
            format!("the {edge} points the other way")
        } else {
            format!("the {edge} has no {label}")
        };
        let reason = format!("the {} end shows {label}, and {objection}", end.name());
        Err(misfit_text(set, tile, &reason))
    }

    /// Takes a tile back, if it is at either end.
    pub fn take_back(&mut self, set: &Dominoes, tile: TileId) -> Result<(), String> {
        let line = self.line();
        let is_first = line.first().is_some_and(|first| first.tile() == tile);
        let is_last = line.last().is_some_and(|last| last.tile() == tile);
        if !is_first && !is_last {
            let Terms { edge, line, .. } = set.terms();
            return Err(format!(
                "{edge:#} {tile} is inside the {line}. Only an end {edge} can be taken back."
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

/// `Tile 4 [1|1]`, to begin a sentence.
fn subject(set: &Dominoes, tile: TileId) -> String {
    capitalized(&set.name(Placed::new(tile, false)))
}

fn misfit_text(set: &Dominoes, tile: TileId, reason: &str) -> String {
    format!("{} does not fit: {reason}.", subject(set, tile))
}
