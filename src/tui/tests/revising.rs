//! The review at the end of a quiz, and the missed ideas that come back.

use std::fs;
use std::path::Path;

use crossterm::event::MouseEventKind;
use tempfile::tempdir;

use super::User;
use super::learning::Correctness;
use crate::files::OwedIdeas;
use crate::puzzle::{ALGORITHMS, Idea};
use crate::tui::modes::quiz::Quiz;

const COMING_BACK: &str = "What will come back";

impl User {
    /// A user at a review that is too long for the screen.
    pub(super) fn reviewing() -> Self {
        let mut user = Self::with("splice");
        user.presses(":").enters("hierholzer").presses("Q").plays_round(|_| true);
        user
    }

    /// Starts a quiz as an explorer whose own folder is `folder`.
    fn quizzed(folder: &Path, example: &str, algorithm: &str) -> Self {
        let mut user = Self::with(example);
        user.0.app.folder = Some(folder.to_owned());
        user.0.app.owed = OwedIdeas::read(folder);
        user.presses(":").enters(algorithm).presses("Q");
        user
    }

    /// Plays to the review, missing only the ideas that `is_missed` picks. Returns the ideas asked.
    fn plays_round(&mut self, is_missed: impl Fn(Idea) -> bool) -> Vec<Idea> {
        let mut ideas = Vec::new();
        while let Some(question) = self.0.app.mode_as::<Quiz>().unwrap().asked() {
            let idea = question.idea;
            let answer = if is_missed(idea) { Correctness::Wrong } else { Correctness::Right };
            let digit = self.choice(answer).unwrap();
            self.presses(&digit).presses("Enter");
            ideas.push(idea);
        }
        ideas
    }
}

#[test]
fn a_missed_idea_comes_back_across_restarts_until_it_is_right_twice() {
    let folder = tempdir().unwrap();
    let launch = || User::quizzed(folder.path(), "greedy-tiles", "fleury");
    let mut user = launch();
    user.plays_round(|idea| idea == Idea::Start);
    user.sees(COMING_BACK).sees("Where a chain can start: get it").sees("twice");

    // The answers of the same puzzle can be learnt by heart, so they do not count.
    let mut user = launch();
    assert!(user.plays_round(|_| false).contains(&Idea::Start));
    user.sees("twice");

    assert!(user.presses("n").plays_round(|_| false).contains(&Idea::Start));
    user.sees("once more");

    let mut user = launch();
    assert!(user.presses("n").plays_round(|_| false).contains(&Idea::Start));
    user.does_not_see(COMING_BACK);
    assert_eq!(OwedIdeas::read(folder.path()), OwedIdeas::default());
}

#[test]
fn a_fresh_puzzle_asks_any_owed_idea_of_its_search_even_after_easy_ones() {
    for algorithm in ALGORITHMS.iter() {
        for idea in &algorithm.ideas {
            let folder = tempdir().unwrap();
            let line = format!("{} wrong 0", idea.name());
            fs::write(folder.path().join("ideas-missed.txt"), line).unwrap();

            let example = algorithm.kind().pick("greedy-rings", "greedy-tiles");
            let mut user = User::quizzed(folder.path(), example, &algorithm.name);
            let asked = user.presses("r e n").plays_round(|_| false);
            assert!(asked.contains(idea), "{algorithm:?} {idea:?}");
        }
    }
}

#[test]
fn the_review_names_the_search_that_asks_an_owed_idea() {
    let folder = tempdir().unwrap();
    User::quizzed(folder.path(), "greedy-tiles", "fleury").plays_round(|idea| idea == Idea::Bridge);

    let mut user = User::quizzed(folder.path(), "greedy-tiles", "backtrack");
    user.resizes(160, 48).plays_round(|_| false);
    user.sees("What makes a tile a bridge: get it right twice, in a quiz on fleury.");

    let mut user = User::quizzed(folder.path(), "greedy-rings", "branch");
    user.plays_round(|_| false);
    user.does_not_see(COMING_BACK);
}

#[test]
fn a_damaged_or_unwritable_list_stops_nothing() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("ideas-missed.txt");
    let lines = b"\xff\0 junk\nstart\nnew-idea wrong 0\nfit -1 0\nrepair wrong 0\nrepair right 1";
    fs::write(&path, lines).unwrap();
    assert!(OwedIdeas::read(folder.path()).iter().eq([(Idea::Repair, 1)]));

    // A file in the folder's place makes every write fail.
    let mut user = User::quizzed(&path, "greedy-tiles", "fleury");
    let digit = user.choice(Correctness::Wrong).unwrap();
    user.presses(&digit).sees("Not quite").presses("Enter").plays_round(|_| false);
    user.sees(COMING_BACK);
}

#[test]
fn a_long_review_scrolls_by_keys_and_by_the_wheel() {
    let mut user = User::reviewing();
    let first = "What you missed";
    let last = "Where a loop is spliced in";
    user.sees(first).does_not_see(last);

    for [on, back] in [["↓", "↑"], ["PgDn", "PgUp"]] {
        user.presses(on).sees(last).does_not_see(first).sees("a fresh puzzle");
        user.presses(back).sees(first);
    }
    let middle = user.find(first);
    user.mouse(MouseEventKind::ScrollDown, middle).sees(last);
    user.mouse(MouseEventKind::ScrollUp, middle).sees(first);
}

#[test]
fn the_right_tile_is_on_screen_in_the_stack_however_small_the_screen() {
    for [columns, rows] in [[80, 24], [60, 18]] {
        let mut user = User::new();
        user.resizes(columns, rows).pastes("0|1 2|1 1|2");
        user.presses(":").enters("hierholzer").presses("Q");
        while user.0.app.mode_as::<Quiz>().unwrap().asked().unwrap().idea != Idea::Stack {
            user.presses("1 Enter");
        }

        user.sees("Stack, from the left").sees("[0|1][1|2][2|1]");
        user.clicks("  [2|1]").sees("Correct");
    }
}
