//! Stopping and ending as a shell expects a program to.

use std::io;
use std::process::Command;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::SIGHUP;
use signal_hook::low_level::emulate_default_handler;

/// Stops this process and the rest of its job, and returns once the job is resumed.
pub fn stop_job() -> io::Result<()> {
    // SIGTSTP would not do: this process catches that, and would be told to suspend all over again.
    kill_current_process_group(Signal::STOP)?;
    Ok(())
}

/// Does what the signal would have done had it not been caught.
pub fn run_default_action(signal: i32) {
    // It fails only for a signal that it does not know.
    let _ = emulate_default_handler(signal);
}

/// Whether hang-ups were set to be ignored, as `nohup` does. Without unsafe code that can only be
/// found by trying it on a child, which inherits the setting.
pub fn ignores_hang_up() -> bool {
    let hang_up_on_itself = format!("kill -{SIGHUP} $$");
    let status = Command::new("sh").args(["-c", &hang_up_on_itself]).status();
    status.is_ok_and(|status| status.success())
}
