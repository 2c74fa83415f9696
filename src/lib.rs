//! Exact solvers for two classic puzzles, and the terminal explorer built on them.
//!
//! - [`Rings`] (UVa 818): open the fewest rings so that all can form one chain.
//! - [`Dominoes`] (SGU 101): lay every tile in one line with touching halves equal.
//!
//! Either can aim for a closed loop instead: see [`Goal`].

mod cli;
mod cores;
mod count;
mod dominoes;
mod export;
mod figure;
mod files;
mod goal;
mod hint;
mod judge;
mod names;
mod puzzle;
mod random;
mod rings;
mod search;
mod shell;
#[cfg(unix)]
mod signals;
mod sorting;
mod tui;
mod vocabulary;
mod words;

#[doc(hidden)]
pub use cli::run;
pub use dominoes::{Dominoes, DominoesError, Placed};
pub use goal::Goal;
pub use rings::{Rings, RingsAnswer, RingsError};
