//! A sanitizer's report, a traceback or a panic becomes one phrase and the line of the source.

use std::fs;

use assert_cmd::Command;

use super::{Outcome, PROGRAM, assert_found, failure_json, stress_sample};
use crate::sample::Sample;

/// Asserts that the report says `what`, and shows the first line that holds `culprit`.
#[track_caller]
fn assert_points_at(sample: &Sample, culprit: &str, what: &str) {
    if !sample.can_be_built() {
        return;
    }
    let (number, line) = numbered_line(sample, culprit);
    let outcome = stress_sample(sample, "--runs 12");
    assert_found(&outcome, &format!("{what}\n  {}:{number}: {}\n", sample.name, line.trim()));
    assert!(!outcome.out.contains("Its standard error"), "{}", outcome.out);
}

fn numbered_line<'a>(sample: &'a Sample, part: &str) -> (usize, &'a str) {
    (1..).zip(sample.text.lines()).find(|(_, line)| line.contains(part)).unwrap()
}

#[test]
fn an_array_one_too_small_is_found_and_stays_found() {
    let sample = Sample::of("dominoes.c").with("chain[100]", "chain[99]");
    if !sample.can_be_built() {
        return;
    }
    let report = failure_json(&stress_sample(&sample, "--runs 90 --json"));
    assert_eq!(report["fault"], "Crash: index 99 out of bounds for type 'int [99]'");
    assert_eq!(report["line"], numbered_line(&sample, "chain[laid++]").0);
    assert!(report["input"].as_str().unwrap().starts_with("100\n"));

    assert_found(&stress_sample(&sample, ""), "The saved failure counterexample.txt still fails");
}

#[test]
fn a_fault_inside_a_library_is_traced_to_its_caller() {
    let scans_past_the_end = Sample::of("dominoes.c").with("b[100]", "b[3]");
    assert_points_at(&scans_past_the_end, "&b[i]", "Crash: it went outside a global array");

    let short_vector = Sample::of("rings.cpp").with("seen(n)", "seen(n - 1)");
    let what = "Crash: an index is outside its vector or array";
    assert_points_at(&short_vector, "if (seen[ring])", what);
}

#[test]
fn endless_recursion_is_told_as_that() {
    let sample = Sample::of("dominoes.c").with("used[i] = 1;", "");
    if sample.can_be_built() {
        assert_found(&stress_sample(&sample, ""), "Crash: the recursion went too deep");
    }
}

#[test]
fn a_python_traceback_gives_its_line() {
    let sample = Sample::of("dominoes.py").with("* 100", "* 0");
    assert_points_at(&sample, "not used[i]", "Crash: IndexError: list index out of range");
}

#[test]
fn a_rust_panic_gives_its_line() {
    let sample = Sample::of("dominoes.rs").with("; 100]", "; 1]");
    assert_points_at(&sample, "!used[i]", "the len is 1 but the index is 1");
}

#[test]
fn a_go_panic_gives_its_line() {
    let sample = Sample::of("dominoes.go").with("[100]bool", "[1]bool");
    assert_points_at(&sample, "!used[i]", "Crash: index out of range [1] with length 1");
}

/// The exception ends only its own thread, so the fault itself is a missing answer.
#[test]
fn a_java_exception_gives_its_line_even_from_another_thread() {
    let starts_a_thread = "static void main(String[] a) { new Thread(Main::solve).start(); }
        static void solve() {";
    let sample = Sample::of("dominoes.java")
        .with("new boolean[100]", "new boolean[0]")
        .with("static void main(String[] arguments) {", starts_a_thread);
    let what = "run-time error: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0";
    assert_points_at(&sample, "!used[i]", what);
}

#[test]
fn a_command_that_names_its_source_gets_the_line_and_keeps_its_own_messages() {
    let sample = Sample::of("dominoes.py");
    if !sample.can_be_built() {
        return;
    }
    let source = "import sys\nprint('so far so good', file=sys.stderr)\n1 // 0\n";
    fs::write(sample.folder.path().join("a.py"), source).unwrap();
    let mut command = Command::new(PROGRAM);
    command.current_dir(&sample.folder);
    command.args(["stress", "rings", "--timeout", "60", "--", "python3", "-S", "a.py"]);

    let outcome = Outcome::of(&mut command);
    assert_found(&outcome, "Its standard error:\nso far so good\n\nCrash: ZeroDivisionError");
    assert_found(&outcome, "  a.py:3: 1 // 0\n");
}
