//! Tests the commands that only list things, and what holds for every command.

use std::fs;
use std::process::{Command, Stdio};

use super::{DONE, Outcome, PROGRAM, REFUSED, project, run};

#[test]
fn the_explorer_points_to_solve_when_there_is_no_terminal() {
    run("", "").refused("chainwalk solve");
}

#[test]
fn help_version_and_completions_are_given() {
    assert!(run("--help", "").done().contains("Examples:"));
    assert!(run("--version", "").done().contains(env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "").done();
        assert!(script.contains("time-limit"));
    }
}

#[test]
fn every_listed_example_can_be_solved() {
    let listing = run("examples", "").done();
    let example_files = fs::read_dir(project("assets/examples")).unwrap();
    assert_eq!(listing.lines().count(), example_files.count());
    for name in listing.lines().filter_map(|line| line.split(' ').next()) {
        let explanation = run(&format!("solve --example {name} --explain"), "").done();
        assert!(!explanation.is_empty());
    }
    run("solve --example no\u{9b}\u{202e}thing", "").refused("no\u{fffd}\u{fffd}thing");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["trace --example backtracking-trap", "generate rings --cases 999999999"] {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(DONE));
        assert_eq!(output.stderr, b"");
    }
}

#[test]
fn the_lessons_are_listed_by_name() {
    let listing = run("learn", "").done();
    assert!(listing.starts_with("parity "));
    run("learn nothing", "").refused("chainwalk learn");
}

#[test]
fn zsh_looks_for_the_command_in_the_first_word() {
    let script = run("completions zsh", "").done();
    assert!(script.contains("case $line[1] in"));
    assert!(!script.contains("$line[2]"));
    let top_level = script.split("case $state in").next().unwrap();
    assert_eq!(top_level.matches("::").count(), 2, "only the command and its arguments");
}

#[track_caller]
fn assert_refused_briefly(outcome: &Outcome) {
    const LONGEST_MESSAGE: usize = 2000;
    assert_eq!(outcome.code, REFUSED);
    assert!(outcome.errors.len() < LONGEST_MESSAGE, "{}", &outcome.errors[..LONGEST_MESSAGE]);
}

#[test]
fn a_huge_value_in_a_file_is_never_echoed_whole() {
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
    for input in inputs {
        assert_refused_briefly(&run("render --puzzle rings", &input));
    }
}

#[test]
fn a_huge_argument_is_never_echoed_whole() {
    let word = "x".repeat(100_000);
    let command_lines = [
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
    for arguments in command_lines {
        assert_refused_briefly(&run(&arguments, ""));
    }
}
