//! The keys that work just now, from the commands themselves.

use super::page::Page;
use crate::figure::Role;
use crate::tui::commands::{Command, MOUSE, general, rows};
use crate::tui::paint::{Ink, Line, ink, width, wrapped};
use crate::tui::{App, MODES, Reply};

const NARROWEST_COLUMN: u16 = 38;
const WIDEST_COLUMN: u16 = 54;

pub fn show(app: &mut App) -> Reply {
    app.show(Page::made_by("Help", content))
}

fn entry(keys: Line, help: &str, column: u16) -> Vec<Line> {
    let blank = |columns: u16| ink(" ".repeat(columns.into()), Role::Text);
    let room = if column < WIDEST_COLUMN { 6 } else { 12 };
    let lead = [vec![blank(u16::saturating_sub(room + 1, width(&keys)))], keys].concat();
    let text = wrapped(help, Role::Text, column.saturating_sub(width(&lead) + 1));
    let indent = std::iter::repeat(vec![blank(width(&lead))]);
    std::iter::once(lead)
        .chain(indent)
        .zip(text)
        .map(|(lead, text)| [lead, text].concat())
        .collect()
}

fn keyed(commands: &[&'static Command], column: u16) -> Vec<Line> {
    let name = |(index, command): (usize, &&'static Command)| {
        let key = command.key();
        let is_packed = commands.len() > 2 && index + 1 < commands.len();
        let key = if index > 0 { key.trim_start_matches("Shift-") } else { &key };
        ink(format!("{key}{}", if is_packed { "" } else { " " }), Role::Accent).does(command)
    };
    let mut lines =
        entry(commands.iter().enumerate().map(name).collect(), commands[0].row.help, column);
    for words in lines.iter_mut().filter_map(|line| line.last_mut()) {
        *words = Ink::does(words.clone(), commands[0]);
    }
    lines
}

fn content(app: &App, columns: u16) -> (Vec<Line>, u16) {
    let inside = columns.saturating_sub(4);
    let count = if inside >= 2 * NARROWEST_COLUMN { 2 } else { 1 };
    let column = (inside / count).min(WIDEST_COLUMN);
    let mut groups = [app.mode_groups(), vec![&general::ALWAYS]].concat();
    groups.sort_by_key(|group| group.heading != MODES[0].entrance.heading);
    let section =
        |heading: &str, lines: Vec<Line>| [vec![vec![ink(heading, Role::Strong)]], lines].concat();
    let keys = groups.chunk_by(|a, b| a.heading == b.heading).map(|alike| {
        let mut commands = app.applicable(alike);
        commands.retain(|command| !command.keys.is_empty());
        section(alike[0].heading, rows(&commands).flat_map(|row| keyed(row, column)).collect())
    });
    let mouse = MOUSE.iter().flat_map(|(gesture, help)| {
        entry(vec![ink(format!("{gesture} "), Role::Accent)], help, column)
    });
    let mut lines =
        keys.chain([section("Mouse", mouse.collect())]).collect::<Vec<_>>().join(&Line::new());
    if count == 2 {
        let gaps = (0..lines.len()).filter(|&index| lines[index].is_empty());
        let middle = gaps.min_by_key(|index| index.abs_diff(lines.len() / 2)).unwrap_or(0);
        let right = lines.split_off(middle).split_off(1);
        lines.resize(lines.len().max(right.len()), Line::new());
        for (left, right) in lines.iter_mut().zip(right) {
            left.push(ink(" ".repeat(column.saturating_sub(width(left)).into()), Role::Text));
            left.extend(right);
        }
    }
    (lines, count * column + 4)
}
