//! The solver for many ordinary tiles over few faces, where most tiles are equal to many others.
//!
//! **Idea.** Two equal tiles lead to the other face and back, and a double stays where it is. So
//! one or two tiles of each kind decide whether there is a chain. Hierholzer's algorithm lays only
//! those stand-ins, and each is then widened into a stretch of equal tiles.
//!
//! **Contract.** It finds a chain of all the tiles exactly when there is one.
//!
//! **Cost.** It takes two passes over the tiles in their given order, and a table with an entry for
//! each ordered pair of faces.

use super::hierholzer;
use crate::dominoes::puzzle::{Dominoes, Face, Placed, TileId, TileKind};
use crate::goal::Goal;

/// Consecutive places in the chain that are reserved for tiles of one kind.
#[derive(Clone, Copy, Default)]
struct Stretch {
    /// The first place that is not yet filled.
    next: usize,
    /// The place after the last one.
    end: usize,
    /// The face that the tile at `next` must start with.
    left: Face,
}

/// All the tiles of one kind, which have the same two faces in either order.
#[derive(Clone, Default)]
struct Bundle {
    /// How many of them have no place reserved yet.
    unreserved: usize,
    /// The stretch that is being filled.
    current: Stretch,
    /// The stretch to fill after that, if the kind has two stand-ins.
    following: Stretch,
}

/// Lays every tile, or returns `None` if that cannot be done. Every face must be below `range`.
pub fn lay(set: &Dominoes, range: usize, goal: Goal) -> Option<Vec<Placed>> {
    let mut bundles = vec![Bundle::default(); range * range];
    for &tile in set.tiles() {
        bundles[kind_of(tile, range)].unreserved += 1;
    }
    let stand_ins = stand_ins(&bundles, range);
    let short_chain = hierholzer::lay(&stand_ins, range, goal)?;
    reserve_stretches(&mut bundles, range, &stand_ins, &short_chain);
    Some(fill_stretches(&mut bundles, range, set))
}

/// The index of a tile's bundle.
#[inline]
fn kind_of([a, b]: [Face; 2], range: usize) -> usize {
    a.min(b) as usize * range + a.max(b) as usize
}

/// One or two tiles of each kind that occurs. They connect the same faces as the whole set, and
/// leave the same faces odd.
fn stand_ins(bundles: &[Bundle], range: usize) -> Dominoes {
    let mut tiles = Vec::new();
    for (kind, bundle) in bundles.iter().enumerate() {
        if bundle.unreserved == 0 {
            continue;
        }
        let low = (kind / range) as Face;
        let high = (kind % range) as Face;
        tiles.push([low, high]);
        if low != high && bundle.unreserved.is_multiple_of(2) {
            tiles.push([low, high]);
        }
    }
    Dominoes::from_tiles(tiles, TileKind::Ordinary)
}

/// Gives each stand-in of `short_chain` a stretch of the full chain.
fn reserve_stretches(
    bundles: &mut [Bundle],
    range: usize,
    stand_ins: &Dominoes,
    short_chain: &[Placed],
) {
    let mut start = 0;
    for &placed in short_chain {
        let left = stand_ins.left(placed);
        let right = stand_ins.right(placed);
        let bundle = &mut bundles[kind_of([left, right], range)];
        let mut length = bundle.unreserved;
        // Only an odd number of equal tiles leads to the other face. The one that is left over
        // goes to the kind's second stand-in.
        if left != right && length.is_multiple_of(2) {
            length -= 1;
        }
        bundle.unreserved -= length;
        bundle.following = bundle.current;
        bundle.current = Stretch { next: start, end: start + length, left };
        start += length;
    }
}

/// Puts each tile of `set` in the next place that is reserved for its kind.
fn fill_stretches(bundles: &mut [Bundle], range: usize, set: &Dominoes) -> Vec<Placed> {
    // These are plain numbers, since a vector of zeros needs no pass to fill it.
    let mut chain = vec![0; set.count()];
    for (index, &[a, b]) in set.tiles().iter().enumerate() {
        let Bundle { current, following, .. } = &mut bundles[kind_of([a, b], range)];
        if current.next == current.end {
            *current = *following;
        }
        let is_turned = a != current.left;
        chain[current.next] = Placed::new(TileId::at(index), is_turned).0;
        current.next += 1;
        // This changes either face of the tile into the other, without a branch.
        current.left ^= a ^ b;
    }
    chain.into_iter().map(Placed).collect()
}
