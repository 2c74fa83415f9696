//! The whole screen: the header, a lesson's words, the mode's panels, its narration and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::App;
use super::commands::general::{BACK, DISCARD, RESTORE};
use super::dialogs::menu::Menu;
use super::modes::View;
use super::paint::{
    Easel, Hits, Line, Painter, Target, button, flowed, ink, padded, split_bottom, split_top,
    wrapped,
};
use super::panels::{footer, header, picture};

use crate::figure::Role;

pub const SMALLEST: [u16; 2] = [60, 18];
const WARNING_LINES: usize = 2;

/// Draws the whole screen, and returns where things are.
pub fn draw(app: &App, buffer: &mut Buffer, easel: &mut Easel) -> Hits {
    let hits = draw_around(app, buffer, easel, Rect::ZERO);
    // Pixels would show through a dialog, so a picture beneath one is drawn in text.
    if easel.pictures.iter().any(|picture| picture.area.intersects(hits.dialog)) {
        buffer.reset();
        return draw_around(app, buffer, easel, hits.dialog);
    }
    hits
}

fn draw_around(app: &App, buffer: &mut Buffer, easel: &mut Easel, covered: Rect) -> Hits {
    let (screen, [columns, rows]) = (buffer.area, SMALLEST);
    let mut painter = Painter::new(buffer, easel, app.look, covered);
    if screen.width < columns || screen.height < rows {
        let mut lines = wrapped("Terminal too small", Role::Strong, screen.width);
        lines.extend(wrapped(&format!("It needs {columns}×{rows}."), Role::Muted, screen.width));
        let menu = app
            .dialog
            .as_deref()
            .and_then(|dialog| (dialog as &dyn std::any::Any).downcast_ref::<Menu>());
        lines.extend(
            menu.into_iter()
                .flat_map(|menu| wrapped(&menu.in_a_sentence(), Role::Text, screen.width)),
        );
        painter.centred(screen, &lines);
        return painter.hits;
    }
    let screen = draw_warning(&mut painter, screen, app);
    let view = app.mode().view(app.tab());
    let [above, bottom] = split_bottom(screen, 1);
    if app.is_focused {
        let words = narration(app, &view, padded(screen).width);
        let [body, line] = split_bottom(screen, words.len().clamp(1, 3) as u16);
        picture::alone(&mut painter, body, app.tab(), &view);
        painter.centred(line, &words);
    } else {
        draw_panels(&mut painter, above, app, &view);
    }
    if let Some(dialog) = &app.dialog {
        // A stray click must not throw away a line that is being typed.
        painter
            .region(screen, if dialog.takes_text() { Target::Inert } else { Target::Run(&BACK) });
        dialog.draw(&mut painter, split_top(above, 1)[1], app);
    }
    if let Some(status) = app.busy_with() {
        footer::draw_busy(&mut painter, bottom, &status);
    } else if app.dialog.is_some() || !app.is_focused {
        footer::draw(&mut painter, bottom, app);
    }
    painter.hits
}

/// Draws any warning about unsaved work along the bottom, and returns the rest of the screen.
fn draw_warning(painter: &mut Painter, screen: Rect, app: &App) -> Rect {
    let Some(warning) = &app.session.warning else { return screen };
    let lines = wrapped(warning, Role::Bad, padded(screen).width);
    let [rest, bottom] = split_bottom(screen, lines.len().min(WARNING_LINES) as u16);
    painter.lines(padded(bottom), &lines);
    rest
}

fn draw_panels(painter: &mut Painter, area: Rect, app: &App, view: &View) {
    let [top, mut body] = split_top(area, 1);
    header::draw(painter, top, app, view);
    if let Some(course) = app.course() {
        let lines = wrapped(&course.page().text, Role::Text, body.width - 3);
        let lines: Vec<Line> =
            lines.into_iter().map(|line| [vec![ink("▌ ", Role::Accent)], line].concat()).collect();
        let [words, rest] = split_top(body, lines.len().min(5) as u16);
        painter.lines(words, &lines);
        body = rest;
    }
    let words = app.mode().draw(painter, body, app.tab(), view);
    painter.lines(padded(words), &narration(app, view, padded(words).width));
}

/// Whatever most needs saying.
fn narration(app: &App, view: &View, width: u16) -> Vec<Line> {
    let offered = &app.session.offered;
    match (&app.message, app.task_report().filter(|_| view.is_idle)) {
        (Some((text, role)), _) => wrapped(text, *role, width),
        _ if app.is_focused && view.moment.text.is_empty() => {
            wrapped(view.question.as_deref().unwrap_or_default(), Role::Strong, width)
        }
        (None, Some((text, is_done))) => {
            wrapped(&text, if is_done { Role::Good } else { Role::Accent }, width)
        }
        _ if view.is_idle && !offered.is_empty() && app.course().is_none() => {
            let text = ink(format!("Unsaved work was recovered: {}.  ", app.offer()), Role::Opened)
                .within(width.into());
            flowed(
                [vec![text], [button(&RESTORE, "restore"), button(&DISCARD, "discard")].concat()],
                width,
            )
        }
        _ => {
            let is_users = view.is_idle && app.tab().work().is_users(&view.moment.text);
            let verbatim =
                |line: Line| line.into_iter().map(|ink| ink.verbatim_if(is_users)).collect();
            wrapped(&view.moment.text, view.role, width).into_iter().map(verbatim).collect()
        }
    }
}
