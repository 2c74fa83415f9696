//! Tiles as their words, `apple ─▶ egg`, with each one's number beneath it if there is room.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{ChainTile, Role, TileRow};
use crate::tui::paint::areas::row;
use crate::tui::paint::ink::ink;
use crate::tui::paint::paging::Grid;
use crate::tui::paint::painter::Painter;

const LONGEST_WORD: usize = 24;
/// The columns of the shortest arrow, with a space at each end.
const ARROW_COLUMNS: u16 = 3;

/// The grids that the row may have: with captions, and then without.
pub fn grids(tiles: &TileRow, area: Rect) -> Vec<Grid> {
    let width = tiles.widest.width().clamp(1, LONGEST_WORD) as u16 + ARROW_COLUMNS;
    vec![Grid { area, cell: [width, 2] }, Grid { area, cell: [width, 1] }]
}

/// Writes a word, and fills the rest of its slot with an arrow if it `is_followed` by another.
pub fn word(painter: &mut Painter, slot: Rect, tile: &ChainTile, is_followed: bool) {
    let room = usize::from(slot.width.saturating_sub(ARROW_COLUMNS));
    let word = ink(&tile.word, tile.loud_role()).within(room).reversed_if(tile.is_selected);
    let shaft = "─".repeat(room.saturating_sub(word.text.width()));
    let rest = painter.line(slot, &[word]);
    if is_followed {
        painter.line(rest, &[ink(format!(" {shaft}▶"), Role::Muted)]);
    }
    painter.line(row(slot, 1), &[ink(&tile.caption, tile.quiet_role())]);
}
