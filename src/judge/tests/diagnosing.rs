//! `stress` names the bug that a program is known to have.

use std::cell::RefCell;
use std::time::Duration;

use super::domino_program::{self, DominoQuirk};
use super::one_way_program::{self, OneWayQuirk};
use super::ring_program::{self, RingQuirk};
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::judge::budget::TimeBudget;
use crate::judge::check::first_mistake;
use crate::judge::diagnosis::{Cause, Diagnosis, diagnose};
use crate::judge::exercise::Exercise;
use crate::judge::run::{Ending, Run};
use crate::judge::schedule::{InputOrder, Schedule};
use crate::judge::shrink::shrink_failure;
use crate::judge::stress::Finding;
use crate::judge::tester::Tester;
use crate::puzzle::{Kind, Listing};
use crate::vocabulary::Vocabulary;

const TIMEOUT: Duration = Duration::from_secs(2);
const BRIEF: Duration = Duration::from_millis(200);
const FRESH_PROBES: usize = 10;
const QUICK: Duration = Duration::from_millis(1);
const FOR_EVER: Duration = Duration::MAX;

/// A run that seems to take some time. No real time passes.
fn run_taking(time: Duration, output: String) -> Run {
    Run { ending: Ending::Finished, output, errors: String::new(), time }
}

fn finished(output: String) -> Run {
    run_taking(QUICK, output)
}

fn crashed(output: String) -> Run {
    Run { ending: Ending::Crashed("exit status: 1".to_owned()), ..finished(output) }
}

fn flooded(output: String) -> Run {
    Run { ending: Ending::Flooded, ..finished(output) }
}

fn right_chain(input: &str) -> String {
    domino_program::run(&[], input)
}

fn swapped_chain(input: &str) -> String {
    domino_program::run(&[DominoQuirk::SwapsSigns], input)
}

fn has_double(input: &str) -> bool {
    input.lines().filter_map(|line| line.split_once(' ')).any(|(a, b)| a == b)
}

/// Gives `test` a tester that runs the program in this process.
fn with_tester<T>(
    exercise: Exercise,
    run_for: impl Fn(&str) -> Run,
    test: impl FnOnce(&Tester) -> T,
) -> T {
    let program = |input: &str, timeout: Duration| {
        let run = run_for(input);
        if run.time > timeout {
            return Ok(Run { ending: Ending::TimedOut, time: timeout, ..run });
        }
        Ok(run)
    };
    test(&Tester { program: &program, exercise, timeout: TIMEOUT, progress: &|_| {} })
}

/// There is no diagnosis if the program passes every run.
fn diagnosed(kind: Kind, goal: Goal, run_for: impl Fn(&str) -> Run) -> Option<Diagnosis> {
    diagnosed_in(Exercise::plain(kind, goal), run_for)
}

fn diagnosed_in(exercise: Exercise, run_for: impl Fn(&str) -> Run) -> Option<Diagnosis> {
    with_tester(exercise, run_for, |tester| {
        let runs = exercise.kind.pick(40, 300);
        let inputs = Schedule::new(tester, runs, 1, InputOrder::Rising);
        let mut trials = inputs.map(|input| tester.attempt(input.cases, TIMEOUT).unwrap());
        let failure = trials.find(|trial| trial.has_failed())?;
        Some(Finding::of(tester, failure).unwrap().diagnosis)
    })
}

fn cause_of(kind: Kind, run_for: impl Fn(&str) -> Run) -> Cause {
    diagnosed(kind, Goal::Line, run_for).unwrap().cause
}

fn diagnosed_dominoes(quirks: &[DominoQuirk]) -> Option<Diagnosis> {
    let goal = if quirks.contains(&DominoQuirk::MakesLoop) { Goal::Closed } else { Goal::Line };
    diagnosed(Kind::Dominoes, goal, |input| finished(domino_program::run(quirks, input)))
}

fn diagnosed_rings(quirks: &[RingQuirk]) -> Option<Diagnosis> {
    let goal = if quirks.contains(&RingQuirk::MakesNecklace) { Goal::Closed } else { Goal::Line };
    diagnosed(Kind::Rings, goal, |input| finished(ring_program::run(quirks, input)))
}

