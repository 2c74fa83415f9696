//! Stopping and ending as a shell expects a program to.

use std::io;

use signal_hook::consts::SIGHUP;
use signal_hook::low_level::emulate_default_handler;

/// Stops this process and the rest of its job, and returns once the job is resumed.
pub fn stop_job() -> io::Result<()> {
    // Not SIGTSTP: this process catches that, and would be told to suspend all over again.
    Ok(rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?)
}

/// Does what the signal would have done had it not been caught.
pub fn obey(signal: i32) {
    // It fails only for a signal that it does not know.
    let _ = emulate_default_handler(signal);
}

/// Whether hang-ups were set to be ignored, as `nohup` does. Without unsafe code that can only be
/// found by trying it on a child, which inherits the setting.
pub fn ignores_hang_up() -> bool {
    let script = format!("kill -{SIGHUP} $$");
    std::process::Command::new("sh")
        .args(["-c", &script])
        .status()
        .is_ok_and(|status| status.success())
}
