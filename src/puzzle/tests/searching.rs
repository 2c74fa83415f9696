//! What pruning saves, and that solving cases together changes no answer.

use super::record;
use crate::dominoes::TileKind;
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Algorithm, Kind, Puzzle, quick_proofs};
use crate::random::Random;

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
        cases.push(generate(Kind::Rings, TileKind::Ordinary, shape, 14, &mut random));
    }
    let proofs = quick_proofs(&Vec::from_iter(&cases), Goal::Line);
    assert!(proofs.iter().flatten().count() > 150);
    for (case, proof) in cases.iter().zip(proofs) {
        let Puzzle::Rings(puzzle) = case.puzzle(Goal::Line) else { panic!("not rings") };
        assert!(proof.is_none_or(|proof| proof == puzzle.smallest_set()));
    }
}
