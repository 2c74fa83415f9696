//! Tests of rings, and the samples that other modules' tests use too.

mod answers;
mod coverage;
mod sample;
mod wording;

pub use coverage::Coverage;
pub use sample::{RingSample, samples};
