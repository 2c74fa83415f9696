//! `stress` names the bug that a program is known to have.

use std::time::Duration;

use super::domino_program::{self, DominoQuirk};
use super::ring_program::{self, RingQuirk};
use crate::goal::Goal;
use crate::judge::diagnosis::{Cause, Diagnosis};
use crate::judge::run::{Ending, Run};
use crate::judge::stress::{hunt, investigate};
use crate::judge::tester::Tester;
use crate::puzzle::Kind;

/// A run that seems to take this many seconds has hung.
const FOR_EVER: f64 = 1e6;

/// Gives the seconds that a run on this input is to seem to take. No real time passes.
type Cost = fn(&str) -> f64;

fn quick(_input: &str) -> f64 {
    0.001
}

/// There is no diagnosis if the program passes every run.
fn diagnosed(
    kind: Kind,
    goal: Goal,
    output_for: impl Fn(&str) -> String,
    cost: Cost,
) -> Option<Diagnosis> {
    let program = |input: &str, timeout: Duration| {
        let time = Duration::from_secs_f64(cost(input).min(FOR_EVER));
        let ending = if time > timeout { Ending::TimedOut } else { Ending::Finished };
        Ok(Run {
            ending,
            output: output_for(input),
            errors: String::new(),
            time: time.min(timeout),
        })
    };
    let timeout = Duration::from_secs(2);
    let tester = Tester { program: &program, kind, goal, timeout, progress: &|_| {} };
    let runs = kind.pick(40, 300);
    let (_, failure) = hunt(&tester, runs, 1).unwrap()?;
    let (_, diagnosis) = investigate(&tester, failure).unwrap();
    Some(diagnosis)
}

fn diagnosed_dominoes(quirks: &[DominoQuirk], cost: Cost) -> Option<Diagnosis> {
    let goal = if quirks.contains(&DominoQuirk::MakesLoop) { Goal::Closed } else { Goal::Line };
    diagnosed(Kind::Dominoes, goal, |input| domino_program::run(quirks, input), cost)
}

fn diagnosed_rings(quirks: &[RingQuirk]) -> Option<Diagnosis> {
    let goal = if quirks.contains(&RingQuirk::MakesNecklace) { Goal::Closed } else { Goal::Line };
    diagnosed(Kind::Rings, goal, |input| ring_program::run(quirks, input), quick)
}

/// `causes` would each be a right thing to say. A right program has none.
fn is_one_of(diagnosis: Option<&Diagnosis>, causes: &[Cause]) -> bool {
    match diagnosis {
        Some(diagnosis) => causes.contains(&diagnosis.cause),
        None => causes.is_empty(),
    }
}

#[test]
fn domino_mistakes_are_named_and_right_programs_pass() {
    use Cause::*;
    use DominoQuirk::*;
    let programs: &[(&[DominoQuirk], &[Cause])] = &[
        (&[], &[]),
        (&[Matrix], &[]),
        (&[LinkedList], &[]),
        (&[MakesLoop], &[]),
        (&[NeverCountsTiles], &[Connectivity]),
        (&[NeverCountsTiles, Matrix], &[Connectivity]),
        (&[NeverCountsTiles, MakesLoop], &[Connectivity]),
        (&[DoubleAddsOne], &[Doubles]),
        (&[SkipsDoubles, Matrix], &[Doubles]),
        (&[StartsAtFirstTile], &[Start]),
        (&[StartsAtLowestFace, Matrix], &[Start]),
        (&[StartsAtBusiestFace], &[Start]),
        (&[WritesBeforeRecursing], &[Splice]),
        (&[WritesBeforeRecursing, LinkedList], &[Splice]),
        (&[NeverTurnsBack], &[Splice]),
        (&[NeverTurnsBack, Matrix], &[Splice]),
        (&[SwapsSigns], &[Signs]),
        (&[ForgetsToReverse, LinkedList], &[Signs]),
        (&[FacesFromOne], &[Zero]),
        (&[FacesFromOne, Matrix], &[Zero]),
        (&[ShortArray], &[Size]),
        (&[EdgesInAByte, Matrix], &[Size]),
        (&[LowerCase], &[Wording]),
        (&[TilesFromZero], &[Wording]),
        (&[NeverCountsTiles, StartsAtFirstTile], &[Connectivity, Start]),
        (&[WritesBeforeRecursing, NeverCountsTiles], &[Splice, Connectivity]),
        (&[SwapsSigns, DoubleAddsOne], &[Signs, Doubles]),
        (&[FacesFromOne, WritesBeforeRecursing], &[Zero, Splice]),
        (&[FacesToFive], &[Unknown]),
        (&[RefusesSingleTile], &[Unknown]),
        (&[AcceptsOnlyLoops], &[Unknown]),
        (&[AlwaysPrintsPlus], &[Unknown]),
    ];
    for (quirks, causes) in programs {
        let diagnosis = diagnosed_dominoes(quirks, quick);
        assert!(is_one_of(diagnosis.as_ref(), causes), "{quirks:?}: {diagnosis:?}");
    }
}

