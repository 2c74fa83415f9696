//! The quiz's commands.

use super::ROW;
use super::state::Quiz;
use crate::puzzle::Algorithm;
use crate::search::Direction;
use crate::tui::commands::key::*;
use crate::tui::commands::looking::{ask_digits, scroll};
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::random;
use crate::tui::modes::step::Stepper;
use crate::tui::modes::{Start, has_no_lesson};
use crate::tui::{App, Reply};

commands! { ENTRANCE "Modes":
    row("a quiz on this puzzle")
        .footer_if("quiz", |app| is_stepping(app) && has_no_lesson(app)) => {
        ENTER_MODE "quiz mode" [key('Q')] |app| app.enter(&ROW);
    }
}

commands! { ANSWERING "The quiz":
    row("pick the choice with that number").keys_only().footer_if("answer", awaits_answer) => {
        ANSWER "answer" [Key::Digit] ask_digits;
    }
    row("go on, once it is answered").footer_if("go on", is_answered) => {
        GO_ON "next question" [ENTER, SPACE, RIGHT] go_on;
    }
    row("scroll the review").keys_only().when(shows_score) => {
        REVIEW_BACK "earlier in the review" [UP] |app| scroll(app, Direction::Back);
        REVIEW_ON "later in the review" [DOWN] |app| scroll(app, Direction::Forward);
    }
    row("a round on a random puzzle")
        .footer_if("fresh puzzle", shows_score) => {
        FRESH "fresh puzzle" [key('n')] random::next;
    }
    row("a new round on this puzzle") => {
        AGAIN "new round" [key('c')] |app| new_round(app, algorithm(app).cloned());
    }
    row("ask about the next algorithm").footer_if("algorithm", has_no_lesson) => {
        NEXT_ALGORITHM "next algorithm" [key('a')] next_algorithm;
    }
}

fn quiz(app: &App) -> Option<&Quiz> {
    app.mode_as()
}

fn algorithm(app: &App) -> Option<&Algorithm> {
    quiz(app).map(Quiz::algorithm)
}

fn is_stepping(app: &App) -> bool {
    app.mode_as::<Stepper>().is_some()
}

fn awaits_answer(app: &App) -> bool {
    quiz(app).is_some_and(|quiz| quiz.unanswered().is_some())
}

fn is_answered(app: &App) -> bool {
    quiz(app).is_some_and(|quiz| quiz.chosen().is_some())
}

fn shows_score(app: &App) -> bool {
    quiz(app).is_some_and(Quiz::is_over)
}

/// After the quiz comes the lesson's next page, or else a fresh puzzle.
fn go_on(app: &mut App) -> Reply {
    if !shows_score(app) {
        return app.with(Quiz::next_question);
    }
    if has_no_lesson(app) { random::next(app) } else { app.turn_page(Direction::Forward) }
}

fn next_algorithm(app: &mut App) -> Reply {
    app.require_unlocked()?;
    let next = algorithm(app).map(Algorithm::next);
    new_round(app, next)
}

/// With no `algorithm`, the round is about the puzzle's default one.
fn new_round(app: &mut App, algorithm: Option<Algorithm>) -> Reply {
    app.start(&ROW, Start { algorithm, ..Start::default() })?;
    Ok(None)
}
