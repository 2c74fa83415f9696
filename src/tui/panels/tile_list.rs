//! Tiles by number, as they were given.

use ratatui::layout::Rect;

use super::paging::{Grid, say_page};
use super::painter::{Painter, ink, padded};
use super::tiles;
use crate::dominoes::{Dominoes, TileId, bars};
use crate::tui::hits::Target;
use crate::tui::theme::Role;

pub struct TileList<'a> {
    pub set: &'a Dominoes,
    pub tiles: Vec<TileId>,
    pub selected: Option<TileId>,
    /// Tiles that keep their place in the list, though they are on the table.
    pub laid: &'a dyn Fn(TileId) -> bool,
}

impl<'a> TileList<'a> {
    pub fn new(set: &'a Dominoes, selected: Option<TileId>) -> Self {
        Self { set, tiles: set.ids().collect(), selected, laid: &|_| false }
    }

    fn widths(&self) -> [usize; 2] {
        let faces = self.set.tiles().iter().map(|&tile| bars(tile).len()).max().unwrap_or(5);
        [self.set.count().to_string().len(), faces]
    }

    fn grid(&self, area: Rect) -> Grid {
        let [number, faces] = self.widths();
        // The gap after the last column may hang over the edge.
        Grid {
            area: Rect { width: area.width + 2, ..area },
            cell: [(number + faces + 3) as u16, 1],
        }
    }

    /// The height of a panel this wide that holds the whole set.
    pub fn height(&self, width: u16) -> u16 {
        self.grid(Rect::new(0, 0, width.saturating_sub(4), 1)).height_for(self.set.count()) + 2
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        let area = padded(painter.panel(panel, title));
        let pictures = Grid { area, cell: tiles::NORMAL };
        if pictures.capacity() >= self.set.count() {
            return self.draw_pictures(painter, pictures);
        }
        let (grid, [number, faces]) = (self.grid(area), self.widths());
        let anchor = self.tiles.iter().position(|&tile| Some(tile) == self.selected);
        let page = grid.page(self.tiles.len(), anchor.unwrap_or(0));
        for (index, &tile) in self.tiles[page.clone()].iter().enumerate() {
            let is_selected = Some(tile) == self.selected;
            let (text, role) = if (self.laid)(tile) {
                ("laid".to_owned(), Role::Muted)
            } else {
                (bars(self.set.tile(tile)), Role::Text)
            };
            let inks = [
                ink(
                    format!("{tile:>number$} "),
                    if is_selected { Role::Accent } else { Role::Muted },
                ),
                ink(format!("{text:^faces$}"), if is_selected { Role::Accent } else { role }),
            ];
            painter.line(
                grid.slot(index).intersection(area),
                &inks.map(|ink| ink.reversed_if(is_selected).hits(Target::Tile(tile))),
            );
        }
        say_page(painter, panel, &page, self.tiles.len());
        painter.hits.tiles_in_a_row = grid.columns();
    }

    fn draw_pictures(&self, painter: &mut Painter, grid: Grid) {
        for (index, &tile) in self.tiles.iter().enumerate() {
            let (slot, is_selected) = (grid.slot(index), Some(tile) == self.selected);
            let role = if is_selected { Role::Accent } else { Role::Text };
            if (self.laid)(tile) {
                painter.centred(
                    slot,
                    &[vec![
                        ink(format!("{tile} laid"), if is_selected { role } else { Role::Muted })
                            .reversed_if(is_selected),
                    ]],
                );
            } else {
                tiles::tile(
                    painter,
                    slot,
                    self.set.tile(tile),
                    ink(format!(" {tile} "), role).reversed_if(is_selected),
                    role,
                );
            }
            painter.region(slot, Target::Tile(tile));
        }
        painter.hits.tiles_in_a_row = grid.columns();
    }
}
