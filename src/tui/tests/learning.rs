//! Quizzes, played by keys.

use super::User;
use crate::puzzle::ALGORITHMS;
use crate::tui::modes::quiz::Quiz;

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
    pub(super) fn feedback(self) -> &'static str {
        match self {
            Self::Right => "Correct",
            Self::Wrong => "Not quite",
        }
    }
}

impl User {
    /// The digit of a right or a wrong choice, if a question is waiting and has one.
    pub(super) fn choice(&self, wanted: Correctness) -> Option<String> {
        let is_right = wanted == Correctness::Right;
        let question = self.0.app.mode_as::<Quiz>()?.asked()?;
        let index = question.choices.iter().position(|choice| choice.is_right == is_right)?;
        Some((index + 1).to_string())
    }

    /// Checks that nothing is cut short, except in the header and in the search tree.
    #[track_caller]
    pub(super) fn sees_all(&mut self) -> &mut Self {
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
    user.presses("Q 1 Enter 1 Enter").sees("From which face");
    user.clicks("(2)").sees("Not quite").sees("even degree");
}
