//! Every smallest set of rings, to pick from.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::Role;
use crate::puzzle::Solution;
use crate::rings::Rings;
use crate::tui::paint::paging::{Grid, say_page};
use crate::tui::paint::{Painter, Target, ink, padded};
use crate::tui::session::Findings;

pub fn draw(painter: &mut Painter, panel: Rect, rings: &Rings, findings: &Findings) {
    let area = padded(
        painter
            .panel(panel, if findings.answer.is_some() { "Smallest sets" } else { "Best so far" }),
    );
    let (sets, shown) = (&findings.solutions, findings.shown);
    let name = |solution: &Solution| {
        if let Solution::Open(_, set) = solution { rings.braced(*set) } else { String::new() }
    };
    let widest =
        sets.iter().take(20).chain(sets.last()).map(|set| name(set).width() + 2).max().unwrap_or(1);
    let grid = Grid { area, cell: [(widest as u16).min(area.width).max(1), 1] };
    let page = grid.page(sets.len(), shown);
    for index in page.clone() {
        let set = ink(name(&sets[index]), if index == shown { Role::Accent } else { Role::Text })
            .within(grid.cell[0].into());
        painter.line(
            grid.slot(index - page.start),
            &[set.reversed_if(index == shown).hits(Target::Choose(index))],
        );
    }
    say_page(painter, panel, &page, sets.len());
}
