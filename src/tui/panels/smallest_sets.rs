//! Every smallest set of rings, to pick from.

use ratatui::layout::Rect;

use super::paging::Grid;
use super::painter::{Painter, ink, padded};
use crate::rings::RingSet;
use crate::tui::action::{Action, ViewAction};
use crate::tui::theme::Role;

fn grid(area: Rect, sets: &[RingSet]) -> Grid {
    let widest = sets
        .iter()
        .take(200)
        .chain(sets.last())
        .map(|set| set.to_string().len() + 2)
        .max()
        .unwrap_or(1);
    Grid { area, cell: [(widest as u16).min(area.width).max(1), 1] }
}

/// The height of a panel for all the sets, if it may take no more than `most`.
pub fn height(sets: &[RingSet], most: Rect) -> u16 {
    let rows = grid(padded(padded(most)), sets).height_for(sets.len());
    if sets.len() > 1 { (rows + 2).min(most.height) } else { 0 }
}

pub fn draw(painter: &mut Painter, panel: Rect, sets: &[RingSet], shown: usize) {
    let grid = grid(padded(painter.panel(panel, "Smallest sets")), sets);
    let page = grid.page(sets.len(), shown);
    for index in page.clone() {
        let set = ink(sets[index], if index == shown { Role::Accent } else { Role::Text })
            .within(grid.cell[0].into());
        painter.line(
            grid.slot(index - page.start),
            &[set.reversed_if(index == shown).does(Action::View(ViewAction::ShowAnswer(index)))],
        );
    }
}
