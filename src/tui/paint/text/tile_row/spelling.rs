//! The string that k-mers spell. If there is room it is spaced out, and the last letter of each k-mer
//! has its number beneath it.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{ChainTile, TileRow};
use crate::tui::paint::areas::row;
use crate::tui::paint::ink::ink;
use crate::tui::paint::paging::Grid;
use crate::tui::paint::painter::Painter;

/// The columns of a letter that has a caption, such as `e12` or `12*`, and a space after that.
const CAPTIONED_COLUMNS: u16 = 4;

/// The grids that a row of letters may have. The string is spaced out only if it is one line.
pub fn grids(letters: &TileRow, area: Rect) -> Vec<Grid> {
    let width = letters.widest.width().max(1) as u16;
    let spaced = [[CAPTIONED_COLUMNS, 2], [width + 1, 1]].map(|cell| Grid { area, cell });
    let mut grids: Vec<Grid> =
        spaced.into_iter().filter(|grid| grid.columns() >= letters.room).collect();
    grids.push(Grid { area, cell: [width, 1] });
    grids
}

pub fn letter(painter: &mut Painter, slot: Rect, letter: &ChainTile) {
    // The whole slot is filled, so that the letters of a selected k-mer make one block.
    let spare = usize::from(slot.width).saturating_sub(letter.word.width());
    let before = " ".repeat(spare / 2);
    let after = " ".repeat(spare - spare / 2);
    let text = ink(format!("{before}{}{after}", letter.word), letter.loud_role());
    painter.line(slot, &[text.reversed_if(letter.is_selected)]);
    painter.centred(row(slot, 1), &[vec![ink(&letter.caption, letter.quiet_role())]]);
}
