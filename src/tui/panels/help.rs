//! The keys that work just now, from the key table.

use ratatui::layout::Rect;

use super::dialog::{centred, scrolled};
use super::painter::{Line, Painter, ink, width, wrapped};
use crate::tui::app::App;
use crate::tui::keymap::{Binding, Key, MOUSE, bindings};
use crate::tui::theme::Role;
use crate::words::joined;

const NARROWEST_COLUMN: u16 = 38;
const WIDEST_COLUMN: u16 = 54;

#[derive(Clone, Copy)]
struct Column(u16);

impl Column {
    fn is_narrow(self) -> bool {
        self.0 < WIDEST_COLUMN
    }

    fn entry(self, keys: &str, help: &str) -> Vec<Line> {
        let room = if self.is_narrow() { 6 } else { 12 };
        let lead = vec![ink(format!("{keys:>room$} "), Role::Accent)];
        let indent = vec![ink(" ".repeat(width(&lead).into()), Role::Text)];
        let text = wrapped(help, Role::Text, self.0.saturating_sub(width(&lead) + 1));
        let leads = std::iter::once(lead).chain(std::iter::repeat(indent));
        leads.zip(text).map(|(lead, text)| [lead, text].concat()).collect()
    }

    fn binding(self, binding: &Binding) -> Vec<Line> {
        let keys = match joined(binding.main_keys().map(|(key, _)| key), " ") {
            _ if !self.is_narrow() => binding.key_names(),
            keys if binding.main_keys().count() > 2 => keys.replace(' ', ""),
            keys => keys,
        };
        let (key, action) = binding.keys[0];
        let clickable = |line: Line| match key {
            Key::Digit => line,
            _ => line.into_iter().map(|ink| ink.does(action)).collect(),
        };
        self.entry(&keys, binding.help).into_iter().map(clickable).collect()
    }
}

fn section(heading: &str, lines: impl Iterator<Item = Line>) -> Vec<Line> {
    [vec![ink(heading, Role::Strong)]].into_iter().chain(lines).collect()
}

pub fn draw(painter: &mut Painter, screen: Rect, app: &App, scroll: usize) {
    let inside = screen.width.saturating_sub(4);
    let columns = if inside >= 2 * NARROWEST_COLUMN { 2 } else { 1 };
    let column = Column((inside / columns).min(WIDEST_COLUMN));
    let scopes = app.mode_scopes();
    let active: Vec<&Binding> = bindings(&scopes).collect();
    let groups = active.chunk_by(|a, b| a.scope.heading() == b.scope.heading());
    let keys = groups.map(|group| {
        section(group[0].scope.heading(), group.iter().flat_map(|binding| column.binding(binding)))
    });
    let mouse =
        section("Mouse", MOUSE.iter().flat_map(|(gesture, help)| column.entry(gesture, help)));
    let mut lines = keys.chain([mouse]).collect::<Vec<_>>().join(&Line::new());
    if columns == 2 {
        let gaps = (0..lines.len()).filter(|&index| lines[index].is_empty());
        let middle = gaps.min_by_key(|index| index.abs_diff(lines.len() / 2)).unwrap_or(0);
        let right = lines.split_off(middle).split_off(1);
        lines.resize(lines.len().max(right.len()), Line::new());
        for (left, right) in lines.iter_mut().zip(right) {
            left.push(ink(" ".repeat(column.0.saturating_sub(width(left)).into()), Role::Text));
            left.extend(right);
        }
    }
    scrolled(painter, centred(screen, columns * column.0 + 4, lines.len()), "Help", &lines, scroll);
}
