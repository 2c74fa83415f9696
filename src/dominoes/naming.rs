//! How sentences name faces and tiles, in the set's vocabulary.

use std::fmt::Display;

use super::puzzle::{DominoPuzzle, Dominoes, Face, Placed, TileId, TileKind};
use crate::vocabulary::{Term, Terms, Vocabulary};
use crate::words::{count, excerpt, list, named};

/// A sentence shows this many tiles, and only counts a longer list.
const MOST_TILES_LISTED: usize = 3;

impl Dominoes {
    pub(crate) fn terms(&self) -> Terms {
        self.vocabulary.terms()
    }

    /// `4`, or the face's name.
    pub(crate) fn label(&self, face: Face) -> String {
        self.names.label(face)
    }

    /// `face 4`.
    pub(crate) fn face_name(&self, face: Face) -> String {
        self.named(&[face])
    }

    /// `faces 1 and 4`.
    pub(crate) fn named(&self, faces: &[Face]) -> String {
        named(self.terms().vertex, faces.iter().map(|&face| self.label(face)))
    }

    /// `5 tiles`.
    pub(crate) fn tile_count(&self, tiles: usize) -> String {
        count(tiles, self.terms().edge)
    }

    /// Any two faces as a tile: `[2|4]`, or `[2→4]` if it is one-way. An edge is `2–4` or `2→4`.
    pub(crate) fn bars(&self, [left, right]: [Face; 2]) -> String {
        self.bars_around(self.label(left), self.label(right))
    }

    /// As [`Self::bars`], around anything at all, such as numbers that are no faces.
    pub(crate) fn bars_around(&self, left: impl Display, right: impl Display) -> String {
        match (self.vocabulary, self.tile_kind) {
            (Vocabulary::Puzzle, TileKind::Ordinary) => format!("[{left}|{right}]"),
            (Vocabulary::Puzzle, TileKind::OneWay) => format!("[{left}→{right}]"),
            (Vocabulary::Graph, TileKind::Ordinary) => format!("{left}–{right}"),
            (Vocabulary::Graph, TileKind::OneWay) => format!("{left}→{right}"),
        }
    }

    /// `[2|4]`, the way round that the tile was given, or its word.
    pub(crate) fn bars_as_given(&self, tile: TileId) -> String {
        self.bars_as_laid(Placed::new(tile, false))
    }

    /// `[4|2]`, the way round that the tile lies, or its word.
    pub(crate) fn bars_as_laid(&self, placed: Placed) -> String {
        match self.word(placed.tile()) {
            Some(word) => format!("\"{}\"", excerpt(&word)),
            None => self.bars(self.faces(placed)),
        }
    }

    /// `tile 2 [4|2]` or `edge 2 (4–2)`, the way round that it lies.
    pub(crate) fn name(&self, placed: Placed) -> String {
        let edge = self.terms().edge;
        let number = placed.tile();
        let bars = self.bars_as_laid(placed);
        let needs_brackets = self.vocabulary == Vocabulary::Graph && self.word(number).is_none();
        if needs_brackets {
            format!("{edge} {number} ({bars})")
        } else {
            format!("{edge} {number} {bars}")
        }
    }

    /// `[2|4] and [4|5]`, or how many there are once that would be long.
    pub(crate) fn listed(&self, tiles: &[TileId]) -> String {
        if tiles.len() > MOST_TILES_LISTED {
            return self.tile_count(tiles.len());
        }
        list(tiles.iter().map(|&tile| self.bars_as_given(tile)))
    }
}

impl DominoPuzzle {
    /// What the goal asks for: `a chain` or `a loop`.
    pub(crate) fn a_solution(&self) -> Term {
        let Terms { an_euler_path, an_euler_circuit, .. } = self.set.terms();
        self.goal.pick(an_euler_path, an_euler_circuit)
    }

    /// What a search is building, finished or not: the `chain` or the `loop`.
    pub(crate) fn chain_or_loop(&self) -> Term {
        let Terms { chain, circuit, .. } = self.set.terms();
        self.goal.pick(chain, circuit)
    }
}
