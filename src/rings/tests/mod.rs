//! Tests of rings, and the samples that other modules' tests use too.

mod answers;
mod coverage;
mod sample;
mod wording;

pub use sample::{RingSample, samples};
