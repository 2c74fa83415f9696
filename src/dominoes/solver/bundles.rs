//! Many tiles over few faces.
//!
//! Two equal tiles lead there and back, and a double stays where it is. So one or two tiles of each
//! kind decide whether there is a chain, and the rest go in beside them.

use super::hierholzer;
use crate::dominoes::puzzle::{Dominoes, Face, Placed, TileId};
use crate::goal::Goal;

/// Places side by side in the chain, for tiles of one kind.
#[derive(Clone, Copy, Default)]
struct Stretch {
    next: usize,
    end: usize,
    /// The face that the tile at `next` must start with.
    left: Face,
}

#[derive(Clone, Default)]
struct Bundle {
    unplaced: usize,
    stretch: Stretch,
    later: Stretch,
}

/// Every face must be below `range`.
pub fn lay(set: &Dominoes, range: usize, goal: Goal) -> Option<Vec<Placed>> {
    let kind = |[a, b]: [Face; 2]| a.min(b) as usize * range + a.max(b) as usize;
    let mut bundles = vec![Bundle::default(); range * range];
    set.tiles().iter().for_each(|&tile| bundles[kind(tile)].unplaced += 1);

    let stand_ins = bundles.iter().enumerate().flat_map(|(kind, bundle)| {
        let [a, b] = [kind / range, kind % range].map(|face| face as Face);
        let keeps_parity = if a == b { 1 } else { 2 - bundle.unplaced % 2 };
        std::iter::repeat_n([a, b], keeps_parity.min(bundle.unplaced))
    });
    let outline = Dominoes::from_tiles(stand_ins.collect());
    let mut end = 0;
    for placed in hierholzer::lay(&outline, range, goal)? {
        let (left, right) = (outline.left(placed), outline.right(placed));
        let bundle = &mut bundles[kind([left, right])];
        // Only an odd number of them leads to the other face.
        let length =
            bundle.unplaced - usize::from(left != right && bundle.unplaced.is_multiple_of(2));
        bundle.unplaced -= length;
        bundle.later =
            std::mem::replace(&mut bundle.stretch, Stretch { next: end, end: end + length, left });
        end += length;
    }

    let mut chain = vec![0; set.count()];
    for (index, &[a, b]) in set.tiles().iter().enumerate() {
        let Bundle { stretch, later, .. } = &mut bundles[kind([a, b])];
        if stretch.next == stretch.end {
            *stretch = *later;
        }
        chain[stretch.next] = Placed::new(TileId::at(index), a != stretch.left).0;
        stretch.next += 1;
        stretch.left ^= a ^ b;
    }
    Some(chain.into_iter().map(Placed).collect())
}
