//! Runs a user's program on one input. Whatever it does, the run ends and its memory here is bounded.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Far more than any right answer at the judges' sizes.
pub const MOST_OUTPUT: usize = 1 << 20;

/// How long to wait for the pipes to close, in case a child outside the group holds them.
const PIPE_GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Interrupted,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

pub struct Runner<'a> {
    pub program: &'a OsString,
    pub arguments: &'a [OsString],
    pub timeout: Duration,
    pub interrupted: &'a AtomicBool,
}

/// Drains a pipe on a thread of its own, and keeps the start of it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Capture {
    fn new(mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&bytes);
        let thread = thread::spawn(move || {
            let mut block = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if kept.len() <= MOST_OUTPUT {
                    kept.extend(&block[..length]);
                }
            }
        });
        Self { bytes, thread }
    }

    fn is_flooded(&self) -> bool {
        self.bytes.lock().is_ok_and(|bytes| bytes.len() > MOST_OUTPUT)
    }

    fn text(&self) -> String {
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    }
}

/// Ends the program and everything that it started, on every way out.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only when there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Sleeps briefly at first, since most runs take about a millisecond.
fn nap(since: Instant) {
    thread::sleep(
        (since.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
    );
}

impl Runner<'_> {
    /// Fails only if the program cannot be started or waited for.
    pub fn run(&self, input: String) -> io::Result<Run> {
        let mut command = Command::new(self.program);
        command
            .args(self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut group = Group(command.spawn()?);
        let started = Instant::now();
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (group.0.stdin.take(), group.0.stdout.take(), group.0.stderr.take())
        else {
            return Err(io::Error::other("its pipes could not be opened"));
        };
        // A program may ignore its input, so a failed write is no fault in itself.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let (output, errors) = (Capture::new(stdout), Capture::new(stderr));
        let ending = loop {
            match group.0.try_wait()? {
                _ if self.interrupted.load(Ordering::Relaxed) => break Ending::Interrupted,
                Some(status) => break Ending::Exited(status),
                None if output.is_flooded() => break Ending::Flooded,
                None if started.elapsed() > self.timeout => break Ending::TimedOut,
                None => nap(started),
            }
        };
        drop(group);
        let ended = Instant::now();
        while !(output.thread.is_finished() && errors.thread.is_finished())
            && ended.elapsed() < PIPE_GRACE
        {
            nap(ended);
        }
        let ending = if output.is_flooded() && ending != Ending::Interrupted {
            Ending::Flooded
        } else {
            ending
        };
        Ok(Run { ending, output: output.text(), errors: errors.text() })
    }
}
