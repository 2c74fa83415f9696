//! Hierholzer's algorithm: split the tiles into closed trails, and splice them where they meet.
//! Time and memory are linear, and nothing recurses.
//!
//! On a large set the cost is cache misses, each of which the next must wait for. So the way out
//! of every face is chosen in advance, in one pass in file order. Following a tile then takes
//! one such miss, where a walk over adjacency lists takes three.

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
        for half in (0..faces.len()).step_by(2) {
            if partner[half] != NONE {
                trails.follow(half, &mut partner, |half| faces[half ^ 1]);
            }
        }
        let mut order = partner;
        trails.read_into(&mut order, imaginary as u32)?;
        Some(order.into_iter().map(Placed).collect())
    }
}

/// Pairs each half with another of the same face: a trail that arrives by one leaves by the other.
/// An odd face has one half left over.
fn pair_halves(faces: &[Face], range: usize) -> Vec<u32> {
    let mut partner = Vec::with_capacity(faces.len() + 2);
    // One more than the half that waits at each face, so that untouched pages cost nothing.
    let mut waiting = vec![0u32; range];
    for (half, &face) in (0u32..).zip(faces) {
        let other = waiting[face as usize].wrapping_sub(1);
        let paired = other != NONE;
        // Written without branches, since whether a half waits cannot be predicted.
        waiting[face as usize] = if paired { 0 } else { half + 1 };
        partner.push(other);
        partner[other.min(half) as usize] = if paired { half } else { NONE };
    }
    partner
}

/// Closed trails, stored one after another as circular lists.
struct Trails {
    /// Each tile's left half, and the position of the tile after it.
    tiles: Vec<[u32; 2]>,
    /// For each face: one more than the first position that arrives there, and that trail.
    first_arrival: Vec<[u32; 2]>,
    joined: UnionFind<u32>,
    separate: usize,
}

impl Trails {
    fn new(tiles: usize, range: usize) -> Self {
        Self {
            tiles: Vec::with_capacity(tiles),
            first_arrival: vec![[0; 2]; range],
            joined: UnionFind::new_empty(),
            separate: 0,
        }
    }

    /// Follows the trail that starts with `first`, and splices it into those that it meets.
    fn follow(&mut self, first: usize, partner: &mut [u32], arrival: impl Fn(usize) -> Face) {
        let start = self.tiles.len();
        let mut half = first;
        loop {
            let next = partner[half ^ 1] as usize;
            partner[half & !1] = NONE;
            let after = if next == first { start } else { self.tiles.len() + 1 };
            self.tiles.push([half as u32, after as u32]);
            if next == first {
                break;
            }
            half = next;
        }
        let trail = self.joined.new_set();
        self.separate += 1;
        let mut met = trail;
        for here in start..self.tiles.len() {
            let seen = &mut self.first_arrival[arrival(self.tiles[here][0] as usize) as usize];
            let [there, other] = *seen;
            if there == 0 {
                *seen = [here as u32 + 1, trail];
            } else if self.separate > 1 && other != met {
                met = other;
                if self.joined.union(other, trail) {
                    // Both arrive at this face, so each can go on where the other did.
                    let there = there as usize - 1;
                    (self.tiles[here][1], self.tiles[there][1]) =
                        (self.tiles[there][1], self.tiles[here][1]);
                    self.separate -= 1;
                }
            }
        }
    }

    /// Writes the left halves of the one trail that is left, cut open at the imaginary tile.
    fn read_into(&self, order: &mut Vec<u32>, imaginary: u32) -> Option<()> {
        if self.separate > 1 {
            return None;
        }
        order.clear();
        let cut = self.tiles.iter().find(|tile| tile[0] == imaginary);
        let mut at = cut.map_or(0, |tile| tile[1]);
        for _ in usize::from(cut.is_some())..self.tiles.len() {
            let [half, next] = self.tiles[at as usize];
            order.push(half);
            at = next;
        }
        Some(())
    }
}
