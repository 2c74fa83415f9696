//! Tiles, a set of them, and the puzzle that a set makes with a goal.

use std::fmt;

use super::labels::TileLabels;
use crate::goal::Goal;
use crate::names::Names;
use crate::vocabulary::Vocabulary;

/// The number of pips on one half of a tile.
pub type Face = u32;

pub const MOST_TILES: usize = 10_000_000;
pub const HIGHEST_FACE: Face = 999_999;

/// Whether the tiles of a set may be turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TileKind {
    #[default]
    Ordinary,
    /// A tile leads only from its first face to its second.
    OneWay,
}

impl TileKind {
    pub fn pick<T>(self, ordinary: T, one_way: T) -> T {
        match self {
            Self::Ordinary => ordinary,
            Self::OneWay => one_way,
        }
    }

    pub fn other(self) -> Self {
        self.pick(Self::OneWay, Self::Ordinary)
    }

    /// A tile's faces in an order that is the same for all the tiles that can stand in for it.
    pub fn canonical(self, [a, b]: [Face; 2]) -> [Face; 2] {
        self.pick([a.min(b), a.max(b)], [a, b])
    }
}

/// A tile's place in its set: index 0 is the one that people call tile 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileId(u32);

impl TileId {
    #[inline]
    pub fn at(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for TileId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(out)
    }
}

/// One tile of a chain, and which way round it lies. It prints as the judge expects: `2 -`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed(
    /// The half that lies on the left. Tile `t` has the halves `2t` and `2t + 1`.
    pub(super) u32,
);

impl Placed {
    /// The tile's number, counting from 1 in the order that the tiles were given.
    #[inline]
    pub fn number(self) -> usize {
        self.tile().index() + 1
    }

    /// Whether the tile lies the other way round from how it was given.
    #[inline]
    pub fn is_turned(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(crate) fn new(tile: TileId, is_turned: bool) -> Self {
        let side = if is_turned { 1 } else { 0 };
        Self(tile.0 << 1 | side)
    }

    #[inline]
    pub(crate) fn tile(self) -> TileId {
        TileId(self.0 >> 1)
    }

    pub(crate) fn flipped(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(crate) fn sign(self) -> char {
        if self.is_turned() { '-' } else { '+' }
    }

    /// The half that lies on the left, as an index into the set's halves.
    pub(super) fn half(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Placed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.tile(), self.sign())
    }
}

/// A set of dominoes, numbered from 1 (SGU 101).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dominoes {
    tiles: Vec<[Face; 2]>,
    pub(crate) tile_kind: TileKind,
    pub(crate) names: Names,
    pub(crate) labels: TileLabels,
    pub(crate) vocabulary: Vocabulary,
}

/// A set of dominoes with the rules that it is judged by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DominoPuzzle {
    pub set: Dominoes,
    pub goal: Goal,
}

/// Why a set of dominoes cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DominoesError {
    /// There are more than 10,000,000 tiles.
    #[error("too many tiles: the limit is 10,000,000")]
    TooMany,
    /// This face is higher than 999,999.
    #[error("face {0} is too high: the limit is 999,999")]
    FaceTooHigh(u32),
}

impl Dominoes {
    /// Makes a set from each tile's two faces.
    pub fn new(tiles: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, DominoesError> {
        // One tile past the limit is enough to refuse a set, even an endless one.
        let tiles = tiles.into_iter().take(MOST_TILES + 1);
        let tiles: Vec<[Face; 2]> = tiles.map(Into::into).collect();
        if tiles.len() > MOST_TILES {
            return Err(DominoesError::TooMany);
        }
        if let Some(&face) = tiles.as_flattened().iter().find(|&&face| face > HIGHEST_FACE) {
            return Err(DominoesError::FaceTooHigh(face));
        }
        Ok(Self::from_tiles(tiles, TileKind::Ordinary))
    }

    /// Makes a set of tiles that are known to be within the limits.
    pub(crate) fn from_tiles(tiles: Vec<[Face; 2]>, tile_kind: TileKind) -> Self {
        Self { tiles, tile_kind, ..Self::default() }
    }

    pub(crate) fn tiles(&self) -> &[[Face; 2]] {
        &self.tiles
    }

    pub(crate) fn count(&self) -> usize {
        self.tiles.len()
    }

    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = TileId> + use<> {
        (0..self.count()).map(TileId::at)
    }

    pub(crate) fn tile(&self, tile: TileId) -> [Face; 2] {
        self.tiles[tile.index()]
    }

    /// For each tile of the set, whether it is among `placed`.
    pub(crate) fn which_used(&self, placed: impl IntoIterator<Item = Placed>) -> Vec<bool> {
        let mut is_used = vec![false; self.count()];
        for one in placed {
            is_used[one.tile().index()] = true;
        }
        is_used
    }

    /// Whether both halves of the tile show the same face.
    pub(super) fn is_double(&self, tile: TileId) -> bool {
        let [a, b] = self.tile(tile);
        a == b
    }

    pub(crate) fn left(&self, placed: Placed) -> Face {
        self.tiles.as_flattened()[placed.half()]
    }

    pub(crate) fn right(&self, placed: Placed) -> Face {
        self.left(placed.flipped())
    }

    /// The faces of a tile, the way round that it lies.
    pub(crate) fn faces(&self, placed: Placed) -> [Face; 2] {
        [self.left(placed), self.right(placed)]
    }

    /// Whether a tile has a second way to lie. Turning a double is no other way.
    pub(crate) fn may_turn(&self, tile: TileId) -> bool {
        self.tile_kind == TileKind::Ordinary && !self.is_double(tile)
    }

    /// The ways round that a tile may lie, unturned first.
    pub(crate) fn placings(&self, tile: TileId) -> impl Iterator<Item = Placed> + use<> {
        let ways = if self.may_turn(tile) { 2 } else { 1 };
        [Placed::new(tile, false), Placed::new(tile, true)].into_iter().take(ways)
    }

    /// The tile laid with `face` on its left, if it may lie so.
    pub(crate) fn starting_with(&self, tile: TileId, face: Face) -> Option<Placed> {
        self.placings(tile).find(|&placed| self.left(placed) == face)
    }

    /// The tile laid with `face` on its right, if it may lie so.
    pub(crate) fn ending_with(&self, tile: TileId, face: Face) -> Option<Placed> {
        self.placings(tile).find(|&placed| self.right(placed) == face)
    }

    /// The faces that a line passes, from its left end to its right.
    pub(crate) fn faces_along(&self, line: &[Placed]) -> Vec<Face> {
        let Some(&first) = line.first() else { return Vec::new() };
        let mut faces = vec![self.left(first)];
        faces.extend(line.iter().map(|&placed| self.right(placed)));
        faces
    }

    /// One more than the highest face.
    pub(crate) fn face_range(&self) -> usize {
        let highest = self.tiles.as_flattened().iter().copied().max();
        highest.map_or(0, |face| face as usize + 1)
    }
}
