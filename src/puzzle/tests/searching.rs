//! How searches end: with the solvers' answers, in words that a learner can read.

use super::record;
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Algorithm, Kind, Moment, Puzzle, Scene, quick_proofs};
use crate::random::Random;
use crate::{dominoes, rings};

pub fn last_moment(algorithm: &Algorithm, puzzle: &Puzzle) -> Moment {
    let mut search = algorithm.start(puzzle).unwrap();
    search.run_to_end();
    search.describe()
}

#[test]
fn every_ring_search_ends_with_the_solvers_count() {
    for sample in rings::tests::samples(200, 8) {
        let ending = format!("the fewest is {}.", sample.fewest());
        for algorithm in Algorithm::all(Kind::Rings) {
            let text = last_moment(algorithm, &sample.puzzle().into()).text;
            assert!(text.ends_with(&ending), "{algorithm}: {text}");
        }
    }
}

#[test]
fn every_domino_search_but_greedy_ends_with_the_solvers_answer() {
    let mut samples: Vec<_> = dominoes::tests::samples(600, 6).collect();
    // A published write-up of the puzzle gets these two wrong.
    for text in ["1|2", "1|2 1|1 2|3"] {
        samples.push((dominoes::tests::set(text), Goal::Line));
    }
    let greedy = Algorithm::named("greedy", Kind::Dominoes).unwrap();
    for (set, goal) in samples {
        let puzzle = dominoes::tests::puzzle(&set, goal).into();
        let is_solvable = dominoes::tests::has_chain(set.tiles(), goal);
        for algorithm in Algorithm::all(Kind::Dominoes).filter(|&algorithm| *algorithm != greedy) {
            let Moment { text, scene, .. } = last_moment(algorithm, &puzzle);
            let Scene::Dominoes(_, scene) = scene else { panic!("not dominoes") };
            let shows_chain = dominoes::tests::is_chain(&set, &scene.line, goal);
            assert_eq!(text.ends_with("No solution."), !is_solvable, "{algorithm} {set:?}");
            assert_eq!(shows_chain, is_solvable, "{algorithm} {set:?}");
        }
    }
}

#[test]
fn branch_takes_fewer_steps_than_by_size() {
    let branch = Algorithm::named("branch", Kind::Rings).unwrap();
    for (name, most_steps) in [("hub", 29), ("petersen", 172), ("fifteen-rings", 98)] {
        let puzzle = Example::named(name).unwrap().document().puzzle(0);
        assert!(record(&branch, &puzzle).len() <= most_steps, "{name}");
    }
}

#[test]
fn solving_many_cases_at_once_gives_the_sets_that_solving_each_does() {
    let mut random = Random::new(18);
    let mut cases = Vec::new();
    for _ in 0..200 {
        let shape = Shape::any(Kind::Rings, &mut random);
        cases.push(generate(Kind::Rings, shape, 14, &mut random));
    }
    let proofs = quick_proofs(&cases, Goal::Line);
    assert!(proofs.iter().flatten().count() > 150);
    for (case, proof) in cases.iter().zip(proofs) {
        let Puzzle::Rings(puzzle) = case.puzzle(Goal::Line) else { panic!("not rings") };
        assert!(proof.is_none_or(|proof| proof == puzzle.smallest_set()));
    }
}
