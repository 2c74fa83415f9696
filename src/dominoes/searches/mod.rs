//! The domino searches to watch. Each needs at least one tile.

mod backtrack;
mod code;
mod degree_check;
mod fleury;
mod greedy;
mod hierholzer;
mod pool;
mod questions;
mod trail;

pub use backtrack::Backtrack;
pub use fleury::Fleury;
pub use greedy::GreedyTrail;
pub use hierholzer::Hierholzer;
pub use pool::Pool;
