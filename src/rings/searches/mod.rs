//! The ring searches to watch.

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

/// The value shown for a search's variable `best`, such as `2 {1, 4}`.
fn best_so_far(rings: &Rings, best: Option<RingSet>) -> String {
    match best {
        Some(best) => format!("{} {}", best.len(), rings.braced(best)),
        None => "none yet".to_owned(),
    }
}
