//! The tiles not yet laid, listed by face. Taking one and putting it back take constant time.

use crate::dominoes::{Dominoes, Face, Placed, TileId};

/// Circular lists of halves in tile order, one for each face. A double is listed once.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    /// The previous and next entry. The halves come first, then a head for each face.
    links: Vec<[u32; 2]>,
    heads: u32,
}

impl Pool {
    pub fn new(set: &Dominoes) -> Self {
        let heads = 2 * set.count() as u32;
        let mut links: Vec<_> =
            (0..heads + set.face_range() as u32).map(|entry| [entry; 2]).collect();
        for placed in (0..heads).map(Placed) {
            if !placed.is_turned() || set.left(placed) != set.right(placed) {
                let head = heads + set.left(placed);
                let last = std::mem::replace(&mut links[head as usize][0], placed.0);
                links[last as usize][1] = placed.0;
                links[placed.half()] = [last, head];
            }
        }
        Self { links, heads }
    }

    /// The first tile that fits `face`.
    pub fn first(&self, face: Face) -> Option<Placed> {
        self.after(Placed(self.heads + face))
    }

    /// The next tile that fits the same face.
    pub fn after(&self, placed: Placed) -> Option<Placed> {
        Some(Placed(self.links[placed.half()][1])).filter(|next| next.0 < self.heads)
    }

    pub fn fitting(&self, face: Face) -> impl Iterator<Item = Placed> + '_ {
        std::iter::successors(self.first(face), |&placed| self.after(placed))
    }

    pub fn is_last(&self, placed: Placed, face: Face) -> bool {
        self.first(face) == Some(placed) && self.after(placed).is_none()
    }

    pub fn take(&mut self, tile: TileId) {
        for half in [2 * tile.index(), 2 * tile.index() + 1] {
            let [before, after] = self.links[half];
            self.links[before as usize][1] = after;
            self.links[after as usize][0] = before;
        }
    }

    /// Undoes the latest `take` that still stands.
    pub fn put_back(&mut self, tile: TileId) {
        for half in [2 * tile.index() + 1, 2 * tile.index()] {
            let [before, after] = self.links[half];
            self.links[before as usize][1] = half as u32;
            self.links[after as usize][0] = half as u32;
        }
    }
}
