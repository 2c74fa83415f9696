use super::{case, run};

const SAMPLE: &str = "check typed/dominoes-bars.txt -";

#[test]
fn any_right_answer_passes_whatever_its_spacing() {
    for output in
        ["2 -\n5 +\n1 +\n3 +\n4 -\n", "\u{feff}4  +\r\n3\t-\r\n5 + \r\n1 +\r\n2 +\r\n\r\n"]
    {
        assert!(run(&format!("{SAMPLE} ignored.txt"), output).done().starts_with("Right"));
    }
    assert!(
        run("check rings-closed.in - --closed", &case("rings-closed.out"))
            .done()
            .starts_with("Right")
    );
}

#[test]
fn the_first_fault_is_named_with_exit_code_1() {
    let outcome = run(SAMPLE, "1 +\n2 +\n3 +\n");
    assert_eq!(outcome.code, 1);
    assert!(outcome.out.starts_with("line 3: tile 3 starts with 2, but the chain ends in 4"));
}

#[test]
fn a_bad_input_file_is_no_fault_of_the_program() {
    run("check typed/dominoes-typo.txt -", "No solution").refused(":3:3");
}

#[test]
fn a_program_in_place_of_its_output_is_pointed_out() {
    run(&format!("check typed/dominoes-bars.txt -- {}", super::PROGRAM), "")
        .refused("chainwalk stress");
    run("check typed/dominoes-bars.txt programs/apart.c", "").refused("looks like a program");
}
