//! The keys that work just now, from the key table.

use ratatui::layout::Rect;

use super::dialog::{centred, scrolled};
use super::painter::{Line, Painter, ink, width};
use crate::tui::app::App;
use crate::tui::keymap::{Binding, Key, MOUSE, bindings};
use crate::tui::theme::Role;

const COLUMN: u16 = 54;

fn entry(keys: &str, help: &str) -> Line {
    vec![ink(format!("{keys:>12} "), Role::Accent), ink(format!(" {help}"), Role::Text)]
}

pub fn draw(painter: &mut Painter, screen: Rect, app: &App, scroll: usize) {
    let scopes = app.mode_scopes();
    let active: Vec<&Binding> = bindings(&scopes).collect();
    let mut sections: Vec<Vec<Line>> = Vec::new();
    for group in active.chunk_by(|a, b| a.scope.heading() == b.scope.heading()) {
        let line = |binding: &&Binding| {
            let (key, action) = binding.keys[0];
            entry(&binding.key_names(), binding.help)
                .into_iter()
                .map(|ink| if key == Key::Digit { ink } else { ink.does(action) })
                .collect()
        };
        sections.push(
            [vec![ink(group[0].scope.heading(), Role::Strong)]]
                .into_iter()
                .chain(group.iter().map(line))
                .collect(),
        );
    }
    sections.push(
        [vec![ink("Mouse", Role::Strong)]]
            .into_iter()
            .chain(MOUSE.iter().map(|(gesture, help)| entry(gesture, help)))
            .collect(),
    );

    let mut lines = sections.join(&Line::new());
    let is_wide = screen.width >= 2 * COLUMN + 4;
    if is_wide {
        let gaps = (0..lines.len()).filter(|&index| lines[index].is_empty());
        let right = lines
            .split_off(gaps.min_by_key(|index| index.abs_diff(lines.len() / 2)).unwrap_or(0))
            .split_off(1);
        lines.resize(lines.len().max(right.len()), Line::new());
        for (left, right) in lines.iter_mut().zip(right) {
            left.push(ink(" ".repeat(COLUMN.saturating_sub(width(left)).into()), Role::Text));
            left.extend(right);
        }
    }
    let panel = centred(screen, if is_wide { 2 * COLUMN + 4 } else { screen.width }, lines.len());
    scrolled(painter, panel, "Help", &lines, scroll);
}
