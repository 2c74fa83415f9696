use std::time::Duration;

use super::programs::{Bugs, dominoes, rings};
use crate::goal::Goal;
use crate::judge::diagnosis::{Cause, Diagnosis};
use crate::judge::run::{Ending, Run};
use crate::judge::stress::Tester;
use crate::puzzle::Kind;

/// `cost` gives the seconds that a run is to seem to take.
fn diagnosed(kind: Kind, bugs: Bugs, cost: fn(&str) -> f64) -> Option<Diagnosis> {
    let program = |input: &str, timeout: Duration| {
        let time = Duration::from_secs_f64(cost(input).min(1e6));
        let ending = if time > timeout { Ending::TimedOut } else { Ending::Finished };
        Ok(Run {
            ending,
            output: kind.pick(rings as fn(Bugs, &str) -> String, dominoes)(bugs, input),
            errors: String::new(),
            time: time.min(timeout),
        })
    };
    let goal = if bugs.contains(&"closed") { Goal::Closed } else { Goal::Line };
    let tester = Tester {
        program: &program,
        kind,
        goal,
        timeout: Duration::from_secs(2),
        progress: &|_| {},
    };
    tester
        .hunt(kind.pick(40, 300), 1)
        .unwrap()
        .map(|(_, failure)| tester.investigate(failure).unwrap().1)
}

/// The causes that would each be a right thing to say.
fn assert_named(kind: Kind, programs: &[(Bugs, &[Cause])]) {
    for (bugs, causes) in programs {
        let diagnosis = diagnosed(kind, bugs, |_| 0.001);
        assert!(
            diagnosis.as_ref().map_or(causes.is_empty(), |found| causes.contains(&found.cause)),
            "{bugs:?}: {diagnosis:?}"
        );
    }
}

#[test]
fn domino_mistakes_are_named_and_right_programs_pass() {
    use Cause::*;
    assert_named(
        Kind::Dominoes,
        &[
            (&[], &[]),
            (&["matrix"], &[]),
            (&["linked list"], &[]),
            (&["closed"], &[]),
            (&["no count"], &[Connectivity]),
            (&["no count", "matrix"], &[Connectivity]),
            (&["no count", "closed"], &[Connectivity]),
            (&["double adds 1"], &[Doubles]),
            (&["skips doubles", "matrix"], &[Doubles]),
            (&["first tile"], &[Start]),
            (&["lowest face", "matrix"], &[Start]),
            (&["busiest face"], &[Start]),
            (&["pre-order"], &[Splice]),
            (&["pre-order", "linked list"], &[Splice]),
            (&["never turns back"], &[Splice]),
            (&["never turns back", "matrix"], &[Splice]),
            (&["swapped signs"], &[Signs]),
            (&["not reversed", "linked list"], &[Signs]),
            (&["loop from 1"], &[Zero]),
            (&["loop from 1", "matrix"], &[Zero]),
            (&["short array"], &[Size]),
            (&["byte", "matrix"], &[Size]),
            (&["lower case"], &[Wording]),
            (&["from 0"], &[Wording]),
            (&["no count", "first tile"], &[Connectivity, Start]),
            (&["pre-order", "no count"], &[Splice, Connectivity]),
            (&["swapped signs", "double adds 1"], &[Signs, Doubles]),
            (&["loop from 1", "pre-order"], &[Zero, Splice]),
            (&["no face 6"], &[Unknown]),
            (&["no single tile"], &[Unknown]),
            (&["loops only"], &[Unknown]),
            (&["always plus"], &[Unknown]),
        ],
    );
}

#[test]
fn ring_mistakes_are_named_and_right_programs_pass() {
    use Cause::*;
    assert_named(
        Kind::Rings,
        &[
            (&[], &[]),
            (&["closed"], &[]),
            (&["lists"], &[Repeats]),
            (&["lists", "closed"], &[Repeats]),
            (&["no forks"], &[Forks]),
            (&["no cycles"], &[Cycles]),
            (&["rings less links"], &[Cycles]),
            (&["no pieces"], &[Pieces]),
            (&["joint too many"], &[Joints]),
            (&["joint too few"], &[Joints]),
            (&["joint too few", "closed"], &[Joints]),
            (&["keeps links"], &[State]),
            (&["keeps best"], &[State]),
            (&["ten bits"], &[Size]),
            (&["best starts at 7"], &[Size]),
            (&["bare"], &[Wording]),
            (&["case"], &[Wording]),
            (&["always set 1"], &[Wording]),
            (&["no forks", "lists"], &[Forks, Repeats]),
            (&["no cycles", "joint too many"], &[Cycles, Joints]),
            (&["case", "no pieces"], &[Wording, Pieces]),
            (&["forks of 4"], &[Unknown]),
            (&["ignores loose"], &[Unknown]),
        ],
    );
}

#[test]
fn exponential_time_is_told_from_a_hang() {
    let slow = diagnosed(Kind::Dominoes, &[], |input| {
        0.01 + 1e-6 * 3f64.powi(input.lines().count() as i32)
    })
    .unwrap();
    assert!(slow.cause == Cause::Slow && slow.evidence.contains("about 3.0"), "{slow:?}");
    let late = diagnosed(Kind::Dominoes, &[], |input| {
        0.001 + 1e-9 * 1.6f64.powi(input.lines().count() as i32)
    });
    assert_eq!(late.unwrap().cause, Cause::Slow);
    let hang = diagnosed(Kind::Dominoes, &[], |input| {
        if input.lines().any(|line| line.split_once(' ').is_some_and(|(a, b)| a == b)) {
            1e6
        } else {
            0.01
        }
    });
    assert_eq!(hang.unwrap().cause, Cause::Doubles);
}

#[test]
fn an_unknown_cause_still_says_what_the_failures_share() {
    let evidence = |kind, bugs| diagnosed(kind, bugs, |_| 0.001).unwrap().evidence;
    assert!(evidence(Kind::Dominoes, &["no single tile"]).contains("with only one tile"));
    assert!(evidence(Kind::Rings, &["ignores loose"]).contains("its answer was too low"));
}
