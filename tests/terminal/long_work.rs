//! Work that takes long leaves the keys free, and can be stopped.

use std::fs;
use std::path::Path;

use rustix::process::{Signal, kill_process};
use tempfile::tempdir;

use super::explorer;
use super::pty::Pty;

/// Pastes 128 rings that take far too long to prove.
fn with_hard_puzzle(home: &Path) -> Pty {
    let links = (1..=128).flat_map(|ring| {
        [1, 5, 17, 40, 53].map(|gap| format!("{ring}->{} ", (ring + gap - 1) % 128 + 1))
    });
    let mut pty = explorer(home);
    pty.types(&format!("\x1b[200~{}\x1b[201~", links.collect::<String>())).sees("Unproved");
    pty
}

/// Its 84 frames take many seconds.
fn exporting(home: &Path) -> Pty {
    let mut pty = with_hard_puzzle(home);
    pty.types("\x1b").sees("Stopped").types("s").sees("Step 0").types("aaa").sees("greedy");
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
    pty.types("\x1b").sees("Stopped").sees("Unproved").types("P").sees("Searching");
    pty.types("u").sees("Open 2 rings").types("q").ends_with(0);
}

#[test]
fn esc_cancels_an_export() {
    let home = tempdir().unwrap();
    let mut pty = exporting(home.path());
    pty.types("\x1b[C").sees("Step 1 ").types("\x1b").sees("was cancelled").sees("Step 1 ");
    pty.types("qy").ends_with(0);
    assert!(has_no_export(home.path()));
}

#[test]
fn quitting_or_a_signal_cancels_an_export_and_says_so() {
    let home = tempdir().unwrap();
    exporting(home.path()).types("qy").sees("long.gif was cancelled").ends_with(0);
    let mut pty = exporting(home.path());
    kill_process(pty.pid(), Signal::TERM).unwrap();
    pty.sees("long.gif was cancelled").ends_with(143);
    assert!(has_no_export(home.path()));
}

#[test]
fn the_reading_of_a_huge_file_can_be_cancelled() {
    let home = tempdir().unwrap();
    let cases = "[[more]]\nrings = 2\nlinks = [[1, 2], [1, 2], [1, 2]]\n".repeat(900_000);
    let text = format!("version = 1\npuzzle = \"rings\"\nrings = 2\n{cases}");
    fs::write(home.path().join("huge.toml"), text).unwrap();
    let mut pty = explorer(home.path());
    pty.types("o./huge.toml\r")
        .sees("Working on the file")
        .sees("Reading this file")
        .types("\x1b")
        .sees("Cancelled");
    pty.types("o./huge.toml\r").sees("Working on the file").types("\x03").ends_with(0);
}
