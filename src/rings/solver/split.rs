//! Bounds for a puzzle that comes in separate pieces, from what is known of each piece.
//!
//! **Idea.** Searching pieces together multiplies their costs, and searching them apart only adds
//! them. Each piece must be cut into paths whatever happens to the others, so only the joints tie
//! them together. Each is therefore solved as if it needed no joints, and those are added after.
//!
//! **Contract.** The two results bracket the answer: [`combined_set`] works, and no set smaller
//! than [`combined_lower_bound`] does. They need not meet when joints are scarce.
//!
//! **Cost.** Nothing here searches. Combining takes one end game, or one pass over the pieces for
//! each missing joint.

use super::finish::{finish, more_for_joints};
use super::partial::Board;
use crate::rings::bits::{Bits, pieces};

/// What is known of one piece, leaving joints aside.
#[derive(Clone, Copy)]
pub struct PieceBounds<B> {
    pub rings: B,
    /// Opening these rings cuts the piece into paths.
    pub opened: B,
    /// Opening fewer rings than this cannot.
    pub at_least: usize,
}

impl<B: Bits> PieceBounds<B> {
    /// Records a result for [`Board::piece`], which numbers the piece's rings from 0.
    pub fn record(&mut self, opened_places: B, at_least: usize) {
        self.opened = B::NONE;
        for (place, ring) in self.rings.members().enumerate() {
            if opened_places.has(place) {
                self.opened |= B::bit(ring);
            }
        }
        self.at_least = at_least;
    }
}

/// Lists the pieces, each with its part of the working set `opened` and no lower bound yet.
pub fn split_into_pieces<B: Bits>(board: &Board<B>, opened: B) -> Vec<PieceBounds<B>> {
    pieces(&board.links, board.all)
        .map(|rings| PieceBounds { rings, opened: opened & rings, at_least: 0 })
        .collect()
}

/// A working set for the whole puzzle: each piece's set, and any joints that are then missing.
pub fn combined_set<B: Bits>(board: &Board<B>, pieces: &[PieceBounds<B>]) -> B {
    let mut closed = board.all;
    for piece in pieces {
        closed &= !piece.opened;
    }
    finish(board, closed)
}

/// A lower bound for the whole puzzle. Each piece needs its own openings, and only openings beyond
/// those can use a piece up and so save a joint.
pub fn combined_lower_bound<B: Bits>(board: &Board<B>, pieces: &[PieceBounds<B>]) -> usize {
    let needed: usize = pieces.iter().map(|piece| piece.at_least).sum();
    let mut sizes_left: Vec<u8> =
        pieces.iter().map(|piece| (piece.rings.count() - piece.at_least) as u8).collect();
    needed + more_for_joints(&mut sizes_left, needed, board.joints_saved)
}
