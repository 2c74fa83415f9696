//! What a card shows: its picture, and once its question is answered, the reason.

use super::ballot::{Ballot, Feedback};
use super::{Card, Topic};
use crate::figure::Role;
use crate::puzzle::Moment;
use crate::tui::panels::View;
use crate::tui::panels::question::{ChoiceButton, ChoiceMark, QuestionPanel};
use crate::tui::session::Tab;

pub fn view(card: &Card, tab: &Tab) -> View {
    let feedback = card.ballot.as_ref().and_then(Ballot::feedback);
    let scene = match &card.topic {
        Topic::Text(_) => tab.puzzle().question_scene(),
        Topic::Picture { before, .. } if feedback.is_none() => *before.clone(),
        Topic::Picture { after, .. } => *after.clone(),
    };

    let mut view = match feedback {
        None => View::new(tab, Moment::still(scene, ""), Role::Text),
        Some(Feedback::Aside(text)) => View::new(tab, Moment::still(scene, text), Role::Text),
        Some(Feedback::Verdict { is_right, reason }) => {
            View::of_verdict(tab, scene, is_right, &reason)
        }
    };
    view.question = card.ballot.as_ref().map(|ballot| question_panel(ballot).in_a_line());
    view
}

pub fn question_panel(ballot: &Ballot) -> QuestionPanel<'_> {
    let mut choices = Vec::new();
    for (choice, is_chosen) in ballot.choices() {
        let label = if !ballot.is_for_ticking() {
            choice.label.clone()
        } else if is_chosen {
            format!("[x] {}", choice.label)
        } else {
            format!("[ ] {}", choice.label)
        };
        let mark = if ballot.is_handed_in() {
            ChoiceMark::after_answer(choice.is_right, is_chosen)
        } else {
            ChoiceMark::Waiting
        };
        choices.push(ChoiceButton { label, mark, is_chosen });
    }
    QuestionPanel { text: ballot.question(), choices }
}
