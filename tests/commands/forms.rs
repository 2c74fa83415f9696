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

/// Whether `solve --json` gives these faces along the chain, or spells this text.
fn has_json_result(arguments: &str, result: &str) -> bool {
    let answer = || run(&format!("{arguments} --json"), "").json().remove(0);
    match result.split_once(' ') {
        Some(("faces", faces)) => {
            let found = answer()["faces"].to_string().replace(['[', ']', '"'], "");
            found == faces.replace(' ', ",")
        }
        Some(("text", text)) => answer()["text"] == text,
        _ => has_result(&run(arguments, ""), result),
    }
}

/// Checks each row of a folder's `expected.tsv`.
fn check_folder(folder: &str) {
    let table = case(&format!("{folder}/expected.tsv"));
    for row in table.lines().filter(|line| !line.starts_with('#')).skip(1) {
        let [file, flags, results] = fields(row);
        let arguments = format!("solve {folder}/{file} {flags}");
        let is_right = results.split(" OR ").any(|result| has_json_result(&arguments, result));
        let outcome = run(&arguments, "");
        assert!(is_right, "{row}: {}{}", outcome.out, outcome.errors);
    }
}

#[test]
fn every_form_gives_a_right_result() {
    check_folder("forms");
}

#[test]
fn every_kind_of_graph_file_gives_a_right_result() {
    check_folder("graphs");
}

#[test]
fn rings_are_never_directed() {
    run("solve --directed --puzzle rings", "1-2").refused("no direction");
    run("solve --directed", "2 1 2 -1 -1").refused("no direction");
    run("solve --directed --example hub", "").refused("no direction");
    run("solve --puzzle rings", "digraph { a -> b }").refused("directed edges");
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
