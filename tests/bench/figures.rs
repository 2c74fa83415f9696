//! The figures in the manual's performance page. `cargo bench -- rings` runs one part.

#![allow(clippy::unwrap_used)]

mod dominoes;
#[cfg(unix)]
mod explorer;
mod families;
#[cfg(unix)]
#[path = "../terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the terminal tests, which use the rest")]
mod pty;
mod rings;

use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_chainwalk");

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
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
        ("dominoes", dominoes::run),
        #[cfg(unix)]
        ("explorer", explorer::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
