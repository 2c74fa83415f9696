//! Tests `check`, which judges a program's output.

use super::{FAULT_FOUND, PROGRAM, case, run};

/// Checks standard input as an answer to the judge's sample.
const CHECK_SAMPLE: &str = "check typed/dominoes-bars.txt -";

#[test]
fn any_right_answer_passes_whatever_its_spacing() {
    let tidy = "2 -\n5 +\n1 +\n3 +\n4 -\n";
    let untidy = "\u{feff}4  +\r\n3\t-\r\n5 + \r\n1 +\r\n2 +\r\n\r\n";
    for output in [tidy, untidy] {
        let verdict = run(&format!("{CHECK_SAMPLE} ignored.txt"), output).done();
        assert!(verdict.starts_with("Right"));
    }
    let verdict = run("check rings-closed.in - --closed", &case("rings-closed.out")).done();
    assert!(verdict.starts_with("Right"));
}

#[test]
fn the_first_fault_is_named_with_exit_code_1() {
    let outcome = run(CHECK_SAMPLE, "1 +\n2 +\n3 +\n");
    assert_eq!(outcome.code, FAULT_FOUND);
    assert!(outcome.out.starts_with("line 3: tile 3 starts with 2, but the chain ends in 4"));
}

#[test]
fn a_bad_input_file_is_no_fault_of_the_program() {
    run("check typed/dominoes-typo.txt -", "No solution").refused(":3:3");
}

#[test]
fn a_program_in_place_of_its_output_is_pointed_out() {
    run(&format!("check typed/dominoes-bars.txt -- {PROGRAM}"), "").refused("chainwalk stress");
    run("check typed/dominoes-bars.txt programs/apart.c", "").refused("looks like a program");
}

#[test]
fn one_way_tiles_are_never_turned() {
    let directed = format!("{CHECK_SAMPLE} --directed");
    let fault = |output| run(&directed, output).out;
    assert_eq!(
        fault("2 -\n5 +\n1 +\n3 +\n4 -\n"),
        "line 1: tile 2 is turned, but it is one-way: it leads from 2 to 4, and its sign must be +; \
         the right answer is \"No solution\"\n"
    );
    assert!(
        fault("2 +\n3 +").starts_with("line 2: tile 3 starts with 2, but the chain ends in 4;")
    );
    assert!(run(&directed, "No solution").done().starts_with("Right"));

    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("double.txt");
    std::fs::write(&input, "3|3").unwrap();
    let outcome = run(&format!("check {} - --directed", input.display()), "1 -");
    assert!(outcome.out.ends_with("even a double must have the sign +\n"));
}

#[test]
fn every_fault_can_be_told_in_graph_words() {
    let in_graph_words = format!("{CHECK_SAMPLE} --words graph");
    let mut faults = String::new();
    for output in ["No solution", "x", "9 +", "1 *", "1", "1 + 1 -", "1 + 2 -", "1 + 2 +"] {
        faults += &run(&in_graph_words, output).out;
    }
    faults += &run(&format!("{in_graph_words} --closed"), "2 - 5 + 1 + 3 + 4 -").out;
    faults += &run(&format!("{in_graph_words} --directed"), "1 -").out;
    insta::assert_snapshot!(faults);
}
