//! Tests the many forms in which people write graphs. A file may have several results that are fine.

use regex::Regex;
use serde_json::json;

use super::{DONE, Outcome, REFUSED, case, fields, is_chain, run};

/// Whether the outcome is this result. The head of `forms/expected.tsv` lists the kinds of result.
fn has_result(outcome: &Outcome, result: &str) -> bool {
    let (kind, detail) = result.split_once(' ').unwrap_or((result, ""));
    let errors_match = || Regex::new(detail).unwrap().is_match(&outcome.errors);
    if kind == "error" {
        return outcome.code == REFUSED && outcome.out.is_empty() && errors_match();
    }
    if outcome.code != DONE {
        return false;
    }
    match kind {
        "note" => outcome.errors.starts_with("note: ") && errors_match(),
        "chain" => is_chain(detail, &outcome.out),
        "lays" => outcome.out.lines().count().to_string() == detail,
        "none" => outcome.out == "No solution\n",
        "open" => outcome.out == format!("Set 1: Minimum links to open is {detail}\n"),
        "cases" => detail == "no yes" && is_no_solution_then_chain(&outcome.out),
        _ => panic!("{result}"),
    }
}

fn is_no_solution_then_chain(output: &str) -> bool {
    let Some(second_case) = output.strip_prefix("No solution\n") else { return false };
    second_case.ends_with(['+', '-', '\n']) && !second_case.contains("No")
}

#[test]
fn every_form_gives_a_right_result() {
    const HEADER_LINES: usize = 3;
    for row in case("forms/expected.tsv").lines().skip(HEADER_LINES) {
        let [file, flags, results] = fields(row);
        let outcome = run(&format!("solve forms/{file} {flags}"), "");
        let is_right = results.split(" OR ").any(|result| has_result(&outcome, result));
        assert!(is_right, "{file}: {}{}", outcome.out, outcome.errors);
    }
}

#[test]
fn names_show_everywhere_but_in_the_judges_output() {
    let towns = "Bonn-Köln Köln-Trier Trier-Bonn";
    let run_on_towns = |command: &str| run(&format!("{command} --puzzle rings"), towns);
    assert_eq!(run_on_towns("solve").done(), "Set 1: Minimum links to open is 1\n");
    let answers = run_on_towns("solve --json").json();
    assert_eq!(answers[0]["names"], json!(["Bonn", "Köln", "Trier"]));
    for command in ["solve --explain", "trace", "render"] {
        assert!(run_on_towns(command).done().contains("Köln"), "{command}");
    }
}

#[test]
fn an_empty_set_has_the_empty_chain() {
    let answer = run("solve --puzzle dominoes", "[]").done();
    assert!(answer.contains("empty chain"));
    assert_eq!(run("solve --puzzle dominoes --json", "[]").done(), "{\"chain\":[]}\n");
}
