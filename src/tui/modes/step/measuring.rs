//! The task that measures both searches of a race, away from the drawing thread.

use super::race::GrowthRequest;
use super::stepper::Stepper;
use crate::puzzle::growth::growth;
use crate::tui::effect::{Report, StopFlag, Task, Urgency};

pub fn task(request: GrowthRequest) -> Task {
    let GrowthRequest { algorithms, stop } = request;
    let kind = algorithms[0].kind();
    let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
        let measured = algorithms.map(|algorithm| growth(&algorithm, stop.as_atomic()));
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
