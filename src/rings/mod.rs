//! Rings (UVa 818): open the fewest so that all can form one chain.

mod alternatives;
mod bits;
pub mod bound;
pub mod claim;
mod explain;
pub mod judgement;
mod obstacles;
mod play;
mod puzzle;
mod quiz;
mod scene;
pub mod searches;
mod set;
mod solver;
#[cfg(test)]
pub mod tests;
mod verdict;
mod wording;

pub use alternatives::Alternatives;
pub use explain::Argument;
pub use obstacles::Obstacle;
pub use puzzle::{MOST_RINGS, QUICK_RINGS, RingPuzzle, Rings, RingsError, SMALLEST_NECKLACE};
pub use scene::RingScene;
pub use set::{Ring, RingSet};
pub use solver::{Progress, RingsAnswer};
pub use verdict::{Tally, Verdict, VerdictKind};
