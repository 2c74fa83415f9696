//! The screen for a question: the position, over a panel with the choices and then the reason.

use ratatui::layout::Rect;

use super::commands::GO_ON;
use super::state::Quiz;
use super::view::question_panel;
use crate::figure::Role;
use crate::puzzle::{Idea, Kind, Question, Scene};
use crate::tui::paint::frame::legend_button;
use crate::tui::paint::{Line, Painter, ink, split_bottom};
use crate::tui::panels::{View, picture};
use crate::tui::session::Tab;

/// The tiles that are laid are shown if the position has this many rows.
const FEWEST_ROWS_FOR_CHAIN: u16 = 14;
/// They are sized as if it had this many fewer, so that more are left for the graph.
const ROWS_KEPT_FOR_GRAPH: u16 = 4;

/// Returns the place for the reason.
pub fn draw(
    painter: &mut Painter,
    area: Rect,
    tab: &Tab,
    quiz: &Quiz,
    question: &Question,
    view: &View,
) -> Rect {
    let asking = question_panel(quiz, question);
    let [position, panel] = split_bottom(area, asking.height(area.width));
    draw_position(painter, position, tab, question, view);

    let reason = asking.draw(painter, panel, &format!("Your move: {}", quiz.algorithm()));
    painter.corner(panel, &[ink(quiz.place_in_round(), Role::Text)]);
    painter.legend(panel, [advice(quiz, question)]);
    reason
}

fn draw_position(painter: &mut Painter, area: Rect, tab: &Tab, question: &Question, view: &View) {
    let is_laying_tiles = tab.kind() == Kind::Dominoes;
    // The graph does not show which tile is on top of the stack.
    let has_chain = area.height >= FEWEST_ROWS_FOR_CHAIN || question.idea == Idea::Stack;
    let chain_rows = if is_laying_tiles && has_chain {
        let room = Rect { height: area.height.saturating_sub(ROWS_KEPT_FOR_GRAPH), ..area };
        picture::chain_height(painter, tab, room)
    } else {
        0
    };
    let [graph, chain] = split_bottom(area, chain_rows);
    picture::graph(painter, graph, tab, view);

    let has_stack = matches!(&question.scene, Scene::Dominoes(_, marks) if marks.stack.is_some());
    let title = if has_stack {
        "Stack, from the left; finished {edges}, from the right"
    } else {
        "{laid:#}"
    };
    let placeholder = tab.fill("No {edge} is {laid}.");
    picture::chain_or_placeholder(painter, chain, tab, &tab.fill(title), view, &placeholder);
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
