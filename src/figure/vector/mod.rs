//! Figures, chains and search trees as shapes. Terminal pixels and every export draw these shapes.
//!
//! A `drawing` is a list of `shape`s, which `graph`, `chain`, `tree` and `legend` fill. Lengths are
//! in the drawing's own units, which are the pixels of an SVG, unless a comment gives another unit.

mod chain;
mod drawing;
mod graph;
mod legend;
mod ring;
mod shape;
mod symbols;
mod tree;

pub use self::drawing::{Drawing, Touch};
pub use self::graph::{CentredBox, margin};
pub use self::shape::{Outline, Pen, VectorColour, VectorShape, arc, dash_and_gap};
