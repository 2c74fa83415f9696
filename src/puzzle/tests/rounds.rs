//! What makes a round worth playing, over seeded puzzles of every level.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::questions::MOST_CHOICES;
use crate::dominoes::TileKind;
use crate::dominoes::tests::{puzzle, set};
use crate::goal::Goal;
use crate::puzzle::{
    ALGORITHMS, Algorithm, Choice, Difficulty, Idea, Kind, Puzzle, Question, Scene, round,
};
use crate::random::Random;
use crate::search::Pick;
use crate::vocabulary::Vocabulary;

const ROUNDS_A_SEARCH: usize = 240;
/// A fixed key may beat chance by this share of the questions.
const TOLERANCE: f64 = 0.05;

/// The rounds of each search, in the order of the table. They are made once, as that is slow.
static ROUNDS: LazyLock<Vec<Vec<Vec<Question>>>> = LazyLock::new(|| {
    let ring_puzzles = seeded_puzzles(Kind::Rings);
    let domino_puzzles = seeded_puzzles(Kind::Dominoes);
    let mut random = Random::new(25);
    let mut rounds = Vec::new();
    for algorithm in ALGORITHMS.iter() {
        let puzzles = algorithm.kind().pick(&ring_puzzles, &domino_puzzles);
        let searches = puzzles.iter().map(|puzzle| algorithm.start(puzzle).unwrap());
        rounds.push(searches.map(|search| round(search, &mut random)).collect());
    }
    rounds
});

fn seeded_puzzles(kind: Kind) -> Vec<Puzzle> {
    let mut random = Random::new(7);
    let mut puzzles = Vec::new();
    for number in 0..ROUNDS_A_SEARCH {
        let level = Difficulty::ALL[number % Difficulty::ALL.len()];
        let is_one_way = kind == Kind::Dominoes && random.one_in(2);
        let tile_kind = if is_one_way { TileKind::OneWay } else { TileKind::Ordinary };
        let listing = level.generate(kind, tile_kind, Goal::Line, None, None, &mut random).unwrap();
        puzzles.push(listing.puzzle(Goal::Line).in_words(Vocabulary::ALL[random.below(2)]));
    }
    puzzles
}

fn every_question() -> impl Iterator<Item = &'static Question> {
    ROUNDS.iter().flatten().flatten()
}

#[test]
fn no_fixed_key_beats_chance() {
    for (algorithm, rounds) in ALGORITHMS.iter().zip(ROUNDS.iter()) {
        for key in 0..MOST_CHOICES {
            let mut gain = 0.0;
            for question in rounds.iter().flatten() {
                let Some(choice) = question.choices.get(key) else { continue };
                let chance = question.right_labels().count() as f64 / question.choices.len() as f64;
                gain += if choice.is_right { 1.0 - chance } else { -chance };
            }
            let share = gain / rounds.iter().flatten().count() as f64;
            assert!(share <= TOLERANCE, "{algorithm:?}: key {} gains {share}", key + 1);
        }
    }
}

#[test]
fn no_two_choices_read_alike() {
    for question in every_question() {
        let labels: BTreeSet<&String> =
            question.choices.iter().map(|choice| &choice.label).collect();
        assert_eq!(labels.len(), question.choices.len(), "{}", question.text);
    }
}

#[test]
fn a_round_has_at_most_three_of_a_kind() {
    for questions in ROUNDS.iter().flatten() {
        for question in questions {
            let alike = questions.iter().filter(|other| other.idea == question.idea);
            assert!(alike.count() <= 3, "{}", question.text);
        }
    }
}

#[test]
fn no_question_names_its_answer() {
    let words = |text: &str| format!(" {} ", text.replace([',', '.', '?'], " "));
    for question in every_question() {
        // A verdict or a yes or no is no thing that could be named.
        for choice in question.choices.iter().filter(|choice| choice.pick.is_some()) {
            let is_named = words(&question.text).contains(&words(&choice.label));
            assert!(!(choice.is_right && is_named), "{} {}", question.text, choice.label);
        }
    }
}

#[test]
fn each_search_asks_just_the_ideas_that_its_row_lists() {
    for (algorithm, rounds) in ALGORITHMS.iter().zip(ROUNDS.iter()) {
        let asked: BTreeSet<Idea> = rounds.iter().flatten().map(|question| question.idea).collect();
        assert_eq!(asked, algorithm.ideas.iter().copied().collect(), "{algorithm:?}");
        for idea in asked {
            assert_eq!(Idea::named(idea.name()), Some(idea));
        }
    }
}

/// Whether it is a wrong tile that has the face at which the search stands.
fn is_decoy(choice: &Choice) -> bool {
    let Scene::Dominoes(puzzle, scene) = &choice.scene else { return false };
    let Some(Pick::Tile(index)) = choice.pick else { return false };
    !choice.is_right && puzzle.set.tiles()[index].contains(&scene.at.unwrap())
}

fn strands_tiles(choice: &Choice) -> bool {
    matches!(&choice.scene, Scene::Dominoes(_, scene) if !scene.stranded.is_empty())
}

#[test]
fn a_matching_face_is_never_enough_to_choose_the_next_tile() {
    for question in every_question() {
        if question.idea == Idea::Fit {
            assert!(question.choices.iter().any(is_decoy), "{question:?}");
        }
        if question.idea == Idea::BridgeLast {
            assert!(question.choices.iter().any(strands_tiles), "{question:?}");
        }
    }
}

#[test]
fn the_top_of_the_stack_reads_as_it_lies() {
    let hierholzer = Algorithm::named("hierholzer", Kind::Dominoes).unwrap();
    let tiles = Puzzle::from(puzzle(&set("0|1 2|1 1|2"), Goal::Line));
    for (vocabulary, top) in [(Vocabulary::Puzzle, "[2|1]"), (Vocabulary::Graph, "2–1")] {
        let search = hierholzer.start(&tiles.clone().in_words(vocabulary)).unwrap();
        let questions = round(search, &mut Random::new(1));
        let question = questions.iter().find(|question| question.idea == Idea::Stack).unwrap();
        assert!(question.right_labels().eq([top]));
        assert_eq!(question.choices.len(), 2);
    }
}
