//! Tests `trace`, which prints the steps of a search.

use serde_json::json;

use super::run;

#[test]
fn step_n_tests_subset_n() {
    let steps = run("trace --json --example two-triangles", "").json();
    assert_eq!(steps.len(), 64);
    assert_eq!(steps[9]["step"], 9);
    assert_eq!(steps[9]["open"], json!([1, 4]));
    assert_eq!(steps[9]["verdict"], "ok");
    assert_eq!(steps[8]["verdict"], "cycle");
}

#[test]
fn the_two_cases_that_naive_backtracking_gets_wrong_come_out_right() {
    for (tiles, count) in [("1|2", 1), ("1|2 1|1 2|3", 3)] {
        for algorithm in ["backtrack", "hierholzer", "fleury"] {
            let steps = run(&format!("trace --json --algorithm {algorithm}"), tiles).json();
            let chain = steps.last().unwrap()["chain"].as_array().unwrap();
            assert_eq!(chain.len(), count);
        }
    }
}

#[test]
fn a_limit_cuts_the_trace_and_a_wrong_algorithm_is_refused() {
    assert_eq!(run("trace --example backtracking-trap --limit 7", "").done().lines().count(), 7);
    run("trace --algorithm fleury --example hub", "").refused("fleury");
    run("trace --case 9 --example hub", "").refused("no case 9");
}

#[test]
fn branch_gives_its_bound_its_work_and_the_evidence_for_each_ring() {
    let steps = run("trace --json --example two-triangles --algorithm branch", "").json();
    assert_eq!(steps[2]["ring"], 4);
    assert_eq!(steps[2]["evidence"], json!([4, 5, 6]));
    assert_eq!(steps[2]["work"], 3);
    assert!(steps.iter().all(|step| step["bound"] == 2));

    let steps = run("trace --json --example hub --algorithm branch", "").json();
    assert_eq!(steps[2]["evidence"], json!([]));
}
