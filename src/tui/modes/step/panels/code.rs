//! A search's code with the current line marked, and its variables.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::puzzle::Moment;
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::{Line, Painter, flowed, ink, padded, split_right, split_top};

/// The columns that are set aside for the code.
pub const CODE_COLUMNS: u16 = 39;
/// With this many columns inside the panel, the variables go beside the code and not beneath it.
const SIDE_BY_SIDE_COLUMNS: u16 = 66;
/// The rows that the variables share when they cannot have one each.
const PACKED_VARIABLE_ROWS: u16 = 2;
const NAME_COLUMNS: usize = 10;
const PADDING_COLUMNS: usize = 2;

/// It does not depend on the variables' values, so the panels hold still during a run.
pub fn height(moment: &Moment, is_roomy: bool) -> u16 {
    let gap_and_a_row_each = 1 + moment.variables.len() as u16;
    let variable_rows = if is_roomy { gap_and_a_row_each } else { PACKED_VARIABLE_ROWS };
    moment.code.len() as u16 + variable_rows + FRAME_ROWS
}

pub fn draw(painter: &mut Painter, panel: Rect, title: &str, moment: &Moment) {
    let area = painter.panel(panel, title);
    if area.width >= SIDE_BY_SIDE_COLUMNS {
        let [left, right] = split_right(area, area.width - CODE_COLUMNS);
        draw_code(painter, left, moment);
        painter.lines(padded(right), &a_variable_a_row(moment, right.width));
    } else {
        let [top, bottom] = split_top(area, moment.code.len() as u16);
        draw_code(painter, top, moment);
        draw_variables_beneath(painter, bottom, moment);
    }
}

/// Code that does not fit scrolls, so that a third of the rows follow the current line.
fn draw_code(painter: &mut Painter, area: Rect, moment: &Moment) {
    let rows = usize::from(area.height).min(moment.code.len());
    let end = (moment.line + 1 + rows / 3).clamp(rows, moment.code.len());
    let width = usize::from(area.width);

    let mut lines = Vec::new();
    for index in end - rows..end {
        let text = moment.code[index];
        let line = if index == moment.line {
            ink(format!("▶ {text:width$}"), Role::Accent).reversed_if(true)
        } else {
            ink(format!("  {text}"), Role::Text)
        };
        lines.push(vec![line]);
    }
    painter.lines(area, &lines);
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
