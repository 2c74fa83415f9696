//! The string that k-mers spell. If there is room it is spaced out, and if there is more, each
//! k-mer is written under its letters, as the reads of a genome are.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{ChainTile, TileRow};
use crate::search::Pick;
use crate::tui::paint::areas::row;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::ink;
use crate::tui::paint::paging::Grid;
use crate::tui::paint::painter::Painter;

/// The grids that the letters may have, the roomiest first. Only one line is ever spaced out.
pub fn grids(letters: &TileRow, kmer_length: usize, area: Rect) -> Vec<Grid> {
    let width = letters.widest.width().max(1) as u16;
    // With a lane more than a k-mer has letters, there is a gap between those that share a lane.
    let lanes = kmer_length.min(area.height.into()) as u16 + 1;
    let spaced = [1 + lanes, 1].map(|height| Grid { area, cell: [width + 1, height] });
    let mut grids: Vec<Grid> =
        spaced.into_iter().filter(|grid| grid.columns() >= letters.room).collect();
    grids.push(Grid { area, cell: [width, 1] });
    grids
}

pub fn letter(painter: &mut Painter, slot: Rect, letter: &ChainTile) {
    // The whole slot is filled, so that the letters of a selected k-mer make one block.
    let after = " ".repeat(usize::from(slot.width).saturating_sub(letter.word.width()));
    let text = ink(format!("{}{after}", letter.word), letter.loud_role());
    painter.line(slot, &[text.reversed_if(letter.is_selected)]);
}

/// Writes the k-mers under their letters, if the grid has lanes for them.
pub fn kmers(painter: &mut Painter, grid: Grid, kmers: &TileRow, letters: &TileRow) {
    let lanes = usize::from(grid.cell[1]) - 1;
    if lanes == 0 {
        return;
    }
    for (kmer, last_slot) in kmers.tiles.iter().zip(letters.kmer_ends()) {
        let first_slot = last_slot + 1 - kmer.word.chars().count();
        let lane = (first_slot % lanes) as u16;
        for (slot, letter) in (first_slot..).zip(kmer.word.chars()) {
            let place = row(grid.slot(slot), 1 + lane);
            painter.line(place, &[ink(letter, kmer.quiet_role())]);
            painter.region(place, Target::Pick(Pick::Tile(kmer.id.index())));
        }
    }
}
