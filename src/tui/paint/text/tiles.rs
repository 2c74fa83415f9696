//! A row of dominoes as real tiles, or as compact ones when they are many.

use std::ops::Range;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{ChainTile, Half, Role, TileRow};
use crate::search::Pick;
use crate::tui::paint::areas::row;
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::paging::{Grid, offer_scrolling};
use crate::tui::paint::painter::Painter;

const LONGEST_LABEL: u16 = 12;
/// The columns that a tile's two sides and its divider take.
const BORDER_COLUMNS: u16 = 3;
/// Pips lie on a square of this many columns and rows.
const PIP_SQUARE: u16 = 3;
/// The width of a half that has large pips, with a space between them and on either side.
const WIDE_HALF: u16 = 7;
/// A half needs this many columns for large pips.
const LARGE_PIPS_WIDTH: usize = 5;
const HEIGHT_WITH_PIPS: u16 = PIP_SQUARE + FRAME_ROWS;
/// The height of a tile that has a frame, and labels in place of pips.
const HEIGHT_WITH_LABELS: u16 = 1 + FRAME_ROWS;
/// A compact tile is one row, `[1|2]`, with its caption on a second if there is room.
const COMPACT_HEIGHT: u16 = 2;

/// The rows that the tiles take, within `most`.
pub fn rows(tiles: &TileRow, most: Rect) -> u16 {
    let grid = grid(tiles, most);
    let [_, tile_height] = grid.cell;
    let rows_of_whole_tiles = most.height / tile_height * tile_height;
    grid.height_for(tiles.room).min(rows_of_whole_tiles).max(1)
}

pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    area: Rect,
    tiles: &TileRow,
    anchor: Option<usize>,
) {
    let grid = grid(tiles, area).centred(tiles.room);
    let page = page_to_show(tiles, grid, anchor);
    for empty in empty_slots(tiles).filter(|slot| page.contains(slot)) {
        let slot = grid.slot(empty - page.start);
        let middle_row = row(slot, slot.height.saturating_sub(1) / 2);
        painter.centred(middle_row, &[vec![ink('·', Role::Muted)]]);
    }
    for (place, shown) in tiles.tiles.iter().enumerate() {
        let slot = tiles.slot(place);
        if page.contains(&slot) {
            tile(painter, grid.slot(slot - page.start), shown);
        }
    }
    offer_scrolling(painter, panel, page, tiles.room);
}

/// The largest tiles at which the whole set fits, so that they keep their size as a row grows.
fn grid(tiles: &TileRow, area: Rect) -> Grid {
    let label_width = (tiles.widest.width() as u16).clamp(1, LONGEST_LABEL);
    let tile_width = |least_half: u16| 2 * label_width.max(least_half) + BORDER_COLUMNS;
    let framed_sizes = [
        [tile_width(WIDE_HALF), HEIGHT_WITH_PIPS],
        [tile_width(PIP_SQUARE), HEIGHT_WITH_PIPS],
        [tile_width(PIP_SQUARE), HEIGHT_WITH_LABELS],
    ];
    for cell in framed_sizes {
        let grid = Grid { area, cell };
        if grid.capacity() >= tiles.room && cell[0] <= area.width {
            return grid;
        }
    }
    Grid { area, cell: [tile_width(1), area.height.clamp(1, COMPACT_HEIGHT)] }
}

/// The slots between the tiles that grow from the left and those that are at the right-hand end.
fn empty_slots(tiles: &TileRow) -> Range<usize> {
    tiles.tiles.len() - tiles.at_end..tiles.room - tiles.at_end
}

