//! What the quiz shows: a position while it asks, and then the reason for the answer.

use super::state::Quiz;
use crate::figure::Role;
use crate::puzzle::{Choice, Moment, Question};
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::words::joined;

pub fn view(quiz: &Quiz, tab: &Tab) -> View {
    let silent = |scene| View::new(tab, Moment::still(scene, ""), Role::Text);
    let Some(question) = quiz.asked() else {
        return View { question: Some(quiz.score()), ..silent(tab.puzzle().plain_scene()) };
    };

    let mut view = match quiz.chosen() {
        Some(choice) => reason_view(choice, tab),
        None => silent(question.scene.clone()),
    };
    view.question = Some(in_a_line(question));
    view
}

fn reason_view(choice: &Choice, tab: &Tab) -> View {
    let verdict = if choice.is_right { "Correct" } else { "Not quite" };
    let role = if choice.is_right { Role::Good } else { Role::Bad };
    let text = format!("{verdict}. {}", choice.reason);
    View::new(tab, Moment::still(choice.scene.clone(), text), role)
}

/// The question with its choices, for the focus view, which has no panel for them.
fn in_a_line(question: &Question) -> String {
    let mut choices = Vec::new();
    for (number, choice) in (1..).zip(&question.choices) {
        choices.push(format!("{number}: {}.", choice.label));
    }
    format!("{} {}", question.text, joined(choices, " "))
}
