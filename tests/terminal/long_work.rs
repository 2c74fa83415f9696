//! Tests that work that takes long leaves the keys free, and can be stopped.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use tempfile::tempdir;

use super::pty::Pty;
use super::{CTRL_C, ESC, RIGHT, exit_code_for, explorer};

/// Pastes 128 rings that take far too long to prove.
fn with_hard_puzzle(home: &Path) -> Pty {
    let mut links = String::new();
    for ring in 1..=128 {
        for gap in [1, 5, 17, 40, 53] {
            let other = (ring + gap - 1) % 128 + 1;
            links += &format!("{ring}->{other} ");
        }
    }
    let mut pty = explorer(home);
    pty.pastes(&links).sees("Unproved");
    pty
}

/// Starts the export of an animation, whose 84 frames take many seconds.
fn exporting(home: &Path) -> Pty {
    let mut pty = with_hard_puzzle(home);
    pty.types(ESC).sees("Stopped");
    pty.types("s").sees("Step 0").types("aaa").sees("greedy");
    pty.types("Xlong.gif\r").sees("Exporting: frame");
    pty
}

fn has_no_export(home: &Path) -> bool {
    let mut entries = fs::read_dir(home).unwrap();
    !entries.any(|entry| entry.unwrap().file_name().to_string_lossy().contains("long.gif"))
}

#[test]
fn a_hard_puzzle_shows_its_bounds_and_its_proof_can_be_stopped() {
    let home = tempdir().unwrap();
    let mut pty = with_hard_puzzle(home.path());
    pty.types(ESC).sees("Stopped").sees("Unproved");
    pty.types("P").sees("Searching");
    pty.types("u").sees("Open 2 rings").types("q").ends_with(0);
}

#[test]
fn esc_cancels_an_export() {
    let home = tempdir().unwrap();
    let mut pty = exporting(home.path());
    pty.types(RIGHT).sees("Step 1 ");
    pty.types(ESC).sees("was cancelled").sees("Step 1 ");
    pty.types("qy").ends_with(0);
    assert!(has_no_export(home.path()));
}

#[test]
fn quitting_or_a_signal_cancels_an_export_and_says_so() {
    let home = tempdir().unwrap();
    exporting(home.path()).types("qy").sees("long.gif was cancelled").ends_with(0);
    let mut pty = exporting(home.path());
    pty.signal(Signal::TERM);
    pty.sees("long.gif was cancelled").ends_with(exit_code_for(Signal::TERM));
    assert!(has_no_export(home.path()));
}

#[test]
fn the_reading_of_a_huge_file_can_be_cancelled() {
    let home = tempdir().unwrap();
    let cases = "[[more]]\nrings = 2\nlinks = [[1, 2], [1, 2], [1, 2]]\n".repeat(900_000);
    let text = format!("version = 1\npuzzle = \"rings\"\nrings = 2\n{cases}");
    fs::write(home.path().join("huge.toml"), text).unwrap();
    let mut pty = explorer(home.path());
    pty.types("o./huge.toml\r").sees("Working on the file").sees("Reading this file");
    pty.types(ESC).sees("Cancelled");
    pty.types("o./huge.toml\r").sees("Working on the file");
    pty.types(CTRL_C).ends_with(0);
}
