//! A row of k-mers as the string that they spell. If there is room, each k-mer is written under its
//! letters, as the reads of a genome are. Otherwise its last letter has its number.

use super::grid::{SlotWidths, TileGrid};
use crate::figure::layout::geometry::{Spot, X, Y};
use crate::figure::vector::drawing::Drawing;
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{ChainTile, TileRow};

/// These are in heights of a letter's tile.
const LETTER_WIDTHS: SlotWidths = SlotWidths { body: 0.9, gap: 0.1, overhang: 0.0 };
const LETTER_SIZE: f64 = 0.66;

/// Over lanes of k-mers, the string's grid is this high, with the room that its captions would
/// have.
const STRING_HEIGHT: f64 = 56.0;
/// The space between the string and the first lane.
const ABOVE_LANES: f64 = 4.0;
const NARROWEST_LANE: f64 = 14.0;
const WIDEST_LANE: f64 = 24.0;
/// These are shares of the height of a lane.
const KMER_HEIGHT: f64 = 0.86;
const KMER_LETTER_SIZE: f64 = 0.74;
/// A k-mer reaches this share of a slot past the middles of its first and last letters.
const KMER_OVERHANG: f64 = 0.36;
const KMER_PEN: Pen = Pen::Line(1.0);
const SELECTED_KMER_PEN: Pen = Pen::Line(2.4);

/// `None` if the letters would be too small to read.
pub fn draw(row: &TileRow, size: Spot) -> Option<Drawing> {
    let letters = row.letters();
    if let Some(lanes) = KmerLanes::fitted(&letters, row.kmer_length(), size) {
        let mut drawing = Drawing { size, ..draw_string(&lanes.grid, &letters) };
        drawing.legend = letters.legend(&(0..letters.room), false);
        drawing.legend.extend(&row.legend(&(0..row.room), false));
        for (kmer, last_slot) in row.tiles.iter().zip(letters.kmer_ends()) {
            lanes.draw_kmer(&mut drawing, kmer, last_slot);
        }
        return Some(drawing);
    }

    let grid = TileGrid::fitted(letters.room, LETTER_WIDTHS, size)?;
    let mut drawing = draw_string(&grid, &letters);
    for (place, letter) in letters.tiles.iter().enumerate() {
        grid.draw_caption(&mut drawing, letter, grid.centre(letters.slot(place)));
    }
    Some(drawing)
}

fn draw_string(grid: &TileGrid, letters: &TileRow) -> Drawing {
    let mut drawing = grid.empty_drawing(letters);
    for (place, letter) in letters.tiles.iter().enumerate() {
        let centre = grid.centre(letters.slot(place));
        grid.draw_body(&mut drawing, letter, centre);
        drawing.text(&letter.word, centre, LETTER_SIZE * grid.tile_height, VectorColour::Pip);
        grid.add_touch(&mut drawing, letter, centre);
    }
    drawing
}

/// The lines under a string that hold its k-mers. There are k, so that no two in one line overlap.
struct KmerLanes {
    /// The slots of the string.
    grid: TileGrid,
    count: usize,
    top: f64,
    height: f64,
}

impl KmerLanes {
    /// `None` unless the string fits on one line, with room for every lane beneath it.
    fn fitted(letters: &TileRow, count: usize, size: Spot) -> Option<Self> {
        let grid = TileGrid::fitted(letters.room, LETTER_WIDTHS, [size[X], STRING_HEIGHT])?;
        let top = grid.centre(0)[Y] + grid.tile_height / 2.0 + ABOVE_LANES;
        let height = ((size[Y] - top) / count as f64).min(WIDEST_LANE);
        if grid.rows > 1 || height < NARROWEST_LANE {
            return None;
        }
        Some(Self { grid, count, top, height })
    }

    fn draw_kmer(&self, drawing: &mut Drawing, kmer: &ChainTile, last_slot: usize) {
        let first_slot = last_slot + 1 - kmer.word.chars().count();
        let lane = first_slot % self.count;
        let y = self.top + (lane as f64 + 0.5) * self.height;
        let [left, right] = [first_slot, last_slot].map(|slot| self.grid.centre(slot)[X]);

        let half_width = (right - left) / 2.0 + KMER_OVERHANG * self.grid.pitch();
        let half_height = KMER_HEIGHT * self.height / 2.0;
        let centre = [(left + right) / 2.0, y];
        let outline = Outline::rounded_box(centre, [half_width, half_height], half_height);
        let pen = if kmer.is_selected { SELECTED_KMER_PEN } else { KMER_PEN };
        drawing.add(outline, pen, kmer.quiet_role());

        for (slot, letter) in (first_slot..).zip(kmer.word.chars()) {
            let [x, _] = self.grid.centre(slot);
            drawing.text(letter, [x, y], KMER_LETTER_SIZE * self.height, kmer.role);
        }
    }
}
