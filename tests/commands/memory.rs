//! Tests small inputs that name large things, by running each with little memory to spare.

use std::fs;

use assert_cmd::Command;

use super::{Outcome, PROGRAM};

/// Runs a command on a file with this text, in 500 MB of address space.
fn run_confined(command: &str, text: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.toml"), text).unwrap();
    let script = format!(r#"ulimit -v 500000; exec "$0" {command} input.toml"#);
    Outcome::of(Command::new("sh").current_dir(&folder).args(["-c", &script, PROGRAM]))
}

#[test]
fn a_name_for_a_high_face_takes_the_memory_of_one_name() {
    let case = "tiles = [[1, 999999]]\nnames = { 999999 = \"a\" }\n";
    let cases = [case; 100].join("[[more]]\n");
    let text = format!("version = 2\npuzzle = \"dominoes\"\n{cases}");
    let answers = run_confined("solve --json", &text).json();
    assert_eq!(answers.len(), 100);
    assert_eq!(answers[99]["faces"], serde_json::json!(["1", "a"]));
}

#[test]
fn the_pages_of_a_lesson_share_their_puzzle() {
    let links = "1 2 ".repeat(50_000);
    let first = format!("[[page]]\ntext = \"First\"\nrings = \"2 {links} -1 -1\"\n");
    let others = "[[page]]\ntext = \"Again\"\n".repeat(4999);
    let text = format!("version = 1\ntitle = \"Long\"\n{first}{others}");
    assert!(run_confined("render", &text).done().contains("page 1/5000"));
}
