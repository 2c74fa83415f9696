//! The commands of a lesson.

use super::menus;
use crate::search::Direction;
use crate::tui::commands::key::key;
use crate::tui::commands::{commands, row};
use crate::tui::modes::is_editing;
use crate::tui::{App, Reply};

commands! { LESSONS "Lessons":
    row("turn the lesson's pages").when(is_in_lesson).footer("page") => {
        PREVIOUS_PAGE "previous page" [key('[')] |app| app.turn_page(Direction::Back);
        NEXT_PAGE "next page" [key(']')] |app| app.turn_page(Direction::Forward);
    }
    row("give up, and see the answer").when(App::hides_answer).footer("reveal") => {
        REVEAL "reveal the answer" [key('!')] App::reveal_answer;
    }
    row("the pages still to be passed").when(is_in_lesson) => {
        REVIEW "what is left" [key('}')] review;
    }
    row("keep the puzzle, without the lesson").when(is_in_lesson) => {
        LEAVE "leave the lesson" [] leave_lesson;
    }
    row("choose a ten-minute lesson").footer_if("lessons", is_editing_freely) => {
        CHOOSE "lessons" [key('L')] |app| app.show(menus::lessons(&app.progress));
    }
}

fn is_in_lesson(app: &App) -> bool {
    app.course().is_some()
}

/// Whether edit mode is on show, outside any lesson.
pub fn is_editing_freely(app: &App) -> bool {
    is_editing(app) && !is_in_lesson(app)
}

fn review(app: &mut App) -> Reply {
    let Some(course) = app.course() else { return Ok(None) };
    app.show(menus::ending(&course.lesson, &app.progress))
}

fn leave_lesson(app: &mut App) -> Reply {
    // Outside the lesson, nothing hides the puzzle's answer.
    if app.hides_answer() {
        app.record_reveal();
    }
    app.course = None;
    Ok(None)
}
