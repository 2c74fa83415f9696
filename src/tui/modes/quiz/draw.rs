//! The screen for a question: the position, over a panel with the choices and then the reason.

use ratatui::layout::Rect;

use super::commands::GO_ON;
use super::state::Quiz;
use crate::figure::Role;
use crate::puzzle::{Choice, Kind, Question};
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS, legend_button};
use crate::tui::paint::{
    Line, Painter, Target, flowed, ink, padded, split_bottom, split_top, wrapped,
};
use crate::tui::panels::{View, picture};
use crate::tui::session::Tab;

/// A question and its choices get this many rows at least, so that the picture mostly holds still.
const FEWEST_QUESTION_ROWS: u16 = 3;
/// In a panel narrower than this, the reason gets a third row.
const WIDE_PANEL_COLUMNS: u16 = 110;
/// The tiles that are laid are shown only if the position has this many rows.
const FEWEST_ROWS_FOR_CHAIN: u16 = 14;
/// They are sized as if it had this many fewer, so that more are left for the graph.
const ROWS_KEPT_FOR_GRAPH: u16 = 4;
/// The columns that a choice takes for its number and its mark.
const CHOICE_MARGINS: usize = 6;

/// Returns the place for the reason.
pub fn draw(
    painter: &mut Painter,
    area: Rect,
    tab: &Tab,
    quiz: &Quiz,
    question: &Question,
    view: &View,
) -> Rect {
    let width = area.width.saturating_sub(FRAME_COLUMNS);
    let lines = question_lines(quiz, question, width);
    let question_rows = lines.len() as u16;
    let reason_rows = if width < WIDE_PANEL_COLUMNS { 3 } else { 2 };
    let panel_rows = question_rows.max(FEWEST_QUESTION_ROWS) + reason_rows + FRAME_ROWS;
    let [position, panel] = split_bottom(area, panel_rows);
    draw_position(painter, position, tab, quiz, view);

    let title = match quiz.algorithm() {
        Some(algorithm) => format!("Your move: {algorithm}"),
        None => "Your move".to_owned(),
    };
    let inside = painter.panel(panel, &title);
    let [asked, reason] = split_top(inside, question_rows);
    painter.lines(padded(asked), &lines);
    if quiz.algorithm().is_some() {
        painter.corner(panel, &[ink(quiz.place_in_round(), Role::Text)]);
    }
    painter.legend(panel, [advice(quiz, question)]);
    reason
}

fn draw_position(painter: &mut Painter, area: Rect, tab: &Tab, quiz: &Quiz, view: &View) {
    let is_laying_tiles = tab.kind() == Kind::Dominoes && quiz.algorithm().is_some();
    let chain_rows = if is_laying_tiles && area.height >= FEWEST_ROWS_FOR_CHAIN {
        let room = Rect { height: area.height - ROWS_KEPT_FOR_GRAPH, ..area };
        picture::chain_height(painter, tab, room)
    } else {
        0
    };
    let [graph, chain] = split_bottom(area, chain_rows);
    picture::graph(painter, graph, tab, view);
    let title = tab.fill("{laid:#}");
    let placeholder = tab.fill("No {edge} is {laid}.");
    picture::chain_or_placeholder(painter, chain, tab, &title, view, &placeholder);
}

fn question_lines(quiz: &Quiz, question: &Question, width: u16) -> Vec<Line> {
    let mut choices = Vec::new();
    for (index, choice) in question.choices.iter().enumerate() {
        choices.push(choice_button(quiz, index, choice, width));
    }
    let mut lines = wrapped(&question.text, Role::Strong, width);
    lines.extend(flowed(choices, width));
    lines
}

fn choice_button(quiz: &Quiz, index: usize, choice: &Choice, width: u16) -> Line {
    let is_answered = quiz.chosen().is_some();
    let is_chosen = quiz.chosen_index() == Some(index);
    let (mark, role) = if !is_answered {
        (' ', Role::Text)
    } else if choice.is_right {
        ('✓', Role::Good)
    } else if is_chosen {
        ('✗', Role::Bad)
    } else {
        (' ', Role::Muted)
    };

    // Every number looks like a key until the answer, and then only the chosen one does.
    let number_role = if is_answered { role } else { Role::Accent };
    let number =
        ink(format!(" {} ", index + 1), number_role).reversed_if(!is_answered || is_chosen);
    let label_columns = usize::from(width).saturating_sub(CHOICE_MARGINS);
    let label = ink(format!(" {}", choice.label), role).within(label_columns);

    let target = Target::Choose(index);
    vec![
        number.hits(target),
        label.hits(target),
        ink(format!(" {mark}"), role).hits(target),
        ink(' ', Role::Text),
    ]
}

/// What to do next.
fn advice(quiz: &Quiz, question: &Question) -> Line {
    if quiz.chosen().is_some() {
        return legend_button(&GO_ON, "goes on");
    }
    let is_in_picture = question.choices.iter().any(|choice| choice.pick.is_some());
    let text = if is_in_picture {
        "press its digit, or click it in the picture"
    } else {
        "press its digit, or click it"
    };
    vec![ink(text, Role::Muted)]
}
