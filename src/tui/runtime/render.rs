//! Draws the first screen of a launch without a terminal, for the `render` command.

use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;

use super::deadline::time_until;
use super::headless::Headless;
use crate::puzzle::Puzzle;
use crate::rings::{Progress, Rings};
use crate::tui::effect::Effect;
use crate::tui::modes::step::Stepper;
use crate::tui::{App, Launch};

/// Without a deadline, a puzzle that takes longer to prove is drawn as unproved.
const DEFAULT_PROOF_TIME: Duration = Duration::from_secs(10);

/// Why there is no screen.
pub enum Undrawn {
    /// The explorer cannot start as it was asked to, for this reason.
    Refused(String),
    /// The deadline passed on the case with this number.
    Unproved { number: usize, rings: Box<Rings>, progress: Progress },
    /// The deadline passed on the way to a step. The text says how far the search had got.
    Seeking(String),
}

/// Returns the screen once it has settled. While a search is on its way to a step, `show_progress`
/// is called often, with a function that says how far it has got.
pub fn render(
    launch: Launch,
    size: [u16; 2],
    deadline: Option<Instant>,
    mut show_progress: impl FnMut(&dyn Fn() -> String),
) -> Result<Buffer, Undrawn> {
    let start = Instant::now();
    let app = App::launch(launch).map_err(Undrawn::Refused)?;
    let mut headless = Headless::new(app, size);
    // A search does not show the answer, which may be far harder to find.
    let shows_search = headless.app.mode().standing().algorithm.is_some();
    if shows_search {
        headless.app.effects.clear();
        // A learner's program has limits of its own, and is run before the clock is looked at.
        headless.app.restart_programs();
        headless.perform_effects();
    }
    perform_effects_until(deadline.unwrap_or(start + DEFAULT_PROOF_TIME), &mut headless);
    let app = &mut headless.app;
    if deadline.is_some() {
        require_proof(app)?;
    }
    while app.wake_in(start.elapsed()) == Some(Duration::ZERO) {
        show_progress(&|| seek_progress(app).unwrap_or_default());
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late && let Some(progress) = seek_progress(app) {
            return Err(Undrawn::Seeking(progress));
        }
        app.tick(start.elapsed());
    }
    // The groundwork was dropped with the other effects, since most steps do without it.
    if let Some(stepper) = app.mode_as::<Stepper>() {
        stepper.complete_step();
    }
    Ok(headless.draw())
}

/// Carries out the effects, while a timer thread waits to stop their tasks at the deadline.
fn perform_effects_until(deadline: Instant, headless: &mut Headless) {
    let mut stop_flags = Vec::new();
    for effect in &headless.app.effects {
        if let Effect::Task(task) = effect {
            stop_flags.push(task.stop.clone());
        }
    }
    let (done_sender, done_receiver) = channel();
    thread::spawn(move || {
        let is_done_in_time = done_receiver.recv_timeout(time_until(deadline)).is_ok();
        if !is_done_in_time {
            for flag in stop_flags {
                flag.set();
            }
        }
    });
    headless.perform_effects();
    // This fails only if the deadline came first.
    let _ = done_sender.send(());
}

fn require_proof(app: &App) -> Result<(), Undrawn> {
    let tab = app.tab();
    if let Puzzle::Rings(puzzle) = tab.puzzle()
        && let Some(progress) = tab.findings.progress
        && !progress.is_proved()
    {
        let number = tab.work().index() + 1;
        let rings = Box::new(puzzle.rings.clone());
        return Err(Undrawn::Unproved { number, rings, progress });
    }
    Ok(())
}

/// How far the search has got, if it is on its way to a step.
fn seek_progress(app: &App) -> Option<String> {
    app.mode_as::<Stepper>()?.progress()
}
