//! Tests `stress --directed` and `--words`.

use tempfile::tempdir;

use super::{RIGHT_PROGRAM as ORDINARY_SOLVER, assert_found, failure_json, stress};
use crate::run;

const ONE_WAY_SOLVER: &str = r#""$0" solve --directed"#;

#[test]
fn a_saved_failure_is_tried_again_as_one_way_tiles() {
    let folder = tempdir().unwrap();
    let arguments = "dominoes --directed --runs 40 --timeout 60";
    let outcome = stress(folder.path(), arguments, ORDINARY_SOLVER);
    assert_found(&outcome, "is turned, but it is one-way");
    assert_found(&outcome, "chainwalk counterexample.txt --answer counterexample.out --directed\n");

    let again = stress(folder.path(), arguments, ORDINARY_SOLVER);
    assert_found(&again, "The saved failure counterexample.txt still fails");
    let report = stress(folder.path(), arguments, ONE_WAY_SOLVER).done();
    assert_eq!(report, "The saved failure counterexample.txt passes now.\nNo fault in 40 runs.\n");
}

#[test]
fn graph_words_change_the_prose_and_no_name() {
    let folder = tempdir().unwrap();
    let arguments = "dominoes --directed --words graph --timeout 60";
    let prints_backwards = format!("{ONE_WAY_SOLVER} | sed '1!G;h;$!d'");
    insta::assert_snapshot!(stress(folder.path(), arguments, &prints_backwards).out);

    let report =
        failure_json(&stress(folder.path(), &format!("{arguments} --json"), &prints_backwards));
    assert_eq!(report["cause"], "backwards");
    assert!(report["nearest"].is_string());
}

#[test]
fn rings_have_no_direction() {
    run("stress rings --directed -- true", "").refused("--directed is for dominoes");
}
