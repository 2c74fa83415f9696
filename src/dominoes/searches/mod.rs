//! The domino searches to watch. Each needs at least one tile.

mod backtrack;
mod fleury;
mod hierholzer;
mod pool;
mod trail;

pub use backtrack::Backtrack;
pub use fleury::Fleury;
pub use hierholzer::Hierholzer;
