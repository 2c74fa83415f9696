//! The task that measures both searches of a race, away from the drawing thread.

use std::sync::Arc;

use super::race::GrowthRequest;
use super::stepper::Stepper;
use crate::goal::Goal;
use crate::judge::program::WatchedProgram;
use crate::puzzle::Kind;
use crate::puzzle::growth::{growth, measured_puzzles};
use crate::puzzle::replay::RunEnd;
use crate::tui::effect::{Report, StopFlag, Task, Urgency};

/// The `program` is the learner's, if one of the searches is a run of it.
pub fn task(request: GrowthRequest, program: Option<Arc<WatchedProgram>>) -> Task {
    let GrowthRequest { algorithms, stop } = request;
    let kind = algorithms[0].kind();
    let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
        let measured = algorithms.map(|algorithm| match (algorithm.recording(), &program) {
            (Some(recording), Some(program)) if recording.move_count() > 0 => {
                program_growth(program, kind, stop)
            }
            _ => growth(&algorithm, stop.as_atomic()),
        });
        let sender = stop.clone();
        report(Box::new(move |app| {
            // By now the user may have left the race, or the mode.
            if let Some(stepper) = app.mode_of::<Stepper>(kind)
                && let Some(race) = &mut stepper.race
            {
                race.receive(&sender, measured);
            }
            Ok(None)
        }));
    };
    Task { stop, urgency: Urgency::Quick, job: Box::new(job) }
}

/// The program's work at each size, for as long as it runs to an answer.
fn program_growth(program: &WatchedProgram, kind: Kind, stop: &StopFlag) -> Vec<u64> {
    let bytes = program.read();
    let mut works = Vec::new();
    for listing in measured_puzzles(kind) {
        let recording = program.record(&bytes, &listing, Goal::Line, stop.shared());
        match recording {
            Some(run) if matches!(run.end, RunEnd::Answered { .. }) => {
                works.push(run.work(run.last_step()));
            }
            _ => break,
        }
    }
    works
}
