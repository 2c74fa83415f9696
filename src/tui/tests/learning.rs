//! Quizzes and lessons, played by keys.

use std::slice;

use super::User;
use crate::files::lessons::{self, Activity, Lesson, SearchStep};
use crate::puzzle::ALGORITHMS;
use crate::tui::Launch;
use crate::tui::modes::quiz::Quiz;

/// The keys that do each lesson's tasks, in order.
const TASKS: &[(&str, &[&str])] = &[
    ("parity", &["i n o r t h - e a s t Enter", "→ x", "1 2 4 5"]),
    ("ring-tests", &["/ / x / / / x"]),
];

/// A puzzle in a lesson takes fewer moves than this.
const MOVE_LIMIT: usize = 20;

/// Which way a question is answered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Correctness {
    Right,
    Wrong,
}

impl Correctness {
    /// Right for an even number and wrong for an odd one, so that a series of tests has both.
    pub(super) fn alternating(number: usize) -> Self {
        if number.is_multiple_of(2) { Self::Right } else { Self::Wrong }
    }

    /// What the explorer says to such an answer.
    fn feedback(self) -> &'static str {
        match self {
            Self::Right => "Correct",
            Self::Wrong => "Not quite",
        }
    }
}

impl User {
    /// The digit of a right or a wrong choice, if a question is waiting and has one.
    pub(super) fn choice(&self, wanted: Correctness) -> Option<String> {
        let question = self.0.app.mode_as::<Quiz>()?.asked()?;
        let is_right = wanted == Correctness::Right;
        let index = question.choices.iter().position(|choice| choice.is_right == is_right)?;
        Some((index + 1).to_string())
    }

    /// Checks that nothing is cut short, except in the header and in the search tree.
    #[track_caller]
    fn sees_all(&mut self) -> &mut Self {
        let screen = self.screen();
        for line in screen.lines().skip(1) {
            let is_in_tree = line.contains(['├', '└', '▶', '▾']);
            assert!(is_in_tree || !line.contains('…'), "{screen}");
        }
        self
    }
}

#[test]
fn a_quiz_gives_nothing_away_and_ends_with_the_score_and_what_was_missed() {
    for algorithm in ALGORITHMS.iter() {
        let mut user = User::with(algorithm.kind().pick("greedy-rings", "greedy-tiles"));
        user.presses(":").enters(&algorithm.name).presses("Q");

        let mut asked = 0;
        loop {
            // Only the second question is answered wrongly.
            let answer = if asked == 1 { Correctness::Wrong } else { Correctness::Right };
            let Some(digit) = user.choice(answer) else { break };
            for giveaway in ["Correct", "Not quite", "Score", "Greedy opens"] {
                user.does_not_see(giveaway);
            }
            user.sees_all();
            user.presses("Enter").sees("Choose an answer first");
            user.presses(&digit).sees(answer.feedback()).sees_all();
            user.presses("Enter");
            asked += 1;
        }

        user.sees(&format!("Score: {} of {asked}", asked - 1)).sees("✗");
        user.presses("n").sees("1 of").does_not_see("Score");
    }
}

#[test]
fn a_question_is_answered_by_clicking_the_picture() {
    let mut user = User::with("greedy-tiles");
    user.presses("Q 1 Enter").sees("From which face");
    user.clicks("(2)").sees("Not quite").sees("even degree");
}

/// The keys for each of a lesson's tasks, in order.
fn tasks_of(lesson: &Lesson) -> &'static [&'static str] {
    match TASKS.iter().find(|(name, _)| *name == lesson.name) {
        Some((_, tasks)) => tasks,
        None => &[],
    }
}

/// Does what a page asks. A task takes the next keys from `tasks`, and a single question is given
/// `answer`.
fn do_activity(
    user: &mut User,
    activity: &Activity,
    tasks: &mut slice::Iter<&str>,
    answer: Correctness,
) {
    match activity {
        Activity::Edit(Some(_)) => {
            let keys = tasks.next().unwrap();
            user.sees("Your task");
            user.presses(keys).presses("Esc").sees("Solved");
        }
        Activity::Edit(None) => {
            user.presses("v Esc");
        }
        Activity::Step(SearchStep { step, .. }) => {
            user.sees(&format!("Step {step}"));
            user.presses("→").sees_all();
        }
        Activity::Play => {
            user.does_not_see("Solved");
            let is_solved = user.solves_by_hints(MOVE_LIMIT);
            assert!(is_solved, "{}", user.screen());
        }
        Activity::Ask(..) => {
            let digit = user.choice(answer).unwrap();
            user.presses(&digit).sees(answer.feedback()).sees_all();
        }
        Activity::Quiz(_) => {
            while let Some(digit) = user.choice(Correctness::Right) {
                user.presses(&digit).sees_all();
                user.presses("Enter");
            }
            user.sees("Score");
        }
    }
}

#[test]
fn every_lesson_is_played_through_by_keys_and_remembered() {
    for lesson in Lesson::all() {
        let folder = tempfile::tempdir().unwrap();
        let launch = Launch { lesson: Some(lesson.clone()), ..Launch::default() };
        let mut user = User::launching(launch);
        user.0.app.folder = Some(folder.path().to_owned());
        let mut tasks = tasks_of(&lesson).iter();

        for (number, page) in (1..).zip(&lesson.pages) {
            let last_word = page.text.rsplit(' ').next().unwrap();
            user.sees(&format!("page {number}/")).sees(last_word).sees_all();

            let is_remembered = !lessons::done(folder.path()).is_empty();
            let is_last_page = number == lesson.pages.len();
            assert_eq!(is_remembered, is_last_page);

            do_activity(&mut user, &page.activity, &mut tasks, Correctness::alternating(number));
            user.presses("]");
        }

        user.sees("✓ done");
        user.presses("Esc q");
        assert!(user.0.has_quit, "{}", lesson.name);
    }
}

#[test]
fn a_task_that_is_overdone_says_so_and_undo_stays_on_the_page() {
    let mut user = User::new();
    user.presses("L 1 ] ] ] ] ] ] 1 2 3 4").sees("changes too much");
    user.presses("u u u").sees("how the page began").sees("page 7/");
}
