//! Puzzles that come in separate pieces. Searching them together multiplies their costs.

use super::finish::{fewest_pieces_left, finish};
use super::partial::Board;
use crate::rings::bits::{Bits, pieces};

/// What is known of one piece, leaving joints aside.
#[derive(Clone, Copy)]
pub struct Share<B> {
    pub piece: B,
    /// Opening these leaves paths.
    pub opened: B,
    /// Opening fewer cannot.
    pub at_least: usize,
}

/// Each piece's part in a working set.
pub fn shares<B: Bits>(board: &Board<B>, opened: B) -> Vec<Share<B>> {
    let share = |piece: B| Share { piece, opened: opened & piece, at_least: 0 };
    pieces(&board.links, board.all).map(share).collect()
}

impl<B: Bits> Share<B> {
    /// Takes in a result for [`Board::piece`], which numbers the rings afresh.
    pub fn learn(&mut self, opened: B, at_least: usize) {
        let rings = self.piece.members().enumerate().filter(|&(index, _)| opened.has(index));
        self.opened = rings.fold(B::NONE, |set, (_, ring)| set | B::bit(ring));
        self.at_least = at_least;
    }
}

/// A working set for the whole puzzle.
pub fn combined<B: Bits>(board: &Board<B>, shares: &[Share<B>]) -> B {
    finish(board, shares.iter().fold(board.all, |closed, share| closed & !share.opened))
}

/// Separate pieces: each needs its own openings, and only those beyond can use a piece up.
pub fn separate_pieces<B: Bits>(board: &Board<B>, shares: &[Share<B>]) -> usize {
    let needed: usize = shares.iter().map(|share| share.at_least).sum();
    let mut rest: Vec<u8> =
        shares.iter().map(|share| (share.piece.count() - share.at_least) as u8).collect();
    let mut opened = needed;
    while board.joints_for(fewest_pieces_left(&mut rest, opened - needed)) > opened {
        opened += 1;
    }
    opened
}
