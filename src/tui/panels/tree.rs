//! The current path of a depth-first search, with the alternatives at each depth.

use ratatui::layout::Rect;

use super::painter::{Line, Painter, ink, key, padded};
use crate::search::Level;
use crate::tui::theme::Role;
use crate::words::joined;

/// `levels` are the deepest ones; `hidden` more lie above them.
pub fn draw(painter: &mut Painter, panel: Rect, levels: &[Level], hidden: usize) {
    let area = padded(painter.panel(panel, "Search tree"));
    if levels.is_empty() {
        return painter.centred(area, &[vec![ink("No choice has been made.", Role::Muted)]]);
    }
    let skipped = levels.len().saturating_sub(area.height.into());
    let place_width = levels.iter().map(|level| level.place.len()).max().unwrap_or(0);
    let digits = (hidden + levels.len()).to_string().len();
    let line = |(index, level): (usize, &Level)| -> Line {
        let fork = if index + 1 == levels.len() { '└' } else { '├' };
        let room = usize::from(area.width).saturating_sub(digits + place_width + 10);
        let tried = match joined(level.tried.iter().map(|choice| format!("×{choice} ")), "") {
            all if all.chars().count() <= room / 2 => all,
            _ => format!("×({} tried) ", level.tried.len()),
        };
        let left = match (
            level.chosen.is_none() && level.tried.is_empty(),
            joined(level.left.iter().map(|choice| format!("·{choice}")), " "),
        ) {
            (true, left) if left.is_empty() => "nothing fits".to_owned(),
            (_, left) => left,
        };
        vec![
            ink(format!("{:>digits$}{fork}", hidden + index + 1), Role::Muted),
            ink(format!("{:place_width$} ", level.place), Role::Text),
            ink(&tried, Role::Bad),
            ink(
                level.chosen.as_ref().map(|choice| format!("▶{choice} ")).unwrap_or_default(),
                Role::Accent,
            ),
            ink(left, Role::Muted).within((room + 2).saturating_sub(tried.chars().count())),
        ]
    };
    painter.lines(area, &levels.iter().enumerate().skip(skipped).map(line).collect::<Vec<_>>());
    painter.legend(
        panel,
        [
            key("×", Role::Bad, "tried"),
            key("▶", Role::Accent, "current"),
            key("·", Role::Text, "left to try"),
        ],
    );
}
