//! The screen at the end of a round: the score, the questions that were missed, and the ideas
//! that will come back.

use ratatui::layout::Rect;

use super::commands::{AGAIN, FRESH, NEXT_ALGORITHM};
use super::state::Quiz;
use crate::figure::Role;
use crate::puzzle::{Algorithm, Choice, Question};
use crate::tui::paint::{Painter, button, split_bottom, with_sidebar};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::{View, picture};
use crate::tui::session::Tab;
use crate::words::{capitalized, joined};

/// A long review takes the picture's place too, unless the screen is this wide.
const WIDE_SCREEN_COLUMNS: u16 = 120;

/// Returns the place for the narration.
pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, quiz: &Quiz, view: &View) -> Rect {
    let [body, narration] = split_bottom(area, 1);
    let review = review(quiz, tab);
    let fits_beside_picture = review.height(area.width / 2) <= body.height;
    let has_room_for_picture = fits_beside_picture || area.width >= WIDE_SCREEN_COLUMNS;

    let mut panel = body;
    if has_room_for_picture {
        let [graph, side] = with_sidebar(body, area.width / 2);
        picture::graph(painter, graph, tab, view);
        panel = side;
    }
    review.draw_paged(painter, panel, &quiz.score(), tab.scroll.unwrap_or(0));
    narration
}

fn review(quiz: &Quiz, tab: &Tab) -> Prose {
    let missed = quiz.missed();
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

    let reminders = reminders(quiz, tab);
    if !reminders.is_empty() {
        prose.say("What will come back on fresh puzzles:", Role::Strong);
    }
    for reminder in reminders {
        prose.say(reminder, Role::Text);
    }

    prose.footing = vec![
        button(&FRESH, "a fresh puzzle"),
        button(&AGAIN, "this one again"),
        button(&NEXT_ALGORITHM, "another search"),
    ];
    prose
}

fn correction(question: &Question, chosen: &Choice) -> String {
    let right = joined(question.right_labels(), " or ");
    format!("✗ {} You said: {}. Right: {right}.", question.text, chosen.label)
}

/// A sentence for each owed idea of this puzzle. It names a search if this one never asks the idea.
fn reminders(quiz: &Quiz, tab: &Tab) -> Vec<String> {
    let mut reminders = Vec::new();
    for (idea, right_answers) in quiz.owed.iter() {
        let about = capitalized(&idea.about(tab.vocabulary()));
        let times = if right_answers == 1 { "once more" } else { "twice" };
        let asks_it = |algorithm: &&Algorithm| algorithm.ideas.contains(&idea);
        if asks_it(&quiz.algorithm()) {
            reminders.push(format!("{about}: get it right {times}."));
        } else if let Some(other) = Algorithm::all(tab.kind()).find(asks_it) {
            reminders.push(format!("{about}: get it right {times}, in a quiz on {other}."));
        }
    }
    reminders
}
