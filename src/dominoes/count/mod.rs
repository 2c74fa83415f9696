//! How many chains a set has.
//!
//! **Idea.** An imaginary tile from the end back to the start makes every chain a closed trail.
//! [`pairings`] counts those of ordinary tiles, and [`best`] those of one-way tiles.
//!
//! **Contract.** The count is exact, or else it is marked as a lower bound.
//!
//! **Cost.** Each of the two has a limit on its work, and past it there is only the bound.

mod best;
mod determinant;
mod pairings;

use std::sync::atomic::AtomicBool;

use num_bigint::BigUint;

use super::puzzle::{DominoPuzzle, TileKind};
use crate::count::Count;

/// A lower bound stops growing at about this many bits.
const LONGEST_BOUND: u64 = 1000;

impl DominoPuzzle {
    /// Two chains differ when their tiles or turns do. Turning a double changes nothing.
    pub(crate) fn count_chains(&self, stop: &AtomicBool) -> Count {
        if self.set.count() == 0 {
            return Count::Exactly(BigUint::from(1u8));
        }
        let graph = self.face_graph();
        if graph.obstruction().is_some() {
            return Count::Exactly(BigUint::ZERO);
        }

        // A loop can be read from any of its tiles, and a line only from the imaginary one.
        let mut tiles = self.set.tiles().to_vec();
        let mut starts = tiles.len();
        if let Some([start, end]) = graph.balance.ends() {
            tiles.push([end, start]);
            starts = 1;
        }

        let trails = match self.set.tile_kind {
            TileKind::Ordinary => pairings::count_trails(&tiles, stop),
            TileKind::OneWay => best::count_trails(&tiles, &graph.balance, stop),
        };
        match trails {
            Some(trails) => Count::Exactly(trails * starts),
            None => Count::AtLeast(lower_bound(best::exit_orders(&graph.balance), starts)),
        }
    }
}

/// The `starts` times as many of the `factors` as fit in [`LONGEST_BOUND`].
fn lower_bound(factors: impl Iterator<Item = usize>, starts: usize) -> BigUint {
    let mut bound = BigUint::from(starts);
    for factor in factors {
        if bound.bits() > LONGEST_BOUND {
            break;
        }
        bound *= factor;
    }
    bound
}
