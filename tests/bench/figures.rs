//! The figures in the manual's performance page. `cargo bench -- rings` runs one part.

#![allow(clippy::unwrap_used)]

mod dominoes;
#[cfg(unix)]
mod explorer;
mod families;
mod forms;
mod layouts;
#[cfg(unix)]
#[path = "../terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the terminal tests, which use the rest")]
mod pty;
mod rings;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_chainwalk");

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

/// The most resident memory in kB, where GNU time is there to tell.
fn peak_memory(input: &Path) -> Option<u64> {
    let mut command = Command::new("time");
    let output = command
        .args(["-f", "%M", PROGRAM, "solve", "--puzzle", "dominoes"])
        .arg(input)
        .stdout(Stdio::null())
        .output()
        .ok()?;
    String::from_utf8_lossy(&output.stderr).lines().last()?.parse().ok()
}

fn solve(input: &Path) {
    let mut command = Command::new(PROGRAM);
    assert!(
        command
            .args(["solve", "--puzzle", "dominoes"])
            .arg(input)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
}

/// The median and the worst.
fn spread(times: impl IntoIterator<Item = Duration>) -> [Duration; 2] {
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort();
    [times[times.len() / 2], times[times.len() - 1]]
}

fn report(what: &str, times: impl IntoIterator<Item = Duration>) {
    let [median, worst] = spread(times);
    println!("{what:56} median {median:>8.1?}, worst {worst:>8.1?}");
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: &[(&str, fn())] = &[
        ("rings", rings::run),
        ("symmetric", rings::run_symmetric),
        ("dominoes", dominoes::run),
        ("forms", forms::run),
        ("layouts", layouts::run),
        #[cfg(unix)]
        ("explorer", explorer::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
