//! The buttons beneath the answer.

use crate::figure::Role;
use crate::tui::commands::general::{BACK, TOGGLE_GOAL};
use crate::tui::modes::edit::commands::{NEXT_ANSWER, PREVIOUS_ANSWER, REPAIR, SOLVE_AGAIN, WHY};
use crate::tui::modes::step;
use crate::tui::paint::{Line, button, ink};
use crate::tui::session::Tab;

/// The columns that a count may take before it is rounded.
const COUNT_WIDTH: usize = 17;
/// A total that is longer than this, with its "of", does not fit in a button's label.
const LONGEST_TOTAL_IN_LABEL: usize = 8;

pub fn buttons(tab: &Tab) -> Vec<Line> {
    let Some(answer) = &tab.findings.answer else { return without_answer(tab) };
    let mut buttons = if answer.solution.has_chain() {
        other_answers(tab)
    } else {
        vec![button(&REPAIR, "fix it")]
    };
    buttons.push(button(&WHY, "why"));
    buttons
}

fn without_answer(tab: &Tab) -> Vec<Line> {
    // An empty puzzle has no answer panel, so it is the goal that leaves nothing to solve.
    if tab.puzzle().require_posed().is_err() {
        return vec![button(&TOGGLE_GOAL, "aim for a line")];
    }
    if tab.findings.progress.is_none() {
        return Vec::new();
    }
    let stop_or_go = if tab.findings.was_stopped() {
        button(&SOLVE_AGAIN, "search again")
    } else {
        button(&BACK, "stop")
    };
    vec![stop_or_go, button(&step::commands::ENTER_MODE, "watch a search")]
}

/// Says which answer of how many is on show, with the keys that lead to the others.
fn other_answers(tab: &Tab) -> Vec<Line> {
    let findings = &tab.findings;
    let total = match &findings.count {
        Some(total) => format!(" of {}", total.within(COUNT_WIDTH)),
        None if findings.was_stopped() => ", not counted".to_owned(),
        None => ", counting".to_owned(),
    };
    let noun = tab.kind().pick("set", tab.terms().chain.as_str());
    let position = format!("{noun} {}{total}", findings.shown + 1);

    if total.len() <= LONGEST_TOTAL_IN_LABEL {
        return vec![pager(&position)];
    }
    // A long count can take a line of its own, so that it is never cut short.
    vec![vec![ink(format!("{position}  "), Role::Text)], pager("others")]
}

fn pager(label: &str) -> Line {
    let previous = ink(format!("{} ", PREVIOUS_ANSWER.key()), Role::Accent).does(&PREVIOUS_ANSWER);
    let mut line = vec![previous];
    line.extend(button(&NEXT_ANSWER, label));
    line
}
