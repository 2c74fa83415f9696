//! The bottom line: the few keys that matter just now.

use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Widget};

use crate::figure::Role;
use crate::tui::App;
use crate::tui::commands::general::BACK;
use crate::tui::commands::{Command, rows};
use crate::tui::paint::{Line, Painter, button, ink, padded, width};
use crate::vocabulary::Vocabulary;

/// The last few entries say how to find the rest, and how to leave, so they always stay.
const ALWAYS_KEPT: usize = 3;

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let mut commands = app.commands();
    commands.retain(|command| (command.row.matters)(app));
    let vocabulary = app.tab().vocabulary();
    let mut entries: Vec<Line> = rows(&commands).map(|row| entry(row, vocabulary)).collect();
    while entries.len() > ALWAYS_KEPT && total_width(&entries) > area.width {
        let last_optional = entries.len() - ALWAYS_KEPT - 1;
        entries.remove(last_optional);
    }

    Clear.render(area, painter.buffer);
    painter.line(padded(area), &entries.concat());
}

/// Takes the keys' place while there is work that can be cancelled.
pub fn draw_busy(painter: &mut Painter, area: Rect, status: &str) {
    let mut line = vec![ink(format!("{status}  "), Role::Strong)];
    line.extend(button(&BACK, "cancel"));

    Clear.render(area, painter.buffer);
    painter.line(padded(area), &line);
}

fn total_width(entries: &[Line]) -> u16 {
    entries.iter().map(|entry| width(entry)).sum()
}

/// The keys of the commands that share a row, then their label. A click on the label runs the last.
fn entry(commands: &[&'static Command], vocabulary: Vocabulary) -> Line {
    let mut line = Line::new();
    for &command in commands {
        // Arrows read well side by side, but letters need a space between them.
        let key = command.key();
        let gap = if !line.is_empty() && key.is_ascii() { " " } else { "" };
        line.push(ink(format!("{gap}{key}"), Role::Accent).does(command));
    }
    if let Some(last) = commands.last() {
        line.push(ink(format!(" {}", vocabulary.fill(last.row.footer)), Role::Text).does(last));
    }
    line.push(ink("  ", Role::Text));
    line
}