/// Diagnoses the failure on two tiles, and returns the inputs that this took.
fn diagnosed_from_two_tiles(run_for: impl Fn(&str) -> Run) -> (Diagnosis, Vec<String>) {
    let inputs = RefCell::new(Vec::new());
    let logged_run = |input: &str| {
        inputs.borrow_mut().push(input.to_owned());
        run_for(input)
    };
    let diagnosis =
        with_tester(Exercise::plain(Kind::Dominoes, Goal::Line), logged_run, |tester| {
            let two_tiles = Listing::of_tiles(vec![[1, 2], [2, 3]]);
            let failure = tester.attempt(vec![two_tiles], TIMEOUT).unwrap();
            inputs.borrow_mut().clear();
            diagnose(tester, &failure, BRIEF).unwrap()
        });
    (diagnosis, inputs.into_inner())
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
        (&[FindsGroupsFirst], &[]),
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
        (&[NeverTurnsBack, LinkedList, FindsGroupsFirst], &[Splice]),
        (&[NeverTurnsBack, RetriesFromEachFace], &[Splice]),
        (&[NeverTurnsBack, MakesLoop], &[Splice]),
        (&[NeverCountsOddFaces], &[Parity]),
        (&[NeverCountsOddFaces, FindsGroupsFirst, Matrix], &[Parity]),
        (&[NeverCountsOddFaces, MakesLoop], &[Parity]),
        (&[AcceptsOnlyLoops], &[Loops]),
        (&[LoopStartsAtZero], &[Unused]),
        (&[LoopStartsAtOne, FindsGroupsFirst], &[Unused]),
        (&[MarksOneDirection], &[Twice]),
        (&[NumbersTilesByFaces, Matrix], &[Twice]),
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
        (&[AcceptsOnlyOpenLines], &[Unknown]),
        (&[DropsLastLine], &[Unknown]),
        (&[AlwaysPrintsPlus], &[Unknown]),
    ];
    for (quirks, causes) in programs {
        let diagnosis = diagnosed_dominoes(quirks);
        assert!(is_one_of(diagnosis.as_ref(), causes), "{quirks:?}: {diagnosis:?}");
    }
}

fn one_way_exercise(goal: Goal) -> Exercise {
    Exercise {
        kind: Kind::Dominoes,
        tile_kind: TileKind::OneWay,
        goal,
        vocabulary: Vocabulary::Graph,
    }
}

fn assert_is_in_graph_words(text: &str) {
    let lower_case = text.to_lowercase();
    let puzzle_words = ["tile", "face", "half", "halves", "domino", "chain", "double", "{"];
    assert!(!puzzle_words.iter().any(|word| lower_case.contains(word)), "{text}");
}

#[test]
fn one_way_mistakes_are_named_and_right_programs_pass() {
    use Cause::*;
    use OneWayQuirk::*;
    let programs: &[(&[OneWayQuirk], &[Cause])] = &[
        (&[], &[]),
        (&[TakesLastTile], &[]),
        (&[MakesLoop], &[]),
        (&[NeverCountsTiles], &[Connectivity]),
        (&[NeverCountsTiles, MakesLoop], &[Connectivity]),
        (&[CountsOddFaces], &[Parity]),
        (&[CountsOddFaces, MakesLoop], &[Parity]),
        (&[CountsUnbalancedFaces], &[Parity]),
        (&[AllowsManyEnds], &[Parity]),
        (&[NeverTestsDegrees, TakesLastTile], &[Parity]),
        // A backtracking search that starts at the end gives just the same answers.
        (&[AcceptsOnlyLoops], &[Unknown]),
        (&[StartsAtEnd], &[Start]),
        (&[StartsAtOddFace], &[Start]),
        (&[StartsAtFirstTile], &[Start]),
        (&[LoopStartsAtZero], &[Unused]),
        (&[ListsBothWays], &[Turns]),
        (&[ListsBothWays, TakesLastTile], &[Turns]),
        (&[ForgetsToReverse], &[Backwards]),
        (&[ForgetsToReverse, MakesLoop], &[Backwards]),
        (&[WritesBeforeRecursing], &[Splice]),
        (&[SkipsDoubles], &[Doubles]),
        (&[DoubleOnlyLeaves], &[Doubles]),
        (&[NumbersTilesByFaces], &[Twice]),
        (&[PrintsMinus], &[Signs]),
        (&[ShortArray], &[Size]),
        (&[CountsOddFaces, StartsAtOddFace], &[Parity, Start]),
        (&[ForgetsToReverse, NeverCountsTiles], &[Backwards, Connectivity]),
        (&[RefusesOppositeTiles], &[Unknown]),
        (&[NeedsWayBackToStart], &[Unknown]),
    ];
    for (quirks, causes) in programs {
        let goal = if quirks.contains(&MakesLoop) { Goal::Closed } else { Goal::Line };
        let run_for = |input: &str| finished(one_way_program::run(quirks, input));
        let diagnosis = diagnosed_in(one_way_exercise(goal), run_for);
        assert!(is_one_of(diagnosis.as_ref(), causes), "{quirks:?}: {diagnosis:?}");
        if let Some(diagnosis) = diagnosis {
            assert_is_in_graph_words(&diagnosis.evidence);
        }
    }
}

