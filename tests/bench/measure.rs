//! Measuring time and memory, and printing the results.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_chainwalk");
const SOLVE_DOMINOES: [&str; 3] = ["solve", "--puzzle", "dominoes"];

/// How long `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

/// How long each of several runs of `work` takes. Dropping a run's result is not timed.
pub fn time_runs<T>(runs: usize, mut work: impl FnMut() -> T) -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..runs {
        let (time, _result) = timed(&mut work);
        times.push(time);
    }
    times
}

pub fn median(times: &[Duration]) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[sorted.len() / 2]
}

/// Prints the median and the worst of `times`.
pub fn report(what: &str, times: &[Duration]) {
    let median = median(times);
    let worst = times.iter().max().unwrap();
    println!("{what:56} median {median:>8.1?}, worst {worst:>8.1?}");
}

/// The command that solves a file of dominoes.
fn solving(input: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(SOLVE_DOMINOES).args(flags).arg(input);
    command
}

/// Runs the program on a file of dominoes, and discards what it prints.
pub fn solve_dominoes(input: &Path, flags: &[&str]) {
    let mut command = solving(input, flags);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let status = command.status().unwrap();
    assert!(status.success());
}

/// The most resident memory that solving a file of dominoes takes, if GNU time is there to tell.
pub fn peak_kilobytes(input: &Path, flags: &[&str]) -> Option<u64> {
    peak_kilobytes_of(&solving(input, flags))
}

/// The same for any command. It is the most of any one of its processes.
pub fn peak_kilobytes_of(measured: &Command) -> Option<u64> {
    let mut command = Command::new("time");
    command.args(["-f", "%M"]).arg(measured.get_program()).args(measured.get_args());
    if let Some(folder) = measured.get_current_dir() {
        command.current_dir(folder);
    }
    let output = command.stdout(Stdio::null()).output().ok()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    errors.lines().last()?.parse().ok()
}
