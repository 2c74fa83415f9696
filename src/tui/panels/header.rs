//! The top line: the tabs, the modes and the title.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::tui::commands::general::{
    NEXT_CASE, NOTE, OTHER_PUZZLE, PREVIOUS_CASE, SAVE, TOGGLE_GOAL,
};
use crate::tui::course::{NEXT_PAGE, PREVIOUS_PAGE};
use crate::tui::modes::View;
use crate::tui::paint::{Ink, Line, Painter, ink, width};
use crate::tui::{App, MODES};
use crate::words::capitalized;

pub fn draw(painter: &mut Painter, area: Rect, app: &App, view: &View) {
    let choice = |name: &str, is_current: bool| {
        ink(format!(" {} ", capitalized(name)), if is_current { Role::Accent } else { Role::Text })
            .reversed_if(is_current)
    };
    let tab = |kind: Kind| {
        if kind == app.session.kind {
            choice(kind.name(), true)
        } else {
            choice(kind.name(), false).does(&OTHER_PUZZLE)
        }
    };
    let modes = MODES.iter().filter(|mode| (mode.is_offered)(app));
    let modes = modes.map(|mode| {
        choice(mode.name, mode.name == app.mode().row().name).does(mode.entrance.commands[0])
    });
    let mut inks: Line =
        Kind::ALL.map(tab).into_iter().chain([ink("│", Role::Muted)]).chain(modes).collect();
    if app.course().is_some() {
        inks = vec![choice("lesson", true)];
    }
    let (title, mut tail) = (title(app, view), tail(app));
    let needed = width(&inks) + width(&tail) + width(std::slice::from_ref(&title)).min(60) + 13;
    inks.insert(
        0,
        if needed <= area.width { ink(" chainwalk  ", Role::Strong) } else { ink(' ', Role::Text) },
    );
    let rest = painter.line(area, &inks);
    tail.insert(0, title.within(rest.width.saturating_sub(width(&tail) + 1).into()).does(&NOTE));
    painter.right(rest, &tail);
}

fn title(app: &App, view: &View) -> Ink {
    let (book, work) = (app.tab().book(), app.tab().work());
    let file =
        book.file().and_then(|(path, _)| path.file_name()).map(|name| name.to_string_lossy());
    match (app.course(), work.case().title.as_str(), file) {
        (Some(course), ..) => ink(&course.lesson.title, Role::Strong),
        _ if view.question.is_some() => ink(work.case().listing.summary(), Role::Muted),
        (_, "", Some(file)) => ink(file, Role::Strong).verbatim_if(true),
        (_, "", None) => ink("Untitled", Role::Muted),
        (_, title, _) => ink(title, Role::Strong).verbatim_if(work.is_users(title)),
    }
}

fn tail(app: &App) -> Line {
    let work = app.tab().work();
    let pager = match app.course() {
        Some(course) => Some((
            &PREVIOUS_PAGE,
            format!("page {}/{}", course.index + 1, course.lesson.pages.len()),
            &NEXT_PAGE,
        )),
        None => (work.cases() > 1).then(|| {
            (&PREVIOUS_CASE, format!("case {}/{}", work.index() + 1, work.cases()), &NEXT_CASE)
        }),
    };
    let marks = [
        app.tab().book().is_unsaved().then(|| ink(" *", Role::Opened).does(&SAVE)),
        (work.goal() == Goal::Closed).then(|| ink(" ↺ closed", Role::Opened).does(&TOGGLE_GOAL)),
    ];
    let pager = pager.into_iter().flat_map(|(back, label, on)| {
        [
            ink(" [ ", Role::Accent).does(back),
            ink(label, Role::Text),
            ink(" ]", Role::Accent).does(on),
        ]
    });
    marks.into_iter().flatten().chain(pager).chain([ink(' ', Role::Text)]).collect()
}
