//! Tests `stress`. In this file most programs under test are a line of shell, which calls the real
//! solver as `$0` where it needs to.

mod building;
mod crashes;
mod nearest;
mod one_way;
mod slowness;

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use assert_cmd::Command;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use super::{FAULT_FOUND, Outcome, PROGRAM, project, run};
use crate::sample::Sample;

const RIGHT_PROGRAM: &str = r#""$0" solve"#;
/// A faulty program, which finds no solution whenever there is a double.
const FAILS_ON_DOUBLES: &str = r#"in=$(cat); if echo "$in" | grep -qx '\(.\) \1'; then echo No solution; else echo "$in" | "$0" solve; fi"#;

fn stress(folder: &Path, arguments: &str, script: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).arg("stress").args(arguments.split(' '));
    Outcome::of(command.args(["--", "sh", "-c", script, PROGRAM]))
}

/// The time-out is long, so that a busy machine changes nothing.
fn stress_sample(sample: &Sample, arguments: &str) -> Outcome {
    let mut command = Command::from_std(sample.stress_command());
    Outcome::of(command.args(["--timeout", "60"]).args(arguments.split_whitespace()))
}

#[track_caller]
fn failure_json(outcome: &Outcome) -> serde_json::Value {
    assert_found(outcome, r#""passed":false"#);
    serde_json::from_str(&outcome.out).unwrap()
}

#[track_caller]
fn assert_found(outcome: &Outcome, fault: &str) {
    assert_eq!(outcome.code, FAULT_FOUND, "{}{}", outcome.out, outcome.errors);
    assert!(outcome.out.contains(fault), "{}{}", outcome.out, outcome.errors);
}

/// Polls until the condition holds, for about a minute at most.
#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    for _ in 0..6000 {
        thread::sleep(Duration::from_millis(10));
        if holds() {
            return;
        }
    }
    panic!("the condition never held");
}

/// Makes a named pipe, and reads it on a thread. That thread finishes only once every process that
/// has opened the pipe has ended.
fn spawn_pipe_reader(folder: &Path) -> JoinHandle<String> {
    let pipe = folder.join("pipe");
    Command::new("mkfifo").arg(&pipe).assert().success();
    thread::spawn(|| fs::read_to_string(pipe).unwrap())
}

/// Whether a process is suspended. Systems without `/proc` are asked through `ps`.
fn is_stopped(pid: &str) -> bool {
    if let Ok(status) = fs::read_to_string(format!("/proc/{pid}/status")) {
        return status.contains("(stopped)");
    }
    let listing = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
    listing.stdout.starts_with(b"T")
}

#[test]
fn a_right_program_raises_no_alarm() {
    let folder = tempdir().unwrap();
    for puzzle in ["rings", "dominoes"] {
        let arguments = format!("{puzzle} --runs 30 --timeout 60");
        let report = stress(folder.path(), &arguments, RIGHT_PROGRAM).done();
        assert_eq!(report, "No fault in 30 runs.\n");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved_without_replacing_anything() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("counterexample.txt"), "precious").unwrap();
    let outcome = stress(folder.path(), "dominoes --timeout 60", FAILS_ON_DOUBLES);
    assert_found(&outcome, "chainwalk counterexample-2.txt --answer counterexample-2.out");
    assert_eq!(read("counterexample.txt"), "precious");
    assert_eq!(read("counterexample-2.txt"), "1\n3 3\n");

    // A file that is asked for by name is replaced.
    let arguments = "dominoes --timeout 60 --save counterexample.txt";
    let outcome = stress(folder.path(), arguments, FAILS_ON_DOUBLES);
    assert_found(&outcome, "Wrong answer");
    assert_eq!(read("counterexample.txt"), "1\n3 3\n");
}

#[test]
fn state_that_is_not_reset_is_exposed() {
    let folder = tempdir().unwrap();
    let adds_up_answers = r#""$0" solve | awk '{ $NF = total += $NF; print }'"#;
    let outcome = stress(folder.path(), "rings --timeout 60", adds_up_answers);
    assert_found(&outcome, "Likely cause: state");
    let saved = fs::read_to_string(folder.path().join("counterexample.txt")).unwrap();
    assert_eq!(saved, "2 -1 -1\n1 -1 -1\n0\n");
}

#[test]
fn crashes_time_outs_and_floods_are_told_apart() {
    for (timeout, script, fault) in [
        (60.0, "kill -SEGV $$", "Crash"),
        (60.0, "exit 3", "Crash"),
        (0.05, "sleep 600", "Time-out"),
        (60.0, "yes", "Too much output"),
        (60.0, "true", "Wrong answer"),
    ] {
        let folder = tempdir().unwrap();
        let outcome = stress(folder.path(), &format!("dominoes --timeout {timeout}"), script);
        assert_found(&outcome, fault);
    }
}

