//! A row of tiles as their words, each on a card, with an arrow from one to the next.

use super::grid::{SlotWidths, TileGrid};
use crate::figure::layout::geometry::Spot;
use crate::figure::vector::drawing::Drawing;
use crate::figure::vector::shape::VectorColour;
use crate::figure::{Role, TileRow, font};

// These are in heights of a tile.
/// A card is widened for a word of this size and its padding, up to the widest.
const WORD_SIZE: f64 = 0.56;
const WORD_PADDING: f64 = 0.4;
const WIDEST_CARD: f64 = 7.0;
const CARD_GAP: f64 = 0.5;
const ARROW_LENGTH: f64 = 0.28;

/// `None` if the words would be too small to read.
pub fn draw(row: &TileRow, size: Spot) -> Option<Drawing> {
    let card_width = (font::width(&row.widest, WORD_SIZE) + WORD_PADDING).clamp(1.0, WIDEST_CARD);
    let widths = SlotWidths { body: card_width, gap: CARD_GAP, overhang: CARD_GAP };
    let grid = TileGrid::fitted(row.room, widths, size)?;
    let text_size = WORD_SIZE * grid.tile_height;
    let most_width = (card_width - WORD_PADDING / 2.0) * grid.tile_height;

    let mut drawing = grid.empty_drawing(row);
    for (place, tile) in row.tiles.iter().enumerate() {
        let centre = grid.centre(row.slot(place));
        grid.draw_body(&mut drawing, tile, centre);
        drawing.text_within(&tile.word, centre, text_size, most_width, VectorColour::Pip);
        grid.draw_caption(&mut drawing, tile, centre);
        grid.add_touch(&mut drawing, tile, centre);
        if row.is_followed(place) {
            draw_arrow_after(&mut drawing, &grid, centre);
        }
    }
    Some(drawing)
}

fn draw_arrow_after(drawing: &mut Drawing, grid: &TileGrid, [x, y]: Spot) {
    let middle = x + grid.pitch() / 2.0;
    let half_length = ARROW_LENGTH * grid.tile_height / 2.0;
    drawing.arrowhead([[middle - half_length, y], [middle + half_length, y]], Role::Text);
}
