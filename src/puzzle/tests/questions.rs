//! What must hold of the questions about either puzzle.

use crate::puzzle::{Algorithm, Puzzle, round};
use crate::random::Random;
use crate::search::coverage::{Coverage, Covered};
use crate::search::{Problem, Searchable};

/// A digit picks each choice.
pub const MOST_CHOICES: usize = 9;

/// Each kind of query and of response must be met both with a right choice and with a wrong one.
#[derive(Default)]
pub struct ChoiceCoverage {
    when_right: Coverage,
    when_wrong: Coverage,
}

impl ChoiceCoverage {
    pub fn note<P: Searchable<Query: Covered, Response: Covered>>(&mut self, problem: &Problem<P>) {
        for choice in &problem.choices {
            let coverage =
                if choice.is_right { &mut self.when_right } else { &mut self.when_wrong };
            coverage.note(&problem.query);
            coverage.note(&choice.response);
        }
    }

    pub fn assert_complete(&self) {
        self.when_right.assert_complete();
        self.when_wrong.assert_complete();
    }
}

/// Every search of the puzzle must give a round in which each question has a right choice.
pub fn assert_rounds_can_be_answered(puzzle: &Puzzle) {
    for algorithm in Algorithm::all(puzzle.kind()) {
        let questions = round(algorithm.start(puzzle).unwrap(), &mut Random::new(16));
        assert!((1..=10).contains(&questions.len()), "{algorithm} {puzzle:?}");
        for question in questions {
            assert!(question.choices.iter().any(|choice| choice.is_right), "{}", question.text);
        }
    }
}
