//! Dominoes (SGU 101): lay every tile in one line, which is an Euler path over the faces.

mod alternatives;
mod balance;
pub mod claim;
mod count;
mod explain;
mod hints;
mod labels;
mod naming;
mod play;
mod puzzle;
mod quiz;
mod scene;
pub mod searches;
mod solver;
#[cfg(test)]
pub mod tests;
mod verdict;
mod wording;

pub use alternatives::Chains;
pub use balance::{Balance, Degree};
pub use labels::TileLabels;
pub use play::{End, Move, Table};
pub use puzzle::{
    DominoPuzzle, Dominoes, DominoesError, Face, HIGHEST_FACE, MOST_TILES, Placed, TileId, TileKind,
};
pub use scene::{DegreesShown, DominoScene};
pub use verdict::{FaceGraph, Obstruction};
