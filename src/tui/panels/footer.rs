//! The bottom line: the keys that matter most just now.

use ratatui::layout::Rect;

use super::painter::{Ink, Line, Painter, ink, padded, width};
use crate::tui::app::App;
use crate::tui::keymap::{Key, bindings};
use crate::tui::theme::Role;

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let (area, scopes) = (padded(area), app.scopes());
    let mut entries: Vec<(u8, Line)> = Vec::new();
    for binding in bindings(&scopes) {
        let (first, action) = binding.keys[0];
        let Some((rank, label)) = binding.footer.filter(|_| app.suggests(action)) else { continue };
        // A digit's action depends on which digit it is, so there is nothing to click.
        let clickable = |ink: Ink, action| {
            if first == Key::Digit { ink } else { ink.does(action) }
        };
        let mut line = Line::new();
        for (key, action) in binding.main_keys() {
            let is_arrow = !key.to_string().is_ascii();
            line.push(clickable(
                ink(
                    format!("{}{key}", if is_arrow || line.is_empty() { "" } else { " " }),
                    Role::Accent,
                ),
                action,
            ));
        }
        line.extend([
            clickable(ink(format!(" {label}"), Role::Text), action),
            ink("  ", Role::Text),
        ]);
        entries.push((rank, line));
    }
    while entries.iter().map(|(_, line)| width(line)).sum::<u16>() > area.width + 2 {
        let least = (0..entries.len()).max_by_key(|&index| entries[index].0).unwrap_or(0);
        entries.remove(least);
    }
    painter.line(area, &entries.into_iter().flat_map(|(_, line)| line).collect::<Vec<_>>());
}
