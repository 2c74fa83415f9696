//! Runs a user's program on one input. Whatever the program does, the run ends, and only a bounded
//! part of its output is kept.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

/// The limit on a run's output, in bytes. It is far more than any right answer at the judges' sizes.
pub const MOST_OUTPUT: usize = 1 << 20;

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
    /// This process was sent a fatal signal, such as Ctrl-C.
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

impl Runner<'_> {
    /// Fails only if the program cannot be started or waited for.
    pub fn run(&self, input: &str, timeout: Duration) -> io::Result<Run> {
        let input = input.to_owned();
        let mut group = self.spawn()?;
        let mut started = Instant::now();
        let no_pipe = || io::Error::other("its pipes could not be opened");
        let mut stdin = group.leader.stdin.take().ok_or_else(no_pipe)?;
        let stdout = group.leader.stdout.take().ok_or_else(no_pipe)?;
        let stderr = group.leader.stderr.take().ok_or_else(no_pipe)?;
        // A program may ignore its input, so a failed write is no fault in itself.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = PipeCapture::start(stdout);
        let errors = PipeCapture::start(stderr);

        let mut ending = self.wait(&mut group, &output, &mut started, timeout)?;
        let time = started.elapsed();
        drop(group);

        wait_until_closed(&output, &errors);
        // The output may have passed its limit only in its last blocks.
        if output.is_flooded() && ending != Ending::Interrupted {
            ending = Ending::Flooded;
        }
        Ok(Run { ending, output: output.text(), errors: errors.text(), time })
    }

    fn spawn(&self) -> io::Result<ProcessGroup> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(ProcessGroup { leader: command.spawn()? })
    }

    /// Polls until the program ends or must be ended. Time that is spent suspended does not count,
    /// so `started` is moved on by that much.
    fn wait(
        &self,
        group: &mut ProcessGroup,
        output: &PipeCapture,
        started: &mut Instant,
        timeout: Duration,
    ) -> io::Result<Ending> {
        loop {
            let status = group.leader.try_wait()?;
            if self.signals.fatal().is_some() {
                return Ok(Ending::Interrupted);
            }
            let wants_suspend = self.signals.wants_suspend.swap(false, Ordering::Relaxed);
            if wants_suspend {
                let suspended = Instant::now();
                group.suspend();
                *started += suspended.elapsed();
                continue;
            }
            match status {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status.to_string())),
                None if output.is_flooded() => return Ok(Ending::Flooded),
                None if started.elapsed() > timeout => return Ok(Ending::TimedOut),
                None => sleep_between_polls(*started),
            }
        }
    }
}

fn wait_until_closed(output: &PipeCapture, errors: &PipeCapture) {
    let began = Instant::now();
    while (output.is_open() || errors.is_open()) && began.elapsed() < PIPE_GRACE {
        sleep_between_polls(began);
    }
}

/// The sleeps are brief at first, since most runs take about a millisecond, and grow with the wait.
fn sleep_between_polls(waiting_since: Instant) {
    let pause = waiting_since.elapsed() / 8;
    thread::sleep(pause.clamp(Duration::from_micros(100), Duration::from_millis(10)));
}

/// Catches Ctrl-C, Ctrl-Z and the like, so that a run can act on them. The terminal does not send
/// them to a program that is in a process group of its own.
#[derive(Default)]
pub struct Signals {
    /// The number of the last fatal signal, or 0 if none has come.
    fatal: Arc<AtomicUsize>,
    wants_suspend: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGTSTP};
            if !crate::signals::ignores_hang_up() {
                signals.catch_fatal(SIGHUP)?;
            }
            signal_hook::flag::register(SIGTSTP, Arc::clone(&signals.wants_suspend))?;
        }
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signals.catch_fatal(signal)?;
        }
        Ok(signals)
    }

    fn catch_fatal(&self, signal: i32) -> io::Result<()> {
        signal_hook::flag::register_usize(signal, Arc::clone(&self.fatal), signal as usize)?;
        Ok(())
    }

    /// The signal that this process should end by, if one has come.
    pub fn fatal(&self) -> Option<i32> {
        match self.fatal.load(Ordering::Relaxed) {
            0 => None,
            signal => Some(signal as i32),
        }
    }
}

/// Drains a pipe on a thread of its own. It keeps what it reads until that passes [`MOST_OUTPUT`].
struct PipeCapture {
    bytes: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl PipeCapture {
    fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let thread = thread::spawn(move || {
            let mut block = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                let mut kept = lock(&shared);
                if kept.len() <= MOST_OUTPUT {
                    kept.extend(&block[..length]);
                }
            }
        });
        Self { bytes, thread }
    }

    fn is_open(&self) -> bool {
        !self.thread.is_finished()
    }

    fn is_flooded(&self) -> bool {
        lock(&self.bytes).len() > MOST_OUTPUT
    }

    fn text(&self) -> String {
        let bytes = lock(&self.bytes);
        let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);
        text.into_owned()
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The program and, on Unix, everything that it has started. Dropping this kills them all.
struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    /// Stops the group and this process together, and returns once both are running again.
    fn suspend(&self) {
        #[cfg(unix)]
        {
            self.send(Signal::STOP);
            crate::signals::run_default_action(signal_hook::consts::SIGTSTP);
            self.send(Signal::CONT);
        }
    }

    #[cfg(unix)]
    fn send(&self, signal: Signal) {
        // This fails only if the whole group has ended.
        let _ = kill_process_group(Pid::from_child(&self.leader), signal);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        #[cfg(unix)]
        self.send(Signal::KILL);
        // These fail only if there is nothing left to end.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
