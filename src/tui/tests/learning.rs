//! Quizzes and lessons, played by keys.

use super::User;
use crate::files::lessons::{Activity, Lesson};
use crate::puzzle::ALGORITHMS;
use crate::tui::Launch;
use crate::tui::modes::quiz::Quiz;

/// The keys that do each lesson's tasks, in order.
const TASKS: &[(&str, &[&str])] = &[
    ("parity", &["i n o r t h - e a s t Enter", "→ x", "1 2 4 5"]),
    ("ring-tests", &["/ / x / / / x"]),
];

impl User {
    /// The digit of a right or a wrong choice, while a question is waiting.
    pub(super) fn choice(&self, is_right: bool) -> Option<String> {
        let question = self.0.app.mode_as::<Quiz>()?.asked()?;
        Some(
            (question.choices.iter().position(|choice| choice.is_right == is_right)? + 1)
                .to_string(),
        )
    }

    /// Nothing on a projector's screen is cut short.
    #[track_caller]
    fn sees_all(&mut self) -> &mut Self {
        let screen = self.screen();
        let words = screen.lines().skip(1).filter(|line| !line.contains(['├', '└', '▶', '▾']));
        assert!(!words.collect::<String>().contains('…'), "{screen}");
        self
    }
}

#[test]
fn a_quiz_gives_nothing_away_and_ends_with_the_score_and_what_was_missed() {
    for algorithm in ALGORITHMS.iter() {
        let mut user = User::with(algorithm.kind().pick("greedy-rings", "greedy-tiles"));
        user.presses(":").enters(&algorithm.name).presses("Q");
        let mut asked = 0;
        while let Some(digit) = user.choice(asked != 1) {
            user.does_not_see("Correct")
                .does_not_see("Not quite")
                .does_not_see("Score")
                .does_not_see("Greedy opens")
                .sees_all();
            user.presses("Enter").sees("Choose an answer first").presses(&digit);
            user.sees(if asked == 1 { "Not quite" } else { "Correct" }).sees_all().presses("Enter");
            asked += 1;
        }
        user.sees(&format!("Score: {} of {asked}", asked - 1))
            .sees("✗")
            .presses("n")
            .sees("1 of")
            .does_not_see("Score");
    }
}

#[test]
fn a_question_is_answered_by_clicking_the_picture() {
    let mut user = User::with("greedy-tiles");
    user.presses("Q 1 Enter")
        .sees("From which face")
        .clicks("(2)")
        .sees("Not quite")
        .sees("even degree");
}

#[test]
fn every_lesson_is_played_through_by_keys_and_remembered() {
    for lesson in Lesson::all() {
        let folder = tempfile::tempdir().unwrap();
        let mut user =
            User::launching(Launch { lesson: Some(lesson.clone()), ..Launch::default() });
        user.0.app.folder = Some(folder.path().to_owned());
        let mut tasks =
            TASKS.iter().filter(|(name, _)| *name == lesson.name).flat_map(|(_, keys)| keys.iter());
        for (number, page) in (1..).zip(&lesson.pages) {
            user.sees(&format!("page {number}/"))
                .sees(page.text.rsplit(' ').next().unwrap())
                .sees_all();
            assert_eq!(
                crate::files::lessons::done(folder.path()).is_empty(),
                number < lesson.pages.len()
            );
            match page.activity {
                Activity::Edit(Some(_)) => {
                    _ = user
                        .sees("Your task")
                        .presses(tasks.next().unwrap())
                        .presses("Esc")
                        .sees("Solved")
                }
                Activity::Edit(None) => _ = user.presses("v Esc"),
                Activity::Step(_, step) => {
                    _ = user.sees(&format!("Step {step}")).presses("→").sees_all()
                }
                Activity::Play => {
                    assert!((0..20).any(|_| user.presses("h h h").screen().contains("Solved")))
                }
                Activity::Ask(..) => {
                    _ = user
                        .presses(&user.choice(number % 2 == 0).unwrap())
                        .sees(["Correct", "Not quite"][number % 2])
                        .sees_all()
                }
                Activity::Quiz(_) => {
                    while let Some(digit) = user.choice(true) {
                        user.presses(&digit).sees_all().presses("Enter");
                    }
                    user.sees("Score");
                }
            }
            user.presses("]");
        }
        assert!(user.sees("✓ done").presses("Esc q").0.has_quit, "{}", lesson.name);
    }
}

#[test]
fn a_task_that_is_overdone_says_so_and_undo_stays_on_the_page() {
    let mut user = User::new();
    user.presses("L 1 ] ] ] ] ] ] 1 2 3 4")
        .sees("changes too much")
        .presses("u u u")
        .sees("how the page began")
        .sees("page 7/");
}
