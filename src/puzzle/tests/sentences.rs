//! Rules that every sentence of every search keeps, whatever the puzzle, its rules and its words.

use super::record;
use crate::dominoes::claim::DominoClaim;
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Moment, Puzzle, RunningSearch};
use crate::vocabulary::Vocabulary;
use crate::{dominoes, rings};

/// The room for a step's sentence on a screen of 80 by 24.
const SENTENCE_COLUMNS: usize = 78;
const SENTENCE_ROWS: usize = 2;

fn small_puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for sample in rings::tests::samples(80, 7) {
        puzzles.push(sample.puzzle().into());
    }
    for (set, goal) in dominoes::tests::samples(200, 6) {
        let puzzle = Puzzle::from(dominoes::tests::puzzle(&set, goal));
        puzzles.extend(Vocabulary::ALL.map(|vocabulary| puzzle.clone().in_words(vocabulary)));
    }
    puzzles
}

/// Calls `check` with each step of each search of each puzzle, and with the steps inside those.
fn for_every_step(check: impl Fn(&Puzzle, &Moment)) {
    for puzzle in small_puzzles() {
        for algorithm in Algorithm::all(puzzle.kind()) {
            for search in record(algorithm, &puzzle) {
                check(&puzzle, &search.describe());
                for moment in search.inside() {
                    check(&puzzle, &moment);
                }
            }
        }
    }
}

/// The words of a step's sentence, its code and the names of its variables.
fn words_of(moment: &Moment) -> Vec<String> {
    let mut texts = vec![moment.text.clone()];
    texts.extend(moment.code.rows(usize::MAX).into_iter().map(|row| row.text));
    texts.extend(moment.variables.iter().map(|&(name, _)| name.to_owned()));
    let text = texts.join(" ").to_lowercase();
    text.split(|letter: char| !letter.is_alphabetic()).map(str::to_owned).collect()
}

#[test]
fn no_step_speaks_of_the_other_goal() {
    for_every_step(|puzzle, moment| {
        let wrong_words: &[&str] = match puzzle.goal() {
            Goal::Line => &["necklace", "closes"],
            Goal::Closed => &["chain", "line", "path"],
        };
        for word in words_of(moment) {
            assert!(!wrong_words.contains(&word.as_str()), "{word} in {:?}", moment.text);
        }
    });
}

#[test]
fn nothing_is_counted_as_zero_or_picked_out_as_the_1() {
    let nouns =
        ["ring", "link", "joint", "piece", "time", "dead", "bridge", "loop", "circuit", "smaller"];
    for_every_step(|_, moment| {
        let text = format!(" {}", moment.text);
        for noun in nouns {
            assert!(!text.contains(&format!(" 0 {noun}")), "{text}");
        }
        // Why one piece needs a joint, or none, takes words of its own.
        assert!(!text.contains(" the 1 ") && !text.contains(" 1 piece"), "{text}");
    });
}

#[test]
fn every_sentence_fits_beneath_the_picture() {
    for_every_step(|_, moment| {
        let rows = textwrap::wrap(&moment.text, SENTENCE_COLUMNS).len();
        assert!(rows <= SENTENCE_ROWS, "{}", moment.text);
    });
}

#[test]
fn hierholzer_promises_no_chain_before_it_knows_that_the_tiles_connect() {
    let hierholzer = Algorithm::named("hierholzer", Kind::Dominoes).unwrap();
    let two_groups = dominoes::tests::set("1|2 2|1 3|4 4|3");
    let endings = [
        (Goal::Line, "It ends the chain, if there is one."),
        (Goal::Closed, "It closes the loop, if there is one."),
    ];
    for (goal, ending) in endings {
        let steps = record(&hierholzer, &dominoes::tests::puzzle(&two_groups, goal).into());
        let stuck = steps.iter().find(|search| is_stuck_at_end(search)).unwrap();
        assert!(stuck.describe().text.ends_with(ending));
    }
}

fn is_stuck_at_end(search: &RunningSearch) -> bool {
    let RunningSearch::Dominoes(_, search) = search else { return false };
    matches!(search.describe().claim, DominoClaim::StuckAtEnd { .. })
}

#[test]
fn a_single_piece_is_said_to_need_closing() {
    let row = rings::tests::RingSample::new(3, vec![(0, 1), (1, 2)], Goal::Closed);
    let branch = Algorithm::named("branch", Kind::Rings).unwrap();
    let steps = record(&branch, &row.puzzle().into());
    assert_eq!(
        steps[0].describe().text,
        "Closing the one piece into a necklace takes at least 1 opened ring. \
         So the bound is 1: no smaller set can work."
    );
    assert_eq!(
        steps[1].describe().text,
        "No fork or cycle is left, but the one piece needs 1 joint between its ends, \
         and no ring is open. Open ring 1, an end of the shortest piece."
    );
}
