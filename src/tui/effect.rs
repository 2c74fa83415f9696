//! The work that commands ask for, since they do no I/O themselves, and what comes back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::session::{Work, WorkId};
use super::{App, Reply};

/// What finished work does to the state.
pub type Report = Box<dyn FnOnce(&mut App) -> Reply + Send>;

/// Asks one piece of work to stop. Its clones are equal to it and to no other flag, so it also
/// tells that work's reports from those of earlier work.
#[derive(Clone, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// As the solvers take it.
    pub fn as_atomic(&self) -> &AtomicBool {
        &self.0
    }
}

impl PartialEq for StopFlag {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Work on files, which the next event waits for. If it drags on it can be cancelled: the flag is
/// then set, and its report is dropped.
pub type Errand = Box<dyn FnOnce(&StopFlag) -> Report + Send>;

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

type Job = Box<dyn FnOnce(&StopFlag, &mut dyn FnMut(Report)) + Send>;

/// Work that leaves the drawing thread. It reports as it goes, and ends early once `stop` is set.
pub struct Task {
    pub stop: StopFlag,
    pub urgency: Urgency,
    pub job: Job,
}

impl App {
    /// Asks for `work` to be done outside, and hands its result to `then`.
    pub fn errand<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&StopFlag) -> T + Send + 'static,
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