#[test]
fn children_that_are_left_behind_are_ended() {
    let folder = tempdir().unwrap();
    let pipe_reader = spawn_pipe_reader(folder.path());
    let leaves_a_child = r#"exec 3>pipe; sleep 600 & "$0" solve"#;
    stress(folder.path(), "rings --runs 1 --timeout 60", leaves_a_child).done();
    wait_until(|| pipe_reader.is_finished());
}

#[test]
fn ctrl_c_ends_the_program_too() {
    let folder = tempdir().unwrap();
    let pipe_reader = spawn_pipe_reader(folder.path());
    let hangs = "exec 3>pipe; touch started; sleep 600";
    let mut command = std::process::Command::new(PROGRAM);
    command.args(["stress", "rings", "--timeout", "600", "--", "sh", "-c", hangs]);
    let mut tester = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.path().join("started").exists());

    kill_process(Pid::from_child(&tester), Signal::INT).unwrap();
    let status = tester.wait().unwrap();
    assert_eq!(status.signal(), Some(Signal::INT.as_raw()));
    wait_until(|| pipe_reader.is_finished());
}

#[test]
fn a_program_that_cannot_start_is_a_usage_error() {
    run("stress rings -- ./no-such-program", "").refused("cannot start");
}

#[test]
fn a_saved_failure_is_tried_first_and_no_stale_output_is_left() {
    let folder = tempdir().unwrap();
    let arguments = "dominoes --timeout 60 --runs 40 --save x.txt";
    let wrong = stress(folder.path(), arguments, FAILS_ON_DOUBLES);
    assert_found(&wrong, "chainwalk x.txt --answer x.out");

    let crashed = stress(folder.path(), arguments, "exit 3");
    assert_found(&crashed, "The saved failure x.txt still fails");
    assert!(!folder.path().join("x.out").exists());

    let report = stress(folder.path(), arguments, RIGHT_PROGRAM).done();
    assert!(report.starts_with("The saved failure x.txt passes now."));
}

#[test]
fn the_closed_goal_is_judged() {
    let folder = tempdir().unwrap();
    for puzzle in ["rings", "dominoes"] {
        let arguments = format!("{puzzle} --closed --runs 20 --timeout 60 --json");
        let report = stress(folder.path(), &arguments, r#""$0" solve --closed"#).done();
        assert_eq!(report, "{\"passed\":true}\n");
    }
    let solves_open_goal = r#""$0" solve"#;
    let outcome = stress(folder.path(), "rings --closed --timeout 60", solves_open_goal);
    assert_found(&outcome, ".out --closed");
}

#[test]
fn a_source_file_is_built_elsewhere_and_diagnosed() {
    let folder = tempdir().unwrap();
    let stress_source = |source: &Path, search_path: &str| {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&folder).env("PATH", search_path);
        command.args(["stress", "dominoes", "--json", "--timeout", "60"]).arg(source);
        Outcome::of(&mut command)
    };
    let source = project("tests/cases/programs/apart.c");
    let search_path = std::env::var("PATH").unwrap();

    let outcome = stress_source(&source, &search_path);
    let report: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!(report["passed"], false);
    assert_eq!(report["cause"], "connectivity");
    // The folder holds the failing input and its output, and nothing from the build.
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    stress_source(&source, "/nowhere").refused("needs `gcc`");
    fs::write(folder.path().join("broken.c"), "int main() { return missing; }").unwrap();
    stress_source(Path::new("broken.c"), &search_path).refused("broken.c:1:");
}

#[test]
fn ctrl_z_stops_the_program_too_and_nohup_is_respected() {
    let folder = tempdir().unwrap();
    let hangs = "echo $$ >pid.new; mv pid.new pid; exec sleep 600";
    let script = format!(r#"trap '' HUP; exec "$0" stress rings --timeout 600 -- sh -c '{hangs}'"#);
    let mut command = std::process::Command::new("sh");
    let mut tester = command.args(["-c", &script, PROGRAM]).current_dir(&folder).spawn().unwrap();
    let tester_pid = Pid::from_child(&tester);
    let signal_tester = |signal| kill_process(tester_pid, signal).unwrap();
    let pid_file = folder.path().join("pid");
    wait_until(|| pid_file.exists());
    let program_pid = fs::read_to_string(pid_file).unwrap().trim().to_owned();

    signal_tester(Signal::HUP);
    signal_tester(Signal::TSTP);
    wait_until(|| is_stopped(&program_pid));
    // The tester stops itself only after the program, so an early signal to resume may be lost.
    wait_until(|| {
        signal_tester(Signal::CONT);
        !is_stopped(&program_pid)
    });

    signal_tester(Signal::TERM);
    let status = tester.wait().unwrap();
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
}
