//! Tiles as a path in a graph, `1 ─── 2 ─── 4`, with each edge's number beneath it if there is
//! room.
//!
//! A slot reaches from the middle of one vertex to the middle of the next, and its edge draws both.
//! So a vertex that ends one line of the screen also starts the next.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{ChainTile, Role, TileRow};
use crate::search::Direction;
use crate::tui::paint::areas::row;
use crate::tui::paint::ink::{Ink, ink, width};
use crate::tui::paint::paging::Grid;
use crate::tui::paint::painter::Painter;

const LONGEST_VERTEX: usize = 16;
/// The columns between two vertices, with a space at each end of the line.
const LONG_EDGE: u16 = 7;
const USUAL_EDGE: u16 = 5;
const SHORT_EDGE: u16 = 3;

/// The columns that each vertex has.
pub fn vertex_width(tiles: &TileRow) -> u16 {
    tiles.widest_vertex().width().clamp(1, LONGEST_VERTEX) as u16
}

/// The grids that the row may have, from the longest edges to the shortest.
pub fn grids(tiles: &TileRow, area: Rect) -> Vec<Grid> {
    let vertex_width = vertex_width(tiles);
    // The first and last vertices of a line stick out of their slots.
    let x = area.x + vertex_width / 2;
    let area = Rect { x, width: area.width.saturating_sub(vertex_width), ..area };
    let grid = |edge: u16, height: u16| Grid { area, cell: [vertex_width + edge, height] };

    let mut grids = vec![grid(USUAL_EDGE, 2), grid(USUAL_EDGE, 1), grid(SHORT_EDGE, 1)];
    let roomy = grid(LONG_EDGE, 2);
    if roomy.columns() >= tiles.room {
        grids.insert(0, roomy);
    }
    grids
}

pub fn edge(
    painter: &mut Painter,
    slot: Rect,
    tile: &ChainTile,
    ends: [String; 2],
    vertex_width: u16,
) {
    if slot.width < vertex_width + SHORT_EDGE {
        return;
    }
    let [left, right] = ends.map(|label| ink(label, Role::Strong).within(vertex_width.into()));
    let start_of = |label: &Ink, middle: u16| middle.saturating_sub(label.text.width() as u16 / 2);
    let left_x = start_of(&left, slot.x);
    let right_x = start_of(&right, slot.right());
    let line_x = left_x + left.text.width() as u16 + 1;
    let length = right_x.saturating_sub(line_x + 1);

    let line = ink(line(tile, length.into()), tile.role).reversed_if(tile.is_selected);
    let inks = [left, ink(' ', Role::Text), line, ink(' ', Role::Text), right];
    painter.line(Rect { x: left_x, width: width(&inks), ..slot }, &inks);

    let under_line = Rect { x: line_x - 1, width: length + 2, ..row(slot, 1) };
    painter.centred(under_line, &[vec![ink(&tile.caption, tile.quiet_role())]]);
}

fn line(tile: &ChainTile, length: usize) -> String {
    let shaft = "─".repeat(length.saturating_sub(1));
    match tile.arrow {
        Some(Direction::Forward) => format!("{shaft}▶"),
        Some(Direction::Back) => format!("◀{shaft}"),
        None => format!("{shaft}─"),
    }
}
