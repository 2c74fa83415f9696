//! What the quiz shows: a position while it asks, and then the reason for the answer.

use super::state::Quiz;
use crate::figure::Role;
use crate::puzzle::{Moment, Question};
use crate::tui::panels::View;
use crate::tui::panels::question::{ChoiceButton, ChoiceMark, QuestionPanel};
use crate::tui::session::Tab;

pub fn view(quiz: &Quiz, tab: &Tab) -> View {
    let silent = |scene| View::new(tab, Moment::still(scene, ""), Role::Text);
    let Some(question) = quiz.asked() else {
        return View { question: Some(quiz.score()), ..silent(tab.puzzle().plain_scene()) };
    };

    let mut view = match quiz.chosen() {
        Some(choice) => {
            View::of_verdict(tab, choice.scene.clone(), choice.is_right, &choice.reason)
        }
        None => silent(question.scene.clone()),
    };
    view.question = Some(question_panel(quiz, question).in_a_line());
    view
}

pub fn question_panel<'a>(quiz: &Quiz, question: &'a Question) -> QuestionPanel<'a> {
    let mut choices = Vec::new();
    for (index, choice) in question.choices.iter().enumerate() {
        let is_chosen = quiz.chosen_index() == Some(index);
        let mark = match quiz.chosen() {
            Some(_) => ChoiceMark::after_answer(choice.is_right, is_chosen),
            None => ChoiceMark::Waiting,
        };
        choices.push(ChoiceButton { label: choice.label.clone(), mark, is_chosen });
    }
    QuestionPanel { text: &question.text, choices }
}