#[test]
fn ring_mistakes_are_named_and_right_programs_pass() {
    use Cause::*;
    use RingQuirk::*;
    let programs: &[(&[RingQuirk], &[Cause])] = &[
        (&[], &[]),
        (&[MakesNecklace], &[]),
        (&[ListsRepeats], &[Repeats]),
        (&[ListsRepeats, MakesNecklace], &[Repeats]),
        (&[NoForkTest], &[Forks]),
        (&[NoCycleTest], &[Cycles]),
        (&[CountsRingsLessLinks], &[Cycles]),
        (&[NoPieceTest], &[Pieces]),
        (&[NeedsJointTooMany], &[Joints]),
        (&[NeedsJointTooFew], &[Joints]),
        (&[NeedsJointTooFew, MakesNecklace], &[Joints]),
        (&[KeepsLinks], &[State]),
        (&[KeepsBest], &[State]),
        (&[TenBitMask], &[Size]),
        (&[BestStartsAtSeven], &[Size]),
        (&[PrintsBareNumber], &[Wording]),
        (&[PrintsCase], &[Wording]),
        (&[AlwaysPrintsSetOne], &[Wording]),
        (&[NoForkTest, ListsRepeats], &[Forks, Repeats]),
        (&[NoCycleTest, NeedsJointTooMany], &[Cycles, Joints]),
        (&[PrintsCase, NoPieceTest], &[Wording, Pieces]),
        (&[AllowsThreeLinks], &[Unknown]),
        (&[IgnoresLooseRings], &[Unknown]),
    ];
    for (quirks, causes) in programs {
        let diagnosis = diagnosed_rings(quirks);
        assert!(is_one_of(diagnosis.as_ref(), causes), "{quirks:?}: {diagnosis:?}");
    }
}

#[test]
fn exponential_time_is_told_from_a_hang() {
    let triples_each_tile: Cost = |input| 0.01 + 1e-6 * 3f64.powi(input.lines().count() as i32);
    let slow = diagnosed_dominoes(&[], triples_each_tile).unwrap();
    assert_eq!(slow.cause, Cause::Slow);
    assert!(slow.evidence.contains("about 3.0"), "{slow:?}");

    let grows_late: Cost = |input| 0.001 + 1e-9 * 1.6f64.powi(input.lines().count() as i32);
    assert_eq!(diagnosed_dominoes(&[], grows_late).unwrap().cause, Cause::Slow);

    let hangs_on_a_double: Cost = |input| {
        let mut tiles = input.lines().filter_map(|line| line.split_once(' '));
        if tiles.any(|(a, b)| a == b) { FOR_EVER } else { 0.01 }
    };
    assert_eq!(diagnosed_dominoes(&[], hangs_on_a_double).unwrap().cause, Cause::Doubles);
}

#[test]
fn an_unknown_cause_still_says_what_the_failures_share() {
    let dominoes = diagnosed_dominoes(&[DominoQuirk::RefusesSingleTile], quick).unwrap();
    assert!(dominoes.evidence.contains("with only one tile"));
    let rings = diagnosed_rings(&[RingQuirk::IgnoresLooseRings]).unwrap();
    assert!(rings.evidence.contains("its answer was too low"));
}
