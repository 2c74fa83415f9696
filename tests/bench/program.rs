//! Opening a program that logs a million moves: building it, running it, judging every move and
//! drawing the step that it opens at. That should take at most 2 s and 100 MB.

use std::fs;

use super::measure::{peak_kilobytes_of, report, time_runs};
use super::sample::Sample;

const RUNS: usize = 5;

/// It tries every subset of 20 rings, which is 1,048,576 moves.
fn subsets() -> Sample {
    let sample = Sample::of("rings-logged.c")
        .with("linked[16][16], seen[16]", "linked[20][20], seen[20]")
        .with("if (__builtin_popcount(mask) >= best) continue;", "")
        .with("if (ok) best", "if (ok && __builtin_popcount(mask) < best) best");
    let links: String = (1..20).map(|ring| format!("{ring} 20 ")).collect();
    fs::write(sample.folder.path().join("puzzle.txt"), format!("20 {links} -1 -1")).unwrap();
    sample
}

/// It backtracks in vain on a set with four odd faces, for over a million moves.
fn backtracking() -> Sample {
    let sample = Sample::of("backtracking-logged.cpp");
    fs::write(sample.folder.path().join("puzzle.txt"), "1|1 ".repeat(6) + "1|2 2|3 2|4").unwrap();
    sample
}

fn measure(what: &str, sample: &Sample) {
    let arguments = ["render", "puzzle.txt", "--program", &sample.name];
    let command = || sample.command(&arguments);
    let screen = String::from_utf8(command().output().unwrap().stdout).unwrap();
    assert!(screen.contains("which is right"), "{screen}");
    let last_step = screen.split("Step ").last().unwrap().split(' ').next().unwrap();

    let times = time_runs(RUNS, || command().output().unwrap());
    report(&format!("{what}, {last_step} steps"), &times);
    if let Some(kilobytes) = peak_kilobytes_of(&command()) {
        println!("{what}, {} MB at most", kilobytes / 1000);
    }
}

pub fn run() {
    measure("--program, subsets in C", &subsets());
    measure("--program, backtracking in C++", &backtracking());
}
