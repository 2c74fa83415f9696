//! Tests `render`, which prints one screen of the explorer.

use std::fs;

use super::{OUT_OF_TIME, UNREACHABLE_STEP, hard_rings, run};

#[test]
fn a_moment_is_printed_at_the_size_asked() {
    let screen =
        run("render --algorithm by-size --step 2 --size 80x24 --ascii", "1->2->3->1->4").done();
    assert!(screen.is_ascii(), "{screen}");
    assert!(screen.contains("by-size"), "{screen}");
    assert!(screen.contains("Step 1"), "{screen}");
    assert_eq!(screen.lines().count(), 24);
    assert!(screen.lines().all(|line| line.len() <= 80));
}

#[test]
fn the_last_step_of_greedy_is_printed_with_its_comparison() {
    let screen = run("render --example greedy-rings --algorithm greedy --step 4", "").done();
    assert!(screen.contains("Greedy opened 3 rings, 1 too many"), "{screen}");
}

#[test]
fn a_programs_answer_is_shown_beside_a_right_one() {
    let screen = run("render typed/dominoes-bars.txt --answer -", "1 +\n2 +\n3 +\n").done();
    for text in ["Your answer", "A right chain", "+!", "the chain ends in 4"] {
        assert!(screen.contains(text), "{screen}");
    }
}

#[test]
fn each_mode_opens_by_name() {
    let modes =
        [("edit", "Open 3 rings"), ("step", "Step 0"), ("play", "Your try"), ("quiz", "Your move")];
    for (mode, text) in modes {
        let screen = run(&format!("render --example hub --mode {mode}"), "").done();
        assert!(screen.contains(text), "{mode}");
    }
    let screen = run("render --example hub --mode quiz --algorithm branch", "").done();
    assert!(screen.contains("Your move: branch"));
    run("render --example hub --mode check", "").refused("--answer");
}

#[test]
fn a_screen_is_written_as_an_svg_that_places_every_word() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("screen.svg");
    run(&format!("render --example hub --output {}", path.display()), "").done();
    let svg = fs::read_to_string(path).unwrap();
    let parsed = roxmltree::Document::parse(&svg).unwrap();
    let words: Vec<_> = parsed
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    assert!(words.contains(&"Answer"));
    assert!(words.iter().all(|word| !word.contains(' ')));
}

#[test]
fn the_time_limit_ends_a_proof_or_a_search_and_leaves_what_is_done_alone() {
    let unproved = run("render --time-limit 0.05", &hard_rings());
    unproved.failed(OUT_OF_TIME, "at least");
    let unreached = run(&format!("render --time-limit 0.05 {UNREACHABLE_STEP}"), "");
    unreached.failed(OUT_OF_TIME, "before that step");
    let screen = run("render --time-limit 600 --example hub", "").done();
    assert!(screen.contains("Open 3 rings"));
}
