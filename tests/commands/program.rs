//! Tests `--program` on real programs, which are in the folder `programs`.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use super::{DONE, Outcome, PROGRAM, project};

/// A folder with one source in it.
struct Workspace {
    folder: TempDir,
    name: &'static str,
}

fn original(name: &str) -> String {
    fs::read_to_string(project("tests/commands/programs").join(name)).unwrap()
}

impl Workspace {
    fn new(name: &'static str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        Self { folder, name }
    }

    /// One of the programs, with a slip put into it.
    #[track_caller]
    fn with_slip(name: &'static str, right: &str, wrong: &str) -> Self {
        let text = original(name);
        assert!(text.contains(right));
        Self::new(name, &text.replace(right, wrong))
    }

    fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.folder.path());
        command.args(arguments.split_whitespace()).args(["--program", self.name]);
        Outcome::of(&mut command)
    }

    fn steps(&self, example: &str) -> Vec<Value> {
        self.run(&format!("trace --json --example {example}")).json()
    }

    /// The source's line that a step points at.
    fn line_of(&self, step: &Value) -> String {
        let text = fs::read_to_string(self.folder.path().join(self.name)).unwrap();
        let number = step["line"].as_u64().unwrap() as usize;
        text.lines().nth(number - 1).unwrap().trim().to_owned()
    }
}

fn text(step: &Value) -> &str {
    step["text"].as_str().unwrap()
}

fn is_installed(tool: &str) -> bool {
    let is_found = std::process::Command::new(tool).arg("--version").output().is_ok();
    if !is_found {
        eprintln!("{tool} is not installed, so its language is not tried");
    }
    is_found
}

#[test]
fn a_right_program_in_each_language_and_style_has_no_fault_and_every_move_has_its_line() {
    for (name, tool, example) in [
        ("rings.c", "gcc", "bow-tie"),
        ("backtrack.cpp", "g++", "greedy-tiles"),
        ("recursive.py", "python3", "splice"),
        ("Main.java", "javac", "sgu-sample"),
        ("stack.rs", "rustc", "envelope"),
        ("backtrack.go", "go", "early-bridge"),
    ] {
        if !is_installed(tool) {
            continue;
        }
        let workspace = Workspace::new(name, &original(name));
        let steps = workspace.steps(example);
        let [_, moves @ .., last] = steps.as_slice() else { panic!("{steps:?}") };
        assert!(moves.len() > 2 && text(last).ends_with("which is right."), "{steps:?}");
        assert!(steps.iter().all(|step| step.get("fault").is_none()), "{steps:?}");
        for step in moves {
            let verbs = [("says", "try"), ("lays", "lay"), ("takes", "undo")];
            let verb = text(step).split(' ').nth(2).unwrap();
            let keyword = verbs.iter().find(|pair| pair.0 == verb).map_or("emit", |pair| pair.1);
            assert!(workspace.line_of(step).contains(&format!("\"{keyword}")), "{name}: {step}");
        }
    }
}

/// Each program logs with the very lines that are advised, so those are known to work.
#[test]
fn a_program_that_logs_nothing_is_given_the_lines_that_it_lacks() {
    for (name, tool, example) in [
        ("rings.c", "gcc", "fork"),
        ("backtrack.cpp", "g++", "splice"),
        ("recursive.py", "python3", "splice"),
        ("stack.rs", "rustc", "splice"),
        ("backtrack.go", "go", "splice"),
    ] {
        if !is_installed(tool) {
            continue;
        }
        let text = original(name);
        let logs = |line: &&str| {
            ["\"try", "\"lay", "\"undo", "\"emit"].iter().any(|word| line.contains(word))
        };
        let (logging, silent): (Vec<&str>, Vec<&str>) = text.lines().partition(logs);
        let outcome =
            Workspace::new(name, &silent.join("\n")).run(&format!("trace --example {example}"));
        assert_eq!(outcome.code, DONE, "{}", outcome.errors);
        assert!(outcome.out.starts_with("Step 0: Your program logs no moves"), "{}", outcome.out);
        for line in logging {
            assert!(outcome.errors.contains(line.trim()), "{line} in {}", outcome.errors);
        }
    }
}

#[test]
fn two_lines_that_print_the_same_move_are_told_apart() {
    let by_verdict = r#"if (ok) fprintf(stderr, "try %d yes\n", mask);
        else fprintf(stderr, "try %d no\n", mask);"#;
    let either = r#"fprintf(stderr, "try %d %s\n", mask, ok ? "yes" : "no");"#;
    let workspace = Workspace::with_slip("rings.c", either, by_verdict);
    let steps = workspace.steps("fork");
    assert!(workspace.line_of(&steps[1]).starts_with("else"));
    assert!(workspace.line_of(&steps[3]).starts_with("if (ok)"));
}

#[test]
fn a_wrong_verdict_is_a_fault_and_is_where_render_and_export_open() {
    let cycle_test = "if (has_cycle(ring, -1, mask)) return 0;";
    let workspace = Workspace::with_slip("rings.c", cycle_test, "has_cycle(ring, -1, mask);");
    let steps = workspace.steps("two-triangles");
    let faults: Vec<Option<&str>> = steps.iter().map(|step| step["fault"].as_str()).collect();
    assert_eq!(faults, [None, None, Some("verdict"), Some("answer")]);

    let screen = workspace.run("render --example two-triangles").done();
    assert!(screen.contains("Step 2 of 3") && screen.contains("still form a cycle"), "{screen}");
    assert!(workspace.run("render --step 1").done().contains("Step 1 of 3"));

    workspace.run("export --example two-triangles --output run.html").done();
    let page = fs::read_to_string(workspace.folder.path().join("run.html")).unwrap();
    assert!(page.contains("still form a cycle") && page.contains("<mark>▶ 39"));
    workspace.run("export --example two-triangles --output run.svg").done();
    let picture = fs::read_to_string(workspace.folder.path().join("run.svg")).unwrap();
    assert!(picture.contains("cycle"));
}

#[test]
fn a_crash_is_the_last_step_and_has_its_line_and_no_raw_report() {
    let workspace = Workspace::with_slip("recursive.py", "[False] * len(tiles)", "[False] * 3");
    let steps = workspace.steps("splice");
    let last = steps.last().unwrap();
    assert_eq!(last["fault"], "crash");
    assert!(text(last).contains("IndexError") && workspace.line_of(last).contains("used[i]"));
    assert!(steps.iter().all(|step| step.get("notes").is_none()), "{steps:?}");
}

#[test]
fn an_endless_program_is_cut_and_its_moves_can_be_watched() {
    let endless = "import sys\nwhile True: sys.stderr.write('lay 1\\nundo\\n' * 1000)";
    let workspace = Workspace::new("endless.py", endless);
    let screen = workspace.run("render --example splice").done();
    assert!(screen.contains("cut off after 2,000,000 moves"), "{screen}");
}

#[test]
fn a_source_that_cannot_be_used_is_refused_with_its_cause() {
    let broken = Workspace::with_slip("backtrack.cpp", "used[i] = true;", "used[i] = true");
    broken.run("trace --example splice").refused("does not compile, at line 11");
    broken.run("trace --example splice --algorithm greedy").refused("cannot be used with");
    Workspace::new("notes.txt", "").run("render").refused("not a C, C++, Python");
    Workspace { name: "absent.py", ..broken }.run("render").refused("absent.py");
}
