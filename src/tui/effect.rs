//! The work that commands ask for, since they do no I/O themselves, and what comes back.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::session::{Work, WorkId};
use super::{App, Reply};

/// What finished work does to the state.
pub type Report = Box<dyn FnOnce(&mut App) -> Reply + Send>;

/// Work on files, which the next event waits for. If it drags on it can be cancelled: the flag is
/// then set, and its report is dropped.
pub type Errand = Box<dyn FnOnce(&AtomicBool) -> Report + Send>;

pub enum Effect {
    Errand(Errand),
    Task(Task),
    /// Puts unsaved work in the recovery folder, or with none takes it out.
    Keep(WorkId, Option<Work>),
    Suspend,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// The next frame waits a moment for it.
    Quick,
    Slow,
}

type Job = Box<dyn FnOnce(&AtomicBool, &mut dyn FnMut(Report)) + Send>;

/// Work that leaves the drawing thread. It reports as it goes, and ends early once `stop` is set.
pub struct Task {
    pub stop: Arc<AtomicBool>,
    pub urgency: Urgency,
    pub job: Job,
}

impl App {
    /// Asks for `work` to be done outside, and hands its result to `then`.
    pub fn errand<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
        then: impl FnOnce(&mut App, T) -> Reply + Send + 'static,
    ) -> Reply {
        self.request(Effect::Errand(Box::new(move |cancelled| {
            let result = work(cancelled);
            Box::new(move |app| then(app, result))
        })))
    }

    pub fn request(&mut self, effect: Effect) -> Reply {
        self.effects.push(effect);
        Ok(None)
    }
}
