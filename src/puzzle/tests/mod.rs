//! The searches against the solvers, the timeline against a recording, and the generators.

mod domino_claims;
mod domino_oracle;
mod domino_questions;
mod generating;
mod graph_words;
mod levels;
mod questions;
mod ring_claims;
mod ring_oracle;
mod ring_questions;
mod rounds;
mod searching;
mod seeking;
mod sentences;

use super::{Algorithm, Puzzle, RunningSearch};

/// The state of a search at each of its steps. There are none if it cannot start.
pub(super) fn record(algorithm: &Algorithm, puzzle: &Puzzle) -> Vec<RunningSearch> {
    let Ok(mut search) = algorithm.start(puzzle) else { return Vec::new() };
    let mut states = vec![search.clone()];
    while search.step() {
        states.push(search.clone());
    }
    states
}
