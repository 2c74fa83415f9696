//! Deterministic, readable places for rings and faces: pieces apart, paths straight, cycles round,
//! and no crossing where none is needed.
//!
//! `arrange` lays out a whole puzzle. It splits the `graph` into connected pieces, has `piece` draw
//! each one, and packs the drawings on `shelves`. `incremental` keeps a layout through an edit.
//!
//! A piece is drawn in link lengths: a link is about 1 long, and y grows downwards. Only at the end
//! do these spots become points of the `canvas`.

mod arrange;
mod canvas;
mod clutter;
mod faces;
pub mod geometry;
mod graph;
mod incremental;
mod patterns;
mod piece;
mod planar;
mod reach;
mod refine;
mod shelves;
mod stress;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use self::arrange::arrange;
pub use self::arrange::{places, row_places};
pub use self::canvas::ASPECT;
pub use self::incremental::{extended, following};
