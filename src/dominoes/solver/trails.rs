//! Closed trails, spliced into one as they are found.

use std::ops::Range;

use petgraph::unionfind::UnionFind;

use super::shortcuts::Shortcuts;
use crate::dominoes::puzzle::Face;

/// In the table of partners: a half that has none, or a tile that is used.
pub const NONE: u32 = u32::MAX;

/// Marks an entry of [`Trails::tiles`] that is an index into the jumps. Halves are far lower.
const JUMP: u32 = 1 << 31;

const BATCH: usize = 256;

/// A tile that is not followed by the next one stored.
#[derive(Clone, Copy)]
struct Jump {
    half: u32,
    to: u32,
}

/// Closed trails, stored one after another.
pub struct Trails {
    /// Each tile's left half, or its jump.
    tiles: Vec<u32>,
    jumps: Vec<Jump>,
    /// For each face: one more than the first position that arrives there, and that trail.
    first_arrival: Vec<[u32; 2]>,
    unseen_faces: usize,
    arrivals: [Face; BATCH],
    joined: UnionFind<u32>,
    separate: usize,
}

impl Trails {
    pub fn new(tiles: usize, range: usize) -> Self {
        Self {
            tiles: Vec::with_capacity(tiles),
            jumps: Vec::new(),
            unseen_faces: range,
            arrivals: [0; BATCH],
            first_arrival: vec![[0; 2]; range],
            joined: UnionFind::new_empty(),
            separate: 0,
        }
    }

    fn at(&self, position: usize) -> Jump {
        match self.tiles[position] {
            half @ ..JUMP => Jump { half, to: position as u32 + 1 },
            jump => self.jumps[(jump - JUMP) as usize],
        }
    }

    /// Makes `to` follow the tile at `position`, and returns what followed it before.
    fn redirect(&mut self, position: usize, to: u32) -> u32 {
        if self.tiles[position] < JUMP {
            self.jumps.push(self.at(position));
            self.tiles[position] = JUMP + self.jumps.len() as u32 - 1;
        }
        std::mem::replace(&mut self.jumps[(self.tiles[position] - JUMP) as usize].to, to)
    }

    /// Follows the trail that starts with `first`, and marks its tiles as used in `partner`.
    pub fn follow(
        &mut self,
        first: usize,
        partner: &mut [u32],
        shortcuts: &Shortcuts,
    ) -> Range<usize> {
        let (start, mut half) = (self.tiles.len(), first);
        loop {
            half = if let Some(run) = shortcuts.from(half) {
                let from = self.tiles.len();
                self.tiles.extend(run);
                let station = self.tiles.pop().unwrap_or(NONE);
                self.tiles[from..].iter().for_each(|&half| partner[half as usize & !1] = NONE);
                station as usize
            } else {
                self.tiles.push(half as u32);
                let next = partner[half ^ 1];
                partner[half & !1] = NONE;
                next as usize
            };
            if half == first {
                self.redirect(self.tiles.len() - 1, start as u32);
                return start..self.tiles.len();
            }
        }
    }

    /// Splices the trail at these positions into each other one that it meets.
    pub fn splice(&mut self, positions: Range<usize>, arrival: impl Fn(usize) -> Face) {
        let trail = self.joined.new_set();
        self.separate += 1;
        for start in positions.clone().step_by(BATCH) {
            if self.separate == 1 && self.unseen_faces == 0 {
                return;
            }
            // Fetched a batch at a time, so that their cache misses overlap.
            let batch = start..positions.end.min(start + BATCH);
            for here in batch.clone() {
                self.arrivals[here - start] = arrival(self.at(here).half as usize);
            }
            batch.for_each(|here| self.arrive(trail, here, self.arrivals[here - start]));
        }
    }

    fn arrive(&mut self, trail: u32, here: usize, face: Face) {
        let seen = &mut self.first_arrival[face as usize];
        let [there, other] = *seen;
        if there == 0 {
            *seen = [here as u32 + 1, trail];
            self.unseen_faces -= 1;
        } else if self.separate > 1 && self.joined.union(other, trail) {
            // Both arrive at this face, so each can go on where the other did.
            let onwards = self.redirect(there as usize - 1, self.at(here).to);
            self.redirect(here, onwards);
            self.separate -= 1;
        }
    }

    /// Writes the left halves of the one trail that is left, perhaps without its first tile.
    pub fn read_into(&self, order: &mut Vec<u32>, skips_first: bool) -> Option<()> {
        if self.separate > 1 {
            return None;
        }
        order.truncate(self.tiles.len() - usize::from(skips_first));
        let mut position = if skips_first { self.at(0).to } else { 0 };
        for half in order {
            Jump { half: *half, to: position } = self.at(position as usize);
        }
        Some(())
    }
}
