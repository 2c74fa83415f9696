//! Tests the pictures that `export` makes for slides: the bare puzzle, and a file for each step.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

use super::{DONE, OUT_OF_TIME, Outcome, PROGRAM, UNREACHABLE_STEP, hard_rings};

fn export_in(folder: &Path, arguments: &str, input: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).arg("export").args(arguments.split_whitespace());
    Outcome::of(command.write_stdin(input))
}

/// The names in a folder, hidden ones included, in the order that a file manager has them.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn exported(arguments: &str, name: &str, input: &str) -> String {
    let folder = tempdir().unwrap();
    export_in(folder.path(), &format!("{arguments} --output {name}"), input).done();
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn texts_of(svg: &str) -> Vec<String> {
    let parsed = roxmltree::Document::parse(svg).unwrap();
    let elements = parsed.descendants().filter(|node| node.has_tag_name("text"));
    elements.filter_map(|node| node.text()).map(str::to_owned).collect()
}

#[test]
fn the_bare_puzzle_has_no_title_note_or_mark_of_the_answer() {
    for (example, giveaways) in [
        ("hub", ["not enough", "takes 3", "open", "dash"]),
        ("two-groups", ["apart", "deg", "group", "dash"]),
        ("koenigsberg", ["bridges", "deg", "odd", "dash"]),
        ("itinerary", ["ticket", "start", "in:out", "walked"]),
    ] {
        for name in ["a.svg", "a.dot"] {
            let bare = exported(&format!("--example {example} --no-answer"), name, "");
            for giveaway in giveaways {
                assert!(!bare.contains(giveaway), "{example} as {name} has {giveaway}");
            }
        }
    }
    let texts = texts_of(&exported("--example hub --no-answer", "a.svg", ""));
    assert!((1..=7).all(|ring| texts.contains(&ring.to_string())), "{texts:?}");
}

#[test]
fn the_bare_puzzle_waits_for_no_proof() {
    let folder = tempdir().unwrap();
    for output in ["a.png", "a.html --worksheet"] {
        let arguments = format!("--no-answer --time-limit 60 --output {output}");
        export_in(folder.path(), &arguments, &hard_rings()).done();
    }
    assert_eq!(names_in(folder.path()), ["a.html", "a.png"]);
}

#[test]
fn no_answer_is_refused_with_a_search() {
    let folder = tempdir().unwrap();
    for (arguments, cause) in [
        ("--step 0 --output a.png", "before any search"),
        ("--steps 0..2 --output a.png", "before any search"),
        ("--algorithm branch --output a.svg", "before any search"),
        ("--program a.c --output a.svg", "before any search"),
        ("--output a.gif", "plays a search"),
        ("--output a.html", "with --worksheet"),
    ] {
        let arguments = format!("--example hub --no-answer {arguments}");
        export_in(folder.path(), &arguments, "").refused(cause);
    }
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn each_numbered_file_is_the_picture_of_its_step() {
    let folder = tempdir().unwrap();
    let search = "--example hub --algorithm branch";
    let outcome = export_in(folder.path(), &format!("{search} --steps 8..10 --output a.b.svg"), "");
    assert_eq!(outcome.code, DONE);
    assert_eq!(outcome.errors, "Wrote 3 files, a.b-008.svg to a.b-010.svg.\n");

    let names = names_in(folder.path());
    assert_eq!(names, ["a.b-008.svg", "a.b-009.svg", "a.b-010.svg"]);
    for (step, name) in (8..).zip(names) {
        let alone = exported(&format!("{search} --step {step}"), "a.svg", "");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), alone);
    }
}

#[test]
fn numbers_are_padded_for_the_last_step_that_there_is() {
    for (arguments, expected) in [
        ("--example fifteen-rings --steps 999..1000", ["a-0999.png", "a-1000.png"]),
        ("--example hub --steps 126..", ["a-126.png", "a-127.png"]),
        ("--example hub --steps 126..99999", ["a-126.png", "a-127.png"]),
    ] {
        let folder = tempdir().unwrap();
        let outcome = export_in(folder.path(), &format!("{arguments} --output a.png"), "");
        assert_eq!(outcome.code, DONE, "{}", outcome.errors);
        assert_eq!(names_in(folder.path()), expected);
    }
}

