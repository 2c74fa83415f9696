//! Keeping as many links as paths can have, part by part, with no thought for the openings.
//!
//! **Idea.** With a given number of rings opened, each link that stays means one path fewer to
//! join. So the most links that can stay tell how few openings can have joints enough. Where loose
//! rings make joints scarce, that is nearly always the answer.
//!
//! **Contract.** The rings returned can all be kept, and no others that can be kept add more links.
//!
//! **Cost.** Each remainder is searched once. Nothing is pruned, so this is asked only when a
//! smallest cut has turned out to lack joints.

use super::remainder::{Remainder, narrowed_to, parts};
use super::{Decomposition, OutOfEffort};
use crate::rings::bits::Bits;
use crate::rings::solver::partial::Partial;

impl<B: Bits> Decomposition<'_, B> {
    /// The free rings to keep so that the most links stay.
    pub(super) fn best_linked(&mut self, partial: &Partial<B>) -> Result<B, OutOfEffort> {
        // Any one free ring may be kept.
        if !partial.free.has_more_than(1) {
            return Ok(partial.free);
        }
        let remainder = Remainder::new(self.board, partial);
        if let Some(&rings) = self.known_best_linked.get(&remainder) {
            return Ok(rings);
        }

        self.count_branch()?;
        let rings = self.best_linked_afresh(&narrowed_to(self.board, partial, partial.free))?;
        self.known_best_linked.insert(remainder, rings);
        Ok(rings)
    }

    fn best_linked_afresh(&mut self, partial: &Partial<B>) -> Result<B, OutOfEffort> {
        let board = self.board;
        let parts = parts(board, partial);
        if parts.len() > 1 {
            let mut rings = B::NONE;
            for &part in &parts {
                rings |= self.best_linked(&narrowed_to(board, partial, part))?;
            }
            // Each part is paths, but a cycle may run through several of them.
            if partial.can_keep(board, rings) {
                return Ok(rings);
            }
        }

        let mut best = partial.kept;
        for child in self.children(partial, parts[0]) {
            let closed = child.kept | self.best_linked(&child)?;
            if board.links_among(closed) >= board.links_among(best) {
                best = closed;
            }
        }
        Ok(best & partial.free)
    }
}
