//! The work that commands ask for, since they do no I/O themselves, and what comes back.

pub use super::background::StopFlag;
use super::session::{SolverRequest, Work, WorkId};
use super::{App, Reply};

/// What finished work does to the state.
pub type Report = Box<dyn FnOnce(&mut App) -> Reply + Send>;

/// Work on files, which the next event waits for. If it drags on it can be cancelled: the flag is
/// then set, and its report is dropped.
pub type FileTask = Box<dyn FnOnce(&StopFlag) -> Report + Send>;

pub enum Effect {
    FileTask(FileTask),
    Task(Task),
    /// Writes unsaved work to its file in the recovery folder. With no work, it removes that file.
    WriteRecoveryFile(WorkId, Option<Work>),
    Suspend,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// The next frame waits a moment for it.
    Quick,
    Slow,
    /// It waits for something that may never happen, so it needs a thread of its own.
    Waiting,
}

/// The code of a task. It is given the task's stop flag, and a function that sends reports.
type TaskBody = Box<dyn FnOnce(&StopFlag, &mut dyn FnMut(Report)) + Send>;

/// Work that leaves the drawing thread. It reports as it goes, and ends early once `stop` is set.
pub struct Task {
    pub stop: StopFlag,
    pub urgency: Urgency,
    pub job: TaskBody,
}

impl Task {
    /// Runs a tab's solver, and hands each piece of its news to that tab's findings.
    pub fn solving(request: SolverRequest) -> Self {
        let stop = request.stop.clone();
        let urgency = if request.is_quick() { Urgency::Quick } else { Urgency::Slow };
        let kind = request.puzzle.kind();
        let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
            request.run(&mut |news| {
                let stop = stop.clone();
                report(Box::new(move |app| {
                    app.session.tab_mut(kind).findings.receive(&stop, news);
                    Ok(None)
                }));
            });
        };
        Self { stop, urgency, job: Box::new(job) }
    }
}

impl App {
    /// Asks for `work` on files to be done by the runtime, and for its result to go to `then`.
    pub fn file_task<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&StopFlag) -> T + Send + 'static,
        then: impl FnOnce(&mut App, T) -> Reply + Send + 'static,
    ) -> Reply {
        let file_task: FileTask = Box::new(move |cancelled| {
            let result = work(cancelled);
            Box::new(move |app| then(app, result))
        });
        self.request(Effect::FileTask(file_task))
    }

    /// The effects that bring the recovery folder into line with the unsaved work.
    pub fn recovery_effects(&mut self) -> Vec<Effect> {
        let updates = self.session.reconcile();
        updates
            .into_iter()
            .map(|update| Effect::WriteRecoveryFile(update.id, update.work))
            .collect()
    }

    pub fn request(&mut self, effect: Effect) -> Reply {
        self.effects.push(effect);
        Ok(None)
    }
}