#[test]
fn a_loose_test_of_one_way_degrees_is_caught_and_shrinks_well() {
    use OneWayQuirk::*;
    for quirk in [CountsOddFaces, CountsUnbalancedFaces, AllowsManyEnds] {
        let run_for = |input: &str| finished(one_way_program::run(&[quirk], input));
        with_tester(one_way_exercise(Goal::Line), run_for, |tester| {
            for seed in 1..=10 {
                let inputs = Schedule::new(tester, 300, seed, InputOrder::Rising);
                let mut trials = inputs.map(|input| tester.attempt(input.cases, TIMEOUT).unwrap());
                let failure = trials.find(|trial| trial.has_failed());
                let failure = failure.unwrap_or_else(|| panic!("{quirk:?} passes seed {seed}"));
                let smallest = shrink_failure(tester, &failure, TimeBudget::of(&failure, TIMEOUT));
                assert!(smallest.unwrap().size() <= 4, "{quirk:?} with seed {seed}");
            }
        });
    }
}

#[test]
fn a_right_program_for_ordinary_tiles_turns_one_way_ones() {
    use DominoQuirk::*;
    for quirks in [&[][..], &[Matrix], &[LinkedList], &[AlwaysPrintsPlus]] {
        let run_for = |input: &str| finished(domino_program::run(quirks, input));
        let diagnosis = diagnosed_in(one_way_exercise(Goal::Line), run_for);
        assert!(is_one_of(diagnosis.as_ref(), &[Cause::Turns]), "{quirks:?}: {diagnosis:?}");
    }
}

#[test]
fn every_domino_cause_can_be_told_in_graph_words() {
    use Cause::*;
    let causes = [
        Connectivity,
        Doubles,
        Start,
        Splice,
        Signs,
        Zero,
        Parity,
        Loops,
        Unused,
        Twice,
        Turns,
        Backwards,
        Eof,
        Size,
        Slow,
        Wording,
        Unknown,
    ];
    for tile_kind in [TileKind::Ordinary, TileKind::OneWay] {
        let exercise = Exercise { tile_kind, ..one_way_exercise(Goal::Line) };
        for cause in causes {
            assert_is_in_graph_words(&cause.behaviour(exercise));
            // A command keeps its name.
            assert_is_in_graph_words(&cause.advice(exercise).replace("chainwalk", ""));
        }
    }
}

