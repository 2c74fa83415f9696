//! The real explorer, from a key going in to the last byte of its frame coming out.

mod puzzles;
mod timing;
mod tour;

use std::path::Path;

use super::measure::{PROGRAM, report, timed};
use super::pty::Pty;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
const ESCAPE: &str = "\x1b";
/// A terminal's replies that it has a black background, cells of 10 by 20 pixels, and sixel.
const SIXEL_TERMINAL_REPLIES: &str = "\x1b]11;rgb:00/00/00\x07\x1b[6;20;10t\x1b[?62;4c";

/// Times going far into a long search, stepping back from there, and cancelling a seek.
fn measure_seeking(home: &Path) {
    let command = [PROGRAM, "--example", "backtracking-trap", "--step", "0"];
    let mut pty = Pty::start(&command, home, [200, 60]);
    pty.sees("Step 0");
    let (seek_time, _) = timed(|| pty.types("g50000000\r").sees("Step 50000000"));
    println!("Step 50,000,000 of the trap is reached in {seek_time:.1?}");

    let mut times = Vec::new();
    for _ in 0..15 {
        times.push(pty.time_key(LEFT).wait);
    }
    report("a step back from there", &times);

    pty.types(END).sees("Seeking");
    let (cancel_time, _) =
        timed(|| pty.types(ESCAPE).until(|screen| !screen.contents().contains("Seeking")));
    println!("Esc cancels a seek in {cancel_time:.1?}");
    if let Some(memory) = pty.peak_memory() {
        println!("Peak memory: {memory}");
    }
}

/// Times steps in sixel at 80×24, where the words come first and the pictures follow.
fn measure_pixels(home: &Path, example: &str) {
    let command = [PROGRAM, "--example", example, "--step", "2", "--graphics", "pixels"];
    let mut pty = Pty::start(&command, home, [80, 24]);
    pty.sees("Step 2");
    pty.time_key(SIXEL_TERMINAL_REPLIES);

    let mut word_times = Vec::new();
    let mut picture_times = Vec::new();
    for _ in 0..9 {
        let arrivals = pty.time_each_output(RIGHT);
        word_times.push(arrivals[0]);
        picture_times.push(arrivals[arrivals.len() - 1]);
    }
    report(&format!("{example} in pixels: the words"), &word_times);
    report(&format!("{example} in pixels: the last picture"), &picture_times);
}

pub fn run() {
    tour::run();

    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    measure_seeking(home);
    for example in ["fifteen-rings", "dudeney", "double-six", "double-twelve"] {
        measure_pixels(home, example);
    }
}
