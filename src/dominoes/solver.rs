//! Hierholzer's algorithm: split the tiles into closed trails, and splice them where they meet.
//! Time and memory are linear, and nothing recurses.
//!
//! On a large set the cost is cache misses, each of which the next must wait for. So the way out
//! of every face is chosen in advance, in one pass in file order. Following a tile then takes
//! one such miss, where a walk over adjacency lists takes three.

use std::hint::select_unpredictable;

use petgraph::unionfind::UnionFind;

use super::puzzle::{Dominoes, Face, Placed};
use crate::goal::Goal;

const NONE: u32 = u32::MAX;

impl Dominoes {
    /// Lays every tile with touching halves equal, or returns `None` if that cannot be done.
    ///
    /// ```
    /// use chainwalk::{Dominoes, Goal};
    ///
    /// let set = Dominoes::new([(1, 2), (3, 2)])?;
    /// let chain = set.solve(Goal::Line).expect("1|2 2|3 is a line");
    /// let lines: Vec<String> = chain.iter().map(|tile| tile.to_string()).collect();
    /// assert_eq!(lines, ["1 +", "2 -"]);
    /// assert_eq!(set.solve(Goal::Closed), None);
    /// # Ok::<(), chainwalk::DominoesError>(())
    /// ```
    pub fn solve(&self, goal: Goal) -> Option<Vec<Placed>> {
        let faces = self.tiles().as_flattened();
        let range = self.face_range();
        let mut partner = pair_halves(faces, range);
        let odd: Vec<usize> =
            (0..faces.len()).filter(|&half| partner[half] == NONE).take(3).collect();
        if odd.len() > goal.odd_faces_allowed() {
            return None;
        }

        // An imaginary last tile from the end back to the start makes a line a closed trail too.
        let imaginary = faces.len();
        let mut trails = Trails::new(self.count() + 1, range);
        if let [start, end] = odd[..] {
            partner[end] = imaginary as u32;
            partner.extend([end as u32, start as u32]);
            let arrival = |half: usize| faces.get(half ^ 1).copied().unwrap_or(faces[start]);
            trails.follow(start, &mut partner, arrival);
        }
        let cut = trails.tiles.len().checked_sub(1);
        for half in (0..faces.len()).step_by(2) {
            if partner[half] != NONE {
                trails.follow(half, &mut partner, |half| faces[half ^ 1]);
            }
        }
        let mut order = partner;
        trails.read_into(&mut order, cut)?;
        Some(order.into_iter().map(Placed).collect())
    }
}

/// Pairs each half with another of the same face: a trail that arrives by one leaves by the other.
/// An odd face has one half left over.
fn pair_halves(faces: &[Face], range: usize) -> Vec<u32> {
    let mut partner = Vec::with_capacity(faces.len() + 2);
    // One more than the half that waits at each face, so that untouched pages cost nothing.
    let mut waiting = vec![0u32; range];
    // Written without branches, since whether a half waits cannot be predicted.
    partner.extend((1u32..).zip(faces).map(|(next, &face)| {
        let other = waiting[face as usize];
        waiting[face as usize] = select_unpredictable(other == 0, next, 0);
        other.wrapping_sub(1)
    }));
    // A second pass, or every load above would wait to learn where these stores go.
    for half in 0..faces.len() as u32 {
        let other = partner[half as usize];
        partner[other.min(half) as usize] = select_unpredictable(other == NONE, NONE, half);
    }
    partner
}

/// Marks an entry of [`Trails::tiles`] that is an index into the jumps. Halves are far lower.
const JUMP: u32 = 1 << 31;

/// A tile that is not followed by the next one stored.
#[derive(Clone, Copy)]
struct Jump {
    half: u32,
    to: u32,
}

/// Closed trails, stored one after another.
struct Trails {
    /// Each tile's left half, or its jump.
    tiles: Vec<u32>,
    jumps: Vec<Jump>,
    /// For each face: one more than the first position that arrives there, and that trail.
    first_arrival: Vec<[u32; 2]>,
    joined: UnionFind<u32>,
    separate: usize,
}

impl Trails {
    fn new(tiles: usize, range: usize) -> Self {
        Self {
            tiles: Vec::with_capacity(tiles),
            jumps: Vec::new(),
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

    /// Follows the trail that starts with `first`, and splices it into those that it meets.
    fn follow(&mut self, first: usize, partner: &mut [u32], arrival: impl Fn(usize) -> Face) {
        let start = self.tiles.len();
        let mut half = first;
        loop {
            self.tiles.push(half as u32);
            let next = partner[half ^ 1] as usize;
            partner[half & !1] = NONE;
            if next == first {
                break;
            }
            half = next;
        }
        self.redirect(self.tiles.len() - 1, start as u32);
        let trail = self.joined.new_set();
        self.separate += 1;
        let mut met = trail;
        for here in start..self.tiles.len() {
            let face = arrival(self.at(here).half as usize);
            let seen = &mut self.first_arrival[face as usize];
            let [there, other] = *seen;
            if there == 0 {
                *seen = [here as u32 + 1, trail];
            } else if self.separate > 1 && other != met {
                met = other;
                if self.joined.union(other, trail) {
                    // Both arrive at this face, so each can go on where the other did.
                    let onwards = self.redirect(there as usize - 1, self.at(here).to);
                    self.redirect(here, onwards);
                    self.separate -= 1;
                }
            }
        }
    }

    /// Writes the left halves of the one trail that is left, without the tile at `cut`.
    fn read_into(&self, order: &mut Vec<u32>, cut: Option<usize>) -> Option<()> {
        if self.separate > 1 {
            return None;
        }
        order.truncate(self.tiles.len() - usize::from(cut.is_some()));
        let mut position = cut.map_or(0, |cut| self.at(cut).to);
        for half in order {
            Jump { half: *half, to: position } = self.at(position as usize);
        }
        Some(())
    }
}
