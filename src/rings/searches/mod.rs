//! The ring searches to watch.

mod bound;
mod branch;
mod enumeration;
mod greedy;
mod inspection;
mod order;

pub use branch::Branch;
pub use enumeration::Enumeration;
pub use greedy::Greedy;
pub use order::Order;

use super::{RingSet, Rings};

fn best_so_far(rings: &Rings, best: Option<RingSet>) -> String {
    best.map_or("none yet".to_owned(), |best| format!("{} {}", best.len(), rings.braced(best)))
}
