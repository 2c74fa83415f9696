//! The searches against the solvers, the timeline against a recording, and the generators.

mod domino_claims;
mod domino_questions;
mod ring_claims;
mod ring_questions;

use super::generate::{Shape, generate};
use super::*;
use crate::goal::Goal;
use crate::puzzle::{Landmark, Outcome, Seek, Timeline};
use crate::random::Random;
use crate::search::Direction;
use crate::{dominoes, rings};

pub(super) fn record(algorithm: &Algorithm, puzzle: &Puzzle) -> Vec<RunningSearch> {
    let next =
        |walk: &RunningSearch| Some(walk.clone()).and_then(|mut next| next.step().then_some(next));
    std::iter::successors(algorithm.start(puzzle).ok(), next).collect()
}

#[test]
fn every_ring_search_ends_with_the_solvers_count() {
    for sample in rings::tests::samples(200, 8) {
        for algorithm in Algorithm::all(Kind::Rings) {
            let trace = record(algorithm, &sample.puzzle().into());
            let text = trace.last().unwrap().describe().text;
            assert!(
                text.ends_with(&format!("the fewest is {}.", sample.fewest())),
                "{algorithm}: {text}"
            );
        }
    }
}

#[test]
fn every_domino_search_ends_with_the_solvers_answer() {
    let write_up_gets_wrong =
        ["1|2", "1|2 1|1 2|3"].map(|text| (dominoes::tests::set(text), Goal::Line));
    for (set, goal) in dominoes::tests::samples(600, 6).chain(write_up_gets_wrong) {
        for algorithm in
            Algorithm::all(Kind::Dominoes).filter(|algorithm| algorithm.name != "greedy")
        {
            let last =
                record(algorithm, &dominoes::tests::puzzle(&set, goal).into()).pop().unwrap();
            let Scene::Dominoes(_, scene) = last.describe().scene else { panic!("not dominoes") };
            let solvable = dominoes::tests::has_chain(set.tiles(), goal);
            assert_eq!(
                last.describe().text.ends_with("No solution."),
                !solvable,
                "{algorithm} {set:?}"
            );
            assert_eq!(
                dominoes::tests::is_chain(&set, &scene.line, goal),
                solvable,
                "{algorithm} {set:?}"
            );
        }
    }
}

#[test]
fn any_sequence_of_seeks_matches_a_recording() {
    let mut random = Random::new(3);
    let ring_cases = rings::tests::samples(12, 8).map(|sample| Puzzle::from(sample.puzzle()));
    let traps =
        ["0|1 1|2 2|2 2|2 2|2 2|2 1|1", "1|1 1|1 1|1 1|1 2|2", "0|1 1|2 2|0 1|3 3|4 4|1 2|2"];
    let domino_cases =
        traps.map(|text| dominoes::tests::puzzle(&dominoes::tests::set(text), Goal::Line).into());
    for puzzle in ring_cases.chain(domino_cases) {
        for algorithm in Algorithm::all(puzzle.kind()) {
            let trace = record(algorithm, &puzzle);
            let last = trace.len() - 1;
            let mut timeline = Timeline::new(trace[0].clone(), 4);
            for _ in 0..80 {
                let at = timeline.step() as usize;
                let event = algorithm.events[random.below(algorithm.events.len())];
                let happens = |&step: &usize| trace[step].event() == Some(event);
                let (target, depth) = (random.below(last + 5), trace[at].depth().unwrap_or(0));
                let (seek, expected) = match random.below(7) {
                    4 => (
                        Seek::Work(target as u64),
                        (0..=last).rfind(|&step| trace[step].work() <= target as u64).or(Some(0)),
                    ),
                    0 => (
                        Seek::Find(Direction::Forward, Landmark::Event(event)),
                        (at + 1..=last).find(happens),
                    ),
                    1 => (
                        Seek::Find(Direction::Back, Landmark::Event(event)),
                        (0..at).rfind(happens),
                    ),
                    2 => (Seek::Find(Direction::Forward, Landmark::End), Some(last)),
                    3 => {
                        let over = (at + 1..=last)
                            .find(|&step| trace[step].depth().is_some_and(|now| now <= depth));
                        (
                            Seek::Find(Direction::Forward, Landmark::Depth(depth)),
                            over.or(Some(last)),
                        )
                    }
                    _ => (Seek::To(target as u64), Some(target.min(last))),
                };
                timeline.seek(seek);
                timeline.scout(random.below(4) as u64);
                let mut outcome = Outcome::Working;
                while outcome == Outcome::Working {
                    outcome = timeline.work(random.between(1, 9) as u64);
                }
                assert_eq!(outcome == Outcome::Arrived, expected.is_some(), "{algorithm} {seek:?}");
                let step = expected.unwrap_or(at);
                assert_eq!(timeline.step() as usize, step, "{algorithm} {seek:?} from {at}");
                assert_eq!(timeline.state().describe(), trace[step].describe());
                assert_eq!(timeline.state().tree(9), trace[step].tree(9));
            }
        }
    }
}

