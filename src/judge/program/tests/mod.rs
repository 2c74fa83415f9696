//! Tests of how a program's moves are judged. The programs are models, so nothing is built here.

mod logs;
mod rings;
mod tile_models;
mod tile_oracle;
mod tiles;

use std::sync::Arc;

use super::ending::answered;
use crate::figure::{Chain, Figure};
use crate::files::Point;
use crate::goal::Goal;
use crate::judge::run::Signals;
use crate::puzzle::replay::{Log, Recording};
use crate::puzzle::{Algorithm, Kind, Listing};
use crate::vocabulary::Vocabulary;

/// The recording of a program that wrote this `log` and `output`.
fn recording(listing: &Listing, goal: Goal, log: &str, output: &str) -> Recording {
    let puzzle = listing.puzzle(goal);
    let end = answered(&puzzle, output, &Signals::default());
    Recording::new(puzzle, Arc::default(), Log::of(log, listing.kind), end)
}

fn first_fault(recording: &Recording) -> Option<usize> {
    (0..=recording.last_step()).find(|&step| recording.fault(step).is_some())
}

fn sentences(recording: Recording) -> Vec<String> {
    sentences_in(Vocabulary::Puzzle, recording)
}

/// The sentence of each step. Each step's picture and tree are made too, as they must not panic.
fn sentences_in(vocabulary: Vocabulary, recording: Recording) -> Vec<String> {
    let puzzle = recording.puzzle.clone().in_words(vocabulary);
    let places = vec![Point { x: 0, y: 0 }; 16];
    let mut search = Algorithm::of_recording(Arc::new(recording)).start(&puzzle).unwrap();
    let mut sentences = Vec::new();
    loop {
        let moment = search.describe();
        if puzzle.kind() == Kind::Dominoes {
            Figure::new(&moment.scene, &places, None);
        }
        Chain::of(&moment.scene, None);
        search.tree(usize::MAX);
        sentences.push(moment.text_with_notes());
        let has_moved = search.step();
        if !has_moved {
            return sentences;
        }
    }
}
