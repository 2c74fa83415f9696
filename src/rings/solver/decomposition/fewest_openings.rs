//! Cutting what is left of a puzzle into paths, part by part, with no thought for joints.
//!
//! **Idea.** A *cut* is a set of free rings whose opening leaves only paths. Where the free rings
//! fall into parts, each part is cut alone, and the sum is a lower bound. It is also the answer,
//! unless a cycle runs through several parts. Otherwise a ring of the smallest part is tried both
//! ways.
//!
//! **Contract.** [`Decomposition::cut`] finds a cut within its limit whenever there is one.
//!
//! **Cost.** A remainder is searched at most once for each limit. The recursion is a few calls deep
//! for each ring.

use super::remainder::{Remainder, narrowed_to, parts};
use super::{Decomposition, OpeningsFound};
use crate::rings::bits::Bits;
use crate::rings::solver::bounds::cannot_leave_paths;
use crate::rings::solver::partial::{Degrees, Partial};

/// What is known about the cuts of one remainder.
#[derive(Clone, Copy)]
pub struct KnownCuts<B> {
    at_least: usize,
    smallest_found: B,
}

impl<B: Bits> Decomposition<'_, B> {
    /// A cut of at most `limit` rings.
    pub(super) fn cut(&mut self, partial: &Partial<B>, limit: usize) -> OpeningsFound<B> {
        // Any one free ring may be kept.
        if !partial.free.has_more_than(1) {
            return Ok(Some(B::NONE));
        }
        let remainder = Remainder::new(self.board, partial);
        let nothing_known = KnownCuts { at_least: 0, smallest_found: partial.free };
        let mut known = self.known_cuts.get(&remainder).copied().unwrap_or(nothing_known);
        if known.at_least > limit {
            return Ok(None);
        }
        if known.smallest_found.count() <= limit {
            return Ok(Some(known.smallest_found));
        }

        self.count_branch()?;
        let found = self.cut_afresh(&narrowed_to(self.board, partial, partial.free), limit)?;
        match found {
            Some(cut) => known.smallest_found = cut,
            None => known.at_least = limit + 1,
        }
        self.known_cuts.insert(remainder, known);
        Ok(found)
    }

    fn cut_afresh(&mut self, partial: &Partial<B>, limit: usize) -> OpeningsFound<B> {
        let board = self.board;
        if cannot_leave_paths(board, partial, &Degrees::new(board, partial), limit) {
            return Ok(None);
        }

        let parts = parts(board, partial);
        if parts.len() > 1 {
            let Some(cut) = self.cut_each_alone(partial, &parts, limit)? else { return Ok(None) };
            // Each part is now paths, but a cycle may run through several of them.
            if partial.can_keep(board, partial.free & !cut) {
                return Ok(Some(cut));
            }
        }

        for child in self.children(partial, parts[0]) {
            let newly_opened = partial.live() & !child.live();
            let Some(limit_left) = limit.checked_sub(newly_opened.count()) else { continue };
            if let Some(cut) = self.cut(&child, limit_left)? {
                return Ok(Some(cut | newly_opened));
            }
        }
        Ok(None)
    }

    /// The last part may use up the limit, so each of the others gets as few openings as will do.
    fn cut_each_alone(
        &mut self,
        partial: &Partial<B>,
        parts: &[B],
        limit: usize,
    ) -> OpeningsFound<B> {
        let mut opened = B::NONE;
        for (index, &part) in parts.iter().enumerate() {
            let alone = narrowed_to(self.board, partial, part);
            let limit_left = limit - opened.count();
            let found = if index + 1 == parts.len() {
                self.cut(&alone, limit_left)?
            } else {
                self.smallest_cut(&alone, limit_left)?
            };
            let Some(cut) = found else { return Ok(None) };
            opened |= cut;
        }
        Ok(Some(opened))
    }

    fn smallest_cut(&mut self, partial: &Partial<B>, limit: usize) -> OpeningsFound<B> {
        let known = self.known_cuts.get(&Remainder::new(self.board, partial));
        let at_least = known.map_or(0, |known| known.at_least);
        for size in at_least..=limit {
            let found = self.cut(partial, size)?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
