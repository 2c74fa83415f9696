//! Separators: a few rings whose removal breaks a puzzle into large parts.
//!
//! **Idea.** Take away the ring with the fewest neighbours, link those neighbours to each other,
//! and repeat (*minimum degree elimination*). When a ring is taken, its neighbours fence it off
//! from the rest, so each ring proposes one separator. The one that cuts off the most for its size
//! is used, and the parts are then cut in the same way (*nested dissection*).
//!
//! **Contract.** The separators only guide the order of a search, so a poor one costs only time.
//!
//! **Cost.** Finding one takes a number of word operations that is quadratic in the rings.

use crate::rings::bits::{Bits, neighbours_of, pieces};

/// A part of at most this many rings is quick to search as it is.
const LARGEST_PART_LEFT_WHOLE: usize = 8;
/// A part is solved again for each way to settle the rings that fence it in, so a separator and the
/// earlier ones beside its part may have only this many rings together.
const MOST_FENCING_RINGS: usize = 12;

/// A puzzle, cut as far as it usefully can be.
pub struct Dissection<B> {
    /// Each comes before those of the parts that it leaves.
    pub separators: Vec<B>,
    /// The size of the largest part that was not cut further.
    pub largest_block: usize,
}

impl<B: Bits> Dissection<B> {
    pub fn new(links: &[B], rings: B) -> Self {
        let mut separators = Vec::new();
        let mut largest_block = 0;
        let mut parts: Vec<B> = pieces(links, rings).collect();
        while let Some(part) = parts.pop() {
            match best_separator(links, part) {
                Some(separator) => {
                    separators.push(separator);
                    parts.extend(pieces(links, part & !separator));
                }
                None => largest_block = largest_block.max(part.count()),
            }
        }
        Self { separators, largest_block }
    }
}

/// The separator that cuts off the most rings for each of its own, if that is more than one.
fn best_separator<B: Bits>(links: &[B], part: B) -> Option<B> {
    if part.count() <= LARGEST_PART_LEFT_WHOLE {
        return None;
    }
    let fence = neighbours_of(links, part) & !part;

    let mut best = None;
    let mut best_yield = 1.0;
    for separator in propose_separators(links, part) {
        if (fence | separator).count() > MOST_FENCING_RINGS {
            continue;
        }
        let rest = part & !separator;
        let largest_piece = pieces(links, rest).map(B::count).max().unwrap_or(0);
        let cut_off = rest.count() - largest_piece;
        let its_yield = cut_off as f32 / separator.count() as f32;
        if its_yield > best_yield {
            best = Some(separator);
            best_yield = its_yield;
        }
    }
    best
}

/// The neighbours that each ring of a connected `part` has left when it is eliminated.
fn propose_separators<B: Bits>(links: &[B], part: B) -> Vec<B> {
    let mut neighbours: Vec<B> = links.iter().map(|&around| around & part).collect();
    let mut left = part;
    let mut proposals = Vec::new();
    while let Some(ring) = left.members().min_by_key(|&ring| neighbours[ring].count()) {
        left &= !B::bit(ring);
        let around = neighbours[ring];
        for neighbour in around.members() {
            neighbours[neighbour] |= around;
            neighbours[neighbour] &= left & !B::bit(neighbour);
        }
        if around.any() {
            proposals.push(around);
        }
    }
    proposals
}
