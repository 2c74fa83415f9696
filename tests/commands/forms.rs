//! Graphs as people hold them. Each file may have several results that are fine.

use regex::Regex;

use super::{Outcome, case, is_chain, run};

fn holds(result: &str, outcome: &Outcome) -> bool {
    let (kind, detail) = result.split_once(' ').unwrap_or((result, ""));
    let says = || Regex::new(detail).unwrap().is_match(&outcome.errors);
    match kind {
        "error" => outcome.code == 2 && outcome.out.is_empty() && says(),
        _ if outcome.code != 0 => false,
        "note" => outcome.errors.starts_with("note: ") && says(),
        "chain" => is_chain(detail, &outcome.out, false),
        "lays" => outcome.out.lines().count().to_string() == detail,
        "none" => outcome.out == "No solution\n",
        "open" => outcome.out == format!("Set 1: Minimum links to open is {detail}\n"),
        "cases" => {
            detail == "no yes"
                && outcome.out.strip_prefix("No solution\n").is_some_and(|rest| {
                    rest.ends_with(['+', '-', '\n']) && !rest.contains("No") && !rest.is_empty()
                })
        }
        _ => panic!("{result}"),
    }
}

#[test]
fn every_form_gives_a_right_result() {
    for row in case("forms/expected.tsv").lines().skip(3) {
        let [file, flags, results] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let outcome = run(&format!("solve forms/{file} {flags}"), "");
        assert!(
            results.split(" OR ").any(|result| holds(result, &outcome)),
            "{file}: {}{}",
            outcome.out,
            outcome.errors
        );
    }
}

#[test]
fn names_show_everywhere_but_in_the_judges_output() {
    let (towns, arguments) = ("Bonn-Köln Köln-Trier Trier-Bonn", "--puzzle rings");
    assert_eq!(
        run(&format!("solve {arguments}"), towns).done(),
        "Set 1: Minimum links to open is 1\n"
    );
    assert_eq!(
        run(&format!("solve --json {arguments}"), towns).json()[0]["names"],
        serde_json::json!(["Bonn", "Köln", "Trier"])
    );
    for command in ["solve --explain", "trace", "render"] {
        assert!(run(&format!("{command} {arguments}"), towns).done().contains("Köln"), "{command}");
    }
}

#[test]
fn an_empty_set_has_the_empty_chain() {
    let said = run("solve --puzzle dominoes", "[]").done();
    assert!(said.contains("empty chain"));
    assert_eq!(run("solve --puzzle dominoes --json", "[]").done(), "{\"chain\":[]}\n");
}
