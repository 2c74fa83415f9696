//! Tiles as real dominoes, or as compact ones when they are many.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{ChainTile, Half, Role, TileRow};
use crate::search::Direction;
use crate::tui::paint::areas::row;
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::paging::Grid;
use crate::tui::paint::painter::Painter;

pub const LONGEST_LABEL: u16 = 12;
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

/// The grids that the row may have, from the largest tiles to the smallest.
pub fn grids(tiles: &TileRow, area: Rect) -> Vec<Grid> {
    let label_width = (tiles.widest.width() as u16).clamp(1, LONGEST_LABEL);
    let tile_width = |least_half: u16| 2 * label_width.max(least_half) + BORDER_COLUMNS;
    let mut sizes = vec![
        [tile_width(WIDE_HALF), HEIGHT_WITH_PIPS],
        [tile_width(PIP_SQUARE), HEIGHT_WITH_PIPS],
        [tile_width(PIP_SQUARE), HEIGHT_WITH_LABELS],
        [tile_width(1), area.height.clamp(1, COMPACT_HEIGHT)],
    ];
    // Captions without signs are worth less than seeing the whole chain.
    if !tiles.has_signs {
        sizes.push([tile_width(1), 1]);
    }
    sizes.into_iter().map(|cell| Grid { area, cell }).collect()
}

/// Draws one tile, as large as its slot.
pub fn tile(painter: &mut Painter, slot: Rect, tile: &ChainTile) {
    let half_width = usize::from(slot.width.saturating_sub(BORDER_COLUMNS) / 2);
    if slot.height < HEIGHT_WITH_LABELS {
        compact_tile(painter, slot, tile, half_width);
    } else {
        framed_tile(painter, slot, tile, half_width);
    }
}

fn compact_tile(painter: &mut Painter, slot: Rect, tile: &ChainTile, half_width: usize) {
    let [left, right] = tile.halves.each_ref().map(|half| half_row(half, 0, half_width, 1).text);
    let divider = match tile.arrow {
        Some(Direction::Forward) => '→',
        Some(Direction::Back) => '←',
        None => '|',
    };
    let faces = ink(format!("[{left}{divider}{right}]"), tile.role).reversed_if(tile.is_selected);
    painter.line(slot, &[faces]);
    let caption = ink(tile.caption.replace(' ', ""), tile.quiet_role());
    painter.centred(row(slot, 1), &[vec![caption]]);
}

fn framed_tile(painter: &mut Painter, slot: Rect, tile: &ChainTile, half_width: usize) {
    let frame = tile.quiet_role();
    let edge = "─".repeat(half_width);
    painter.line(slot, &[ink(format!("╭{edge}┬{edge}╮"), frame)]);

    let half_height = slot.height - FRAME_ROWS;
    for index in 0..half_height {
        let [left, right] =
            tile.halves.each_ref().map(|half| half_row(half, index, half_width, half_height));
        let is_middle_row = index == half_height / 2;
        let divider = match tile.arrow {
            Some(Direction::Forward) if is_middle_row => ink('▶', tile.role),
            Some(Direction::Back) if is_middle_row => ink('◀', tile.role),
            _ => ink('│', frame),
        };
        let inks = [ink('│', frame), left, divider, right, ink('│', frame)];
        painter.line(row(slot, index + 1), &inks);
    }

    let bottom = row(slot, half_height + 1);
    painter.line(bottom, &[ink(format!("╰{edge}─{edge}╯"), frame)]);
    let caption = ink(format!(" {} ", tile.caption), tile.role).reversed_if(tile.is_selected);
    painter.centred(bottom, &[vec![caption]]);
}

/// One row of a half, centred in `width`: its pips, or its label where pips cannot show it.
fn half_row(half: &Half, index: u16, width: usize, height: u16) -> Ink {
    let text = match half.pips {
        Some(pips) if height == PIP_SQUARE => pip_row(&Vec::from_iter(pips.cells()), index, width),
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
