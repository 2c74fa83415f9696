//! A card's commands.

use super::{Ballot, Card};
use crate::search::Direction;
use crate::tui::commands::key::*;
use crate::tui::commands::looking::ask_digits;
use crate::tui::commands::{commands, row};
use crate::tui::{App, Reply};

commands! { POLLING "A lesson's question or text":
    row("choose or tick; afterwards, see why").keys_only()
        .when(|app| ballot(app).is_some())
        .footer_if("answer", awaits_answer) => {
        ANSWER "answer" [Key::Digit] ask_digits;
    }
    row("hand in what is ticked").when(awaits_answer).footer_if("hand in", is_ticking) => {
        HAND_IN "hand in the answer" [ENTER, SPACE, RIGHT] hand_in;
    }
    row("turn the lesson's page").when(|app| !awaits_answer(app)).footer("go on") => {
        GO_ON "go on" [ENTER, SPACE, RIGHT] |app| app.turn_page(Direction::Forward);
    }
}

fn ballot(app: &App) -> Option<&Ballot> {
    app.mode_as::<Card>()?.ballot.as_ref()
}

fn awaits_answer(app: &App) -> bool {
    ballot(app).is_some_and(|ballot| !ballot.is_handed_in())
}

fn is_ticking(app: &App) -> bool {
    ballot(app).is_some_and(Ballot::is_for_ticking)
}

fn hand_in(app: &mut App) -> Reply {
    app.with(|card: &mut Card, _| match &mut card.ballot {
        Some(ballot) => ballot.hand_in(),
        None => Ok(None),
    })
}
