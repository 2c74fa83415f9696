//! What ends or suspends runs from outside: Ctrl-C, Ctrl-Z and the like, and cancelling.
//!
//! The terminal does not send its signals to a program that is in a process group of its own, so
//! they are caught here and the runs act on them.

use std::io;
use std::process::Child;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::TERM_SIGNALS;
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGTSTP};

use super::lock;

/// The default catches nothing, and can only be cancelled. Clones are cancelled together.
#[derive(Clone, Default)]
pub struct Signals {
    /// The number of the last fatal signal, or 0 if none has come.
    fatal: Arc<AtomicUsize>,
    wants_suspend: Arc<AtomicBool>,
    is_cancelled: Arc<AtomicBool>,
    /// Someone else's flag, which cancels the runs too.
    stop: Arc<AtomicBool>,
    suspension: Arc<Mutex<Suspension>>,
}

/// Its lock is held for as long as this process is suspended.
#[derive(Default)]
struct Suspension {
    /// The leaders of the process groups that are running.
    leaders: Vec<u32>,
    total_time: Duration,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for signal in fatal_signals() {
            signal_hook::flag::register_usize(signal, Arc::clone(&signals.fatal), signal as usize)?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(SIGTSTP, Arc::clone(&signals.wants_suspend))?;
        Ok(signals)
    }

    /// Lets the signals end or suspend this process again, once no more programs will be run.
    pub fn release(self) -> io::Result<()> {
        let always = || Arc::new(AtomicBool::new(true));
        for signal in fatal_signals() {
            signal_hook::flag::register_conditional_default(signal, always())?;
        }
        #[cfg(unix)]
        signal_hook::flag::register_conditional_default(SIGTSTP, always())?;
        Ok(())
    }

    /// The signal that this process should end by, if one has come.
    pub fn fatal(&self) -> Option<i32> {
        match self.fatal.load(Ordering::Relaxed) {
            0 => None,
            signal => Some(signal as i32),
        }
    }

    /// The same signals, for runs that are to be cancelled apart from the others.
    pub fn separately_cancelled(&self) -> Self {
        Self { is_cancelled: Arc::default(), ..self.clone() }
    }

    /// The same signals, for runs that end once `stop` is set.
    pub fn stopped_by(&self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, is_cancelled: Arc::default(), ..self.clone() }
    }

    /// Ends the runs and builds that were given these signals, now and from now on.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_interrupted(&self) -> bool {
        let is_set = |flag: &AtomicBool| flag.load(Ordering::Relaxed);
        self.fatal().is_some() || is_set(&self.is_cancelled) || is_set(&self.stop)
    }

    /// The time by a clock that stands still while this process is suspended.
    pub fn now(&self) -> Instant {
        let suspension = lock(&self.suspension);
        Instant::now() - suspension.total_time
    }

    /// After Ctrl-Z, stops every group and this process, and returns once they are running again.
    pub(super) fn suspend_if_asked(&self) {
        let wants_suspend = self.wants_suspend.swap(false, Ordering::Relaxed);
        if !wants_suspend {
            return;
        }
        let mut suspension = lock(&self.suspension);
        let began = Instant::now();
        #[cfg(unix)]
        {
            signal_groups(&suspension.leaders, Signal::STOP);
            crate::signals::run_default_action(SIGTSTP);
            signal_groups(&suspension.leaders, Signal::CONT);
        }
        suspension.total_time += began.elapsed();
    }
}

/// Under `nohup`, a hang-up is not one of them.
fn fatal_signals() -> Vec<i32> {
    #[cfg(unix)]
    if !crate::signals::ignores_hang_up() {
        return [TERM_SIGNALS, &[SIGHUP]].concat();
    }
    TERM_SIGNALS.to_vec()
}

/// A program and, on Unix, everything that it has started. Dropping this kills them all.
pub(super) struct ProcessGroup<'a> {
    pub leader: Child,
    signals: &'a Signals,
}

impl<'a> ProcessGroup<'a> {
    pub fn spawn(mut command: std::process::Command, signals: &'a Signals) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // The lock is taken first, so that no group can start unseen by a suspension.
        let mut suspension = lock(&signals.suspension);
        let leader = command.spawn()?;
        suspension.leaders.push(leader.id());
        Ok(Self { leader, signals })
    }
}

impl Drop for ProcessGroup<'_> {
    fn drop(&mut self) {
        let id = self.leader.id();
        #[cfg(unix)]
        signal_groups(&[id], Signal::KILL);
        lock(&self.signals.suspension).leaders.retain(|&leader| leader != id);
        // These fail only if there is nothing left to end.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

#[cfg(unix)]
fn signal_groups(leaders: &[u32], signal: Signal) {
    for &leader in leaders {
        let Some(group) = Pid::from_raw(leader as i32) else { continue };
        // This fails only if the whole group has ended.
        let _ = kill_process_group(group, signal);
    }
}