#[test]
fn ring_mistakes_are_named_and_right_programs_pass() {
    use Cause::*;
    use RingQuirk::*;
    let programs: &[(&[RingQuirk], &[Cause])] = &[
        (&[], &[]),
        (&[MakesNecklace], &[]),
        (&[NeverOpensAll], &[]),
        (&[AssumesAllButOne], &[]),
        (&[ListsRepeats], &[Repeats]),
        (&[ListsRepeats, MakesNecklace], &[Repeats]),
        (&[NoForkTest], &[Forks]),
        (&[NoCycleTest], &[Cycles]),
        (&[CountsRingsLessLinks], &[Cycles]),
        (&[NoPieceTest], &[Pieces]),
        (&[NeedsJointTooMany], &[Joints]),
        (&[NeedsJointTooFew], &[Joints]),
        (&[NeedsJointTooFew, MakesNecklace], &[Joints]),
        (&[NeedsJointTooMany, NeverOpensAll], &[Joints]),
        (&[NeedsJointTooMany, AssumesAllButOne], &[Joints]),
        (&[NeedsJointTooMany, ExcusesOnePiece], &[Joints]),
        (&[ReadsOneCase], &[Eof]),
        (&[AnswersFinalZero], &[Eof]),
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
        (&[NeedsExactJoints], &[Unknown]),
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
    let growing = |start_up: f64, unit: f64, factor: f64| {
        let run_for = |input: &str| {
            let seconds = start_up + unit * factor.powi(input.lines().count() as i32);
            let time = Duration::try_from_secs_f64(seconds).unwrap_or(FOR_EVER);
            run_taking(time, right_chain(input))
        };
        diagnosed(Kind::Dominoes, Goal::Line, run_for).unwrap()
    };
    let triples_each_tile = growing(0.01, 1e-6, 3.0);
    assert_eq!(triples_each_tile.cause, Cause::Slow);
    assert!(triples_each_tile.evidence.contains("about 3.0"), "{triples_each_tile:?}");
    assert_eq!(growing(0.001, 1e-9, 1.6).cause, Cause::Slow);

    let hangs_on_a_double = |input: &str| {
        run_taking(if has_double(input) { FOR_EVER } else { QUICK }, right_chain(input))
    };
    let hang = diagnosed(Kind::Dominoes, Goal::Line, hangs_on_a_double).unwrap();
    assert_eq!(hang.cause, Cause::Unknown);
    assert!(hang.evidence.contains("with a double"), "{hang:?}");
}

#[test]
fn a_run_that_ends_badly_is_no_evidence_of_a_wrong_answer() {
    for quirks in [&[][..], &[DominoQuirk::SwapsSigns]] {
        for ended in [crashed, flooded] {
            let run_for = |input: &str| ended(domino_program::run(quirks, input));
            assert_eq!(cause_of(Kind::Dominoes, run_for), Cause::Unknown);
        }
    }
    let exits_with_one = |input: &str| crashed(ring_program::run(&[], input));
    assert_eq!(cause_of(Kind::Rings, exits_with_one), Cause::Unknown);
}

#[test]
fn failing_on_some_doubles_is_not_enough_to_blame_them() {
    let refuses_high_doubles = |input: &str| {
        let has_high_double = input.contains("3 3") || input.contains("5 5");
        finished(if has_high_double { "No solution\n".to_owned() } else { right_chain(input) })
    };
    assert_eq!(cause_of(Kind::Dominoes, refuses_high_doubles), Cause::Unknown);
}

#[test]
fn reading_past_the_end_is_named_however_the_run_ends() {
    let loops_on_scanf = |input: &str| {
        let output = right_chain(input);
        if input.ends_with("end\n") { finished(output) } else { flooded(output) }
    };
    assert_eq!(cause_of(Kind::Dominoes, loops_on_scanf), Cause::Eof);

    let loops_on_feof = |input: &str| {
        let copies = if input.ends_with('\n') { 2 } else { 1 };
        finished(right_chain(input).repeat(copies))
    };
    assert_eq!(cause_of(Kind::Dominoes, loops_on_feof), Cause::Eof);

    let awaits_links_after_zero = |input: &str| {
        let time = if input.ends_with("\n0\n") { FOR_EVER } else { QUICK };
        run_taking(time, ring_program::run(&[], input))
    };
    assert_eq!(cause_of(Kind::Rings, awaits_links_after_zero), Cause::Eof);
}

#[test]
fn the_evidence_counts_the_runs_that_were_made() {
    let (diagnosis, mut inputs) = diagnosed_from_two_tiles(|input| finished(swapped_chain(input)));
    inputs.retain(|input| ends_as_the_judges(input));

    let failures = |inputs: &[String]| {
        inputs.iter().filter(|input| is_wrong(input, &swapped_chain(input))).count()
    };
    let (earlier, fresh) = inputs.split_at(inputs.len() - FRESH_PROBES);
    let counts = format!("On {} probes, of which it failed {},", earlier.len(), failures(earlier));
    assert!(diagnosis.evidence.starts_with(&counts), "{diagnosis:?}");
    assert!(diagnosis.evidence.ends_with("10 fresh probes: it failed 5 and passed 5."));
    assert_eq!(failures(fresh), 5);
    assert!(fresh.iter().all(|input| !earlier.contains(input)));
}

fn ends_as_the_judges(input: &str) -> bool {
    input.ends_with('\n') && input.lines().last().is_some_and(|line| line.contains(' '))
}

fn is_wrong(input: &str, output: &str) -> bool {
    let faces: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let case = Listing::of_tiles(faces[1..].as_chunks().0.to_vec());
    first_mistake(&[case], Exercise::plain(Kind::Dominoes, Goal::Line), output).is_some()
}

#[test]
fn fitting_the_earlier_probes_is_not_enough() {
    let (_, inputs) = diagnosed_from_two_tiles(|input| finished(swapped_chain(input)));
    let (earlier, _) = inputs.split_at(inputs.len() - FRESH_PROBES);

    // Each of these swaps its signs until the fresh probes, and then misses one kind of prediction.
    let spoils_refusals = |input: &str| swapped_chain(input).replace("No", "no");
    for later in [right_chain, spoils_refusals] {
        let (diagnosis, _) = diagnosed_from_two_tiles(|input| {
            let is_earlier = earlier.iter().any(|other| other == input);
            finished(if is_earlier { swapped_chain(input) } else { later(input) })
        });
        assert_eq!(diagnosis.cause, Cause::Unknown);
    }
}

#[test]
fn a_diagnosis_keeps_to_its_budget() {
    let (_, hangs) = diagnosed_from_two_tiles(|_| run_taking(FOR_EVER, String::new()));
    assert!(BRIEF * hangs.len() as u32 <= Duration::from_secs(2));

    let two_slips = [DominoQuirk::AcceptsOnlyLoops, DominoQuirk::NeverTurnsBack];
    let (_, inputs) =
        diagnosed_from_two_tiles(|input| finished(domino_program::run(&two_slips, input)));
    assert!(inputs.len() < 70);
}

#[test]
fn an_unknown_cause_still_says_what_the_failures_share() {
    let dominoes = diagnosed_dominoes(&[DominoQuirk::RefusesSingleTile]).unwrap();
    assert!(dominoes.evidence.contains("with only one tile"));
    let rings = diagnosed_rings(&[RingQuirk::IgnoresLooseRings]).unwrap();
    assert!(rings.evidence.contains("its answer was too low"));
}
