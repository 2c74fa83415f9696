//! The bottom line: the few keys that matter just now.

use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Widget};

use crate::figure::Role;
use crate::tui::App;
use crate::tui::commands::general::BACK;
use crate::tui::commands::{Command, rows};
use crate::tui::paint::{Line, Painter, button, ink, padded, width};

/// The last few say how to find the rest, and how to leave, so they always stay.
const KEPT: usize = 3;

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    Clear.render(area, painter.buffer);
    let mut commands = app.commands();
    commands.retain(|command| (command.row.matters)(app));
    let mut entries: Vec<Line> = rows(&commands).map(entry).collect();
    while entries.len() > KEPT && entries.iter().map(|line| width(line)).sum::<u16>() > area.width {
        entries.remove(entries.len() - KEPT - 1);
    }
    painter.line(padded(area), &entries.concat());
}

/// Takes the keys' place while there is work that can be cancelled.
pub fn draw_busy(painter: &mut Painter, area: Rect, status: &str) {
    Clear.render(area, painter.buffer);
    let mut line = vec![ink(format!("{status}  "), Role::Strong)];
    line.extend(button(&BACK, "cancel"));
    painter.line(padded(area), &line);
}

fn entry(commands: &[&'static Command]) -> Line {
    let keys = commands.iter().enumerate().map(|(index, command)| {
        let gap = if index > 0 && command.key().is_ascii() { " " } else { "" };
        ink(format!("{gap}{}", command.key()), Role::Accent).does(command)
    });
    let last = commands[commands.len() - 1];
    keys.chain([ink(format!(" {}", last.row.footer), Role::Text).does(last), ink("  ", Role::Text)])
        .collect()
}