#[test]
fn every_shape_has_its_size_and_its_character() {
    let mut random = Random::new(1);
    for kind in Kind::ALL {
        for (&shape, size) in
            Shape::all(kind).iter().flat_map(|shape| (1..=20).map(move |size| (shape, size)))
        {
            let listing = generate(kind, shape, size, &mut random);
            assert_eq!(listing.size(), if shape == Shape::Single { 1 } else { size }, "{shape}");
            let (tiles, Puzzle::Dominoes(puzzle)) = (&listing.pairs, listing.puzzle(Goal::Line))
            else {
                continue;
            };
            let set = &puzzle.set;
            assert!(tiles.as_flattened().iter().all(|&face| face <= 6));
            match shape {
                Shape::Random => {}
                Shape::Groups => assert!(
                    puzzle.balance().odd_faces().is_empty()
                        && set.solve(Goal::Line).is_some() == (size == 1)
                ),
                Shape::Loop => assert!(set.solve(Goal::Closed).is_some()),
                _ => assert!(set.solve(Goal::Line).is_some(), "{shape} {tiles:?}"),
            }
        }
    }
}

#[test]
fn branch_takes_fewer_steps_than_by_size() {
    for (name, most) in [("hub", 29), ("petersen", 172), ("fifteen-rings", 98)] {
        let puzzle = crate::files::examples::Example::named(name).unwrap().document().puzzle(0);
        assert!(
            record(&Algorithm::named("branch", Kind::Rings).unwrap(), &puzzle).len() <= most,
            "{name}"
        );
    }
}

#[test]
fn a_hard_puzzle_defeats_greedy_and_an_easy_one_does_not() {
    let mut random = Random::new(16);
    for (kind, level) in Kind::ALL.into_iter().flat_map(|kind| {
        [Difficulty::Easy, Difficulty::Hard].repeat(10).into_iter().map(move |level| (kind, level))
    }) {
        let puzzle = level
            .generate(kind, Goal::Line, None, None, &mut random)
            .unwrap()
            .into_puzzle(Goal::Line);
        let last = record(&Algorithm::named("greedy", kind).unwrap(), &puzzle)
            .pop()
            .unwrap()
            .describe()
            .text;
        assert_eq!(
            last.contains(kind.pick("too many", "A chain does exist")),
            level == Difficulty::Hard,
            "{last}"
        );
    }
}

#[test]
fn solving_many_cases_at_once_gives_the_sets_that_solving_each_does() {
    let mut random = Random::new(18);
    let cases: Vec<Listing> = (0..200)
        .map(|_| generate(Kind::Rings, Shape::any(Kind::Rings, &mut random), 14, &mut random))
        .collect();
    let proofs = quick_proofs(&Vec::from_iter(&cases), Goal::Line);
    assert!(proofs.iter().flatten().count() > 150);
    for (case, proof) in cases.iter().zip(proofs) {
        let Puzzle::Rings(puzzle) = case.puzzle(Goal::Line) else { panic!("not rings") };
        assert!(proof.is_none_or(|proof| proof == puzzle.smallest_set()));
    }
}
