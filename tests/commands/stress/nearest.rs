//! The report gives an input that passes and is one edit away from the failure.

use tempfile::tempdir;

use super::{FAILS_ON_DOUBLES, assert_found, failure_json, stress, stress_sample};
use crate::sample::Sample;

#[test]
fn a_tile_is_taken_away() {
    let sample = Sample::of("dominoes.c").with(" || laid < n", "");
    if sample.can_be_built() {
        assert_found(&stress_sample(&sample, ""), "It is right without tile 1.");
    }
}

#[test]
fn a_face_is_changed_when_no_tile_can_go() {
    let folder = tempdir().unwrap();
    let outcome = stress(folder.path(), "dominoes --timeout 60", FAILS_ON_DOUBLES);
    assert_found(&outcome, "It is right when tile 1 is [3|0] and not [3|3].");

    let outcome = stress(folder.path(), "dominoes --timeout 60 --json", FAILS_ON_DOUBLES);
    let report = failure_json(&outcome);
    assert_eq!(report["nearest"], "1\n3 0\n");
    assert!(report["line"].is_null());
}

#[test]
fn a_link_a_ring_or_a_case_is_taken_away() {
    for (old, new, edit) in [
        ("if (degree > 2) return false;", "", "It is right without the link "),
        ("int best = n;", "int best = n < 2 ? n : 0;", "It is right without ring 2."),
        ("int best = n;", "static int best = n;", "It is right without case 1."),
    ] {
        let sample = Sample::of("rings.cpp").with(old, new);
        if sample.can_be_built() {
            assert_found(&stress_sample(&sample, ""), edit);
        }
    }
}

#[test]
fn nothing_is_claimed_for_a_program_that_is_never_right() {
    let folder = tempdir().unwrap();
    let outcome = stress(folder.path(), "dominoes --timeout 60 --json", "true");
    assert!(failure_json(&outcome)["nearest"].is_null());
}
