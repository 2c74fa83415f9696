//! Each face's degree as a bar, with the odd ones marked.

use ratatui::layout::Rect;

use super::paging::{Grid, say_page};
use super::painter::{Painter, ink, padded};
use crate::dominoes::Face;
use crate::tui::theme::Role;

/// The columns that a face takes without its bar.
const WORDS: u16 = 14;

pub fn draw(painter: &mut Painter, panel: Rect, degrees: &[(Face, usize)]) {
    let area = padded(painter.panel(panel, "Degrees"));
    let has_bars = degrees.len() <= area.height.into();
    let grid = Grid { area, cell: [if has_bars { area.width.max(1) } else { WORDS }, 1] };
    let room = usize::from(grid.cell[0].saturating_sub(WORDS));
    let highest = degrees.iter().map(|&(_, degree)| degree).max().unwrap_or(0).max(room / 2).max(1);
    let page = grid.page(degrees.len(), 0);
    for (index, &(face, degree)) in degrees[page.clone()].iter().enumerate() {
        let (parity, role) =
            if degree % 2 == 1 { ("odd", Role::Opened) } else { ("", Role::Muted) };
        let inks = [
            ink(format!("{:>4}", format!("({face})")), Role::Strong),
            ink(format!("{degree:>4} "), Role::Text),
            ink(format!("{parity:4}{}", "■".repeat((degree * room).div_ceil(highest))), role),
        ];
        painter.line(grid.slot(index), &inks);
    }
    say_page(painter, panel, &page, degrees.len());
}
