//! The figures in the manual's performance page. `cargo bench -- rings` runs one part.

#![allow(clippy::unwrap_used)]

mod dominoes;
#[cfg(unix)]
mod explorer;
mod families;
mod forms;
mod layouts;
mod measure;
mod program;
#[cfg(unix)]
#[path = "../terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the terminal tests, which use the rest")]
mod pty;
mod results;
mod rings;
#[path = "../commands/sample.rs"]
mod sample;
mod shapes;
mod stress;

/// Each part's name on the command line, and the function that runs it.
const PARTS: &[(&str, fn())] = &[
    ("rings", rings::run),
    ("shapes", rings::run_shapes),
    ("dominoes", dominoes::run),
    ("forms", forms::run),
    ("layouts", layouts::run),
    ("results", results::run),
    ("stress", stress::run),
    ("program", program::run),
    #[cfg(unix)]
    ("explorer", explorer::run),
];

fn main() {
    // Cargo adds flags of its own, such as `--bench`.
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
