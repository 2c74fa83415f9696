//! The panels that only step mode has.

pub mod bits;
pub mod code;
pub mod map;
pub mod nearby;
pub mod notice;
mod plot;
pub mod race_columns;
pub mod transport;
pub mod tree;