/// The slots to show. They hold `anchor`, or else the selected tile, or else the growing tip.
fn page_to_show(tiles: &TileRow, grid: Grid, anchor: Option<usize>) -> Range<usize> {
    if let Some(anchor) = anchor {
        return grid.page(tiles.room, anchor);
    }
    let selected_place = tiles.tiles.iter().position(|tile| tile.is_selected);
    let selected = selected_place.map(|place| tiles.slot(place));
    let empty = empty_slots(tiles);
    if empty.is_empty() {
        return grid.page(tiles.room, selected.unwrap_or(0));
    }
    let tip = empty.start.saturating_sub(1);
    let focus = selected.unwrap_or(tip);
    let is_one_row = grid.capacity() == grid.columns();
    if !is_one_row {
        return grid.page(tiles.room, focus);
    }
    // One growing row slides along, so that it shows the tiles before the focus and one slot after.
    let end = (focus + 2).max(grid.columns()).min(tiles.room);
    end.saturating_sub(grid.columns())..end
}

/// Draws one tile, as large as its slot.
pub fn tile(painter: &mut Painter, slot: Rect, tile: &ChainTile) {
    painter.region(slot, Target::Pick(Pick::Tile(tile.id.index())));
    let half_width = usize::from(slot.width.saturating_sub(BORDER_COLUMNS) / 2);
    if slot.height < HEIGHT_WITH_LABELS {
        compact_tile(painter, slot, tile, half_width);
    } else {
        framed_tile(painter, slot, tile, half_width);
    }
}

fn compact_tile(painter: &mut Painter, slot: Rect, tile: &ChainTile, half_width: usize) {
    let [left, right] = tile.halves.each_ref().map(|half| half_row(half, 0, half_width, 1).text);
    let faces = ink(format!("[{left}|{right}]"), tile.role).reversed_if(tile.is_selected);
    painter.line(slot, &[faces]);
    let caption = ink(tile.caption.replace(' ', ""), frame_role(tile));
    painter.centred(row(slot, 1), &[vec![caption]]);
}

fn framed_tile(painter: &mut Painter, slot: Rect, tile: &ChainTile, half_width: usize) {
    let frame = frame_role(tile);
    let edge = "─".repeat(half_width);
    painter.line(slot, &[ink(format!("╭{edge}┬{edge}╮"), frame)]);

    let half_height = slot.height - FRAME_ROWS;
    for index in 0..half_height {
        let [left, right] =
            tile.halves.each_ref().map(|half| half_row(half, index, half_width, half_height));
        let inks = [ink('│', frame), left, ink('│', frame), right, ink('│', frame)];
        painter.line(row(slot, index + 1), &inks);
    }

    let bottom = row(slot, half_height + 1);
    painter.line(bottom, &[ink(format!("╰{edge}─{edge}╯"), frame)]);
    let caption = ink(format!(" {} ", tile.caption), tile.role).reversed_if(tile.is_selected);
    painter.centred(bottom, &[vec![caption]]);
}

fn frame_role(tile: &ChainTile) -> Role {
    if tile.role == Role::Text { Role::Muted } else { tile.role }
}

/// One row of a half, centred in `width`: its pips, or its label where pips cannot show it.
fn half_row(half: &Half, index: u16, width: usize, height: u16) -> Ink {
    let text = match half.pips() {
        Some(pips) if height == PIP_SQUARE => pip_row(&Vec::from_iter(pips), index, width),
        _ => label_row(half, index, width, height),
    };
    let spare = width.saturating_sub(text.width());
    let before = " ".repeat(spare / 2);
    let after = " ".repeat(spare - spare / 2);
    ink(format!("{before}{text}{after}"), Role::Strong)
}

fn pip_row(pips: &[[u16; 2]], index: u16, width: usize) -> String {
    let is_large = width >= LARGE_PIPS_WIDTH;
    let pip = if is_large { "●" } else { "•" };
    let gap = if is_large { " " } else { "" };
    [0, 1, 2].map(|column| if pips.contains(&[column, index]) { pip } else { " " }).join(gap)
}

/// The label lies on the middle row, and the other rows are empty.
fn label_row(half: &Half, index: u16, width: usize, height: u16) -> String {
    if index != height / 2 {
        return String::new();
    }
    ink(&half.label, Role::Text).within(width).text
}
