//! The thread that writes recovery files, so that no key waits for the disk.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{env, mem};

use super::deadline::time_until;
use super::event::LoopEvent;
use super::queue::EventSender;
use super::recovery_writer::RecoveryWriter;
use crate::files::FileError;
use crate::shell::shell_path;
use crate::tui::App;
use crate::tui::effect::Effect;
use crate::tui::session::{Work, WorkId};

/// The least time between writes, so that a run of edits shares one.
const WRITE_INTERVAL: Duration = Duration::from_millis(200);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct RecoveryThread {
    requests: Sender<RecoveryRequest>,
    thread: JoinHandle<RecoveryWriter>,
}

enum RecoveryRequest {
    /// Write this work's recovery file, or remove it if there is no work.
    Update(WorkId, Option<Work>),
    /// Write everything now, and then reply.
    Flush(Sender<()>),
}

/// Requests that are carried out together. Only the latest state of each piece of work counts.
#[derive(Default)]
struct RecoveryBatch {
    latest: BTreeMap<WorkId, Option<Work>>,
    flush_reply: Option<Sender<()>>,
}

impl RecoveryThread {
    /// Offers the user the work that earlier runs left, and starts the thread.
    pub fn start(app: &mut App, events: EventSender) -> Self {
        let (writer, recovered) = RecoveryWriter::open(app.folder.as_deref(), &env::temp_dir());
        app.receive_offer(recovered);
        let (requests, receiver) = channel();
        let thread = thread::spawn(move || serve(writer, &receiver, &events));
        Self { requests, thread }
    }

    /// Asks for the work's recovery file to be written, or removed if `work` is `None`.
    pub fn update(&self, id: WorkId, work: Option<Work>) {
        // This fails only if the thread has panicked.
        let _ = self.requests.send(RecoveryRequest::Update(id, work));
    }

    /// Returns once every update so far has been carried out.
    pub fn flush(&self) {
        let (reply, replies) = channel();
        let _ = self.requests.send(RecoveryRequest::Flush(reply));
        let _ = replies.recv();
    }

    /// Writes what is left and ends the thread. Returns a message for each piece of unsaved work,
    /// which says where it is.
    pub fn finish(self, app: &mut App) -> Vec<String> {
        // A panic may have come between an edit and the request to write it.
        let mut effects = mem::take(&mut app.effects);
        effects.extend(app.recovery_effects());
        for effect in effects {
            if let Effect::WriteRecoveryFile(id, work) = effect {
                self.update(id, work);
            }
        }
        let unsaved: Vec<WorkId> = app.session.unsaved().map(|work| work.id).collect();
        drop(self.requests);
        let Ok(writer) = self.thread.join() else { return Vec::new() };
        writer.finish(&unsaved).into_iter().map(exit_message).collect()
    }
}

fn exit_message(recovery_file: Result<PathBuf, FileError>) -> String {
    match recovery_file {
        Ok(path) => {
            format!("Unsaved work is kept in {}. The next launch offers it.", shell_path(&path))
        }
        Err(error) => format!("Unsaved work could not be kept: {error}"),
    }
}

/// Carries out requests and retries failed writes, until the sender of the requests is dropped.
fn serve(
    mut writer: RecoveryWriter,
    requests: &Receiver<RecoveryRequest>,
    events: &EventSender,
) -> RecoveryWriter {
    let mut write_due = Instant::now();
    let mut retry_due = Instant::now();
    let mut sent_warning = None;
    loop {
        let timeout = if writer.has_failures() { time_until(retry_due) } else { Duration::MAX };
        let batch = match requests.recv_timeout(timeout) {
            Ok(first) => RecoveryBatch::gather(first, requests, write_due),
            Err(RecvTimeoutError::Timeout) => RecoveryBatch::default(),
            Err(RecvTimeoutError::Disconnected) => return writer,
        };

        // A first failure in this batch waits a whole interval for its retry.
        if !writer.has_failures() {
            retry_due = Instant::now() + RETRY_INTERVAL;
        }
        for (id, work) in batch.latest {
            writer.update(id, work);
        }
        if Instant::now() >= retry_due {
            writer.retry();
            retry_due = Instant::now() + RETRY_INTERVAL;
        }
        write_due = Instant::now() + WRITE_INTERVAL;

        let warning = writer.warning();
        if warning != sent_warning {
            events.send(LoopEvent::RecoveryWarning(warning.clone()));
            sent_warning = warning;
        }
        if let Some(reply) = batch.flush_reply {
            let _ = reply.send(());
        }
    }
}

impl RecoveryBatch {
    /// Takes in the requests that come before `deadline`, or up to a flush.
    fn gather(
        first: RecoveryRequest,
        requests: &Receiver<RecoveryRequest>,
        deadline: Instant,
    ) -> Self {
        let mut batch = Self::default();
        let mut next = Some(first);
        while let Some(request) = next {
            match request {
                RecoveryRequest::Update(id, work) => {
                    batch.latest.insert(id, work);
                }
                RecoveryRequest::Flush(reply) => {
                    batch.flush_reply = Some(reply);
                    break;
                }
            }
            next = requests.recv_timeout(time_until(deadline)).ok();
        }
        batch
    }
}
