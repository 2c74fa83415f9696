//! A run is stopped early to save time, but only the user's own limit makes a time-out.

use tempfile::tempdir;

use super::{Outcome, assert_found, stress};
use crate::sample::Sample;

#[test]
fn a_run_that_is_slow_but_within_the_limit_passes() {
    let folder = tempdir().unwrap();
    // The first run is stopped after an eighth of the limit.
    let is_slow_once = r#"mkdir started 2>/dev/null && sleep 2; "$0" solve"#;
    let report = stress(folder.path(), "dominoes --runs 3 --timeout 8", is_slow_once).done();
    assert_eq!(report, "No fault in 3 runs.\n");
}

#[test]
fn a_time_out_is_reported_at_the_users_limit() {
    let sample = Sample::of("backtracking.c");
    if !sample.can_be_built() {
        return;
    }
    let mut command = assert_cmd::Command::from_std(sample.stress_command());
    let outcome = Outcome::of(command.args(["--timeout", "1"]));
    assert_found(&outcome, "Time-out: still running after 1 s");
}
