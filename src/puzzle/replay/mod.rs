//! A learner's own program as a search: the moves that it logged, replayed and judged.
//!
//! **Idea.** The program runs once, elsewhere, and its [`Log`] becomes a [`Recording`] in which
//! every move is judged. A [`Replay`] is only a step of that.
//!
//! **Contract.** A move is wrong when it gives a set the wrong verdict, or lays a tile that is
//! absent, is used, does not fit or is walked against its direction. Skipping a set, or a legal
//! move into a dead end, is not.
//!
//! **Cost.** Judging is linear in the log, and keeps about 40 bytes a move.

mod dominoes;
mod fault;
mod log;
mod recording;
mod rings;
mod scenes;
mod source;
mod wording;

use std::sync::Arc;

use self::dominoes::LaidTiles;
#[cfg(test)]
pub use self::dominoes::claim::TileBlame;
pub use self::fault::{Blame, StepFault};
pub use self::log::{Keyword, Log, MOST_MOVES, Spelling};
pub use self::recording::{JudgedMoves, Notice, PROOF_TIME, Recording, RunEnd, RunLimit};
pub use self::rings::claim::{SetBlame, SetClaim};
pub use self::rings::{SetMark, TriedSets};
pub use self::source::SourceText;
use super::worded::{Code, Moment};
use crate::search::{Event, Tree};

/// A step costs only an addition, but a seek asks each what kind of event it is.
const BATCH: u64 = 50_000;

/// Its methods are those of [`crate::search::Search`], which explains them.
#[derive(Clone)]
pub struct Replay {
    pub recording: Arc<Recording>,
    step: usize,
}

impl Replay {
    pub fn new(recording: Arc<Recording>) -> Self {
        Self { recording, step: 0 }
    }

    pub fn step(&mut self) -> bool {
        if self.step == self.recording.last_step() {
            return false;
        }
        self.step += 1;
        true
    }

    pub fn describe(&self) -> Moment {
        let recording = &self.recording;
        let line = recording.source_line(self.step);
        let code = Code::Source {
            source: recording.source.clone(),
            line,
            shown: line.unwrap_or_else(|| recording.first_logging_line()),
        };
        Moment {
            text: recording.sentence(self.step),
            code,
            variables: Vec::new(),
            notes: recording.notes(self.step),
            fault: recording.fault(self.step),
            scene: recording.scene(self.step),
        }
    }

    pub fn event(&self) -> Option<Event> {
        self.recording.event(self.step)
    }

    pub fn work(&self) -> u64 {
        self.recording.work(self.step)
    }

    pub fn batch(&self) -> u64 {
        BATCH
    }

    pub fn last_step(&self) -> Option<u128> {
        Some(self.recording.last_step() as u128)
    }

    pub fn depth(&self) -> Option<usize> {
        Some(self.backtracking()?.depth(self.last_move()))
    }

    pub fn tree(&self, levels: usize) -> Option<Tree> {
        let laid = self.backtracking()?;
        // The last step draws the position that it blames, and so does its tree.
        let step = self.recording.blamed_position(self.step).unwrap_or(self.last_move());
        Some(laid.tree(step, levels))
    }

    pub fn has_inside(&self) -> bool {
        false
    }

    fn backtracking(&self) -> Option<&LaidTiles> {
        match &self.recording.moves {
            JudgedMoves::Dominoes(laid) if laid.has_tree() => Some(laid),
            _ => None,
        }
    }

    fn last_move(&self) -> usize {
        self.step.min(self.recording.move_count())
    }
}
