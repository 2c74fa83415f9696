//! How large a puzzle may be.

use std::fmt::Display;

use super::file_name::is_document_name;
use crate::dominoes::{Face, HIGHEST_FACE, MOST_TILES};
use crate::puzzle::Kind;
use crate::rings::MOST_RINGS;
use crate::vocabulary::Vocabulary;
use crate::words::grouped;

/// The most cases in one input, for the explorer and the commands alike.
const MOST_CASES: u64 = 1_000_000;
/// One mebibyte, in bytes.
const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Whose limits these are, as a message names them.
    owner: &'static str,
    /// The words in which these limits, and the readers that apply them, refuse an input.
    pub vocabulary: Vocabulary,
    /// The most tiles in one case.
    pub tiles: usize,
    /// The highest face.
    pub face: Face,
    /// The most faces that have names. They are numbered from 1, and so may pass the highest face.
    pub named_faces: usize,
    /// The length of the longest input.
    pub bytes: u64,
}

impl Limits {
    pub const EXPLORER: Self = Self {
        owner: "the explorer's",
        vocabulary: Vocabulary::Puzzle,
        tiles: 1000,
        face: 99,
        named_faces: 99,
        bytes: 4 * MIB,
    };
    pub const COMMANDS: Self = Self {
        owner: "the",
        vocabulary: Vocabulary::Puzzle,
        tiles: MOST_TILES,
        face: HIGHEST_FACE,
        named_faces: 2_000_000,
        bytes: 192 * MIB,
    };

    /// The limits for a file of this name. A document always gets the commands' limit on bytes,
    /// since it is several times as long as the text that it was made from, and must open again.
    pub fn for_name(self, name: &str) -> Self {
        if is_document_name(name) { Self { bytes: Self::COMMANDS.bytes, ..self } } else { self }
    }

    pub fn in_words(self, vocabulary: Vocabulary) -> Self {
        Self { vocabulary, ..self }
    }

    pub fn check_cases(&self, cases: u64) -> Result<(), String> {
        if cases > MOST_CASES {
            return Err(format!("too many cases: the limit is {}", grouped(MOST_CASES)));
        }
        Ok(())
    }

    pub fn too_many_faces(&self) -> String {
        self.refusal("too many different {vertices}", self.named_faces)
    }

    /// The most rings or tiles in one case.
    pub fn size(&self, kind: Kind) -> usize {
        match kind {
            Kind::Rings => MOST_RINGS,
            Kind::Dominoes => self.tiles,
        }
    }

    pub fn check_tiles(&self, tiles: u64) -> Result<usize, String> {
        match usize::try_from(tiles) {
            Ok(tiles) if tiles <= self.tiles => Ok(tiles),
            _ => Err(self.refusal("too many {edges}", self.tiles)),
        }
    }

    #[inline]
    pub fn check_face(&self, face: u64) -> Result<Face, String> {
        match Face::try_from(face) {
            Ok(face) if face <= self.face => Ok(face),
            _ => Err(self.refusal("this {vertex} is too high", self.face)),
        }
    }

    #[cold]
    fn refusal(&self, template: &str, limit: impl Display) -> String {
        format!("{}: {} limit is {}", self.vocabulary.fill(template), self.owner, grouped(limit))
    }

    pub fn check_bytes(&self, bytes: u64) -> Result<(), String> {
        if bytes > self.bytes {
            let limit = self.bytes / MIB;
            return Err(format!("the input is too large: {} limit is {limit} MiB", self.owner));
        }
        Ok(())
    }
}
