//! A row of tiles in text, a page at a time. Each style of row has a file, which sizes its slots
//! and draws what is in one.

mod dominoes;
mod path;
mod spelling;
mod words;

use std::borrow::Cow;
use std::ops::Range;

use ratatui::layout::Rect;

pub use self::dominoes::tile;
use crate::figure::{Legend, NameRoom, Role, RowStyle, TileRow};
use crate::search::Pick;
use crate::tui::paint::areas::row;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::paging::{Grid, offer_scrolling_past};
use crate::tui::paint::painter::Painter;

/// It lies after Hierholzer's stack, and points back at its top.
pub const STACK_TOP: char = '◀';
/// A slot of this width has room for a word after it, whatever lies on either side.
const WIDTH_FOR_TOP: u16 = 8;

/// The rows that the tiles take, within `most`.
pub fn rows(tiles: &TileRow, most: Rect) -> u16 {
    let slots = slotted(tiles);
    let grid = grid(tiles, &slots, most);
    let [_, tile_height] = grid.cell;
    let rows_of_whole_tiles = most.height / tile_height * tile_height;
    grid.height_for(slots.room).min(rows_of_whole_tiles).max(1)
}

/// Returns the legend of the page that it draws.
pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    area: Rect,
    tiles: &TileRow,
    anchor: Option<usize>,
) -> Legend {
    let slots = slotted(tiles);
    let grid = grid(tiles, &slots, area).centred(slots.room);
    let page = page_to_show(&slots, grid, anchor);
    for empty in slots.empty_slots().filter(|slot| page.contains(slot)) {
        draw_in_gap(painter, grid.slot(empty - page.start), tiles.style, ink('·', Role::Muted));
    }
    if let Some(top) = slots.stack_top_slot().filter(|slot| page.contains(slot)) {
        draw_stack_top(painter, grid.slot(top - page.start), tiles.style);
    }
    draw_filled_slots(painter, grid, &slots, &page);
    if tiles.style == RowStyle::Spelling {
        spelling::kmers(painter, grid, tiles, &slots);
    }

    let [_, slot_height] = grid.cell;
    let has_captions = slot_height > 1 && tiles.style != RowStyle::Spelling;
    let mut legend = slots.legend(&page, has_captions);
    let has_kmer_lanes = slot_height > 1 && tiles.style == RowStyle::Spelling;
    if has_kmer_lanes {
        legend.extend(&tiles.legend(&(0..tiles.room), false));
    }
    offer_scrolling_past(painter, panel, page, slots.room, slots.stack_top_slot());
    legend
}

fn draw_stack_top(painter: &mut Painter, slot: Rect, style: RowStyle) {
    // The vertices of a path reach into the slot from both sides.
    let has_room_for_word = slot.width >= WIDTH_FOR_TOP && style != RowStyle::Path;
    let word = if has_room_for_word { " top" } else { "" };
    draw_in_gap(painter, slot, style, ink(format!("{STACK_TOP}{word}"), Role::STACKED));
}

/// Writes in a slot that has no tile, in line with the tiles.
fn draw_in_gap(painter: &mut Painter, slot: Rect, style: RowStyle, sign: Ink) {
    let line = vec![sign];
    match style {
        RowStyle::Dominoes | RowStyle::Path => {
            painter.centred(row(slot, slot.height.saturating_sub(1) / 2), &[line]);
        }
        RowStyle::Words | RowStyle::Spelling => painter.lines(slot, &[line]),
    }
}

fn draw_filled_slots(painter: &mut Painter, grid: Grid, slots: &TileRow, page: &Range<usize>) {
    let vertex_width = if slots.style == RowStyle::Path { path::vertex_width(slots) } else { 0 };
    let longest_name =
        if slots.style == RowStyle::Path { vertex_width } else { dominoes::LONGEST_LABEL };
    let slots = slots.with_names_in(NameRoom::Columns(longest_name.into()));
    for (place, shown) in slots.tiles.iter().enumerate() {
        if !page.contains(&slots.slot(place)) {
            continue;
        }
        let slot = grid.slot(slots.slot(place) - page.start);
        painter.region(slot, Target::Pick(Pick::Tile(shown.id.index())));
        match slots.style {
            RowStyle::Dominoes => tile(painter, slot, shown),
            RowStyle::Path => path::edge(painter, slot, shown, slots.vertices(place), vertex_width),
            RowStyle::Words => words::word(painter, slot, shown, slots.is_followed(place)),
            RowStyle::Spelling => spelling::letter(painter, slot, shown),
        }
    }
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
fn grid(tiles: &TileRow, slots: &TileRow, area: Rect) -> Grid {
    let grids = match tiles.style {
        RowStyle::Dominoes => dominoes::grids(tiles, area),
        RowStyle::Path => path::grids(tiles, area),
        RowStyle::Words => words::grids(tiles, area),
        RowStyle::Spelling => spelling::grids(slots, tiles.kmer_length(), area),
    };
    let holds_all = |grid: &&Grid| grid.capacity() >= slots.room && grid.cell[0] <= grid.area.width;
    *grids.iter().find(holds_all).unwrap_or(&grids[grids.len() - 1])
}

/// The slots to show. They hold `anchor`, or else the selected tile, or else the growing tip.
fn page_to_show(tiles: &TileRow, grid: Grid, anchor: Option<usize>) -> Range<usize> {
    if let Some(anchor) = anchor {
        return grid.page(tiles.room, anchor);
    }
    let selected_place = tiles.tiles.iter().position(|tile| tile.is_selected);
    let selected = selected_place.map(|place| tiles.slot(place));
    let gap = tiles.gap();
    if gap.is_empty() {
        return grid.page(tiles.room, selected.unwrap_or(0));
    }
    let tip = gap.start.saturating_sub(1);
    let focus = selected.unwrap_or(tip);
    let is_one_row = grid.capacity() == grid.columns();
    if !is_one_row {
        return grid.page(tiles.room, focus);
    }
    // One growing row slides along, so that it shows the tiles before the focus and one slot after.
    let end = (focus + 2).max(grid.columns()).min(tiles.room);
    end.saturating_sub(grid.columns())..end
}
