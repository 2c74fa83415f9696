//! The ring searches to watch.

mod bound;
mod branch;
mod enumeration;
mod greedy;
mod inspection;
mod order;
mod subsets;

pub use branch::Branch;
pub use enumeration::Enumeration;
pub use greedy::GreedyOpening;
pub use order::Order;
pub use subsets::{RingSearch, Subsets};

use super::{RingSet, Rings};

fn best_so_far(rings: &Rings, best: Option<RingSet>) -> String {
    best.map_or("none yet".to_owned(), |best| format!("{} {}", best.len(), rings.braced(best)))
}
