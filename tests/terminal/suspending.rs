//! Tests Ctrl-Z.

use rustix::process::{Signal, kill_process_group};
use tempfile::tempdir;

use super::pty::Pty;
use super::{CTRL_Z, PROGRAM, SIZE, explorer};

#[test]
fn ctrl_z_gives_the_terminal_back_until_resumed() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types(CTRL_Z).is_suspended();
    pty.is_given_back();
    pty.signal(Signal::CONT);
    pty.sees("Open 2 rings").types("s").sees("Step 0").types("q").ends_with(0);
}

#[test]
fn ctrl_z_stops_a_wrapper_too() {
    let home = tempdir().unwrap();
    let mut wrapper = Pty::start(&["sh", "-c", r#""$0"; exit 7"#, PROGRAM], home.path(), SIZE);
    wrapper.sees("Open 2 rings").types(CTRL_Z).is_suspended();
    wrapper.until(|screen| !screen.alternate_screen());
    kill_process_group(wrapper.pid(), Signal::CONT).unwrap();
    wrapper.sees("Open 2 rings").types("q").ends_with(7);
}
