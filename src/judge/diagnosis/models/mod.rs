//! The models of a mistake. Each module proposes those that the record suggests, and has them
//! confirmed.

mod dominoes;
pub mod ending;
mod rings;
pub mod size;
pub mod slips;
mod solver;
pub mod state;

pub use self::dominoes::DominoHabits;
pub use self::rings::RingHabits;
