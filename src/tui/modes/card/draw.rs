//! A card's screen: its text or its picture, over the panel for any question.

use ratatui::layout::Rect;

use super::commands::{GO_ON, HAND_IN};
use super::view::question_panel;
use super::{Ballot, Card, Topic};
use crate::figure::Role;
use crate::files::lessons::LessonText;
use crate::tui::paint::frame::legend_button;
use crate::tui::paint::paging::draw_page_of_lines;
use crate::tui::paint::{Line, Painter, ink, split_bottom, split_top};
use crate::tui::panels::{View, lesson_text, picture};
use crate::tui::session::Tab;

/// Text is no wider than this, since longer lines are hard to read.
const WIDEST_TEXT: u16 = 100;
/// The rows for a remark, on a card with no question.
const REMARK_ROWS: u16 = 1;

/// Returns the place for the reason, or for a remark.
pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, card: &Card, view: &View) -> Rect {
    let bottom_rows = match &card.ballot {
        Some(ballot) => question_panel(ballot).height(area.width),
        None => REMARK_ROWS,
    };
    let [top, bottom] = split_bottom(area, bottom_rows);
    match &card.topic {
        Topic::Text(text) => draw_text(painter, top, tab, text),
        Topic::Picture { .. } => _ = picture::graph(painter, top, tab, view),
    }

    let Some(ballot) = &card.ballot else { return bottom };
    let title = if ballot.is_for_ticking() { "Tick all that are right" } else { "Your answer" };
    let reason = question_panel(ballot).draw(painter, bottom, title);
    painter.legend(bottom, advice(ballot));
    reason
}

/// Text that does not fit is shown a screenful at a time, beneath the keys that scroll it.
fn draw_text(painter: &mut Painter, area: Rect, tab: &Tab, text: &LessonText) {
    let width = area.width.min(WIDEST_TEXT);
    let column = Rect { x: area.x + (area.width - width) / 2, width, ..area };
    let lines = lesson_text::lines(text, width);
    let margin_rows = if lines.len() == usize::from(area.height) { 0 } else { 1 };
    let [_margin, body] = split_top(column, margin_rows);
    draw_page_of_lines(painter, column, body, &lines, tab.scroll.unwrap_or(0));
}

/// What to do next.
fn advice(ballot: &Ballot) -> Vec<Line> {
    let remark = |text| vec![ink(text, Role::Muted)];
    if ballot.is_handed_in() {
        vec![legend_button(&GO_ON, "goes on"), remark("a digit gives that choice's reason")]
    } else if ballot.is_for_ticking() {
        vec![remark("a digit or a click ticks"), legend_button(&HAND_IN, "hands in")]
    } else {
        vec![remark("press its digit, or click it")]
    }
}
