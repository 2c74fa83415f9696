//! The ring searches to watch.

mod branch;
mod enumeration;
mod inspection;
mod order;

pub use branch::Branch;
pub use enumeration::Enumeration;
pub use inspection::Inspected;
pub use order::Order;

use super::set::RingSet;

fn best_so_far(best: Option<RingSet>) -> String {
    best.map_or("none yet".to_owned(), |best| format!("{} {best}", best.len()))
}
