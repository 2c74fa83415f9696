//! One run of a learner's program, away from the drawing thread, and the wait for its next save.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::stepper::Stepper;
use crate::goal::Goal;
use crate::judge::program::{SourceBytes, WatchedProgram};
use crate::puzzle::{Algorithm, Kind, Listing};
use crate::tui::effect::{Effect, Report, StopFlag, Task, Urgency};
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

/// How often the source is read again, to see whether it has been saved.
const POLL_INTERVAL: Duration = Duration::from_millis(150);

/// Dropping it ends the run and the wait.
pub struct ProgramRun {
    pub program: Arc<WatchedProgram>,
    pub is_running: bool,
    /// The step to show once it has run, in place of its first wrong one.
    pub wanted_step: Option<u64>,
    /// The puzzle to run it on, until that is handed to the runtime.
    request: Option<(Listing, Goal)>,
    /// It also tells this run's reports from those of an earlier one.
    stop: StopFlag,
}

impl ProgramRun {
    pub fn new(program: Arc<WatchedProgram>, tab: &Tab, wanted_step: Option<u64>) -> Self {
        let request = Some((tab.listing().clone(), tab.goal()));
        Self { program, is_running: true, wanted_step, request, stop: StopFlag::default() }
    }

    /// Hands over the run. It does so only once.
    pub fn take_task(&mut self) -> Option<Task> {
        let (listing, goal) = self.request.take()?;
        let program = self.program.clone();
        let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
            let bytes = program.read();
            let waiting =
                waiting_for_save(program.clone(), bytes.clone(), listing.kind, stop.clone());
            report(Box::new(move |app| app.request(Effect::Task(waiting))));

            let Some(recording) = program.record(&bytes, &listing, goal, stop.shared()) else {
                return;
            };
            let algorithm = Algorithm::of_recording(Arc::new(recording));
            report(report_if_run_is_current(listing.kind, stop, |stepper, tab| {
                stepper.show_run(algorithm, tab)
            }));
        };
        Some(Task { stop: self.stop.clone(), urgency: Urgency::Slow, job: Box::new(job) })
    }
}

impl Drop for ProgramRun {
    fn drop(&mut self) {
        self.stop.set();
    }
}

/// Runs the program again once its source no longer holds the bytes that were `seen`.
fn waiting_for_save(
    program: Arc<WatchedProgram>,
    seen: SourceBytes,
    kind: Kind,
    stop: StopFlag,
) -> Task {
    let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
        let mut previous = seen.clone();
        while !stop.is_set() {
            thread::sleep(POLL_INTERVAL);
            let current = program.read();
            // An editor may empty or remove the file for a moment, so it must read the same twice.
            if current != seen && current == previous {
                return report(report_if_run_is_current(kind, stop, |stepper, tab| {
                    stepper.run_program_again(tab, None);
                    Ok(None)
                }));
            }
            previous = current;
        }
    };
    Task { stop, urgency: Urgency::Waiting, job: Box::new(job) }
}

/// A report that is dropped unless step mode still has the run whose flag is `sender`.
fn report_if_run_is_current(
    kind: Kind,
    sender: &StopFlag,
    receive: impl FnOnce(&mut Stepper, &Tab) -> Reply + Send + 'static,
) -> Report {
    let sender = sender.clone();
    Box::new(move |app: &mut App| {
        let Some((stepper, tab)) = app.mode_and_tab_of::<Stepper>(kind) else { return Ok(None) };
        let is_current = stepper.run.as_ref().is_some_and(|run| run.stop == sender);
        if !is_current {
            return Ok(None);
        }
        let reply = receive(stepper, tab);
        // An older remark would hide what the run has to say.
        if app.session.kind == kind {
            app.message = None;
        }
        reply
    })
}
