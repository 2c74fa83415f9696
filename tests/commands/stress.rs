//! Each faulty program is a line of shell, which calls the real solver as `$0` where it needs to.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use assert_cmd::Command;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use super::{Outcome, PROGRAM, run};

/// Gives up whenever there is a double.
const FEARS_DOUBLES: &str = r#"in=$(cat); if echo "$in" | grep -qx '\(.\) \1'; then echo No solution; else echo "$in" | "$0" solve; fi"#;

fn stress(folder: &Path, arguments: &str, script: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).arg("stress").args(arguments.split(' '));
    Outcome::of(command.args(["--", "sh", "-c", script, PROGRAM]))
}

#[track_caller]
fn assert_found(outcome: &Outcome, fault: &str) {
    assert!(outcome.code == 1 && outcome.out.contains(fault), "{}{}", outcome.out, outcome.errors);
}

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let tries = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    tries.into_iter().find_map(|_| attempt()).unwrap()
}

/// The child's end of this pipe closes only when it has ended.
fn child_holding_a_pipe(folder: &Path) -> std::thread::JoinHandle<String> {
    let pipe = folder.join("pipe");
    Command::new("mkfifo").arg(&pipe).assert().success();
    std::thread::spawn(|| fs::read_to_string(pipe).unwrap())
}

#[test]
fn a_right_program_raises_no_alarm() {
    let folder = tempdir().unwrap();
    for puzzle in ["rings", "dominoes"] {
        let outcome =
            stress(folder.path(), &format!("{puzzle} --runs 30 --timeout 60"), r#""$0" solve"#);
        assert_eq!(outcome.done(), "No fault in 30 runs.\n");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved_without_replacing_anything() {
    let folder = tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("counterexample.txt"), "precious").unwrap();
    let outcome = stress(folder.path(), "dominoes --timeout 60", FEARS_DOUBLES);
    assert_found(&outcome, "chainwalk counterexample-2.txt --answer counterexample-2.out");
    assert_eq!(
        (read("counterexample.txt"), read("counterexample-2.txt")),
        ("precious".into(), "1\n3 3\n".into())
    );
    assert_found(
        &stress(folder.path(), "dominoes --timeout 60 --save counterexample.txt", FEARS_DOUBLES),
        "Wrong answer",
    );
    assert_eq!(read("counterexample.txt"), "1\n3 3\n");
}

#[test]
fn state_that_is_not_reset_is_exposed() {
    let folder = tempdir().unwrap();
    let adds_up = r#""$0" solve | awk '{ $NF = total += $NF; print }'"#;
    assert_found(&stress(folder.path(), "rings --timeout 60", adds_up), "Likely cause: state");
    assert_eq!(
        fs::read_to_string(folder.path().join("counterexample.txt")).unwrap(),
        "2 -1 -1\n1 -1 -1\n0\n"
    );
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
        assert_found(
            &stress(tempdir().unwrap().path(), &format!("dominoes --timeout {timeout}"), script),
            fault,
        );
    }
}

#[test]
fn children_that_are_left_behind_are_ended() {
    let folder = tempdir().unwrap();
    let pipe = child_holding_a_pipe(folder.path());
    stress(folder.path(), "rings --runs 1 --timeout 60", r#"exec 3>pipe; sleep 600 & "$0" solve"#)
        .done();
    eventually(|| pipe.is_finished().then_some(()));
}

#[test]
fn ctrl_c_ends_the_program_too() {
    let folder = tempdir().unwrap();
    let pipe = child_holding_a_pipe(folder.path());
    let mut command = std::process::Command::new(PROGRAM);
    command.args([
        "stress",
        "rings",
        "--timeout",
        "600",
        "--",
        "sh",
        "-c",
        "exec 3>pipe; touch started; sleep 600",
    ]);
    let mut child = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| folder.path().join("started").exists().then_some(()));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    eventually(|| pipe.is_finished().then_some(()));
}

#[test]
fn a_program_that_cannot_start_is_a_usage_error() {
    run("stress rings -- ./no-such-program", "").refused("cannot start");
}

#[test]
fn a_saved_failure_is_tried_first_and_no_stale_output_is_left() {
    let (folder, arguments) = (tempdir().unwrap(), "dominoes --timeout 60 --runs 40 --save x.txt");
    assert_found(
        &stress(folder.path(), arguments, FEARS_DOUBLES),
        "chainwalk x.txt --answer x.out",
    );
    assert_found(
        &stress(folder.path(), arguments, "exit 3"),
        "The saved failure x.txt still fails",
    );
    assert!(!folder.path().join("x.out").exists());
    assert!(
        stress(folder.path(), arguments, r#""$0" solve"#)
            .done()
            .starts_with("The saved failure x.txt passes now.")
    );
}

#[test]
fn the_closed_goal_is_judged() {
    let folder = tempdir().unwrap();
    for puzzle in ["rings", "dominoes"] {
        let arguments = format!("{puzzle} --closed --runs 20 --timeout 60 --json");
        assert_eq!(
            stress(folder.path(), &arguments, r#""$0" solve --closed"#).done(),
            "{\"passed\":true}\n"
        );
    }
    assert_found(
        &stress(folder.path(), "rings --closed --timeout 60", r#""$0" solve"#),
        ".out --closed",
    );
}

#[test]
fn a_source_file_is_built_elsewhere_and_diagnosed() {
    let (folder, source) = (tempdir().unwrap(), super::project("tests/cases/programs/apart.c"));
    let run_on = |source: &Path, path: &str| {
        let mut command = Command::new(PROGRAM);
        Outcome::of(
            command
                .current_dir(&folder)
                .env("PATH", path)
                .args(["stress", "dominoes", "--json", "--timeout", "60"])
                .arg(source),
        )
    };
    let path = std::env::var("PATH").unwrap();
    let report: serde_json::Value = serde_json::from_str(&run_on(&source, &path).out).unwrap();
    assert_eq!(
        [&report["passed"], &report["cause"]],
        [&serde_json::json!(false), &serde_json::json!("connectivity")]
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    run_on(&source, "/nowhere").refused("needs `gcc`");
    fs::write(folder.path().join("broken.c"), "int main() { return missing; }").unwrap();
    run_on(Path::new("broken.c"), &path).refused("broken.c:1:");
}

#[test]
fn ctrl_z_stops_the_program_too_and_nohup_is_respected() {
    let folder = tempdir().unwrap();
    let script = r#"trap '' HUP; exec "$0" stress rings --timeout 600 -- sh -c 'echo $$ >pid.new; mv pid.new pid; exec sleep 600'"#;
    let mut child = std::process::Command::new("sh")
        .args(["-c", script, PROGRAM])
        .current_dir(&folder)
        .spawn()
        .unwrap();
    let program = eventually(|| fs::read_to_string(folder.path().join("pid")).ok());
    let is_stopped = || {
        let listed = Command::new("ps")
            .args(["-o", "stat=", "-p", program.trim()])
            .output()
            .map(|listed| listed.stdout);
        let state = fs::read_to_string(format!("/proc/{}/status", program.trim()))
            .map(|status| status.contains("(stopped)"));
        state.unwrap_or_else(|_| listed.unwrap().starts_with(b"T"))
    };
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    kill_process(Pid::from_child(&child), Signal::TSTP).unwrap();
    eventually(|| is_stopped().then_some(()));
    eventually(|| {
        kill_process(Pid::from_child(&child), Signal::CONT).ok().filter(|()| !is_stopped())
    });
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}
