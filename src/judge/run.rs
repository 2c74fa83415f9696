//! Runs a user's program on one input. Whatever it does, the run ends and its memory here is bounded.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Far more than any right answer at the judges' sizes.
pub const MOST_OUTPUT: usize = 1 << 20;

/// How long to wait for the pipes to close, in case a child outside the group holds them.
const PIPE_GRACE: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With this status.
    Crashed(String),
    TimedOut,
    Flooded,
    Interrupted,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub time: Duration,
}

pub struct Runner<'a> {
    /// The program, then its arguments.
    pub command: &'a [OsString],
    /// Where it runs, if not in the current folder.
    pub folder: Option<&'a Path>,
    pub signals: &'a Signals,
}

/// Ctrl-C, Ctrl-Z and their kin, which do not reach a program in a process group of its own.
#[derive(Default)]
pub struct Signals {
    fatal: Arc<AtomicUsize>,
    wants_stop: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let (signals, mut fatal) = (Self::default(), signal_hook::consts::TERM_SIGNALS.to_vec());
        #[cfg(unix)]
        {
            fatal.extend(
                (!crate::signals::ignores_hang_up()).then_some(signal_hook::consts::SIGHUP),
            );
            signal_hook::flag::register(
                signal_hook::consts::SIGTSTP,
                Arc::clone(&signals.wants_stop),
            )?;
        }
        for signal in fatal.drain(..) {
            signal_hook::flag::register_usize(signal, Arc::clone(&signals.fatal), signal as usize)?;
        }
        Ok(signals)
    }

    /// The signal to end by, if one has come.
    pub fn fatal(&self) -> Option<i32> {
        Some(self.fatal.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }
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

impl Group {
    /// Stops the program and this process together, and returns once both are running again.
    fn pause(&self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            // These fail only if it has just ended.
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::STOP);
            crate::signals::obey(signal_hook::consts::SIGTSTP);
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::CONT);
        }
    }
}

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
    pub fn run(&self, input: &str, timeout: Duration) -> io::Result<Run> {
        let (mut command, input) = (Command::new(&self.command[0]), input.to_owned());
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut group = Group(command.spawn()?);
        let mut started = Instant::now();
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
                _ if self.signals.fatal().is_some() => break Ending::Interrupted,
                _ if self.signals.wants_stop.swap(false, Ordering::Relaxed) => {
                    let stopped = Instant::now();
                    group.pause();
                    started += stopped.elapsed();
                }
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status.to_string()),
                None if output.is_flooded() => break Ending::Flooded,
                None if started.elapsed() > timeout => break Ending::TimedOut,
                None => nap(started),
            }
        };
        let time = started.elapsed();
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
        Ok(Run { ending, output: output.text(), errors: errors.text(), time })
    }
}
