//! A row of tiles, wrapped onto several lines if that lets them be larger.

use crate::figure::layout::geometry::{Spot, X, Y};
use crate::figure::vector::drawing::{Drawing, Touch};
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{ChainTile, Role, TileRow, font};
use crate::search::Pick;

/// The width and height of the picture that are left empty.
const PADDING: Spot = [6.0, 4.0];
const MOST_ROWS: usize = 12;
/// Limits on the height of a tile. No row is added to make it taller than the comfortable one.
const SMALLEST_HEIGHT: f64 = 15.0;
const COMFORTABLE_HEIGHT: f64 = 40.0;
const LARGEST_HEIGHT: f64 = 64.0;
const SMALLEST_CAPTION: f64 = 8.0;
const LARGEST_CAPTION: f64 = 17.0;

// The widths of lines.
const EMPTY_SLOT_BORDER: f64 = 1.0;
const DIVIDER_WIDTH: f64 = 1.2;
const PLAIN_BORDER: f64 = 1.3;
const HIGHLIGHTED_BORDER: f64 = 2.6;
const SELECTED_BORDER: f64 = 4.0;

// The rest are in heights of a tile.
/// A face is widened for a label of this size and its padding, up to the widest.
const MEASURED_LABEL_SIZE: f64 = 0.42;
const LABEL_PADDING: f64 = 0.2;
const WIDEST_FACE: f64 = 2.6;
const TILE_GAP: f64 = 0.08;
/// The height of a row with its captions.
const ROW_PITCH: f64 = 1.5;
/// A tile lies this far above the middle of its row, to leave room for its caption.
const TILE_RISE: f64 = 0.2;
/// A caption lies this far below the middle of its tile.
const CAPTION_DROP: f64 = 0.76;
const CAPTION_SIZE: f64 = 0.36;
const DIVIDER_HALF_LENGTH: f64 = 0.38;
const TILE_CORNER_RADIUS: f64 = 0.14;
const EMPTY_SLOT_CORNER_RADIUS: f64 = 0.12;

/// A slot for each tile that the row has room for, centred in a picture.
struct TileGrid {
    picture_size: Spot,
    rows: usize,
    columns: usize,
    tile_height: f64,
    /// The width of half a tile, in heights of a tile.
    face_width: f64,
    /// The distance between the centres of two tiles of a row, in heights of a tile.
    column_pitch: f64,
}

impl TileGrid {
    /// The grid with the largest tiles, or `None` if even those would be too small to read.
    fn fitted(row: &TileRow, picture_size: Spot) -> Option<Self> {
        let label_width = font::width(&row.widest, MEASURED_LABEL_SIZE);
        let face_width = (label_width + LABEL_PADDING).clamp(1.0, WIDEST_FACE);
        // The last of equal grids wins, so the fewest rows come last.
        let grids =
            (1..=MOST_ROWS).rev().map(|rows| Self::new(row.room, rows, face_width, picture_size));
        let best = grids.max_by_key(|grid| grid.tile_height.min(COMFORTABLE_HEIGHT) as u32)?;
        if best.tile_height >= SMALLEST_HEIGHT { Some(best) } else { None }
    }

    fn new(slots: usize, rows: usize, face_width: f64, picture_size: Spot) -> Self {
        let columns = slots.div_ceil(rows);
        let column_pitch = 2.0 * face_width + TILE_GAP;
        let fits_across = (picture_size[X] - PADDING[X]) / (columns as f64 * column_pitch);
        let fits_down = (picture_size[Y] - PADDING[Y]) / (rows as f64 * ROW_PITCH);
        let tile_height = fits_across.min(fits_down).min(LARGEST_HEIGHT);
        Self { picture_size, rows, columns, tile_height, face_width, column_pitch }
    }

    fn half_tile_size(&self) -> Spot {
        [self.face_width * self.tile_height, self.tile_height / 2.0]
    }

