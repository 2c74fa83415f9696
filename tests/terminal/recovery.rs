//! Tests that unsaved work survives every way in which the explorer can end.

use std::io::{Read, Write};
use std::path::Path;
use std::{fs, thread};

use portable_pty::native_pty_system;
use rustix::process::Signal;
use tempfile::tempdir;

use super::{
    CTRL_Z, PROGRAM, SIZE, count_recovery_files, exit_code_for, explorer, pty, recovery_folder,
};

/// Goes to the dominoes, and adds a double six to their five tiles.
const ADD_SIXTH_TILE: &str = "\t66";

fn has_unsaved_file(home: &Path) -> bool {
    let Ok(mut entries) = fs::read_dir(recovery_folder(home)) else { return false };
    entries.any(|entry| entry.unwrap().file_name().to_string_lossy().starts_with("unsaved-"))
}

#[test]
fn work_survives_a_signal_and_is_offered_until_it_is_dealt_with() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = tempdir().unwrap();
        let mut pty = explorer(home.path());
        pty.types(ADD_SIXTH_TILE).sees("Chain of 6");
        pty.signal(signal);
        pty.ends_with(exit_code_for(signal));

        // The next launch ignores the offer, and the one after it restores and discards the work.
        explorer(home.path()).sees("recovered").types("s").sees("Step 0").types("q").ends_with(0);
        let mut pty = explorer(home.path());
        pty.sees("recovered").types("R").sees("Chain of 6").types("qy").ends_with(0);
        assert_eq!(count_recovery_files(home.path()), 0);
    }
}

#[test]
fn a_closed_window_ends_the_process_and_keeps_the_work() {
    // A `Pty` cannot serve here, since its reading thread would hold the terminal open.
    let home = tempdir().unwrap();
    let pair = native_pty_system().openpty(pty::size(SIZE)).unwrap();
    let mut child = pair.slave.spawn_command(pty::command(&[PROGRAM], home.path())).unwrap();
    let mut reader = pair.master.try_clone_reader().unwrap();
    let mut keyboard = pair.master.take_writer().unwrap();
    let mut parser = pty::parser(SIZE);
    let mut read_until = |text: &str| {
        while !parser.screen().contents().contains(text) {
            let mut block = [0; 4096];
            let length = reader.read(&mut block).unwrap();
            parser.process(&block[..length]);
        }
    };
    read_until("Open 2 rings");
    keyboard.write_all(ADD_SIXTH_TILE.as_bytes()).unwrap();
    read_until("Chain of 6");

    drop(pair);
    drop(reader);
    drop(keyboard);
    let status = child.wait().unwrap();
    assert_eq!(status.exit_code(), exit_code_for(Signal::HUP));
    explorer(home.path()).sees("recovered: 6 tiles");
}

#[test]
fn work_survives_a_kill() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types(ADD_SIXTH_TILE).sees("Chain of 6");
    while !has_unsaved_file(home.path()) {
        thread::yield_now();
    }
    pty.kill();
    explorer(home.path()).sees("recovered: 6 tiles");
}

#[test]
fn an_edit_just_before_ctrl_z_is_written() {
    let home = tempdir().unwrap();
    let mut pty = explorer(home.path());
    pty.types(ADD_SIXTH_TILE).sees("Chain of 6");
    pty.types(&format!("66{CTRL_Z}")).is_suspended();
    pty.kill();
    explorer(home.path()).sees("recovered: 7 tiles");
}

#[test]
fn a_failed_write_is_warned_of_until_a_retry_succeeds() {
    let home = tempdir().unwrap();
    // A file in the folder's place makes every write there fail.
    let obstacle = recovery_folder(home.path());
    fs::write(&obstacle, "").unwrap();
    let mut pty = explorer(home.path());
    pty.types(ADD_SIXTH_TILE).sees("Save soon");
    pty.signal(Signal::TERM);
    pty.sees("Unsaved work is kept in").ends_with(exit_code_for(Signal::TERM));

    let mut pty = explorer(home.path());
    pty.sees("recovered: 6 tiles").types("R").sees("Save soon");
    pty.types("s").sees("Step 0").sees("Save soon");
    fs::remove_file(&obstacle).unwrap();
    pty.no_longer_sees("Save soon");
    assert_eq!(count_recovery_files(home.path()), 1);
}
