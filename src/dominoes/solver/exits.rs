//! Hierholzer's algorithm with a stack, over a list of the exits of each face.
//!
//! **Idea.** Leave each face by its next unused exit. When stuck, move tiles from the stack to the
//! front of the chain, until a face has an exit again.
//!
//! **Contract.** It finds a chain exactly when there is one, for either kind of tile. Unlike
//! [`super::hierholzer`], it takes the exits of a face in an order that can be chosen.
//!
//! **Cost.** Time and memory are linear, and nothing recurses.

use std::ops::Range;

use crate::dominoes::balance::{Balance, Degree};
use crate::dominoes::puzzle::{Dominoes, Face, Placed, TileKind};
use crate::goal::Goal;
use crate::sorting::SharedSort;

/// One way to leave a face.
#[derive(Clone, Copy)]
struct Exit {
    placed: Placed,
    to: Face,
}

/// What fills a place that holds no exit.
const BLANK: Exit = Exit { placed: Placed(0), to: 0 };

/// How far a walk has got through the exits of one face.
struct ExitCursor {
    untried: Range<u32>,
    /// A copy of the first untried exit. With it, a step waits for one cache miss and not two.
    next: Exit,
}

pub struct ExitLists<'a> {
    set: &'a Dominoes,
    /// The exits of each face in turn, and then a blank for the last cursor to copy.
    exits: Vec<Exit>,
    cursors: Vec<ExitCursor>,
    /// The faces at which a chain may start, in rising order.
    starts: Vec<Face>,
}

impl<'a> ExitLists<'a> {
    /// Lists the exits in the order of their tiles, unless the degrees allow no chain.
    pub fn new(set: &'a Dominoes, goal: Goal) -> Option<Self> {
        let mut halves = vec![[0u32; 2]; set.face_range()];
        for &[left, right] in set.tiles() {
            halves[left as usize][0] += 1;
            halves[right as usize][1] += 1;
        }
        let starts = possible_starts(&halves, set.tile_kind, goal)?;

        // Each face gets room for all its exits, and its range grows as they are put there.
        let mut cursors = Vec::with_capacity(halves.len());
        let mut total = 0;
        for [left, right] in halves {
            cursors.push(ExitCursor { untried: total..total, next: BLANK });
            total += set.tile_kind.pick(left + right, left);
        }
        let mut exits = vec![BLANK; total as usize + 1];
        for tile in set.ids() {
            for placed in set.placings(tile) {
                let untried = &mut cursors[set.left(placed) as usize].untried;
                exits[untried.end as usize] = Exit { placed, to: set.right(placed) };
                untried.end += 1;
            }
        }
        Some(Self { set, exits, cursors, starts })
    }

    /// Sorts the starts, and the exits of each face, by the `rank` of the faces that they lead to.
    pub fn sort_by_rank(&mut self, rank: impl Fn(Face) -> u32) {
        self.starts.order_by_key(|&face| rank(face));
        for ExitCursor { untried, .. } in &self.cursors {
            let exits = &mut self.exits[untried.start as usize..untried.end as usize];
            exits.sort_by_key(|exit| rank(exit.to));
        }
    }

    /// Lays every tile from the first start, or returns `None` if they do not connect.
    pub fn lay(mut self) -> Option<Vec<Placed>> {
        let Some(&start) = self.starts.first() else { return Some(Vec::new()) };
        for cursor in &mut self.cursors {
            cursor.next = self.exits[cursor.untried.start as usize];
        }

        // The stack grows from the left of this, and the chain from the right.
        let mut tiles = vec![BLANK.placed; self.set.count()];
        let mut height = 0;
        let mut front = tiles.len();
        let mut is_used = vec![false; tiles.len()];
        let mut face = start;
        // Once the stack and the chain hold every tile, they are in order.
        while height < front {
            if let Some(exit) = self.take_exit(face, &mut is_used) {
                tiles[height] = exit.placed;
                height += 1;
                face = exit.to;
            } else {
                height = height.checked_sub(1)?;
                front -= 1;
                tiles[front] = tiles[height];
                face = self.set.left(tiles[front]);
            }
        }
        Some(tiles)
    }

    /// Uses up the first unused tile that leaves `face`.
    fn take_exit(&mut self, face: Face, is_used: &mut [bool]) -> Option<Exit> {
        let cursor = &mut self.cursors[face as usize];
        for place in &mut cursor.untried {
            let exit = cursor.next;
            cursor.next = self.exits[place as usize + 1];
            // Only an ordinary tile is listed twice, and may have been used from its other face.
            if self.set.tile_kind == TileKind::OneWay {
                return Some(exit);
            }
            let tile = exit.placed.tile().index();
            if !is_used[tile] {
                is_used[tile] = true;
                return Some(exit);
            }
        }
        None
    }
}

/// The faces at which a chain may start, unless the degrees allow no chain. `halves` tells how many
/// tiles have each face on the left and on the right.
fn possible_starts(halves: &[[u32; 2]], tile_kind: TileKind, goal: Goal) -> Option<Vec<Face>> {
    let in_use = (0..).zip(halves).filter(|&(_, &counts)| counts != [0, 0]);
    let degrees = in_use.map(|(face, &[left, right])| {
        (face, Degree::new(tile_kind, left as usize, right as usize))
    });
    let balance = Balance::of_degrees(degrees.collect(), tile_kind, goal);
    if !balance.allows_chain() {
        return None;
    }
    let mut starts = match balance.ends() {
        Some(ends) => ends.to_vec(),
        None => balance.faces().collect(),
    };
    starts.retain(|&face| balance.may_start_at(face));
    Some(starts)
}
