//! What the moves in a failed run's standard error say, for the report of `stress`.

use std::path::Path;
use std::sync::Arc;

use super::ending::answered;
use super::print_sites::PrintSites;
use crate::judge::exercise::Exercise;
use crate::judge::run::{Ending, OMISSION, Signals};
use crate::judge::tester::Trial;
use crate::puzzle::replay::{Log, Recording, RunEnd, SourceText};

pub struct LogReview {
    /// The standard error without its moves.
    pub other_lines: String,
    /// There is none if it logged no move, or if the input has several cases, whose moves cannot be
    /// told apart.
    pub moves: Option<MovesFinding>,
    /// Whether its source has a line that logs a move, though this run may not have reached that.
    pub can_log: bool,
}

pub struct MovesFinding {
    pub first_wrong_step: Option<usize>,
    /// What is wrong with that step, or else with the answer.
    pub text: String,
    /// The source's line that printed the move in question, counting from 1.
    pub line: Option<usize>,
}

/// `errors` is the run's standard error without any report of a crash. The `source` may be empty.
pub fn review(failure: &Trial, errors: &str, exercise: Exercise, source: &[u8]) -> LogReview {
    let kind = exercise.kind;
    // Moves after a gap cannot be followed, and a program that was stopped may leave half a line.
    let (start, has_gap) = match errors.split_once(OMISSION) {
        Some((start, _)) => (start, true),
        None => (errors, false),
    };
    let has_ended = failure.run.ending == Ending::Finished;
    let mut log = Log::new(kind);
    log.read(start.as_bytes());
    if has_ended {
        log.end_line();
    }
    let sites = PrintSites::find(source, kind);
    if log.move_count() == 0 {
        return LogReview {
            other_lines: errors.to_owned(),
            moves: None,
            can_log: !sites.is_empty(),
        };
    }
    let other_lines = Vec::from_iter(log.notes()).join("\n");
    let mut review = LogReview { other_lines, moves: None, can_log: true };
    let [case] = failure.cases.as_slice() else { return review };

    let puzzle = exercise.puzzle(case);
    let end = if has_ended && !has_gap {
        answered(&puzzle, &failure.run.output, &Signals::default())
    } else {
        RunEnd::Unjudged
    };
    let source = Arc::new(SourceText::new(Path::new(""), source, sites.printing_lines()));
    let recording = Recording::new(puzzle, source, log, end);
    review.moves = Some(finding(&recording, has_gap));
    review
}

fn finding(recording: &Recording, has_gap: bool) -> MovesFinding {
    let first_wrong_step = recording.first_wrong_move;
    let text = match first_wrong_step {
        Some(step) => format!("Its first wrong move is step {step}. {}", recording.sentence(step)),
        None if has_gap => {
            "None of its first moves is wrong, and the rest are too many to keep.".to_owned()
        }
        None => match recording.blame_sentence() {
            Some(blame) => format!("None of its moves is wrong. {blame}"),
            None => "None of its moves is wrong.".to_owned(),
        },
    };
    let line = recording.source_line(recording.opening_step()).map(|index| index + 1);
    MovesFinding { first_wrong_step, text, line }
}
