//! Which way round a first tile lies.

use super::walker::{TilesByFaces, Walker};
use crate::dominoes::{Balance, DominoPuzzle, Face, TileId, TileKind};
use crate::puzzle::replay::log::TileMove;

/// `lay N` does not say which way round an ordinary first tile lies. This gives the program the
/// benefit of the doubt, and takes the way in which its next moves stay legal for longer.
pub struct StartFinder<'a> {
    puzzle: &'a DominoPuzzle,
    by_faces: &'a TilesByFaces,
    balance: Balance,
    /// The last first tile, and the face that it was taken to start from.
    previous: Option<(TileId, Face)>,
}

/// How likely it is that a program started at a face. Each field only breaks ties in those above
/// it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StartMerit {
    legal_moves: usize,
    goes_on_from_previous: bool,
    may_start_chain: bool,
}

impl<'a> StartFinder<'a> {
    pub fn new(puzzle: &'a DominoPuzzle, by_faces: &'a TilesByFaces) -> Self {
        Self { puzzle, by_faces, balance: puzzle.balance(), previous: None }
    }

    /// The first of the `moves` lays the tile.
    pub fn face_for(&mut self, tile: TileId, moves: &[TileMove]) -> Face {
        let [first, second] = self.puzzle.set.tile(tile);
        if self.puzzle.set.tile_kind == TileKind::OneWay {
            return first;
        }
        let merit = |face| StartMerit {
            legal_moves: self.legal_moves_from(face, moves),
            goes_on_from_previous: self.goes_on_from_previous(tile, face),
            may_start_chain: self.balance.may_start_at(face),
        };
        let face = if merit(second) > merit(first) { second } else { first };
        self.previous = Some((tile, face));
        face
    }

    /// A search tries the same tile the other way round, or another tile from the same face.
    fn goes_on_from_previous(&self, tile: TileId, face: Face) -> bool {
        match self.previous {
            Some((last_tile, last_face)) if last_tile == tile => face != last_face,
            Some((_, last_face)) => face == last_face,
            None => false,
        }
    }

    /// It counts no further than the move that takes the first tile back.
    fn legal_moves_from(&self, face: Face, moves: &[TileMove]) -> usize {
        let mut walker = Walker::new(&self.puzzle.set, self.by_faces);
        walker.at = Some(face);
        for (index, &logged) in moves.iter().enumerate() {
            let claim = walker.follow(logged, index + 1);
            if claim.fault().is_some() {
                return index;
            }
            if walker.is_at_start() {
                return index + 1;
            }
        }
        moves.len()
    }
}
