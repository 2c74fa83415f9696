//! In the vocabulary of graphs, nothing that a search says or asks keeps a word of the puzzle.

use crate::dominoes::tests::{puzzle, samples};
use crate::puzzle::{Algorithm, Attempt, Kind, Puzzle, RunningSearch};
use crate::vocabulary::Vocabulary;

const PUZZLE_WORDS: [&str; 8] =
    ["tile", "face", "half", "halves", "domino", "chain", "laid", "double"];
/// The panel of code has room for this many letters on a line.
const WIDEST_CODE: usize = 35;

fn assert_graph_words(text: &str) {
    let lower_case = text.to_lowercase();
    assert!(PUZZLE_WORDS.iter().all(|word| !lower_case.contains(word)), "{text}");
}

fn check_step(search: &RunningSearch) {
    let moment = search.describe();
    assert_graph_words(&moment.text);
    for row in moment.code.rows(usize::MAX) {
        assert_graph_words(&row.text);
        assert!(row.text.len() <= WIDEST_CODE && !row.text.contains('{'), "{}", row.text);
    }
    for (name, _) in moment.variables {
        assert_graph_words(name);
    }
    for question in search.questions() {
        assert_graph_words(&question.text);
        for choice in question.choices {
            assert_graph_words(&choice.label);
            assert_graph_words(&choice.reason);
        }
    }
}

fn graph_puzzles() -> impl Iterator<Item = Puzzle> {
    samples(200, 6).map(|(set, goal)| Puzzle::from(puzzle(&set, goal)).in_words(Vocabulary::Graph))
}

#[test]
fn steps_code_and_questions_speak_of_vertices_and_edges() {
    for puzzle in graph_puzzles() {
        for algorithm in Algorithm::all(Kind::Dominoes) {
            let mut search = algorithm.start(&puzzle).unwrap();
            check_step(&search);
            while search.step() {
                check_step(&search);
            }
        }
    }
}

#[test]
fn hints_speak_of_vertices_and_edges() {
    for puzzle in graph_puzzles() {
        let mut attempt = Attempt::new(&puzzle);
        while !attempt.is_solved(None) {
            let hint = attempt.hint(&[]).unwrap();
            assert_graph_words(&[hint.idea, hint.place, hint.confirmation].concat());
            attempt = hint.action;
        }
    }
}
