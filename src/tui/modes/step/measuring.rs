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

/// The `program` is the learner's, if the main search is a run of it.
pub fn task(request: GrowthRequest, program: Option<Arc<WatchedProgram>>) -> Task {
    let GrowthRequest { algorithms: [main, rival], tile_kind, stop } = request;
    let kind = main.kind();
    let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
        let main_growth =
            if program.is_some() { Vec::new() } else { growth(&main, tile_kind, stop.as_atomic()) };
        let mut measured = [main_growth, growth(&rival, tile_kind, stop.as_atomic())];
        report(growth_report(kind, stop.clone(), measured.clone()));

        let logs_moves = main.recording().is_some_and(|recording| recording.move_count() > 0);
        let Some(program) = program.filter(|_| logs_moves) else { return };
        // A program may take seconds, so each size is shown as it comes.
        let bytes = program.read();
        for listing in measured_puzzles(kind, tile_kind) {
            let Some(run) = program.record(&bytes, &listing, Goal::Line, stop.shared()) else {
                return;
            };
            if !matches!(run.end, RunEnd::Answered { .. }) {
                return;
            }
            measured[0].push(run.work(run.last_step()));
            report(growth_report(kind, stop.clone(), measured.clone()));
        }
    };
    Task { stop, urgency: Urgency::Quick, job: Box::new(job) }
}

fn growth_report(kind: Kind, sender: StopFlag, measured: [Vec<u64>; 2]) -> Report {
    Box::new(move |app| {
        // By now the user may have left the race, or the mode.
        if let Some(stepper) = app.mode_of::<Stepper>(kind)
            && let Some(race) = &mut stepper.race
        {
            race.receive(&sender, measured);
        }
        Ok(None)
    })
}
