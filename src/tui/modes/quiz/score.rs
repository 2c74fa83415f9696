//! The screen at the end of a round: the score, and the questions that were missed.

use ratatui::layout::Rect;

use super::commands::{AGAIN, FRESH, NEXT_ALGORITHM};
use super::state::Quiz;
use crate::figure::Role;
use crate::puzzle::{Choice, Question};
use crate::tui::paint::{Painter, button, split_bottom, with_sidebar};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::{View, picture};
use crate::tui::session::Tab;
use crate::words::joined;

/// More misses than this take the picture's place too, unless the screen is wide.
const MOST_MISSES_BESIDE_PICTURE: usize = 2;
const WIDE_SCREEN_COLUMNS: u16 = 120;

/// Returns the place for the narration.
pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, quiz: &Quiz, view: &View) -> Rect {
    let [body, narration] = split_bottom(area, 1);
    let missed = quiz.missed();
    let has_room_for_picture =
        missed.len() <= MOST_MISSES_BESIDE_PICTURE || area.width >= WIDE_SCREEN_COLUMNS;

    let mut panel = body;
    if has_room_for_picture {
        let [graph, side] = with_sidebar(body, area.width / 2);
        picture::graph(painter, graph, tab, view);
        panel = side;
    }
    review(&missed).draw(painter, panel, &quiz.score());
    narration
}

fn review(missed: &[(&Question, &Choice)]) -> Prose {
    let lead = if missed.is_empty() {
        "Every answer was right. Try a fresh puzzle, or another search."
    } else {
        "What you missed:"
    };
    let mut prose = Prose::default();
    prose.say(lead, Role::Strong);
    for (question, chosen) in missed {
        prose.say(correction(question, chosen), Role::Text);
    }
    prose.footing = vec![
        button(&FRESH, "a fresh puzzle"),
        button(&AGAIN, "this one again"),
        button(&NEXT_ALGORITHM, "another search"),
    ];
    prose
}

fn correction(question: &Question, chosen: &Choice) -> String {
    let right_choices = question.choices.iter().filter(|choice| choice.is_right);
    let right = joined(right_choices.map(|choice| &choice.label), " or ");
    format!("✗ {} You said: {}. Right: {right}.", question.text, chosen.label)
}
