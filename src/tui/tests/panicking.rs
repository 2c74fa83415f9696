//! A panic in the real loop, in a real pseudo-terminal. No key causes one, so the test program runs
//! itself there with a fault put in.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::User;
use crate::tui::explore;

const CHILD: &str = "CHAINWALK_PANICKING_CHILD";

#[test]
fn a_panic_restores_the_terminal_and_rescues_the_drawing() {
    if std::env::var_os(CHILD).is_some() {
        let mut app = User::new().0.app;
        // The edit and the panic come in one command, so nothing has had a chance to keep it.
        _ = app.errand(
            |_| (),
            |app, ()| {
                app.tab_mut().edit(crate::tui::session::Pinning::AsBefore, |case, _| {
                    case.title = "Rescued".to_owned()
                });
                panic!("a fault put in by the test")
            },
        );
        _ = explore(app, |left| println!("{left}"));
    }
    let (home, pair) =
        (tempfile::tempdir().unwrap(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores"]);
    [CHILD, "HOME", "XDG_STATE_HOME", "TMPDIR"]
        .into_iter()
        .for_each(|name| command.env(name, home.path()));
    let (mut child, mut output) = (pair.slave.spawn_command(command).unwrap(), Vec::new());
    drop(pair.slave);
    // The read ends with an error once the child has gone.
    _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
    assert!(!child.wait().unwrap().success());
    let output = String::from_utf8_lossy(&output);
    let (drawn, after) = output.split_once("\x1b[?1049l").unwrap();
    assert!(
        drawn.contains("\x1b[?1049h") && after.contains("a fault put in by the test"),
        "{output}"
    );
    assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
    let path = after.split_once("kept in ").unwrap().1.split_once(". The").unwrap().0;
    assert!(std::fs::read_to_string(path).unwrap().contains("Rescued"));
}
