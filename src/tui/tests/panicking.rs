//! Tests a panic in the real loop, in a real pseudo-terminal. No key causes one, so the test
//! program runs itself there with a fault put in.

use std::io::Read;
use std::path::Path;
use std::{env, fs};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::User;
use crate::tui::explore;
use crate::tui::session::Pinning;

/// This variable is set in the copy of the test program that must panic.
const CHILD_VARIABLE: &str = "CHAINWALK_PANICKING_CHILD";
const FAULT: &str = "a fault put in by the test";
const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

fn explore_with_a_fault() {
    let mut app = User::new().0.app;
    // The edit and the panic come in one command, so nothing has had a chance to write the edit.
    _ = app.file_task(
        |_| (),
        |app, ()| {
            app.tab_mut().edit(Pinning::AsBefore, |case, _| case.title = "Rescued".to_owned());
            panic!("{FAULT}")
        },
    );
    _ = explore(app, |message| println!("{message}"));
}

/// The command that runs only the test below, as the child, with all its files in `home`.
fn child_command(home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores"]);
    command.env(CHILD_VARIABLE, "1");
    for folder_variable in ["HOME", "XDG_STATE_HOME", "TMPDIR"] {
        command.env(folder_variable, home);
    }
    command
}

#[test]
fn a_panic_restores_the_terminal_and_rescues_the_drawing() {
    if env::var_os(CHILD_VARIABLE).is_some() {
        explore_with_a_fault();
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(child_command(home.path())).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    // The read ends with an error once the child has gone.
    _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
    let status = child.wait().unwrap();
    assert!(!status.success());

    let output = String::from_utf8_lossy(&output);
    let (drawn, printed) = output.split_once(LEAVE_ALTERNATE_SCREEN).unwrap();
    assert!(drawn.contains(ENTER_ALTERNATE_SCREEN), "{output}");
    assert!(printed.contains(FAULT), "{output}");
    let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
    assert!(modes.contains("ICANON"), "{modes}");

    let (_, from_path) = printed.split_once("kept in ").unwrap();
    let (path, _) = from_path.split_once(". The").unwrap();
    assert!(fs::read_to_string(path).unwrap().contains("Rescued"));
}
