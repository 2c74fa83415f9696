//! The whole screen: the header, a lesson's words, the mode's panels, its narration and the footer.

mod footer;
mod header;

use std::any::Any;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::App;
use super::commands::general::{BACK, DISCARD, RESTORE};
use super::dialogs::menu::Menu;
use super::paint::{
    Hits, Line, PaintState, Painter, Target, button, flowed, ink, padded, split_bottom, split_top,
    wrapped,
};
use super::panels::{View, lesson_text, picture};
use crate::figure::Role;

/// The fewest columns and rows that the explorer can be drawn in.
pub const SMALLEST: [u16; 2] = [60, 18];
const MOST_WARNING_LINES: usize = 2;
const MOST_LESSON_LINES: usize = 5;
/// The most lines of narration beneath the picture, in the focus view.
const MOST_CAPTION_LINES: usize = 3;

/// Draws the whole screen, and returns where things are.
pub fn draw(app: &App, buffer: &mut Buffer, paint_state: &mut PaintState) -> Hits {
    let hits = draw_once(app, buffer, paint_state, Rect::ZERO);
    let has_covered_picture =
        paint_state.pictures.iter().any(|picture| picture.area.intersects(hits.dialog));
    if !has_covered_picture {
        return hits;
    }
    // Pixels would show through a dialog, so a picture beneath one is drawn again in text.
    buffer.reset();
    draw_once(app, buffer, paint_state, hits.dialog)
}

/// A picture that touches the `covered` area is drawn in text.
fn draw_once(app: &App, buffer: &mut Buffer, paint_state: &mut PaintState, covered: Rect) -> Hits {
    let screen = buffer.area;
    let mut painter = Painter::new(buffer, paint_state, app.look, covered);
    let [columns, rows] = SMALLEST;
    if screen.width < columns || screen.height < rows {
        draw_too_small(&mut painter, screen, app);
    } else {
        let rest = draw_warning(&mut painter, screen, app);
        draw_explorer(&mut painter, rest, app);
    }
    painter.hits
}

/// An open menu is spelled out, so that a question such as whether to quit can still be answered.
fn draw_too_small(painter: &mut Painter, screen: Rect, app: &App) {
    let [columns, rows] = SMALLEST;
    let mut lines = wrapped("Terminal too small", Role::Strong, screen.width);
    lines.extend(wrapped(&format!("It needs {columns}×{rows}."), Role::Muted, screen.width));
    if let Some(dialog) = app.dialog.as_deref()
        && let Some(menu) = (dialog as &dyn Any).downcast_ref::<Menu>()
    {
        lines.extend(wrapped(&menu.in_a_sentence(), Role::Text, screen.width));
    }
    painter.centred(screen, &lines);
}

/// Draws any warning about unsaved work along the bottom, and returns the rest of the screen.
fn draw_warning(painter: &mut Painter, screen: Rect, app: &App) -> Rect {
    let Some(warning) = &app.session.warning else { return screen };
    let lines = wrapped(warning, Role::Bad, padded(screen).width);
    let [rest, bottom] = split_bottom(screen, lines.len().min(MOST_WARNING_LINES) as u16);
    painter.lines(padded(bottom), &lines);
    rest
}

fn draw_explorer(painter: &mut Painter, screen: Rect, app: &App) {
    let mut view = app.mode().view(app.tab());
    view.panels = app.panels();
    if app.course().is_some() {
        view.hide_judges_signs();
    }
    let [above_footer, footer_line] = split_bottom(screen, 1);
    if app.is_focused {
        draw_focus_view(painter, screen, app, &view);
    } else {
        draw_panels(painter, above_footer, app, &view);
    }

    if let Some(dialog) = &app.dialog {
        // A click outside closes a dialog, unless that would throw away a line being typed.
        let outside = if dialog.takes_text() { Target::Inert } else { Target::Run(&BACK) };
        painter.region(screen, outside);
        let [_header, body] = split_top(above_footer, 1);
        dialog.draw(painter, body, app);
    }

    if let Some(status) = app.busy_with() {
        footer::draw_busy(painter, footer_line, &status);
    } else if app.dialog.is_some() || !app.is_focused {
        footer::draw(painter, footer_line, app);
    }
}

fn draw_focus_view(painter: &mut Painter, screen: Rect, app: &App, view: &View) {
    let lines = narration(app, view, padded(screen).width);
    let [body, caption] = split_bottom(screen, lines.len().clamp(1, MOST_CAPTION_LINES) as u16);
    picture::alone(painter, body, app.tab(), view);
    painter.centred(caption, &lines);
}

fn draw_panels(painter: &mut Painter, area: Rect, app: &App, view: &View) {
    let [top, below_header] = split_top(area, 1);
    header::draw(painter, top, app, view);
    let body = draw_lesson_text(painter, below_header, app);
    let narration_area = padded(app.mode().draw(painter, body, app.tab(), view));
    painter.lines(narration_area, &narration(app, view, narration_area.width));
}

/// Draws the text of any lesson's page along the top, and returns the rest of the area. Text that
/// has the page to itself is left to its card.
fn draw_lesson_text(painter: &mut Painter, area: Rect, app: &App) -> Rect {
    let Some(course) = app.course() else { return area };
    if !app.shows_puzzle() {
        return area;
    }
    let lines = lesson_text::lines(&course.page().text, area.width);
    let [top, rest] = split_top(area, lines.len().min(MOST_LESSON_LINES) as u16);
    painter.lines(top, &lines);
    rest
}

/// Whatever most needs saying. The cases are in order of importance.
fn narration(app: &App, view: &View, width: u16) -> Vec<Line> {
    let has_nothing_to_say = view.is_idle || view.moment.text.is_empty();
    let page_status = match app.page_status() {
        Some(status) if has_nothing_to_say => wrapped(&status.text, status.role, width),
        _ => Vec::new(),
    };

    if let Some((text, role)) = &app.message {
        // A remark on an edit must not hide what that edit did to a lesson's task.
        return [wrapped(text, *role, width), page_status].concat();
    }
    if app.is_focused && view.moment.text.is_empty() {
        let question = view.question.as_deref().unwrap_or_default();
        return wrapped(question, Role::Strong, width);
    }
    if !page_status.is_empty() {
        return page_status;
    }
    if view.is_idle && !app.session.offered.is_empty() && app.course().is_none() {
        return recovery_offer(app, width);
    }
    mode_narration(app, view, width)
}

fn recovery_offer(app: &App, width: u16) -> Vec<Line> {
    let text = format!("Unsaved work was recovered: {}.  ", app.offer());
    let notice = ink(text, Role::Opened).within(width.into());
    let mut buttons = button(&RESTORE, "restore");
    buttons.extend(button(&DISCARD, "discard"));
    flowed([vec![notice], buttons], width)
}

fn mode_narration(app: &App, view: &View, width: u16) -> Vec<Line> {
    // A note that the user wrote is shown as it is, even with `--ascii`.
    let is_users_note = view.is_idle && app.tab().work().is_users(&view.moment.text);
    let mut lines = Vec::new();
    for line in wrapped(&view.moment.text, view.role, width) {
        lines.push(line.into_iter().map(|ink| ink.verbatim_if(is_users_note)).collect());
    }
    lines
}
