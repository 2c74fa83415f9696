//! A search's code with the current line marked, and its variables or what else it printed.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::puzzle::replay::StepFault;
use crate::puzzle::{CodeRow, Moment};
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::{
    Ink, Line, Painter, flowed, ink, padded, split_bottom, split_right, split_top,
};

/// The columns that are set aside for the code.
pub const CODE_COLUMNS: u16 = 39;
/// With this many columns inside the panel, the variables go beside the code and not beneath it.
const SIDE_BY_SIDE_COLUMNS: u16 = 66;
/// The rows that the variables share when they cannot have one each.
const PACKED_VARIABLE_ROWS: u16 = 2;
const NAME_COLUMNS: usize = 10;
const PADDING_COLUMNS: usize = 2;
const CURRENT_MARKER: &str = "▶ ";
const NOTE_MARKER: &str = "> ";
const NO_MARKER: &str = "  ";
const CONTINUATION_INDENT: &str = "       ";

/// It does not depend on the variables' values, so the panels hold still during a run.
pub fn height(moment: &Moment, is_roomy: bool) -> u16 {
    let gap_and_a_row_each = 1 + moment.variables.len() as u16;
    let variable_rows = if is_roomy { gap_and_a_row_each } else { PACKED_VARIABLE_ROWS };
    moment.code.line_count() as u16 + variable_rows + FRAME_ROWS
}

pub fn draw(painter: &mut Painter, panel: Rect, title: &str, moment: &Moment) {
    let area = painter.panel(panel, title);
    if moment.code.is_source() {
        let notes = note_lines(&moment.notes, area);
        let [top, bottom] = split_bottom(area, notes.len() as u16);
        draw_source(painter, top, moment);
        painter.lines(bottom, &notes);
    } else if area.width >= SIDE_BY_SIDE_COLUMNS {
        let [left, right] = split_right(area, area.width - CODE_COLUMNS);
        draw_outline(painter, left, moment);
        painter.lines(padded(right), &a_variable_a_row(moment, right.width));
    } else {
        let [top, bottom] = split_top(area, moment.code.line_count() as u16);
        draw_outline(painter, top, moment);
        draw_variables_beneath(painter, bottom, moment);
    }
}

fn draw_outline(painter: &mut Painter, area: Rect, moment: &Moment) {
    let mut lines = Vec::new();
    for CodeRow { text, is_current } in moment.code.rows(area.height.into()) {
        if is_current {
            lines.push(highlighted(CURRENT_MARKER, ink(text, Role::Accent), area.width));
        } else {
            lines.push(vec![ink(NO_MARKER, Role::Text), ink(text, Role::Text)]);
        }
    }
    painter.lines(area, &lines);
}

/// Long lines are cut short, but for the current one, which goes on beneath itself.
fn draw_source(painter: &mut Painter, area: Rect, moment: &Moment) {
    let width = usize::from(area.width).saturating_sub(NO_MARKER.len());
    // The line that prints a wrong move is seldom the one to blame for it.
    let role = if moment.fault == Some(StepFault::Crash) { Role::Bad } else { Role::Accent };
    let parts_of = |text: &str| -> Vec<String> {
        let options = textwrap::Options::new(width.max(1)).subsequent_indent(CONTINUATION_INDENT);
        let most = usize::from(area.height / 2).max(1);
        textwrap::wrap(text, options).into_iter().take(most).map(String::from).collect()
    };
    let all_rows = moment.code.rows(area.height.into());
    let current = all_rows.iter().find(|row| row.is_current);
    let extra_rows = current.map_or(0, |row| parts_of(&row.text).len() - 1);

    let mut lines = Vec::new();
    for CodeRow { text, is_current } in moment.code.rows(usize::from(area.height) - extra_rows) {
        if !is_current {
            let code = users_text(&text, Role::Text, width);
            lines.push(vec![ink(NO_MARKER, Role::Text), code]);
            continue;
        }
        for (index, part) in parts_of(&text).into_iter().enumerate() {
            let marker = if index == 0 { CURRENT_MARKER } else { NO_MARKER };
            lines.push(highlighted(marker, ink(part, role).verbatim_if(true), area.width));
        }
    }
    painter.lines(area, &lines);
}

/// `--ascii` leaves the user's own letters alone, but not the mark that ends a line cut short.
fn users_text(text: &str, role: Role, width: usize) -> Ink {
    ink(text, role).verbatim_if(!text.is_ascii()).within(width)
}

/// The code in reverse, across the whole width.
fn highlighted(marker: &str, code: Ink, width: u16) -> Line {
    let role = code.role;
    let line = [ink(marker, role), code, ink(" ".repeat(width.into()), role)];
    line.map(|part| part.reversed_if(true)).into()
}

/// A program's own lines take up to half of the panel.
fn note_lines(notes: &[String], area: Rect) -> Vec<Line> {
    let width = usize::from(area.width).saturating_sub(NOTE_MARKER.len());
    let shown = notes.iter().take((area.height / 2).into());
    let line =
        |note: &String| vec![ink(NOTE_MARKER, Role::Opened), users_text(note, Role::Opened, width)];
    shown.map(line).collect()
}

fn draw_variables_beneath(painter: &mut Painter, area: Rect, moment: &Moment) {
    let room = usize::from(area.height);
    let mut lines = if room > moment.variables.len() {
        a_variable_a_row(moment, area.width)
    } else {
        packed_variables(moment, padded(area).width)
    };
    lines.truncate(room);

    let has_room_for_gap = lines.len() < room;
    if has_room_for_gap {
        lines.insert(0, Line::new());
    }
    painter.lines(padded(area), &lines);
}

/// `width` includes the padding.
fn a_variable_a_row(moment: &Moment, width: u16) -> Vec<Line> {
    let value_columns = usize::from(width).saturating_sub(NAME_COLUMNS + PADDING_COLUMNS);
    let mut lines = Vec::new();
    for (name, value) in &moment.variables {
        let name = ink(format!("{name:NAME_COLUMNS$}"), Role::Muted);
        lines.push(vec![name, ink(value, Role::Strong).within(value_columns)]);
    }
    lines
}

/// As many variables to a row as fit.
fn packed_variables(moment: &Moment, width: u16) -> Vec<Line> {
    let mut variables = Vec::new();
    for (name, value) in &moment.variables {
        let value_columns = usize::from(width).saturating_sub(name.len() + 1);
        variables.push(vec![
            ink(format!("{name} "), Role::Muted),
            ink(value, Role::Strong).within(value_columns),
            ink("  ", Role::Text),
        ]);
    }
    flowed(variables, width)
}
