//! The tiles not yet laid, listed by face.
//!
//! **Idea.** These are Knuth's dancing links: a half that is taken out of its list keeps its own
//! links, so it knows where to go back.
//!
//! **Contract.** Each face's tiles stay in the order of the set, provided that tiles are put back
//! in the opposite order to that in which they were taken.
//!
//! **Cost.** Taking a tile and putting it back take constant time.

use std::iter::successors;

use crate::dominoes::puzzle::{Dominoes, Face, Placed, TileId};

/// The entries on either side of one entry of a circular list.
#[derive(Clone, Copy, Debug, PartialEq)]
struct PoolLinks {
    previous: u32,
    next: u32,
}

/// Circular lists of halves in tile order, one for each face. A tile is listed once for each
/// way round that it may lie.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    /// The entries for the halves come first, and then a head for each face's list.
    links: Vec<PoolLinks>,
    first_head: u32,
}

impl Pool {
    pub fn new(set: &Dominoes) -> Self {
        let first_head = 2 * set.count() as u32;
        let entries = first_head + set.face_range() as u32;
        let links = (0..entries).map(|entry| PoolLinks { previous: entry, next: entry }).collect();
        let mut pool = Self { links, first_head };

        for tile in set.ids() {
            for placed in set.placings(tile) {
                pool.append(placed, set.left(placed));
            }
        }
        pool
    }

    fn append(&mut self, placed: Placed, face: Face) {
        let head = self.first_head + face;
        let last = self.links[head as usize].previous;
        self.links[placed.half()] = PoolLinks { previous: last, next: head };
        self.link_in(placed.half());
    }

    /// The first tile that fits `face`.
    pub fn first(&self, face: Face) -> Option<Placed> {
        let head = self.first_head + face;
        self.after_entry(head as usize)
    }

    /// The next tile that fits the same face.
    pub fn after(&self, placed: Placed) -> Option<Placed> {
        self.after_entry(placed.half())
    }

    fn after_entry(&self, entry: usize) -> Option<Placed> {
        let next = self.links[entry].next;
        if next < self.first_head { Some(Placed(next)) } else { None }
    }

    pub fn fitting(&self, face: Face) -> impl Iterator<Item = Placed> + '_ {
        successors(self.first(face), |&placed| self.after(placed))
    }

    /// Whether this is the one tile that fits `face`.
    pub fn is_only_fit(&self, placed: Placed, face: Face) -> bool {
        self.first(face) == Some(placed) && self.after(placed).is_none()
    }

    #[inline(always)]
    pub fn take(&mut self, tile: TileId) {
        let as_given = Placed::new(tile, false);
        self.link_out(as_given.half());
        self.link_out(as_given.flipped().half());
    }

    /// Undoes the latest `take` that still stands.
    #[inline(always)]
    pub fn put_back(&mut self, tile: TileId) {
        let as_given = Placed::new(tile, false);
        self.link_in(as_given.flipped().half());
        self.link_in(as_given.half());
    }

    /// Makes the list pass a half by. The half keeps its own links, so that it can be put back.
    fn link_out(&mut self, half: usize) {
        let PoolLinks { previous, next } = self.links[half];
        self.links[previous as usize].next = next;
        self.links[next as usize].previous = previous;
    }

    /// Puts a half between the entries that its own links name.
    fn link_in(&mut self, half: usize) {
        let PoolLinks { previous, next } = self.links[half];
        self.links[previous as usize].next = half as u32;
        self.links[next as usize].previous = half as u32;
    }
}
