//! What a program under test has to solve.

use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Listing, Pair, Puzzle};
use crate::random::Random;
use crate::vocabulary::Vocabulary;
use crate::words::list;

/// One set of one-way tiles in this many has one tile changed.
const SETS_PER_NEAR_MISS: usize = 3;

/// A puzzle with its rules, and the words to report on it in. The judge's format holds only the
/// pairs, so every case of a test is made here.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    pub kind: Kind,
    pub tile_kind: TileKind,
    pub goal: Goal,
    pub vocabulary: Vocabulary,
}

impl Exercise {
    pub fn generate(self, shape: Shape, size: usize, random: &mut Random) -> Listing {
        generate(self.kind, self.tile_kind, shape, size, random)
    }

    /// As [`Self::generate`], but a set of one-way tiles may narrowly miss its shape. Tiles that
    /// are chosen freely hardly ever come so close to a chain.
    pub fn test_case(self, shape: Shape, size: usize, random: &mut Random) -> Listing {
        let mut case = self.generate(shape, size, random);
        if self.tile_kind == TileKind::Ordinary {
            return case;
        }
        let is_near_miss = random.one_in(SETS_PER_NEAR_MISS);
        if is_near_miss {
            change_one_tile(&mut case.pairs, random);
        }
        case
    }

    /// The case of dominoes that has these tiles.
    pub fn case_of_tiles(self, tiles: Vec<Pair>) -> Listing {
        Listing { tile_kind: self.tile_kind, ..Listing::of_tiles(tiles) }
    }

    pub fn puzzle(self, case: &Listing) -> Puzzle {
        debug_assert_eq!(case.tile_kind, self.tile_kind);
        case.puzzle(self.goal).in_words(self.vocabulary)
    }

    /// `6 rings`, `5 tiles` or `5 edges`.
    pub fn size_text(self, size: usize) -> String {
        self.kind.size_text(size, self.vocabulary)
    }

    /// `6 rings and 2 rings`.
    pub fn summary(self, cases: &[Listing]) -> String {
        list(cases.iter().map(|case| self.size_text(case.size())))
    }
}

/// Turning a tile keeps every parity as it was, and leading it elsewhere can give a line a second
/// start and end. Only a right test of the ways in and out refuses both.
fn change_one_tile(tiles: &mut [Pair], random: &mut Random) {
    let changed = random.below(tiles.len());
    let is_turned = random.one_in(2);
    if is_turned {
        tiles[changed].reverse();
    } else {
        let [elsewhere, _] = tiles[random.below(tiles.len())];
        tiles[changed][1] = elsewhere;
    }
}

#[cfg(test)]
impl Exercise {
    /// With ordinary tiles, in the puzzle's words.
    pub fn plain(kind: Kind, goal: Goal) -> Self {
        Self { kind, tile_kind: TileKind::Ordinary, goal, vocabulary: Vocabulary::Puzzle }
    }
}