/// The size of a picture, and where its graph writes this label, which it does before any other.
fn framing(svg: &str, label: &str) -> [String; 3] {
    let parsed = roxmltree::Document::parse(svg).unwrap();
    let is_label = |node: &roxmltree::Node| node.has_tag_name("text") && node.text() == Some(label);
    let text = parsed.descendants().find(is_label).unwrap();
    let size = parsed.root_element().attribute("viewBox");
    [size, text.attribute("x"), text.attribute("y")].map(|value| value.unwrap().to_owned())
}

#[test]
fn the_picture_holds_still_from_file_to_file() {
    for (search, input, label) in [
        ("--puzzle rings --algorithm branch", "A-B B-C C-A C-D D-E", "D"),
        ("--puzzle rings --algorithm subsets", "A-B B-C C-A C-D", "D"),
        ("--example itinerary --algorithm hierholzer", "", "Rome"),
        ("--example itinerary --algorithm backtrack", "", "Rome"),
    ] {
        let folder = tempdir().unwrap();
        export_in(folder.path(), &format!("{search} --steps .. --output a.svg"), input);
        let mut framings = Vec::new();
        for name in names_in(folder.path()) {
            framings.push(framing(&fs::read_to_string(folder.path().join(name)).unwrap(), label));
        }
        assert!(framings.len() > 3, "{search}");
        framings.dedup();
        assert_eq!(framings.len(), 1, "{search}: {framings:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_wrong_step_gives_every_file_room_for_its_sentence() {
    let folder = tempdir().unwrap();
    let lays_twice = "import sys\nprint('lay 1\\nlay 1', file=sys.stderr)\nprint('No solution')";
    fs::write(folder.path().join("a.py"), lays_twice).unwrap();
    export_in(folder.path(), "--program a.py --steps 0..2 --output a.svg", "1|2 2|3");
    for step in 0..=2 {
        let svg = fs::read_to_string(folder.path().join(format!("a-00{step}.svg"))).unwrap();
        assert!(svg.contains(&format!("Step {step}. ")), "{svg}");
    }
}

#[test]
fn one_file_that_may_not_be_written_stops_them_all() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    fs::write(here.join("a-000.svg"), "older").unwrap();
    fs::write(here.join("a-002.svg"), "1->2->3").unwrap();
    fs::create_dir(here.join("a-003.svg")).unwrap();

    export_in(here, "a-002.svg --steps 0..2 --output a.svg", "").refused("the file that was read");
    export_in(here, "--example hub --steps 0..4 --output a.svg", "").refused("a-003.svg");
    assert_eq!(names_in(here), ["a-000.svg", "a-002.svg", "a-003.svg"]);
    assert_eq!(fs::read_to_string(here.join("a-000.svg")).unwrap(), "older");
    assert_eq!(fs::read_to_string(here.join("a-002.svg")).unwrap(), "1->2->3");

    // The step is never reached, so only a refusal before the work can end this.
    let unreachable = UNREACHABLE_STEP.replace("--step", "--steps");
    export_in(here, &format!("{unreachable}.. --output missing/a.svg"), "").refused("missing");
}

#[test]
fn a_series_past_a_limit_leaves_no_file() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    export_in(here, "--example fifteen-rings --steps 0..500 --output a.svg", "").refused("500");
    export_in(here, "--steps 0..499 --output a.png", &hard_rings()).refused("64 MiB");
    let slow = "--example fifteen-rings --steps 0..299 --time-limit 0.2 --output a.png";
    export_in(here, slow, "").failed(OUT_OF_TIME, "Nothing was written");
    assert!(names_in(here).is_empty());
}

#[test]
fn steps_that_all_lie_past_the_end_are_refused() {
    let folder = tempdir().unwrap();
    let arguments = "--example hub --algorithm branch --steps 50..52 --output a.png";
    let outcome = export_in(folder.path(), arguments, "");
    assert!(outcome.errors.contains("the search ends at step 20"), "{}", outcome.errors);
    assert!(names_in(folder.path()).is_empty());
}
