//! Tests of dominoes, and the samples and brute force that other modules' tests use too.

mod answers;
mod brute_force;
mod coverage;
mod playing;
mod sample;
mod wording;

pub use brute_force::{can_finish, faces_as_laid, fewest_to_add, has_chain, is_chain, is_line};
pub use sample::{puzzle, samples, set};
