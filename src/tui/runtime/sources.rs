//! Starts the threads that feed the event queue: input, signals and tasks.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{io, thread};

#[cfg(not(unix))]
use super::console::forward_input;
use super::event::{ExitReason, LoopEvent};
#[cfg(unix)]
use super::keyboard::forward_input;
use super::queue::EventSender;
use crate::tui::effect::{FileTask, StopFlag, Task};

/// The reader sets `is_mid_message` while it has only a part of a message from the terminal.
pub fn spawn_input_reader(events: EventSender, is_mid_message: Arc<AtomicBool>) {
    thread::spawn(move || {
        // With an error or without, this returns only when no more input can come.
        let _ = forward_input(&events, &is_mid_message);
        events.send(LoopEvent::Stop(ExitReason::TerminalLost));
    });
}

#[cfg(unix)]
pub fn spawn_signal_listener(events: EventSender) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                SIGWINCH => LoopEvent::Resize,
                SIGTSTP => LoopEvent::Suspend,
                _ => LoopEvent::Stop(ExitReason::Signal(signal)),
            };
            let is_running = events.try_send(event);
            if !is_running {
                break;
            }
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn spawn_signal_listener(_: EventSender) -> io::Result<()> {
    Ok(())
}

pub fn spawn_task(Task { stop, job, .. }: Task, events: EventSender) {
    let reports = events.clone();
    spawn_worker(events, move || {
        job(&stop, &mut |report| reports.send(LoopEvent::Report(report)));
        LoopEvent::TaskEnded
    });
}

pub fn spawn_file_task(file_task: FileTask, stop: StopFlag, events: EventSender) {
    spawn_worker(events, move || {
        let report = file_task(&stop);
        LoopEvent::FileTaskEnded { report, stop }
    });
}

/// Runs `work` on a new thread, and sends the event that it returns, or its panic.
fn spawn_worker(events: EventSender, work: impl FnOnce() -> LoopEvent + Send + 'static) {
    thread::spawn(move || {
        let outcome = catch_unwind(AssertUnwindSafe(work));
        events.send(outcome.unwrap_or_else(LoopEvent::Panic));
    });
}
