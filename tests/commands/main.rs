//! The commands, run as a user runs them.

#![allow(clippy::unwrap_used)]

mod check;
mod export;
mod forms;
mod generate;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod outputs;
mod render;
mod solve;
#[cfg(unix)]
mod stress;
mod trace;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_chainwalk");

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        let output = command.env_remove("NO_COLOR").output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), out, errors }
    }

    #[track_caller]
    fn done(self) -> String {
        assert_eq!((self.code, self.errors.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    fn refused(self, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.errors);
        assert!(self.errors.contains(cause), "{}", self.errors);
    }

    #[track_caller]
    fn json(self) -> Vec<serde_json::Value> {
        self.done().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs in the folder of cases, with arguments that are separated by spaces.
fn run(arguments: &str, input: &str) -> Outcome {
    Outcome::of(
        Command::new(PROGRAM)
            .current_dir(project("tests/cases"))
            .args(arguments.split_whitespace())
            .write_stdin(input),
    )
}

fn project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn case(name: &str) -> String {
    fs::read_to_string(project("tests/cases").join(name)).unwrap()
}

/// 128 rings that take far too long to prove.
fn hard_rings() -> String {
    let mut links = String::new();
    for ring in 1..=128 {
        for gap in [1, 5, 17, 40, 53] {
            links += &format!("{ring}->{} ", (ring + gap - 1) % 128 + 1);
        }
    }
    links
}

/// Whether the judge's lines lay every tile of `1|2 2|4` once, with touching halves equal.
fn is_chain(tiles: &str, output: &str, is_loop: bool) -> bool {
    let mut tiles: Vec<_> = tiles.split(' ').map(|tile| tile.split_once('|')).collect();
    let mut laid = Vec::new();
    for (number, sign) in output.lines().filter_map(|line| line.split_once(' ')) {
        let tile = number.parse::<usize>().ok().and_then(|number| tiles[number - 1].take());
        laid.push(match (tile, sign) {
            (Some((a, b)), "+") | (Some((b, a)), "-") => (a, b),
            _ => return false,
        });
    }
    laid.len() == tiles.len()
        && laid.windows(2).all(|pair| pair[0].1 == pair[1].0)
        && (!is_loop || laid[0].0 == laid[laid.len() - 1].1)
}

#[test]
fn the_explorer_points_to_solve_when_there_is_no_terminal() {
    run("", "").refused("chainwalk solve");
}

#[test]
fn help_version_and_completions_are_given() {
    assert!(run("--help", "").done().contains("Examples:"));
    assert!(run("--version", "").done().contains(env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}"), "").done().contains("time-limit"));
    }
}

#[test]
fn every_listed_example_can_be_solved() {
    let listing = run("examples", "").done();
    assert_eq!(listing.lines().count(), fs::read_dir(project("assets/examples")).unwrap().count());
    for name in listing.lines().filter_map(|line| line.split(' ').next()) {
        assert!(!run(&format!("solve --example {name} --explain"), "").done().is_empty());
    }
    run("solve --example no\u{9b}\u{202e}thing", "").refused("no\u{fffd}\u{fffd}thing");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    use std::process::{Command, Stdio};
    for arguments in ["trace --example backtracking-trap", "generate rings --cases 999999999"] {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn the_lessons_are_listed_by_name() {
    assert!(run("learn", "").done().lines().next().unwrap().starts_with("parity "));
    run("learn nothing", "").refused("chainwalk learn");
}

#[test]
fn zsh_looks_for_the_command_in_the_first_word() {
    let script = run("completions zsh", "").done();
    assert!(script.contains("case $line[1] in") && !script.contains("$line[2]"));
    assert_eq!(
        script.split("case $state in").next().unwrap().matches("::").count(),
        2,
        "only the command and its arguments"
    );
}

#[test]
fn a_huge_value_is_never_echoed_whole() {
    let huge = "x".repeat(1 << 20);
    let document = "version = 1\npuzzle = \"rings\"\nrings = 2\n";
    let lesson = "version = 1\ntitle = \"A\"\n[[page]]\ntext = \"B\"\n";
    let inputs = [
        format!("version = \"{huge}\""),
        format!("version = 1\npuzzle = \"{huge}\""),
        format!("{document}goal = \"{huge}\""),
        format!("{document}{huge} = 1"),
        format!("{document}names = {{ {huge} = \"a\" }}"),
        format!("{lesson}example = \"{huge}\""),
        format!("{lesson}example = \"hub\"\nalgorithm = \"{huge}\""),
        format!("2\n1 2\n2 {huge}"),
        format!("graph {{ a -- b [{huge}] }}"),
    ];
    let word = &huge[..100_000];
    let arguments = [
        format!("solve {word}"),
        format!("solve --{word}"),
        format!("solve --puzzle {word}"),
        format!("solve --example {word}"),
        format!("trace --limit {word}"),
        format!("export --output {word}"),
        format!("stress rings {word}"),
        format!("stress rings -- {word}"),
        format!("check --example hub {word}.c"),
        format!("learn {word}"),
    ];
    let read = inputs.iter().map(|input| run("render --puzzle rings", input));
    for outcome in read.chain(arguments.iter().map(|arguments| run(arguments, ""))) {
        assert_eq!(outcome.code, 2);
        assert!(outcome.errors.len() < 2000, "{}", &outcome.errors[..2000]);
    }
}
