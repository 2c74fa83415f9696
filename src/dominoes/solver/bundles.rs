//! The solver for many ordinary tiles over few faces, where most tiles are equal to many others.
//!
//! **Idea.** Two equal tiles lead to the other face and back, and a double stays where it is. So
//! one or two tiles can stand in for a whole bundle of equal ones. Hierholzer's algorithm lays only
//! those stand-ins, and each is then widened into a stretch of equal tiles. A large set is cut into
//! blocks with bundles of their own, so that the cores can each work on one.
//!
//! **Contract.** It finds a chain of all the tiles exactly when there is one. That chain does not
//! depend on the number of cores.
//!
//! **Cost.** It takes two passes over the tiles in their given order, and for each block a table
//! with an entry for each ordered pair of faces.

use std::mem;
use std::slice::IterMut;

use super::hierholzer;
use crate::cores::run_in_parallel;
use crate::dominoes::puzzle::{Dominoes, Face, Placed, TileId, TileKind};
use crate::goal::Goal;

/// Bundling pays once there are this many tiles for each ordered pair of faces.
const CROWDED: usize = 32;
/// Work on this many tiles takes longer than starting a thread.
const SMALLEST_BLOCK: usize = 1 << 17;

/// Consecutive places in the chain that are reserved for the tiles of one bundle.
#[derive(Default)]
struct Stretch<'a> {
    unfilled: IterMut<'a, u32>,
    /// The face that the tile in the first of those must start with.
    left: Face,
}

/// All the tiles of a block that have the same two faces, in either order.
#[derive(Default)]
struct Bundle<'a> {
    /// How many of them have no place reserved yet.
    unreserved: usize,
    /// The stretch that is being filled.
    current: Stretch<'a>,
    /// The stretch to fill after that, if the bundle has two stand-ins.
    following: Stretch<'a>,
}

/// Consecutive tiles of the set.
struct TileBlock<'a> {
    /// The index in the set of its first tile.
    start: usize,
    tiles: &'a [[Face; 2]],
    range: usize,
    bundles: Vec<Bundle<'a>>,
}

#[derive(Default)]
struct StandIns {
    tiles: Vec<[Face; 2]>,
    /// For each of those, the index of its block.
    blocks: Vec<usize>,
}

/// Whether bundling pays for a set whose faces are below `range`.
pub fn is_crowded(set: &Dominoes, range: usize) -> bool {
    range > 0 && set.count() / range / range >= CROWDED
}

/// Lays every tile, or returns `None` if that cannot be done. Every face must be below `range`.
pub fn lay(set: &Dominoes, range: usize, goal: Goal) -> Option<Vec<Placed>> {
    // These are plain numbers, since a vector of zeros needs no pass to fill it.
    let mut chain = vec![0; set.count()];
    let mut blocks = cut_into_blocks(set, range);
    run_in_parallel(blocks.iter_mut(), TileBlock::count_bundles);

    let stand_ins = StandIns::of(&blocks);
    let short_set = Dominoes::from_tiles(stand_ins.tiles, TileKind::Ordinary);
    let mut unreserved = chain.as_mut_slice();
    for placed in hierholzer::lay(&short_set, range, goal)? {
        let block = &mut blocks[stand_ins.blocks[placed.tile().index()]];
        unreserved = block.reserve_stretch(short_set.faces(placed), unreserved);
    }

    run_in_parallel(blocks.iter_mut(), TileBlock::fill_stretches);
    Some(chain.into_iter().map(Placed).collect())
}

fn cut_into_blocks(set: &Dominoes, range: usize) -> Vec<TileBlock<'_>> {
    let size = SMALLEST_BLOCK.max(CROWDED * range * range);
    let mut blocks = Vec::new();
    for (index, tiles) in set.tiles().chunks(size).enumerate() {
        blocks.push(TileBlock { start: index * size, tiles, range, bundles: Vec::new() });
    }
    blocks
}

/// The index of a tile's bundle.
#[inline]
fn kind_of([a, b]: [Face; 2], range: usize) -> usize {
    a.min(b) as usize * range + a.max(b) as usize
}

impl StandIns {
    /// One or two tiles of each bundle. They connect the same faces as the whole set, and leave the
    /// same faces odd.
    fn of(blocks: &[TileBlock]) -> Self {
        let mut stand_ins = Self::default();
        for (index, block) in blocks.iter().enumerate() {
            for (kind, bundle) in block.bundles.iter().enumerate() {
                if bundle.unreserved == 0 {
                    continue;
                }
                let low = (kind / block.range) as Face;
                let high = (kind % block.range) as Face;
                stand_ins.tiles.push([low, high]);
                if low != high && bundle.unreserved.is_multiple_of(2) {
                    stand_ins.tiles.push([low, high]);
                }
            }
            stand_ins.blocks.resize(stand_ins.tiles.len(), index);
        }
        stand_ins
    }
}

impl<'a> TileBlock<'a> {
    fn count_bundles(&mut self) {
        self.bundles.resize_with(self.range * self.range, Bundle::default);
        for &tile in self.tiles {
            self.bundles[kind_of(tile, self.range)].unreserved += 1;
        }
    }

    /// Reserves the first of `places` for the stand-in with these faces, and returns the rest.
    fn reserve_stretch(
        &mut self,
        [left, right]: [Face; 2],
        places: &'a mut [u32],
    ) -> &'a mut [u32] {
        let bundle = &mut self.bundles[kind_of([left, right], self.range)];
        let mut length = bundle.unreserved;
        // Only an odd number of equal tiles leads to the other face. The one that is left over
        // goes to the bundle's second stand-in.
        if left != right && length.is_multiple_of(2) {
            length -= 1;
        }
        bundle.unreserved -= length;

        let (reserved, rest) = places.split_at_mut(length);
        bundle.following = mem::take(&mut bundle.current);
        bundle.current = Stretch { unfilled: reserved.iter_mut(), left };
        rest
    }

    /// Puts each tile in the next place that is reserved for its bundle.
    fn fill_stretches(&mut self) {
        let bundles = self.bundles.as_mut_slice();
        for (index, &[a, b]) in (self.start..).zip(self.tiles) {
            let Bundle { current, following, .. } = &mut bundles[kind_of([a, b], self.range)];
            if current.unfilled.len() == 0 {
                mem::swap(current, following);
            }
            if let Some(place) = current.unfilled.next() {
                let is_turned = a != current.left;
                *place = Placed::new(TileId::at(index), is_turned).0;
            }
            // This changes either face of the tile into the other, without a branch.
            current.left ^= a ^ b;
        }
    }
}
