//! What is left to decide at a node of the search, and the parts that it falls into.
//!
//! **Idea.** The free rings feel the earlier decisions only through the *ends*, which are the kept
//! rings beside them. All that matters of an end is whether it has room for one more neighbour or
//! for two, and which other end its path leads to. Many nodes therefore leave the same
//! [`Remainder`].
//!
//! **Contract.** Nodes with equal remainders can be completed to paths by just the same choices,
//! and each choice adds as many links at one as at the other.
//!
//! **Cost.** Each function here takes a few word operations for each free ring.

use smallvec::SmallVec;

use crate::rings::bits::{Bits, neighbours_of};
use crate::rings::solver::partial::{Board, Partial};
use crate::sorting::SharedSort;

/// A remainder holds this many pairs of ends without allocating. Freeing a small allocation for each
/// result remembered would lock the allocator for 40 ms, and keep the explorer's keys waiting.
const PAIRS_HELD_INLINE: usize = 8;

/// The key under which a result is remembered.
#[derive(PartialEq, Eq, Hash)]
pub struct Remainder<B> {
    free: B,
    ends: B,
    /// The ends that have a kept neighbour, and so have room for only one more.
    ends_of_longer_paths: B,
    /// The pairs of ends that one kept path joins, and that a second path must therefore not.
    joined_ends: SmallVec<[[u8; 2]; PAIRS_HELD_INLINE]>,
}

impl<B: Bits> Remainder<B> {
    pub fn new(board: &Board<B>, partial: &Partial<B>) -> Self {
        let ends = neighbours_of(&board.links, partial.free) & partial.kept;
        let ends_of_longer_paths = ends & partial.beside_kept;
        let mut joined_ends = SmallVec::new();
        for end in ends_of_longer_paths.members() {
            let far_end = partial.far_end(end);
            if end < far_end && ends.has(far_end) {
                joined_ends.push([end as u8, far_end as u8]);
            }
        }
        Self { free: partial.free, ends, ends_of_longer_paths, joined_ends }
    }
}

/// Divides the free rings into parts, smallest first. Two rings are in one part if they are linked,
/// or compete for the same end. No fork spans two parts, though a cycle still may.
pub fn parts<B: Bits>(board: &Board<B>, partial: &Partial<B>) -> Vec<B> {
    let mut parts = Vec::new();
    let mut rest = partial.free;
    while rest.any() {
        let part = part_around(board, partial, rest.lowest());
        parts.push(part);
        rest &= !part;
    }
    parts.order_by_key(|part| part.count());
    parts
}

fn part_around<B: Bits>(board: &Board<B>, partial: &Partial<B>, ring: usize) -> B {
    let mut part = B::bit(ring);
    let mut newest = part;
    while newest.any() {
        let beside = neighbours_of(&board.links, newest);
        let beyond_ends = neighbours_of(&board.links, beside & partial.kept);
        newest = (beside | beyond_ends) & partial.free & !part;
        part |= newest;
    }
    part
}

/// The node as these free rings see it. Every ring that cannot affect them counts as opened.
pub fn narrowed_to<B: Bits>(board: &Board<B>, partial: &Partial<B>, free: B) -> Partial<B> {
    let ends = neighbours_of(&board.links, free) & partial.kept;
    // An end's kept neighbour stays, so that the end's degree is still right.
    let behind_ends = neighbours_of(&board.links, ends) & partial.kept;
    let mut narrowed = *partial;
    narrowed.free = free;
    narrowed.kept = ends | behind_ends;
    narrowed
}
