//! Every smallest set of rings, to pick from.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::Role;
use crate::rings::{RingSet, Rings};
use crate::tui::paint::paging::{Grid, say_page};
use crate::tui::paint::{Painter, Target, ink, padded};
use crate::tui::session::Findings;

/// There may be thousands of sets, so only this many of the first, and the last, are measured.
const MEASURED_SETS: usize = 20;
const GAP_COLUMNS: usize = 2;

pub fn draw(painter: &mut Painter, panel: Rect, rings: &Rings, findings: &Findings) {
    let title = if findings.answer.is_some() { "Smallest sets" } else { "Best so far" };
    let area = padded(painter.panel(panel, title));
    let sets = findings.sets();
    let cell_width = column_width(rings, &sets).min(area.width).max(1);
    let grid = Grid { area, cell: [cell_width, 1] };

    let page = grid.page(sets.len(), findings.shown);
    for index in page.clone() {
        let is_shown = index == findings.shown;
        let role = if is_shown { Role::Accent } else { Role::Text };
        let set = ink(rings.braced(sets[index]), role)
            .within(cell_width.into())
            .reversed_if(is_shown)
            .hits(Target::Choose(index));
        painter.line(grid.slot(index - page.start), &[set]);
    }
    say_page(painter, panel, &page, sets.len());
}

fn column_width(rings: &Rings, sets: &[RingSet]) -> u16 {
    let measured = sets.iter().take(MEASURED_SETS).chain(sets.last());
    let widest = measured.map(|&set| rings.braced(set).width()).max().unwrap_or(0);
    (widest + GAP_COLUMNS) as u16
}
