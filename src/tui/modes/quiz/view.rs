//! What the quiz shows: a position and a question, then the reason, and at the end the score.

use ratatui::layout::Rect;

use super::{AGAIN, FRESH, GO_ON, NEXT_ALGORITHM, Quiz};
use crate::figure::Role;
use crate::puzzle::{Choice, Kind, Moment, Question};
use crate::tui::modes::View;
use crate::tui::paint::{
    Line, Painter, Target, button, flowed, ink, padded, split_bottom, split_top, with_sidebar,
    wrapped,
};
use crate::tui::panels::picture;
use crate::tui::panels::prose::Prose;
use crate::tui::session::Tab;
use crate::words::joined;

pub fn view(quiz: &Quiz, tab: &Tab) -> View {
    let (scene, text, role) = match (quiz.asked(), quiz.chosen()) {
        (_, Some(choice)) if choice.is_right => {
            (choice.scene.clone(), format!("Correct. {}", choice.reason), Role::Good)
        }
        (_, Some(choice)) => {
            (choice.scene.clone(), format!("Not quite. {}", choice.reason), Role::Bad)
        }
        (Some(question), None) => (question.scene.clone(), String::new(), Role::Text),
        (None, None) => (tab.puzzle().plain_scene(), String::new(), Role::Text),
    };
    let in_a_line = |question: &Question| {
        let choices = (1..)
            .zip(&question.choices)
            .map(|(number, choice)| format!("{number}: {}.", choice.label));
        format!("{} {}", question.text, joined(choices, " "))
    };
    View {
        question: Some(quiz.asked().map_or_else(|| score(quiz), in_a_line)),
        ..View::new(tab, Moment::still(scene, text), role)
    }
}

/// The questions that were answered wrongly, each with the choice made.
fn missed(quiz: &Quiz) -> impl Iterator<Item = (&Question, &Choice)> {
    let chosen = quiz
        .questions
        .iter()
        .zip(&quiz.answers)
        .map(|(question, &index)| (question, &question.choices[index]));
    chosen.filter(|(_, choice)| !choice.is_right)
}

fn score(quiz: &Quiz) -> String {
    format!("Score: {} of {}", quiz.answers.len() - missed(quiz).count(), quiz.questions.len())
}

pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, quiz: &Quiz, view: &View) -> Rect {
    let Some(question) = quiz.asked() else { return draw_score(painter, area, tab, quiz, view) };
    let width = area.width - 4;
    let mut lines = wrapped(&question.text, Role::Strong, width);
    lines.extend(flowed(
        question
            .choices
            .iter()
            .enumerate()
            .map(|(index, choice)| choice_line(quiz, index, choice, width)),
        width,
    ));
    let reason = if width < 110 { 3 } else { 2 };
    let [top, panel] = split_bottom(area, (lines.len() as u16).max(3) + reason + 2);
    let has_row = tab.kind() == Kind::Dominoes && quiz.algorithm.is_some() && top.height >= 14;
    let [graph, row] = split_bottom(
        top,
        if has_row {
            picture::chain_height(
                painter,
                tab,
                Rect { height: top.height.saturating_sub(4), ..top },
            )
        } else {
            0
        },
    );
    picture::graph(painter, graph, tab, view);
    picture::chain(painter, row, tab, "Laid", view.chain.as_ref().ok_or("No tile is laid."));
    let title = quiz
        .algorithm
        .as_ref()
        .map_or("Your move".to_owned(), |algorithm| format!("Your move: {algorithm}"));
    let [asked, words] = split_top(painter.panel(panel, &title), lines.len() as u16);
    painter.lines(padded(asked), &lines);
    if quiz.algorithm.is_some() {
        painter.corner(
            panel,
            &[ink(format!("{} of {}", quiz.index + 1, quiz.questions.len()), Role::Text)],
        );
    }
    let advice = if question.choices.iter().any(|choice| choice.pick.is_some()) {
        "press its digit, or click it in the picture"
    } else {
        "press its digit, or click it"
    };
    painter.legend(
        panel,
        [if quiz.chosen().is_some() {
            button(&GO_ON, "goes on")[..2].to_vec()
        } else {
            vec![ink(advice, Role::Muted)]
        }],
    );
    words
}

fn choice_line(quiz: &Quiz, index: usize, choice: &Choice, width: u16) -> Line {
    let is_chosen = quiz.answers.get(quiz.index) == Some(&index);
    let (mark, role) = match quiz.chosen() {
        Some(_) if choice.is_right => ('✓', Role::Good),
        Some(_) if is_chosen => ('✗', Role::Bad),
        Some(_) => (' ', Role::Muted),
        None => (' ', Role::Text),
    };
    let number =
        ink(format!(" {} ", index + 1), if role == Role::Text { Role::Accent } else { role })
            .reversed_if(role == Role::Text || is_chosen);
    let inks = [
        number,
        ink(format!(" {}", choice.label), role).within(usize::from(width) - 6),
        ink(format!(" {mark}"), role),
    ];
    inks.map(|ink| ink.hits(Target::Choose(index)))
        .into_iter()
        .chain([ink(' ', Role::Text)])
        .collect()
}

fn draw_score(painter: &mut Painter, area: Rect, tab: &Tab, quiz: &Quiz, view: &View) -> Rect {
    let [body, words] = split_bottom(area, 1);
    let is_perfect = missed(quiz).next().is_none();
    let [graph, side] = if missed(quiz).count() <= 2 || area.width >= 120 {
        with_sidebar(body, area.width / 2)
    } else {
        [Rect::ZERO, body]
    };
    picture::graph(painter, graph, tab, view);
    let lead = if is_perfect {
        "Every answer was right. Try a fresh puzzle, or another search."
    } else {
        "What you missed:"
    };
    let miss = |(question, choice): (&Question, &Choice)| {
        let right = joined(
            question.choices.iter().filter(|choice| choice.is_right).map(|choice| &choice.label),
            " or ",
        );
        (format!("✗ {} You said: {}. Right: {right}.", question.text, choice.label), Role::Text)
    };
    let paragraphs =
        [(lead.to_owned(), Role::Strong)].into_iter().chain(missed(quiz).map(miss)).collect();
    let footing = vec![
        button(&FRESH, "a fresh puzzle"),
        button(&AGAIN, "this one again"),
        button(&NEXT_ALGORITHM, "another search"),
    ];
    Prose { paragraphs, footing }.draw(painter, side, &score(quiz));
    words
}
