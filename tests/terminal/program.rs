//! Tests that a learner's program runs beside the keys, again on each save, and no longer than the
//! explorer.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, test_kill_process};
use tempfile::tempdir;

use super::pty::Pty;
use super::{CTRL_Z, PROGRAM, SIZE, exit_code_for};

fn answering(count: usize) -> String {
    format!("print('Set 1: Minimum links to open is {count}')\n")
}

fn watching(home: &Path) -> Pty {
    Pty::start(&[PROGRAM, "--program", "mine.py"], home, SIZE)
}

#[test]
fn each_save_runs_it_again() {
    let home = tempdir().unwrap();
    let source = home.path().join("mine.py");
    fs::write(&source, answering(3)).unwrap();
    let mut pty = watching(home.path());
    pty.sees("prints 3, but the fewest is 2");
    fs::write(&source, "print(").unwrap();
    pty.sees("does not compile");
    fs::remove_file(&source).unwrap();
    pty.sees("cannot be read");
    fs::write(&source, answering(2)).unwrap();
    pty.sees("prints 2, which is right").types("q").ends_with(0);
}

/// Starts on a program that never ends, and returns that program's process once it is running.
fn watching_endless(home: &Path) -> (Pty, Pid) {
    let id_file = home.join("id");
    let endless = format!(
        "import os, time\nopen({id_file:?}, 'w').write(str(os.getpid()))\nwhile True: time.sleep(1)"
    );
    fs::write(home.join("mine.py"), endless).unwrap();
    let mut pty = watching(home);
    pty.sees("Building and running");
    loop {
        if let Ok(Ok(id)) = fs::read_to_string(&id_file).map(|id| id.parse()) {
            fs::remove_file(&id_file).unwrap();
            return (pty, Pid::from_raw(id).unwrap());
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

fn has_ended(process: Pid) -> bool {
    test_kill_process(process).is_err()
}

#[test]
fn it_leaves_the_keys_free_and_ends_with_the_explorer() {
    let home = tempdir().unwrap();
    let (mut pty, process) = watching_endless(home.path());
    pty.types("?").sees("Stepping").types("?").types("\x03").ends_with(0);
    assert!(has_ended(process));

    let (mut pty, process) = watching_endless(home.path());
    pty.signal(Signal::TERM);
    pty.ends_with(exit_code_for(Signal::TERM));
    assert!(has_ended(process));
}

#[test]
fn it_does_not_run_on_while_the_explorer_is_suspended() {
    let home = tempdir().unwrap();
    let (mut pty, process) = watching_endless(home.path());
    pty.types(CTRL_Z).is_suspended();
    assert!(has_ended(process));
    fs::write(home.path().join("mine.py"), answering(2)).unwrap();
    pty.signal(Signal::CONT);
    pty.sees("which is right").types("q").ends_with(0);
}
