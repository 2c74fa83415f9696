use std::fs;

use super::run;

fn export(arguments: &str, name: &str, input: &str) -> (super::Outcome, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let outcome = run(&format!("export {arguments} --output {}", path.display()), input);
    (outcome, fs::read(path).unwrap_or_default())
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
        assert!(
            outcome.done().is_empty() && String::from_utf8_lossy(&bytes).starts_with(start),
            "{name}"
        );
    }
}

#[test]
fn a_range_of_steps_is_one_page_that_needs_nothing_else() {
    let page =
        String::from_utf8(export("--example hub --algorithm branch --steps 2..5", "a.html", "").1)
            .unwrap();
    assert_eq!(page.matches("<section").count(), 4);
    assert!(
        page.contains("Step 2. ")
            && page.contains("Step 5. ")
            && !page.contains("src=")
            && !page.contains("href=")
    );
}

#[test]
fn a_long_search_says_what_was_left_out() {
    let (outcome, _) = export("--example fifteen-rings", "a.html", "");
    assert!(outcome.code == 0 && outcome.errors.contains("key events"), "{}", outcome.errors);
}

#[test]
fn a_worksheet_has_every_case_and_then_the_key() {
    let cases = run("generate dominoes --level hard --cases 3", "").done();
    let page = String::from_utf8(export("--worksheet", "a.html", &cases).1).unwrap();
    let (questions, key) = page.split_once("Answer key").unwrap();
    assert_eq!(
        [questions, key]
            .map(|part| (part.matches("<h2>").count(), part.matches("Chain of").count())),
        [(3, 0), (3, 3)]
    );
}

#[test]
fn what_cannot_be_exported_is_refused_and_writes_nothing() {
    for (arguments, name, cause) in [
        ("--example hub", "a.pdf", ".svg"),
        ("--example hub --steps 1..4", "a.png", "--step for one"),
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
    let (fresh, kept) = (
        export("--example splice --algorithm hierholzer", "a.gif", "").1,
        super::project("assets/hierholzer.gif"),
    );
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(&kept, &fresh).unwrap();
    }
    // Processors differ in the last bit of a blended pixel, so sizes are compared, not bytes.
    assert!(
        fresh.len().abs_diff(fs::read(kept).unwrap().len()) < fresh.len() / 100,
        "run UPDATE_MANUAL=1 cargo test"
    );
}

#[test]
fn the_time_limit_ends_a_proof_a_search_or_an_animation() {
    let far = "--example backtracking-trap --step 999999999999";
    for (arguments, name, input, said) in [
        ("", "a.svg", super::hard_rings(), "before a proof"),
        ("--worksheet", "a.html", super::hard_rings(), "time limit passed"),
        ("--steps 0..499", "a.gif", super::hard_rings(), "at frame"),
        (far, "a.png", String::new(), "of the search"),
    ] {
        let (outcome, bytes) = export(&format!("{arguments} --time-limit 0.05"), name, &input);
        assert_eq!((outcome.code, bytes.len()), (3, 0), "{}", outcome.errors);
        assert!(outcome.errors.contains(said), "{}", outcome.errors);
    }
}
