//! The slots of a row of tiles, wrapped onto several lines if that lets them be larger, and the
//! parts that every style of row draws in them.

use crate::figure::layout::geometry::{Spot, X, Y};
use crate::figure::vector::drawing::{Drawing, Touch};
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{ChainTile, Role, TileRow};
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
const PLAIN_BORDER: f64 = 1.3;
const HIGHLIGHTED_BORDER: f64 = 2.6;
const SELECTED_BORDER: f64 = 4.0;

// The rest are in heights of a tile.
/// The height of a row with its captions.
const ROW_PITCH: f64 = 1.5;
/// A tile lies this far above the middle of its row, to leave room for its caption.
const TILE_RISE: f64 = 0.2;
/// A caption lies this far below the middle of its tile.
const CAPTION_DROP: f64 = 0.76;
const CAPTION_SIZE: f64 = 0.36;
const STACK_TOP_LENGTH: f64 = 0.55;
const TILE_CORNER_RADIUS: f64 = 0.14;
const EMPTY_SLOT_CORNER_RADIUS: f64 = 0.12;

/// The widths that a style of row needs, in heights of a tile.
#[derive(Clone, Copy)]
pub struct SlotWidths {
    /// What lies in a slot.
    pub body: f64,
    /// The space between two of those.
    pub gap: f64,
    /// The room that each line needs beyond its slots, which is shared between its two ends.
    pub overhang: f64,
}

/// A slot for each tile that the row has room for, centred in a picture.
pub struct TileGrid {
    picture_size: Spot,
    widths: SlotWidths,
    pub rows: usize,
    columns: usize,
    pub tile_height: f64,
}

impl TileGrid {
    /// The grid with the largest tiles, or `None` if even those would be too small to read.
    pub fn fitted(slots: usize, widths: SlotWidths, picture_size: Spot) -> Option<Self> {
        // The last of equal grids wins, so the fewest rows come last.
        let grids = (1..=MOST_ROWS).rev().map(|rows| Self::new(slots, rows, widths, picture_size));
        let best = grids.max_by_key(|grid| grid.tile_height.min(COMFORTABLE_HEIGHT) as u32)?;
        if best.tile_height >= SMALLEST_HEIGHT { Some(best) } else { None }
    }

    fn new(slots: usize, rows: usize, widths: SlotWidths, picture_size: Spot) -> Self {
        let columns = slots.div_ceil(rows);
        let line_width = columns as f64 * (widths.body + widths.gap) + widths.overhang;
        let fits_across = (picture_size[X] - PADDING[X]) / line_width;
        let fits_down = (picture_size[Y] - PADDING[Y]) / (rows as f64 * ROW_PITCH);
        let tile_height = fits_across.min(fits_down).min(LARGEST_HEIGHT);
        Self { picture_size, widths, rows, columns, tile_height }
    }

    pub fn half_tile_size(&self) -> Spot {
        [self.widths.body / 2.0 * self.tile_height, self.tile_height / 2.0]
    }

    /// The distance between the centres of two slots of a line.
    pub fn pitch(&self) -> f64 {
        (self.widths.body + self.widths.gap) * self.tile_height
    }

    pub fn centre(&self, slot: usize) -> Spot {
        let columns_from_middle = (slot % self.columns) as f64 - (self.columns - 1) as f64 / 2.0;
        let rows_from_middle = (slot / self.columns) as f64 - (self.rows - 1) as f64 / 2.0;
        let across = columns_from_middle * self.pitch();
        let down = (rows_from_middle * ROW_PITCH - TILE_RISE) * self.tile_height;
        [self.picture_size[X] / 2.0 + across, self.picture_size[Y] / 2.0 + down]
    }

    /// A drawing with no tiles yet, but with the row's legend and the top of any stack.
    pub fn new_drawing(&self, row: &TileRow) -> Drawing {
        let mut drawing = Drawing::new(self.picture_size);
        drawing.legend = row.legend(&(0..row.room), true);
        if let Some(slot) = row.stack_top_slot() {
            let centre = self.centre(slot);
            drawing.stack_top(centre, STACK_TOP_LENGTH * self.tile_height, Role::STACKED);
            let [x, y] = centre;
            let below = [x, y + CAPTION_DROP * self.tile_height];
            drawing.text("top", below, self.caption_size(), Role::STACKED);
        }
        drawing
    }

    /// The same, with an outline for each slot that is still empty.
    pub fn empty_drawing(&self, row: &TileRow) -> Drawing {
        let mut drawing = self.new_drawing(row);
        let half_size = self.half_tile_size().map(|half| half - EMPTY_SLOT_BORDER);
        let corner_radius = EMPTY_SLOT_CORNER_RADIUS * self.tile_height;
        for slot in row.empty_slots() {
            let outline = Outline::rounded_box(self.centre(slot), half_size, corner_radius);
            drawing.add(outline, Pen::Dashes(EMPTY_SLOT_BORDER), Role::Muted);
        }
        drawing
    }

    /// A blank tile with its border.
    pub fn draw_body(&self, drawing: &mut Drawing, tile: &ChainTile, centre: Spot) {
        let corner_radius = TILE_CORNER_RADIUS * self.tile_height;
        let outline = Outline::rounded_box(centre, self.half_tile_size(), corner_radius);
        drawing.add(outline.clone(), Pen::Fill, VectorColour::Ivory);

        let colour = if is_highlighted(tile) { tile.role.into() } else { VectorColour::Pip };
        drawing.add(outline, Pen::Line(border_width(tile)), colour);
    }

    /// Writes the caption under a tile's slot.
    pub fn draw_caption(&self, drawing: &mut Drawing, tile: &ChainTile, [x, y]: Spot) {
        self.draw_caption_at(drawing, tile, [x, y + CAPTION_DROP * self.tile_height]);
    }

    pub fn draw_caption_at(&self, drawing: &mut Drawing, tile: &ChainTile, centre: Spot) {
        drawing.text(&tile.caption, centre, self.caption_size(), tile.quiet_role());
    }

    fn caption_size(&self) -> f64 {
        (CAPTION_SIZE * self.tile_height).clamp(SMALLEST_CAPTION, LARGEST_CAPTION)
    }

    /// Makes a click on a tile's slot pick the tile.
    pub fn add_touch(&self, drawing: &mut Drawing, tile: &ChainTile, centre: Spot) {
        drawing.add_touch(centre, self.half_tile_size(), Touch::Pick(Pick::Tile(tile.id.index())));
    }
}

fn is_highlighted(tile: &ChainTile) -> bool {
    tile.role != Role::Text
}

pub fn border_width(tile: &ChainTile) -> f64 {
    if tile.is_selected {
        SELECTED_BORDER
    } else if is_highlighted(tile) {
        HIGHLIGHTED_BORDER
    } else {
        PLAIN_BORDER
    }
}
