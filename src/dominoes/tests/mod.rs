//! Tests of dominoes, and the samples and brute force that other modules' tests use too.

mod answers;
mod brute_force;
mod counting;
mod coverage;
mod other_words;
mod playing;
mod sample;
mod wording;

pub use brute_force::{BruteForce, faces_as_laid, has_chain, is_chain, is_line};
pub use sample::{one_way, puzzle, samples, set};