    fn centre(&self, slot: usize) -> Spot {
        let columns_from_middle = (slot % self.columns) as f64 - (self.columns - 1) as f64 / 2.0;
        let rows_from_middle = (slot / self.columns) as f64 - (self.rows - 1) as f64 / 2.0;
        let across = columns_from_middle * self.column_pitch * self.tile_height;
        let down = (rows_from_middle * ROW_PITCH - TILE_RISE) * self.tile_height;
        [self.picture_size[X] / 2.0 + across, self.picture_size[Y] / 2.0 + down]
    }
}

/// `None` if the tiles would be too small to read.
pub fn draw(row: &TileRow, size: Spot) -> Option<Drawing> {
    let grid = TileGrid::fitted(row, size)?;
    let mut drawing = Drawing::new(size);
    let empty_slots = row.tiles.len() - row.at_end..row.room - row.at_end;
    for slot in empty_slots {
        draw_empty_slot(&mut drawing, &grid, slot);
    }
    for (place, tile) in row.tiles.iter().enumerate() {
        let centre = grid.centre(row.slot(place));
        draw_body(&mut drawing, &grid, tile, centre);
        draw_faces(&mut drawing, &grid, tile, centre);
        draw_caption(&mut drawing, &grid, tile, centre);
        drawing.add_touch(centre, grid.half_tile_size(), Touch::Pick(Pick::Tile(tile.id.index())));
    }
    Some(drawing)
}

fn draw_empty_slot(drawing: &mut Drawing, grid: &TileGrid, slot: usize) {
    let half_size = grid.half_tile_size().map(|half| half - EMPTY_SLOT_BORDER);
    let corner_radius = EMPTY_SLOT_CORNER_RADIUS * grid.tile_height;
    let outline = Outline::rounded_box(grid.centre(slot), half_size, corner_radius);
    drawing.add(outline, Pen::Dashes(EMPTY_SLOT_BORDER), Role::Muted);
}

fn is_highlighted(tile: &ChainTile) -> bool {
    tile.role != Role::Text
}

/// A blank tile, with its border and the line between its halves.
fn draw_body(drawing: &mut Drawing, grid: &TileGrid, tile: &ChainTile, [x, y]: Spot) {
    let corner_radius = TILE_CORNER_RADIUS * grid.tile_height;
    let outline = Outline::rounded_box([x, y], grid.half_tile_size(), corner_radius);
    drawing.add(outline.clone(), Pen::Fill, VectorColour::Ivory);

    let reach = DIVIDER_HALF_LENGTH * grid.tile_height;
    let divider = Outline::Path(vec![[x, y - reach], [x, y + reach]]);
    drawing.add(divider, Pen::Line(DIVIDER_WIDTH), VectorColour::Pip);

    let border_width = if tile.is_selected {
        SELECTED_BORDER
    } else if is_highlighted(tile) {
        HIGHLIGHTED_BORDER
    } else {
        PLAIN_BORDER
    };
    let border_colour = if is_highlighted(tile) { tile.role.into() } else { VectorColour::Pip };
    drawing.add(outline, Pen::Line(border_width), border_colour);
}

fn draw_faces(drawing: &mut Drawing, grid: &TileGrid, tile: &ChainTile, [x, y]: Spot) {
    let [face_width, half_height] = grid.half_tile_size();
    let half_width = face_width / 2.0;
    let label_half_height = 0.8 * half_height;
    for (face, face_x) in tile.halves.iter().zip([x - half_width, x + half_width]) {
        let room = if face.pips().is_some() { half_height } else { label_half_height };
        drawing.face(face, [face_x, y], [half_width, room]);
    }
}

fn draw_caption(drawing: &mut Drawing, grid: &TileGrid, tile: &ChainTile, [x, y]: Spot) {
    let centre = [x, y + CAPTION_DROP * grid.tile_height];
    let size = (CAPTION_SIZE * grid.tile_height).clamp(SMALLEST_CAPTION, LARGEST_CAPTION);
    let role = if is_highlighted(tile) { tile.role } else { Role::Muted };
    drawing.text(&tile.caption, centre, size, role);
}
