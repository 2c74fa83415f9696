//! Tests `export`, which writes pictures, animations and pages.

use std::fs;

use super::{DONE, OUT_OF_TIME, Outcome, UNREACHABLE_STEP, hard_rings, project, run};

/// Exports to a file of this name. Returns the file's bytes too, or none if it was not written.
fn export(arguments: &str, name: &str, input: &str) -> (Outcome, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let outcome = run(&format!("export {arguments} --output {}", path.display()), input);
    (outcome, fs::read(path).unwrap_or_default())
}

fn exported_page(arguments: &str, input: &str) -> String {
    let (_, bytes) = export(arguments, "a.html", input);
    String::from_utf8(bytes).unwrap()
}

#[test]
fn each_format_is_written_in_silence() {
    for (name, start) in [
        ("a.svg", "<svg"),
        ("a.png", "\u{fffd}PNG"),
        ("a.gif", "GIF89a"),
        ("a.html", "<!DOCTYPE"),
        ("a.dot", "graph"),
    ] {
        let (outcome, bytes) = export("--example early-bridge", name, "");
        assert_eq!(outcome.done(), "", "{name}");
        assert!(String::from_utf8_lossy(&bytes).starts_with(start), "{name}");
    }
}

#[test]
fn a_range_of_steps_is_one_page_that_needs_nothing_else() {
    let page = exported_page("--example hub --algorithm branch --steps 2..5", "");
    assert_eq!(page.matches("<section").count(), 4);
    assert!(page.contains("Step 2 of "));
    assert!(page.contains("Step 5 of "));
    assert!(!page.contains("src="));
    assert!(!page.contains("href="));
}

#[test]
fn a_long_search_says_what_was_left_out() {
    let (outcome, _) = export("--example fifteen-rings", "a.html", "");
    assert_eq!(outcome.code, DONE, "{}", outcome.errors);
    assert!(outcome.errors.contains("key events"), "{}", outcome.errors);
}

#[test]
fn a_worksheet_has_every_case_and_then_the_key() {
    let cases = run("generate dominoes --level hard --cases 3", "").done();
    let page = exported_page("--worksheet", &cases);
    let (questions, key) = page.split_once("Answer key").unwrap();
    assert_eq!(questions.matches("<h2>").count(), 3);
    assert_eq!(questions.matches("Chain of").count(), 0);
    assert_eq!(key.matches("<h2>").count(), 3);
    assert_eq!(key.matches("Chain of").count(), 3);
}

#[test]
fn what_cannot_be_exported_is_refused_and_writes_nothing() {
    for (arguments, name, cause) in [
        ("--example hub", "a.pdf", ".svg"),
        ("--example hub --steps 1..4", "a.dot", "--step for one"),
        ("--example hub --steps 4..1", "a.gif", "in order"),
        ("--example hub --worksheet", "a.svg", ".html"),
        ("--example fifteen-rings --steps 0..500", "a.gif", "500 frames"),
    ] {
        let (outcome, bytes) = export(arguments, name, "");
        outcome.refused(cause);
        assert!(bytes.is_empty());
    }
}

#[test]
fn the_readmes_animation_is_current() {
    let (_, fresh) = export("--example splice --algorithm hierholzer", "a.gif", "");
    let path = project("assets/hierholzer.gif");
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    // Processors differ in the last bit of a blended pixel, so sizes are compared, not bytes.
    let committed = fs::read(path).unwrap();
    let size_difference = fresh.len().abs_diff(committed.len());
    assert!(size_difference < fresh.len() / 100, "run UPDATE_MANUAL=1 cargo test");
}

#[test]
fn the_time_limit_ends_a_proof_a_search_or_an_animation() {
    for (arguments, name, input, cause) in [
        ("", "a.svg", hard_rings(), "before a proof"),
        ("--worksheet", "a.html", hard_rings(), "time limit passed"),
        ("--steps 0..499", "a.gif", hard_rings(), "at frame"),
        (UNREACHABLE_STEP, "a.png", String::new(), "of the search"),
    ] {
        let (outcome, bytes) = export(&format!("{arguments} --time-limit 0.05"), name, &input);
        outcome.failed(OUT_OF_TIME, cause);
        assert!(bytes.is_empty());
    }
}
