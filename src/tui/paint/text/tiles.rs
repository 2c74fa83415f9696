//! A row of dominoes as real tiles, or as compact ones when they are many.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{ChainTile, Half, Role, TileRow};
use crate::search::Pick;
use crate::tui::paint::paging::{Grid, offer_scrolling};
use crate::tui::paint::{Ink, Painter, Target, ink, row};

const LONGEST_LABEL: u16 = 12;

/// The largest tiles at which the whole set fits, so that they keep their size as a row grows.
fn grid(tiles: &TileRow, area: Rect) -> Grid {
    let label = (tiles.widest.width() as u16).clamp(1, LONGEST_LABEL);
    let with_pips =
        [[2 * label.max(7) + 3, 5], [2 * label.max(3) + 3, 5], [2 * label.max(3) + 3, 3]];
    let compact = Grid { area, cell: [2 * label + 3, area.height.clamp(1, 2)] };
    let fits = |grid: &Grid| grid.capacity() >= tiles.room && grid.cell[0] <= area.width;
    with_pips.map(|cell| Grid { area, cell }).into_iter().find(fits).unwrap_or(compact)
}

pub fn rows(tiles: &TileRow, most: Rect) -> u16 {
    let grid = grid(tiles, most);
    grid.height_for(tiles.room).min(most.height / grid.cell[1] * grid.cell[1]).max(1)
}

pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    area: Rect,
    tiles: &TileRow,
    anchor: Option<usize>,
) {
    let grid = grid(tiles, area).centred(tiles.room);
    let chosen =
        tiles.tiles.iter().position(|tile| tile.is_selected).map(|place| tiles.slot(place));
    let tip = (tiles.tiles.len() < tiles.room)
        .then(|| (tiles.tiles.len() - tiles.at_end).saturating_sub(1));
    let page = match (anchor, tip) {
        // The tip of a growing row keeps the tiles before it in view.
        (None, Some(tip)) if grid.capacity() == grid.columns() => {
            let end = (chosen.unwrap_or(tip) + 2).max(grid.columns()).min(tiles.room);
            end.saturating_sub(grid.columns())..end
        }
        _ => grid.page(tiles.room, anchor.or(chosen).or(tip).unwrap_or(0)),
    };
    for empty in (tiles.tiles.len() - tiles.at_end..tiles.room - tiles.at_end)
        .filter(|slot| page.contains(slot))
    {
        let slot = grid.slot(empty - page.start);
        painter.centred(row(slot, (slot.height.max(1) - 1) / 2), &[vec![ink('·', Role::Muted)]]);
    }
    for (place, shown) in
        tiles.tiles.iter().enumerate().filter(|&(place, _)| page.contains(&tiles.slot(place)))
    {
        tile(painter, grid.slot(tiles.slot(place) - page.start), shown);
    }
    offer_scrolling(painter, panel, page, tiles.room);
}

/// One tile, as large as its slot.
pub fn tile(painter: &mut Painter, slot: Rect, tile: &ChainTile) {
    let (width, role) = (usize::from(slot.width.saturating_sub(3) / 2), tile.role);
    let frame = if role == Role::Text { Role::Muted } else { role };
    painter.region(slot, Target::Pick(Pick::Tile(tile.id.index())));
    if slot.height < 3 {
        let [left, right] = tile.halves.each_ref().map(|face| half(face, 0, [width, 1]).text);
        painter.line(slot, &[ink(format!("[{left}|{right}]"), role).reversed_if(tile.is_selected)]);
        return painter.centred(row(slot, 1), &[vec![ink(tile.caption.replace(' ', ""), frame)]]);
    }
    let (edge, inside) = ("─".repeat(width), slot.height - 2);
    painter.line(slot, &[ink(format!("╭{edge}┬{edge}╮"), frame)]);
    for line in 0..inside {
        let [left, right] =
            tile.halves.each_ref().map(|face| half(face, line, [width, inside.into()]));
        painter.line(
            row(slot, line + 1),
            &[ink('│', frame), left, ink('│', frame), right, ink('│', frame)],
        );
    }
    painter.line(row(slot, inside + 1), &[ink(format!("╰{edge}─{edge}╯"), frame)]);
    painter.centred(
        row(slot, inside + 1),
        &[vec![ink(format!(" {} ", tile.caption), role).reversed_if(tile.is_selected)]],
    );
}

/// One row of a half: its pips, or its label where pips cannot show it.
fn half(face: &Half, line: u16, [width, height]: [usize; 2]) -> Ink {
    let text = match face.pips().filter(|_| height == 3) {
        Some(pips) => {
            let (pips, (pip, gap)) =
                (Vec::from_iter(pips), if width >= 5 { ("●", " ") } else { ("•", "") });
            [0, 1, 2].map(|column| if pips.contains(&[column, line]) { pip } else { " " }).join(gap)
        }
        None if usize::from(line) == height / 2 => ink(&face.label, Role::Text).within(width).text,
        None => String::new(),
    };
    let spare = width.saturating_sub(text.width());
    ink(format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2)), Role::Strong)
}
