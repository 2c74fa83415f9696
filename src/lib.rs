//! Exact solvers for two classic puzzles, and the terminal explorer built on them.
//!
//! - [`Rings`] (UVa 818): open the fewest rings so that all can form one chain.
//! - [`Dominoes`] (SGU 101): lay every tile in one line with touching halves equal.
//!
//! Either can aim for a closed loop instead: see [`Goal`].

mod cli;
mod dominoes;
mod files;
mod goal;
mod hint;
mod judge;
mod puzzle;
mod random;
mod rings;
mod search;
mod tui;
mod words;

#[doc(hidden)]
pub use cli::run;
pub use dominoes::{Dominoes, DominoesError, Placed};
pub use goal::Goal;
pub use rings::{Rings, RingsAnswer, RingsError};
