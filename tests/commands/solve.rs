//! Tests `solve`, which prints answers.

use regex::Regex;
use serde_json::json;

use super::{OUT_OF_TIME, case, fields, hard_rings, is_chain, is_loop, run};

#[test]
fn ring_cases_match_their_proved_answers() {
    for (name, flags) in [("small", ""), ("large", ""), ("closed", "--closed")] {
        let output = run(&format!("solve rings-{name}.in {flags}"), "").done();
        assert_eq!(output, case(&format!("rings-{name}.out")), "{name}");
    }
}

#[test]
fn domino_cases_have_a_line_and_a_loop_exactly_when_they_should() {
    for row in case("dominoes.tsv").lines().skip(1) {
        let [name, tiles, has_line, has_loop] = fields(row);

        let output = run("solve", tiles).done();
        if has_line == "yes" {
            assert!(is_chain(tiles, &output), "{name}: {output}");
        } else {
            assert_eq!(output, "No solution\n", "{name}");
        }

        let output = run("solve --closed", tiles).done();
        if has_loop == "yes" {
            assert!(is_loop(tiles, &output), "{name}: {output}");
        } else {
            assert_eq!(output, "No solution\n", "{name}");
        }
    }
}

/// The judge's output for ring cases with these counts, which are separated by spaces.
fn ring_answers(counts: &str) -> String {
    let mut answers = String::new();
    for (index, count) in counts.split(' ').enumerate() {
        answers += &format!("Set {}: Minimum links to open is {count}\n", index + 1);
    }
    answers
}

#[test]
fn files_as_people_type_them_give_the_right_result() {
    const HEADER_LINES: usize = 2;
    for row in case("typed/expected.tsv").lines().skip(HEADER_LINES) {
        let [file, flags, result] = fields(row);
        let outcome = run(&format!("solve typed/{file} {flags}"), "");
        match result.split_once(' ') {
            Some(("open", counts)) => assert_eq!(outcome.done(), ring_answers(counts)),
            Some(("chain", tiles)) => assert!(is_chain(tiles, &outcome.done()), "{file}"),
            Some(("error", pattern)) => {
                let pattern = Regex::new(pattern).unwrap();
                assert!(pattern.is_match(&outcome.errors), "{}", outcome.errors);
                outcome.refused(file);
            }
            _ => assert_eq!(outcome.done(), "No solution\n"),
        }
    }
}

#[test]
fn json_gives_the_opened_set_and_the_chain() {
    let rings = &run("solve --json", "1->2, 3").json()[0];
    assert_eq!(rings["open"].as_array().unwrap().len(), 1);
    assert_eq!(rings["chain"].as_array().unwrap().len(), 3);
    let dominoes = run("solve --json", "2 1 2 3 2  2 1 1 2 2").json();
    assert_eq!(dominoes, [json!({"chain": [1, -2]}), json!({"chain": null})]);
}

#[test]
fn explanations_give_the_argument_or_the_repair() {
    assert!(run("solve --explain --example two-triangles", "").done().contains("share no ring"));
    assert!(run("solve --explain --example koenigsberg", "").done().contains("1 edge"));
}

#[test]
fn an_unproved_number_is_never_printed() {
    let links = hard_rings();
    for command in ["check - rings-small.out", "render - --answer rings-small.out"] {
        let outcome = run(&format!("{command} --time-limit 0.001"), &links);
        assert_eq!(outcome.code, OUT_OF_TIME);
    }
    run("solve --time-limit 0.001", &links).failed(OUT_OF_TIME, "at least");
}

#[test]
fn input_past_a_limit_is_refused_with_the_limit() {
    run("solve", "129 -1 -1").refused("128");
    run("solve", "10000001\n1 2").refused("10,000,000");
    run("solve", "1\n1 1000000").refused("999,999");
    run("render", "1|100").refused("99");
    run("render", &"1|1 ".repeat(1001)).refused("1,000");
    run("solve --closed", "1->2").refused("three rings");
    run("solve nowhere.txt", "").refused("nowhere.txt");
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    run("solve /dev/zero", "").refused("192 MiB");
    run("render /dev/zero", "").refused("4 MiB");
}

#[test]
fn chains_and_smallest_sets_are_counted_in_plain_digits() {
    assert_eq!(run("solve --count --example double-six", "").done(), "7959229931520\n");
    assert_eq!(run("solve --count --example two-triangles", "").done(), "9\n");
    assert_eq!(run("solve --count --example koenigsberg", "").done(), "0\n");
    assert_eq!(run("solve --count", "60 -1 -1").done(), "at least 10000\n");
}

#[test]
fn each_domino_case_has_a_heading_when_it_is_explained() {
    let text = run("solve --explain", "1 1 2  2 1 1 2 2").done();
    assert!(text.starts_with("Case 1: 1 tile\n"), "{text}");
    assert!(text.contains("\nCase 2: 2 tiles\nNo solution\n"), "{text}");
}

#[test]
fn one_way_tiles_are_never_turned() {
    assert_eq!(run("solve --directed", "2|3 1|2").done(), "2 +\n1 +\n");
    assert_eq!(run("solve --directed", "1|2 3|2").done(), "No solution\n");
    assert_eq!(
        run("solve --directed --json", "2|3 1|2").json(),
        [json!({ "chain": [2, 1], "faces": [1, 2, 3] })]
    );
}

#[test]
fn the_smallest_chain_puts_off_a_bridge_to_a_lower_face() {
    let answer = &run("solve --smallest --json", "10|9 9|1 2|9 10|2").json()[0];
    assert_eq!(answer["faces"], json!([1, 9, 2, 10, 9]));

    let answer = &run("solve --directed --smallest --json", "5|1 5|7 7|5").json()[0];
    assert_eq!(answer["faces"], json!([5, 7, 5, 1]));

    run("solve --smallest --example hub", "").refused("not rings");
}

#[test]
fn graph_words_change_the_reasons_and_not_the_answer() {
    assert_eq!(
        run("solve --explain --words graph", "1|2 3|4").done(),
        "Case 1: 2 edges\nNo solution\n  \
         Vertices 1, 2, 3 and 4 have odd degree. Only the two ends of a path can. \
         The vertices fall into 2 components, {1, 2} and {3, 4}, and no edge joins them.\n  \
         Adding 1 edge, 2–3, is the least that gives an Euler path.\n"
    );
}
