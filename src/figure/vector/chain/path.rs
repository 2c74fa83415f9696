//! A row of tiles as a path in a graph. A slot holds an edge, and the vertices lie between slots.

use super::grid::{SlotWidths, TileGrid, border_width};
use crate::figure::layout::geometry::{Spot, along};
use crate::figure::vector::drawing::Drawing;
use crate::figure::vector::shape::{Outline, Pen, VectorColour};
use crate::figure::{ChainTile, NameRoom, Role, TileRow, font};
use crate::search::Direction;

const VERTEX_BORDER: f64 = 1.6;
const THINNEST_EDGE: f64 = 2.0;
const EMPTY_EDGE_PEN: Pen = Pen::Dashes(1.0);

// The rest are in heights of a tile.
const EDGE_LENGTH: f64 = 1.05;
const VERTEX_HEIGHT: f64 = 0.9;
/// A vertex is widened for a label of this size and its padding, up to the widest.
const LABEL_SIZE: f64 = 0.46;
const LABEL_PADDING: f64 = 0.36;
const WIDEST_VERTEX: f64 = 3.4;
/// An arrowhead takes this share of its edge.
const ARROW_SHARE: f64 = 0.3;
/// A caption lies this far below its edge.
const CAPTION_DROP: f64 = 0.42;

/// `None` if the path would be too small to read.
pub fn draw(row: &TileRow, size: Spot) -> Option<Drawing> {
    let label_width = font::width(&row.widest_vertex(), LABEL_SIZE);
    let vertex_width = (label_width + LABEL_PADDING).clamp(VERTEX_HEIGHT, WIDEST_VERTEX);
    let widths = SlotWidths { body: EDGE_LENGTH, gap: vertex_width, overhang: vertex_width };
    let grid = TileGrid::fitted(row.room, widths, size)?;
    let width = (vertex_width - LABEL_PADDING / 2.0) * grid.tile_height;
    let text_size = LABEL_SIZE * grid.tile_height;
    let row = &row.with_names_in(NameRoom::Pixels { width, text_size });
    let vertex_size = [vertex_width, VERTEX_HEIGHT].map(|side| side * grid.tile_height);

    let mut drawing = grid.new_drawing(row);
    for slot in row.empty_slots() {
        drawing.add(Outline::Path(edge_ends(&grid, slot).to_vec()), EMPTY_EDGE_PEN, Role::Muted);
    }
    for (place, tile) in row.tiles.iter().enumerate() {
        let slot = row.slot(place);
        let [x, y] = grid.centre(slot);
        draw_edge(&mut drawing, tile, edge_ends(&grid, slot));
        grid.draw_caption_at(&mut drawing, tile, [x, y + CAPTION_DROP * grid.tile_height]);
        grid.add_touch(&mut drawing, tile, [x, y]);

        let [left, right] = row.vertices(place);
        let reach = grid.pitch() / 2.0;
        draw_vertex(&mut drawing, &grid, &left, [x - reach, y], vertex_size);
        // The next edge draws the vertex that they share, unless it starts a new line.
        let is_shared = row.is_followed(place) && grid.centre(slot + 1)[0] > x;
        if !is_shared {
            draw_vertex(&mut drawing, &grid, &right, [x + reach, y], vertex_size);
        }
    }
    Some(drawing)
}

fn edge_ends(grid: &TileGrid, slot: usize) -> [Spot; 2] {
    let [x, y] = grid.centre(slot);
    let [half_length, _] = grid.half_tile_size();
    [[x - half_length, y], [x + half_length, y]]
}

fn draw_edge(drawing: &mut Drawing, tile: &ChainTile, [left, right]: [Spot; 2]) {
    let [from, mut to] =
        if tile.arrow == Some(Direction::Back) { [right, left] } else { [left, right] };
    if tile.arrow.is_some() {
        let base = along(to, from, ARROW_SHARE);
        drawing.arrowhead([base, to], tile.role);
        to = base;
    }
    let pen = Pen::Line(border_width(tile).max(THINNEST_EDGE));
    drawing.add(Outline::Path(vec![from, to]), pen, tile.role);
}

fn draw_vertex(drawing: &mut Drawing, grid: &TileGrid, label: &str, centre: Spot, size: Spot) {
    let [width, height] = size;
    let outline = Outline::rounded_box(centre, [width / 2.0, height / 2.0], height / 2.0);
    drawing.add(outline.clone(), Pen::Fill, VectorColour::Ivory);
    drawing.add(outline, Pen::Line(VERTEX_BORDER), Role::Strong);

    let most_width = width - LABEL_PADDING * grid.tile_height / 2.0;
    let text_size = LABEL_SIZE * grid.tile_height;
    drawing.text_within(label, centre, text_size, most_width, VectorColour::Pip);
}
