//! The first screen of a launch, for `render`.

use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;

use super::headless::Headless;
use super::time_until;
use crate::puzzle::Puzzle;
use crate::rings::{Progress, Rings};
use crate::tui::effect::Effect;
use crate::tui::modes::step::Stepper;
use crate::tui::{App, Launch};

/// Without a deadline, a puzzle that takes longer to prove is drawn as unproved.
const PATIENCE: Duration = Duration::from_secs(10);

/// Why there is no screen.
pub enum Undrawn {
    Refused(String),
    /// The deadline passed on the case with this number.
    Unproved {
        number: usize,
        rings: Box<Rings>,
        progress: Progress,
    },
    /// It passed on the way to a step, which had got this far.
    Seeking(String),
}

/// The screen once it has settled. While it has not, `waiting` is called with a way to find out
/// how it is getting on.
pub fn render(
    launch: Launch,
    size: [u16; 2],
    deadline: Option<Instant>,
    mut waiting: impl FnMut(&dyn Fn() -> String),
) -> Result<Buffer, Undrawn> {
    let start = Instant::now();
    let mut headless = Headless::new(App::launch(launch).map_err(Undrawn::Refused)?, size);
    // A search does not show the answer, which may be far harder to find.
    if headless.app.mode().standing().algorithm.is_some() {
        headless.app.effects.clear();
    }
    perform_effects_until(deadline.unwrap_or(start + PATIENCE), &mut headless);
    let app = &mut headless.app;
    if deadline.is_some() {
        require_proof(app)?;
    }
    while app.wake_in(start.elapsed()) == Some(Duration::ZERO) {
        waiting(&|| seeking(app).unwrap_or_default());
        let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late && let Some(progress) = seeking(app) {
            return Err(Undrawn::Seeking(progress));
        }
        app.tick(start.elapsed());
    }
    Ok(headless.draw())
}

/// At the deadline, the tasks are told to stop.
fn perform_effects_until(deadline: Instant, headless: &mut Headless) {
    let mut stops = Vec::new();
    for effect in &headless.app.effects {
        if let Effect::Task(task) = effect {
            stops.push(task.stop.clone());
        }
    }
    let (done, is_done) = channel();
    thread::spawn(move || {
        let heard = is_done.recv_timeout(time_until(deadline));
        if heard.is_err() {
            for stop in stops {
                stop.set();
            }
        }
    });
    headless.perform_effects();
    // This fails only if the deadline came first.
    let _ = done.send(());
}

fn require_proof(app: &App) -> Result<(), Undrawn> {
    let tab = app.tab();
    match (tab.puzzle(), tab.findings.progress) {
        (Puzzle::Rings(puzzle), Some(progress)) if !progress.is_proved() => {
            let number = tab.work().index() + 1;
            Err(Undrawn::Unproved { number, rings: Box::new(puzzle.rings.clone()), progress })
        }
        _ => Ok(()),
    }
}

fn seeking(app: &App) -> Option<String> {
    app.mode_as::<Stepper>()?.progress()
}
