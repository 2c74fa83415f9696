//! Closed trails, spliced into one as they are found.
//!
//! **Idea.** Trails are stored one after another, so a tile is mostly followed by the next one
//! stored. The few that are not have a *jump*. Two trails that arrive at the same face are spliced
//! by swapping where they go from there, which moves no tile.
//!
//! **Contract.** Once every trail has been followed and spliced, one is left exactly when the tiles
//! connect.
//!
//! **Cost.** Time and memory are linear. Each trail adds at most three jumps.

use std::mem;
use std::ops::Range;

use petgraph::unionfind::UnionFind;

use super::shortcuts::Shortcuts;
use crate::dominoes::puzzle::Face;

/// In the table of partners, this marks a half that has none, or the even half of a used tile.
pub const NONE: u32 = u32::MAX;

/// This is added to an entry of [`Trails::tiles`] that is an index into the jumps. Halves are far
/// lower.
const JUMP: u32 = 1 << 31;

/// This many faces are fetched at a time, so that their cache misses overlap.
const BATCH: usize = 256;

/// A stored tile, and where its trail goes next.
#[derive(Clone, Copy)]
struct TrailEntry {
    left_half: u32,
    next_position: u32,
}

/// Whether the first tile that was stored belongs in the chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstTile {
    Real,
    Imaginary,
}

pub struct Trails {
    /// For each position, the tile's left half or the index of its jump.
    tiles: Vec<u32>,
    /// The tiles that are not followed by the next one stored.
    jumps: Vec<TrailEntry>,
    /// For each face, one more than the first position that arrives there, and that trail's number.
    /// These are plain numbers, since a vector of zeros needs no pass to fill it.
    first_arrival: Vec<[u32; 2]>,
    /// How many faces of the range no trail has arrived at.
    unseen_faces: usize,
    /// The faces that the current batch of tiles arrives at.
    batch_faces: [Face; BATCH],
    /// Which trails have been spliced together.
    joined: UnionFind<u32>,
    /// How many trails there are, if those that are spliced together count as one.
    separate: usize,
}

impl Trails {
    /// Makes room for this many tiles, whose faces are below `range`.
    pub fn new(tiles: usize, range: usize) -> Self {
        Self {
            tiles: Vec::with_capacity(tiles),
            jumps: Vec::new(),
            first_arrival: vec![[0; 2]; range],
            unseen_faces: range,
            batch_faces: [0; BATCH],
            joined: UnionFind::new_empty(),
            separate: 0,
        }
    }

    fn entry(&self, position: usize) -> TrailEntry {
        let stored = self.tiles[position];
        if stored < JUMP {
            return TrailEntry { left_half: stored, next_position: position as u32 + 1 };
        }
        self.jumps[(stored - JUMP) as usize]
    }

    /// Makes `next_position` follow the tile at `position`, and returns what followed it before.
    fn redirect(&mut self, position: usize, next_position: u32) -> u32 {
        let has_jump = self.tiles[position] >= JUMP;
        if !has_jump {
            let new_index = self.jumps.len() as u32;
            self.jumps.push(self.entry(position));
            self.tiles[position] = JUMP + new_index;
        }
        let index = (self.tiles[position] - JUMP) as usize;
        mem::replace(&mut self.jumps[index].next_position, next_position)
    }

    /// Stores the trail that starts with the half `first`, and returns its positions. Its tiles are
    /// marked as used in `partner`.
    pub fn follow(
        &mut self,
        first: usize,
        partner: &mut [u32],
        shortcuts: &Shortcuts,
    ) -> Range<usize> {
        let start = self.tiles.len();
        let mut half = first;
        loop {
            half = match shortcuts.segment_from(half) {
                Some(segment) => self.store_segment(segment, partner),
                None => self.store_tile(half, partner),
            };
            if half == first {
                break;
            }
        }
        let end = self.tiles.len();
        self.redirect(end - 1, start as u32);
        start..end
    }

    /// Stores the tile that has `half` on its left, and returns the left half of the next one.
    #[inline]
    fn store_tile(&mut self, half: usize, partner: &mut [u32]) -> usize {
        self.tiles.push(half as u32);
        let next = partner[half ^ 1];
        mark_used(partner, half);
        next as usize
    }

    /// Stores a segment without the station that it ends on, and returns that station's left half.
    #[inline]
    fn store_segment(&mut self, segment: impl Iterator<Item = u32>, partner: &mut [u32]) -> usize {
        let start = self.tiles.len();
        self.tiles.extend(segment);
        // A segment is never empty, so the fallback is never used.
        let station = self.tiles.pop().unwrap_or(NONE);
        for &half in &self.tiles[start..] {
            mark_used(partner, half as usize);
        }
        station as usize
    }

    /// Splices the trail at these positions into each other one that it meets. `far_face` gives the
    /// face that a tile leads to from its left half.
    pub fn splice(&mut self, positions: Range<usize>, far_face: impl Fn(usize) -> Face) {
        let trail = self.joined.new_set();
        self.separate += 1;
        for start in positions.clone().step_by(BATCH) {
            let has_nothing_to_find = self.separate == 1 && self.unseen_faces == 0;
            if has_nothing_to_find {
                return;
            }
            let end = positions.end.min(start + BATCH);
            for position in start..end {
                let left_half = self.entry(position).left_half;
                self.batch_faces[position - start] = far_face(left_half as usize);
            }
            for position in start..end {
                self.arrive(trail, position, self.batch_faces[position - start]);
            }
        }
    }

    /// Notes that the tile at `position` arrives at `face`. If a separate trail came there first,
    /// the two are spliced.
    fn arrive(&mut self, trail: u32, position: usize, face: Face) {
        let first_arrival = &mut self.first_arrival[face as usize];
        let [other_position_plus_one, other_trail] = *first_arrival;
        if other_position_plus_one == 0 {
            *first_arrival = [position as u32 + 1, trail];
            self.unseen_faces -= 1;
            return;
        }
        if self.are_all_joined() {
            return;
        }
        let were_separate = self.joined.union(other_trail, trail);
        if were_separate {
            // Both arrive at this face, so each can go on where the other did.
            let other_position = other_position_plus_one as usize - 1;
            let own_next = self.entry(position).next_position;
            let other_next = self.redirect(other_position, own_next);
            self.redirect(position, other_next);
            self.separate -= 1;
        }
    }

    pub fn are_all_joined(&self) -> bool {
        self.separate <= 1
    }

    /// Overwrites `left_halves`, which must be long enough, with the one trail that is left.
    pub fn read_into(&self, left_halves: &mut Vec<u32>, first_tile: FirstTile) {
        let mut position = 0;
        let mut length = self.tiles.len();
        if first_tile == FirstTile::Imaginary {
            position = self.entry(0).next_position;
            length -= 1;
        }
        left_halves.truncate(length);
        for half in left_halves {
            let entry = self.entry(position as usize);
            *half = entry.left_half;
            position = entry.next_position;
        }
    }
}

#[inline]
fn mark_used(partner: &mut [u32], half: usize) {
    let even_half = half & !1;
    partner[even_half] = NONE;
}
