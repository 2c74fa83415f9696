//! The top line: the tabs and the modes on the left, and the title on the right.

use ratatui::layout::Rect;

use crate::dominoes::TileKind;
use crate::figure::Role;
use crate::files::lessons::Lesson;
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::commands::Command;
use crate::tui::commands::dominoes::SWITCH_TILE_KIND;
use crate::tui::commands::general::{
    NEXT_CASE, NOTE, OTHER_PUZZLE, PREVIOUS_CASE, SAVE, TOGGLE_GOAL,
};
use crate::tui::course::{NEXT_PAGE, PREVIOUS_PAGE, REVIEW};
use crate::tui::paint::{Ink, Line, Painter, ink, width};
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::tui::{App, MODES};
use crate::words::capitalized;

const PROGRAM_NAME: &str = " chainwalk  ";
/// The program's name gives way to this many columns of a title, but to no more.
const TITLE_COLUMNS_BEFORE_NAME: u16 = 60;

pub fn draw(painter: &mut Painter, area: Rect, app: &App, view: &View) {
    let choices = choices(app);
    let title = title(app, view);
    let status = status(app);

    let title_columns = width(std::slice::from_ref(&title)).min(TITLE_COLUMNS_BEFORE_NAME);
    let columns_without_name = width(&choices) + 1 + title_columns + width(&status);
    let has_room_for_name = columns_without_name + PROGRAM_NAME.len() as u16 <= area.width;
    let lead =
        if has_room_for_name { ink(PROGRAM_NAME, Role::Strong) } else { ink(' ', Role::Text) };
    let mut left = vec![lead];
    left.extend(choices);
    let rest = painter.line(area, &left);

    let room_for_title = rest.width.saturating_sub(1 + width(&status));
    let mut right = vec![title.within(room_for_title.into()).does(&NOTE)];
    right.extend(status);
    painter.right(rest, &right);
}

/// The two puzzles, then the modes on offer. A lesson chooses both itself.
fn choices(app: &App) -> Line {
    if let Some(course) = app.course() {
        return vec![choice("lesson", true), tally(app, &course.lesson).does(&REVIEW)];
    }

    let mut line = Line::new();
    for kind in Kind::ALL {
        let is_current = kind == app.session.kind;
        let tab = choice(kind.name(), is_current);
        line.push(if is_current { tab } else { tab.does(&OTHER_PUZZLE) });
    }
    line.push(ink("│", Role::Muted));
    for mode in MODES {
        if (mode.is_offered)(app) {
            let is_current = mode.is(app.mode().row());
            line.push(choice(mode.name, is_current).does(mode.entrance.commands[0]));
        }
    }
    line
}

fn tally(app: &App, lesson: &Lesson) -> Ink {
    if app.progress.is_done(lesson) {
        return ink(" ✓ done", Role::Good);
    }
    let tally = app.progress.tally(lesson);
    let text = if tally.demanded == 0 { String::new() } else { format!(" {tally}") };
    ink(text, Role::Muted)
}

fn choice(name: &str, is_current: bool) -> Ink {
    let role = if is_current { Role::Accent } else { Role::Text };
    ink(format!(" {} ", capitalized(name)), role).reversed_if(is_current)
}

fn title(app: &App, view: &View) -> Ink {
    if let Some(course) = app.course() {
        return ink(&course.lesson.title, Role::Strong);
    }
    let tab = app.tab();
    // The puzzle's own title could give away the answer to a question.
    if view.question.is_some() {
        return ink(tab.listing().summary_in(tab.vocabulary()), Role::Muted);
    }
    let title = &tab.work().case().title;
    if !title.is_empty() {
        return ink(title, Role::Strong).verbatim_if(tab.work().is_users(title));
    }
    match tab.book().file().and_then(|(path, _)| path.file_name()) {
        Some(file_name) => ink(file_name.to_string_lossy(), Role::Strong).verbatim_if(true),
        None => ink("Untitled", Role::Muted),
    }
}

/// What follows the title: marks for unsaved work, one-way tiles and a closed goal, and the page
/// or the case.
fn status(app: &App) -> Line {
    let tab = app.tab();
    let work = tab.work();
    let mut line = Line::new();
    if tab.book().is_unsaved() {
        line.push(ink(" *", Role::Opened).does(&SAVE));
    }
    if app.shows_puzzle() {
        line.extend(rule_marks(tab));
    }

    if let Some(course) = app.course() {
        let label = format!("page {}/{}", course.index + 1, course.lesson.pages.len());
        line.extend(pager(&PREVIOUS_PAGE, &label, &NEXT_PAGE));
    } else if work.cases() > 1 {
        let label = format!("case {}/{}", work.index() + 1, work.cases());
        line.extend(pager(&PREVIOUS_CASE, &label, &NEXT_CASE));
    }
    line.push(ink(' ', Role::Text));
    line
}

fn rule_marks(tab: &Tab) -> Line {
    let mut marks = Line::new();
    if tab.listing().tile_kind == TileKind::OneWay {
        marks.push(ink(tab.fill(" → {one_way}"), Role::Opened).does(&SWITCH_TILE_KIND));
    }
    if tab.goal() == Goal::Closed {
        marks.push(ink(" ↺ closed", Role::Opened).does(&TOGGLE_GOAL));
    }
    marks
}

fn pager(previous: &'static Command, label: &str, next: &'static Command) -> Line {
    vec![
        ink(" [ ", Role::Accent).does(previous),
        ink(label, Role::Text),
        ink(" ]", Role::Accent).does(next),
    ]
}
