//! A row of tiles in text, a page at a time. Each style of row has a file, which sizes its slots and
//! draws what is in one.

mod dominoes;
mod path;
mod spelling;
mod words;

use std::borrow::Cow;
use std::ops::Range;

use ratatui::layout::Rect;

pub use self::dominoes::tile;
use crate::figure::{Role, RowStyle, TileRow};
use crate::search::Pick;
use crate::tui::paint::areas::row;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::ink;
use crate::tui::paint::paging::{Grid, offer_scrolling};
use crate::tui::paint::painter::Painter;

/// The rows that the tiles take, within `most`.
pub fn rows(tiles: &TileRow, most: Rect) -> u16 {
    let tiles = slotted(tiles);
    let grid = grid(&tiles, most);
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
    let tiles = slotted(tiles);
    let grid = grid(&tiles, area).centred(tiles.room);
    let page = page_to_show(&tiles, grid, anchor);
    for empty in tiles.empty_slots().filter(|slot| page.contains(slot)) {
        let slot = grid.slot(empty - page.start);
        let middle_row = row(slot, slot.height.saturating_sub(1) / 2);
        painter.centred(middle_row, &[vec![ink('·', Role::Muted)]]);
    }

    let vertex_width = path::vertex_width(&tiles);
    for (place, shown) in tiles.tiles.iter().enumerate() {
        if !page.contains(&tiles.slot(place)) {
            continue;
        }
        let slot = grid.slot(tiles.slot(place) - page.start);
        painter.region(slot, Target::Pick(Pick::Tile(shown.id.index())));
        match tiles.style {
            RowStyle::Dominoes => tile(painter, slot, shown),
            RowStyle::Path => path::edge(painter, slot, shown, tiles.vertices(place), vertex_width),
            RowStyle::Words => words::word(painter, slot, shown, tiles.is_followed(place)),
            RowStyle::Spelling => spelling::letter(painter, slot, shown),
        }
    }
    offer_scrolling(painter, panel, page, tiles.room);
}

/// The row with one thing for each slot: a tile, or a letter of the string that k-mers spell.
fn slotted(tiles: &TileRow) -> Cow<'_, TileRow> {
    match tiles.style {
        RowStyle::Spelling => Cow::Owned(tiles.letters()),
        RowStyle::Dominoes | RowStyle::Path | RowStyle::Words => Cow::Borrowed(tiles),
    }
}

/// The largest slots at which the whole set fits, so that they keep their size as a row grows. If
/// there are none, the smallest.
fn grid(tiles: &TileRow, area: Rect) -> Grid {
    let grids = match tiles.style {
        RowStyle::Dominoes => dominoes::grids(tiles, area),
        RowStyle::Path => path::grids(tiles, area),
        RowStyle::Words => words::grids(tiles, area),
        RowStyle::Spelling => spelling::grids(tiles, area),
    };
    let holds_all = |grid: &&Grid| grid.capacity() >= tiles.room && grid.cell[0] <= grid.area.width;
    *grids.iter().find(holds_all).unwrap_or(&grids[grids.len() - 1])
}

/// The slots to show. They hold `anchor`, or else the selected tile, or else the growing tip.
fn page_to_show(tiles: &TileRow, grid: Grid, anchor: Option<usize>) -> Range<usize> {
    if let Some(anchor) = anchor {
        return grid.page(tiles.room, anchor);
    }
    let selected_place = tiles.tiles.iter().position(|tile| tile.is_selected);
    let selected = selected_place.map(|place| tiles.slot(place));
    let empty = tiles.empty_slots();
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
