//! A row of tiles as dominoes.

use super::grid::{SlotWidths, TileGrid};
use crate::figure::layout::geometry::Spot;
use crate::figure::vector::drawing::Drawing;
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{ChainTile, NameRoom, TileRow, font};
use crate::search::Direction;

const DIVIDER_WIDTH: f64 = 1.2;
/// A label may take this share of the width of its face.
const LABEL_SHARE: f64 = 0.9;

// The rest are in heights of a tile.
const LABEL_SIZE: f64 = 0.46;
/// A face is widened for a label of this size and its padding, up to the widest.
const MEASURED_LABEL_SIZE: f64 = 0.42;
const LABEL_PADDING: f64 = 0.2;
const WIDEST_FACE: f64 = 2.6;
const TILE_GAP: f64 = 0.08;
const DIVIDER_HALF_LENGTH: f64 = 0.38;
/// A one-way tile is longer by this much, for the arrowhead on its divider.
const ARROW_LENGTH: f64 = 0.3;

/// `None` if the tiles would be too small to read.
pub fn draw(row: &TileRow, size: Spot) -> Option<Drawing> {
    let label_width = font::width(&row.widest, MEASURED_LABEL_SIZE);
    let face_width = (label_width + LABEL_PADDING).clamp(1.0, WIDEST_FACE);
    let is_one_way = row.tiles.iter().any(|tile| tile.arrow.is_some());
    let middle_width = if is_one_way { ARROW_LENGTH } else { 0.0 };
    let widths = SlotWidths { body: 2.0 * face_width + middle_width, gap: TILE_GAP, overhang: 0.0 };
    let grid = TileGrid::fitted(row.room, widths, size)?;
    let width = LABEL_SHARE * face_width * grid.tile_height;
    let text_size = LABEL_SIZE * grid.tile_height;
    let row = &row.with_names_in(NameRoom::Pixels { width, text_size });

    let mut drawing = grid.empty_drawing(row);
    for (place, tile) in row.tiles.iter().enumerate() {
        let centre = grid.centre(row.slot(place));
        grid.draw_body(&mut drawing, tile, centre);
        draw_divider(&mut drawing, &grid, tile, centre);
        draw_faces(&mut drawing, &grid, tile, centre, face_width * grid.tile_height);
        grid.draw_caption(&mut drawing, tile, centre);
        grid.add_touch(&mut drawing, tile, centre);
    }
    Some(drawing)
}

/// The line between the halves, with an arrowhead on it if the tile is one-way.
fn draw_divider(drawing: &mut Drawing, grid: &TileGrid, tile: &ChainTile, [x, y]: Spot) {
    let reach = DIVIDER_HALF_LENGTH * grid.tile_height;
    let divider = Outline::Path(vec![[x, y - reach], [x, y + reach]]);
    drawing.add(divider, Pen::Line(DIVIDER_WIDTH), VectorColour::Pip);

    let half_length = ARROW_LENGTH * grid.tile_height / 2.0;
    let left = [x - half_length, y];
    let right = [x + half_length, y];
    match tile.arrow {
        Some(Direction::Forward) => drawing.arrowhead([left, right], VectorColour::Pip),
        Some(Direction::Back) => drawing.arrowhead([right, left], VectorColour::Pip),
        None => {}
    }
}

fn draw_faces(
    drawing: &mut Drawing,
    grid: &TileGrid,
    tile: &ChainTile,
    [x, y]: Spot,
    face_width: f64,
) {
    let [half_tile_width, half_height] = grid.half_tile_size();
    let half_width = face_width / 2.0;
    let offset = half_tile_width - half_width;
    let label_half_height = 0.8 * half_height;
    for (face, face_x) in tile.halves.iter().zip([x - offset, x + offset]) {
        let room = if face.pips.is_some() { half_height } else { label_half_height };
        drawing.face(face, [face_x, y], [half_width, room]);
    }
}
