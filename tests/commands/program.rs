//! Tests `--program` on real programs.

use std::fs;

use serde_json::Value;

use super::sample::Sample;
use super::{DONE, FAULT_FOUND, Outcome};

const CYCLE_TEST: &str = "if (has_cycle(ring, -1, mask)) return 0;";
const NO_CYCLE_TEST: &str = "has_cycle(ring, -1, mask);";

/// Each logs with the very lines that are advised. Beside it is an example that it backtracks or
/// splices on.
const ADVISED: [(&str, &str); 5] = [
    ("rings-logged.c", "bow-tie"),
    ("backtracking-logged.cpp", "greedy-tiles"),
    ("recursive-logged.py", "splice"),
    ("stack-logged.rs", "envelope"),
    ("backtracking-logged.go", "early-bridge"),
];

fn run_beside(sample: &Sample, arguments: &str) -> Outcome {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    Outcome::of(&mut sample.command(&arguments).into())
}

fn watch(sample: &Sample, arguments: &str) -> Outcome {
    run_beside(sample, &format!("{arguments} --program {}", sample.name))
}

fn steps_of(sample: &Sample, example: &str) -> Vec<Value> {
    watch(sample, &format!("trace --json --example {example}")).json()
}

/// The source's line that a step points at.
fn line_of<'a>(sample: &'a Sample, step: &Value) -> &'a str {
    let number = step["line"].as_u64().unwrap() as usize;
    sample.text.lines().nth(number - 1).unwrap().trim()
}

fn text(step: &Value) -> &str {
    step["text"].as_str().unwrap()
}

fn is_logging_line(line: &str) -> bool {
    ["\"try", "\"lay", "\"undo", "\"emit"].iter().any(|word| line.contains(word))
}

#[test]
fn a_right_program_in_each_language_and_style_has_no_fault_and_every_move_has_its_line() {
    for (name, example) in ADVISED.into_iter().chain([("matrix-logged.java", "sgu-sample")]) {
        let sample = Sample::of(name);
        if !sample.can_be_built() {
            continue;
        }
        let steps = steps_of(&sample, example);
        let [_, moves @ .., last] = steps.as_slice() else { panic!("{steps:?}") };
        assert!(moves.len() > 2 && text(last).ends_with("which is right."), "{steps:?}");
        assert!(steps.iter().all(|step| step.get("fault").is_none()), "{steps:?}");
        for step in moves {
            let verbs = [("says", "try"), ("lays", "lay"), ("walks", "lay"), ("takes", "undo")];
            let verb = text(step).split(' ').nth(2).unwrap();
            let keyword = verbs.iter().find(|pair| pair.0 == verb).map_or("emit", |pair| pair.1);
            assert!(line_of(&sample, step).contains(&format!("\"{keyword}")), "{name}: {step}");
        }
    }
}

