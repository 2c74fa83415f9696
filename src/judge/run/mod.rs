//! Runs a user's program on one input. Whatever the program does, the run ends, and only a bounded
//! part of its output is kept.

mod capture;
mod invocation;
mod signals;

use std::io::{self, Write};
use std::process::Stdio;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub use self::capture::Listener;
use self::capture::PipeCapture;
pub use self::invocation::{Alias, Invocation};
use self::signals::ProcessGroup;
pub use self::signals::Signals;

/// The limit on a run's output, in bytes. It is far more than any right answer at the judges' sizes.
pub const MOST_OUTPUT: usize = 1 << 20;
/// The line that stands for the middle of a standard error that is too long to keep.
pub const OMISSION: &str = "[lines left out]";

/// How long to wait for the pipes to close, in case a child outside the group holds them.
const PIPE_GRACE: Duration = Duration::from_millis(250);

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// It failed, and this describes its exit status.
    Crashed(String),
    TimedOut,
    /// It wrote more than [`MOST_OUTPUT`].
    Flooded,
    /// This process was sent a fatal signal, such as Ctrl-C, or the run was cancelled.
    Interrupted,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// Its standard error. Of a very long one, the start and the end are kept.
    pub errors: String,
    pub time: Duration,
}

pub struct Runner<'a> {
    pub invocation: &'a Invocation,
    pub signals: &'a Signals,
}

impl Runner<'_> {
    /// Fails only if the program cannot be started or waited for.
    pub fn run(&self, input: &str, timeout: Duration) -> io::Result<Run> {
        self.run_listening(input, timeout, |_: &[u8]| {})
    }

    /// As [`Self::run`], and the listener hears all of the standard error as it is written.
    pub fn run_listening(
        &self,
        input: &str,
        timeout: Duration,
        listener: impl Listener,
    ) -> io::Result<Run> {
        let input = input.to_owned();
        let mut command = self.invocation.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(command, self.signals)?;
        let started = self.signals.now();
        let no_pipe = || io::Error::other("its pipes could not be opened");
        let mut stdin = group.leader.stdin.take().ok_or_else(no_pipe)?;
        let stdout = group.leader.stdout.take().ok_or_else(no_pipe)?;
        let stderr = group.leader.stderr.take().ok_or_else(no_pipe)?;
        // A program may ignore its input, so a failed write is no fault in itself.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = PipeCapture::start(stdout, |_: &[u8]| {});
        let errors = PipeCapture::start(stderr, listener);

        let mut ending = self.wait(&mut group, &output, started, timeout)?;
        let time = self.signals.now() - started;
        drop(group);

        wait_until_closed(&output, &errors);
        // The output may have passed its limit only in its last blocks.
        if output.is_flooded() && ending != Ending::Interrupted {
            ending = Ending::Flooded;
        }
        let errors = self.invocation.with_users_names(errors.start_and_end_text());
        Ok(Run { ending, output: output.start_text(), errors, time })
    }

    /// Polls until the program ends or must be ended. Time that is spent suspended does not count.
    fn wait(
        &self,
        group: &mut ProcessGroup,
        output: &PipeCapture,
        started: Instant,
        timeout: Duration,
    ) -> io::Result<Ending> {
        loop {
            self.signals.suspend_if_asked();
            let waited = self.signals.now() - started;
            let status = group.leader.try_wait()?;
            if self.signals.is_interrupted() {
                return Ok(Ending::Interrupted);
            }
            match status {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status.to_string())),
                None if output.is_flooded() => return Ok(Ending::Flooded),
                None if waited > timeout => return Ok(Ending::TimedOut),
                None => sleep_between_polls(waited),
            }
        }
    }
}

fn wait_until_closed(output: &PipeCapture, errors: &PipeCapture) {
    let began = Instant::now();
    while (output.is_open() || errors.is_open()) && began.elapsed() < PIPE_GRACE {
        sleep_between_polls(began.elapsed());
    }
}

/// The sleeps are brief at first, since most runs take about a millisecond, and grow with the wait.
fn sleep_between_polls(waited: Duration) {
    let pause = waited / 16;
    thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(10)));
}

/// A thread that panicked leaves nothing half done in what is locked here.
pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
