//! The keys that work just now, from the commands themselves.

use super::page::{Page, PageText};
use crate::figure::Role;
use crate::tui::commands::dominoes::DOMINOES;
use crate::tui::commands::{Command, Group, Key, MOUSE, general, rows};
use crate::tui::paint::frame::FRAME_COLUMNS;
use crate::tui::paint::{Ink, Line, ink, width, wrapped};
use crate::tui::{App, MODES, Reply};

const NARROWEST_COLUMN: u16 = 38;
const WIDEST_COLUMN: u16 = 54;
/// The room for the keys on the left of a column that is at its widest, and of any other.
const WIDE_KEY_ROOM: u16 = 13;
const NARROW_KEY_ROOM: u16 = 7;

pub fn show(app: &mut App) -> Reply {
    app.show(Page::made_by("Help", lay_out))
}

fn lay_out(app: &App, screen_width: u16) -> PageText {
    let inside = screen_width.saturating_sub(FRAME_COLUMNS);
    let columns = if inside >= 2 * NARROWEST_COLUMN { 2 } else { 1 };
    let column_width = (inside / columns).min(WIDEST_COLUMN);

    let mut sections = Vec::new();
    for groups in groups_in_order(app).chunk_by(|a, b| a.heading == b.heading) {
        if !app.applicable(groups).is_empty() {
            sections.push(key_section(app, groups, column_width));
        }
    }
    sections.push(mouse_section(app, column_width));

    let mut lines = sections.join(&Line::new());
    if columns == 2 {
        lines = in_two_columns(lines, column_width);
    }
    PageText { lines, width: columns * column_width + FRAME_COLUMNS }
}

/// The groups that work beneath the help, with the ways into each mode first, and then the
/// switches for dominoes. A small screen shows those without scrolling.
fn groups_in_order(app: &App) -> Vec<&'static Group> {
    let is_entrance = |group: &&Group| MODES.iter().any(|mode| std::ptr::eq(mode.entrance, *group));
    let comes_first = |group: &&Group| is_entrance(group) || std::ptr::eq(&DOMINOES, *group);
    let (mut groups, others): (Vec<_>, Vec<_>) =
        app.mode_groups().into_iter().partition(comes_first);
    groups.extend(others);
    groups.push(&general::ALWAYS);
    groups
}

/// The section for some groups that share a heading.
fn key_section(app: &App, groups: &[&'static Group], column_width: u16) -> Vec<Line> {
    let mut commands = app.applicable(groups);
    commands.retain(|command| !command.keys.is_empty());

    let mut lines = vec![heading(&app.tab().fill(groups[0].heading))];
    for row in rows(&commands) {
        lines.extend(command_entry(app, row, column_width));
    }
    lines
}

fn mouse_section(app: &App, column_width: u16) -> Vec<Line> {
    let mut lines = vec![heading("Mouse")];
    for (gesture, help) in MOUSE {
        let name = vec![ink(format!("{gesture} "), Role::Accent)];
        lines.extend(entry(name, &app.tab().fill(help), column_width));
    }
    lines
}

fn heading(text: &str) -> Line {
    vec![ink(text, Role::Strong)]
}

/// The entry for the commands of one row. A click on its words runs the first of them.
fn command_entry(app: &App, commands: &[&'static Command], column_width: u16) -> Vec<Line> {
    let first = commands[0];
    let help = app.tab().fill(first.row.help);
    let mut lines = entry(key_names(commands), &help, column_width);
    for line in &mut lines {
        if let Some(words) = line.last_mut() {
            *words = words.clone().does(first);
        }
    }
    lines
}

/// Each command's main key, which can be clicked. To save room, only the first says "Shift", and
/// more than two are run together, as in `Shift-←→↑↓`.
fn key_names(commands: &[&'static Command]) -> Line {
    let mut names = Line::new();
    for (index, &command) in commands.iter().enumerate() {
        let key = match command.keys[0] {
            Key::Shift(code) if index > 0 => Key::Plain(code),
            key => key,
        };
        let is_last = index + 1 == commands.len();
        let gap = if commands.len() > 2 && !is_last { "" } else { " " };
        names.push(ink(format!("{key}{gap}"), Role::Accent).does(command));
    }
    names
}

/// The keys, set to the right of their room, with the help wrapped beside them.
fn entry(keys: Line, help: &str, column_width: u16) -> Vec<Line> {
    let key_room = if column_width < WIDEST_COLUMN { NARROW_KEY_ROOM } else { WIDE_KEY_ROOM };
    let mut lead = vec![spaces(key_room.saturating_sub(width(&keys)))];
    lead.extend(keys);
    let indent = width(&lead);

    let mut lines = Vec::new();
    for words in wrapped(help, Role::Text, column_width.saturating_sub(indent + 1)) {
        let mut line = if lines.is_empty() { lead.clone() } else { vec![spaces(indent)] };
        line.extend(words);
        lines.push(line);
    }
    lines
}

/// Breaks the lines at the gap between sections that is nearest their middle, and sets the two
/// parts side by side.
fn in_two_columns(mut lines: Vec<Line>, column_width: u16) -> Vec<Line> {
    let middle = lines.len() / 2;
    let gaps = (0..lines.len()).filter(|&index| lines[index].is_empty());
    let gap = gaps.min_by_key(|index| index.abs_diff(middle)).unwrap_or(0);
    let right_lines = lines.split_off(gap + 1);
    lines.truncate(gap);

    let height = lines.len().max(right_lines.len());
    lines.resize(height, Line::new());
    for (line, right) in lines.iter_mut().zip(right_lines) {
        line.push(spaces(column_width.saturating_sub(width(line))));
        line.extend(right);
    }
    lines
}

fn spaces(columns: u16) -> Ink {
    ink(" ".repeat(columns.into()), Role::Text)
}