#[test]
fn a_program_that_logs_nothing_is_given_the_lines_that_it_lacks() {
    for (name, example) in ADVISED {
        let mut sample = Sample::of(name);
        if !sample.can_be_built() {
            continue;
        }
        let original = sample.text.clone();
        let (logging, silent): (Vec<&str>, Vec<&str>) =
            original.lines().partition(|line| is_logging_line(line));
        sample.text = silent.join("\n");
        let outcome = watch(&sample, &format!("trace --example {example}"));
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
    let sample = Sample::of("rings-logged.c").with(either, by_verdict);
    let steps = steps_of(&sample, "fork");
    assert!(line_of(&sample, &steps[1]).starts_with("else"));
    assert!(line_of(&sample, &steps[3]).starts_with("if (ok)"));

    let broken = sample.with("yes\\n\", mask", "yes\\n\", musk");
    watch(&broken, "trace --example fork").refused(r#"(stderr, "try %d yes\n", musk)"#);
}

#[test]
fn a_wrong_verdict_is_a_fault_and_is_where_render_and_export_open() {
    let sample = Sample::of("rings-logged.c").with(CYCLE_TEST, NO_CYCLE_TEST);
    let steps = steps_of(&sample, "two-triangles");
    let faults: Vec<Option<&str>> = steps.iter().map(|step| step["fault"].as_str()).collect();
    assert_eq!(faults, [None, None, Some("verdict"), Some("answer")]);

    let screen = watch(&sample, "render --example two-triangles").done();
    assert!(screen.contains("Step 2 of 3") && screen.contains("still form a cycle"), "{screen}");
    assert!(watch(&sample, "render --ascii").done().is_ascii());
    assert!(watch(&sample, "render --step 1").done().contains("Step 1 of 3"));

    watch(&sample, "export --example two-triangles --output run.html").done();
    let page = fs::read_to_string(sample.folder.path().join("run.html")).unwrap();
    assert!(page.contains("still form a cycle") && page.contains("<mark>▶ 39"));
    watch(&sample, "export --example two-triangles --output run.svg").done();
    let picture = fs::read_to_string(sample.folder.path().join("run.svg")).unwrap();
    assert!(picture.contains("Your program says"));
}

#[test]
fn a_crash_is_the_last_step_and_has_its_line_and_no_raw_report() {
    let sample = Sample::of("recursive-logged.py").with("[False] * len(tiles)", "[False] * 3");
    let steps = steps_of(&sample, "splice");
    let last = steps.last().unwrap();
    assert_eq!(last["fault"], "crash");
    assert!(text(last).contains("IndexError") && line_of(&sample, last).contains("used[i]"));
    assert!(steps.iter().all(|step| step.get("notes").is_none()), "{steps:?}");
}

#[test]
fn an_endless_program_is_cut_and_its_moves_can_be_watched() {
    let endless = "import sys\nwhile True: sys.stderr.write('lay 1\\nundo\\n' * 1000)";
    let mut sample = Sample::of("dominoes.py");
    sample.text = endless.to_owned();
    let screen = watch(&sample, "render --example splice").done();
    assert!(screen.contains("cut off after 2,000,000 moves"), "{screen}");
}

#[test]
fn a_source_that_cannot_be_used_is_refused_with_its_cause() {
    let broken = Sample::of("backtracking-logged.cpp").with("used[i] = true;", "used[i] = true");
    watch(&broken, "trace --example splice").refused("does not compile, at line 11");
    watch(&broken, "trace --example splice --algorithm greedy").refused("cannot be used with");
    run_beside(&broken, "render --program notes.txt").refused("not a C, C++, Python");
    run_beside(&broken, "render --program absent.py").refused("absent.py");
}

#[test]
fn stress_gives_the_first_wrong_move_and_a_command_that_opens_it() {
    let sample = Sample::of("rings-logged.c").with(CYCLE_TEST, NO_CYCLE_TEST);
    let report = Outcome::of(&mut sample.stress_command().into());
    assert_eq!(report.code, FAULT_FOUND);
    let words = report.out.split_whitespace().collect::<Vec<_>>().join(" ");
    let wrong_move =
        "Its first wrong move is step 1. Your program says that opening no rings works";
    assert!(words.contains(wrong_move), "{words}");
    assert!(words.contains("rings-logged.c:39: fprintf(stderr"), "{words}");
    assert!(!words.contains("try 0"), "{words}");

    let command = report.out.lines().last().unwrap();
    assert_eq!(command, "  chainwalk counterexample.txt --program rings-logged.c");
    let screen = run_beside(&sample, &command.replace("chainwalk", "render")).done();
    assert!(screen.contains("Step 1 of") && screen.contains("form a cycle"), "{screen}");
}

#[test]
fn stress_blames_a_legal_move_for_a_wrong_answer() {
    let gives_up = r#"return false; fprintf(stderr, "undo\n");"#;
    let sample =
        Sample::of("backtracking-logged.cpp").with(r#"fprintf(stderr, "undo\n");"#, gives_up);
    let report = run_beside(&sample, "stress dominoes backtracking-logged.cpp --json");
    let report: Value = serde_json::from_str(&report.out).unwrap();
    assert_eq!(report["step"], Value::Null);
    assert!(report["moves"].as_str().unwrap().contains("At step 1 it"), "{report}");
    assert!(report["open"].as_str().unwrap().contains("--program"), "{report}");
}

#[test]
fn stress_tells_a_program_that_logs_nothing_how_to_begin() {
    let sample = Sample::of("dominoes.c").with(" || laid < n", "");
    let report = Outcome::of(&mut sample.stress_command().into()).out;
    assert!(report.contains("If it printed its moves"), "{report}");
    assert!(report.ends_with("--answer counterexample.out\n"), "{report}");
}

#[test]
fn stress_opens_a_crash_at_its_line_and_on_its_case_alone() {
    let sample = Sample::of("rings-logged.c").with("linked[16][16]", "linked[14][14]");
    let report = Outcome::of(&mut sample.stress_command().into()).out;
    assert!(report.contains("shrunk to 15 rings."), "{report}");
    assert!(report.ends_with("counterexample.txt --program rings-logged.c\n"), "{report}");
}

#[test]
fn logging_that_does_not_count_is_told_why() {
    let lay = r#"print("lay", i + 1, file=sys.stderr)"#;
    for (slip, remark) in [
        (
            r#"print("lay", a, "->", b, file=sys.stderr)"#,
            "\"lay 0 -> 1\", which is not quite a move",
        ),
        (r#"if "ONLINE_JUDGE" not in os.environ: print("lay", i)"#, "ONLINE_JUDGE is defined"),
        (r#"if False: print("lay", i)"#, "None of its logging lines ran"),
    ] {
        let sample =
            Sample::of("recursive-logged.py").with("import sys", "import os, sys").with(lay, slip);
        let errors = watch(&sample, "trace --example splice").errors;
        assert!(errors.contains(remark) && errors.contains(lay), "{errors}");
    }
}

#[test]
fn a_crash_after_very_many_moves_still_has_its_line() {
    let long_wait = r#"for (int k = 0; k < 50000; k++) fprintf(stderr, "undo\n");
        *(volatile int *)0 = n;
        if (!extend(0, 0))"#;
    let sample = Sample::of("backtracking-logged.cpp").with("if (!extend(0, 0))", long_wait);
    let screen = watch(&sample, "render --example splice").done();
    assert!(screen.contains("crashes at line 29") && screen.contains("Step 50001"), "{screen}");
}
