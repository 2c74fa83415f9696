//! Tiles by number, as they were given.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::dominoes::{DominoScene, Dominoes, Placed, TileId};
use crate::figure::{Role, TileRow};
use crate::search::Pick;
use crate::tui::paint::paging::{Grid, say_page};
use crate::tui::paint::{Painter, Target, ink, padded, tile};
use crate::tui::session::Tab;

/// The columns and rows of a tile with pips.
const PICTURE: [u16; 2] = [9, 5];

pub struct TileList<'a> {
    set: &'a Dominoes,
    selected: Option<usize>,
    /// Tiles that are in use keep their place in the list.
    is_used: Vec<bool>,
    /// The columns that the widest tile takes in brackets.
    widest: usize,
}

impl<'a> TileList<'a> {
    pub fn new(set: &'a Dominoes, tab: &Tab) -> Self {
        let label = |face| {
            set.names.get(face).map_or(1 + usize::from(face > 9), |name| name.width().min(40))
        };
        let widest = set.tiles().iter().map(|&[a, b]| label(a) + label(b) + 3).max().unwrap_or(5);
        Self { set, selected: tab.selected_tile(), is_used: vec![false; set.count()], widest }
    }

    pub fn using(mut self, scene: &DominoScene) -> Self {
        scene.used().for_each(|placed| self.is_used[placed.tile().index()] = true);
        Self {
            selected: scene.bad_tile.or(scene.focus).map(TileId::index).or(self.selected),
            ..self
        }
    }

    fn digits(&self) -> usize {
        self.set.count().to_string().len()
    }

    fn grid(&self, area: Rect) -> Grid {
        // The gap after the last column may hang over the edge.
        let area = Rect { width: area.width + 2, ..area };
        Grid { area, cell: [((self.digits() + self.widest + 3) as u16).min(area.width), 1] }
    }

    /// The height of a panel this wide that holds the whole set.
    pub fn height(&self, width: u16) -> u16 {
        self.grid(Rect::new(0, 0, width.saturating_sub(4), 1)).height_for(self.set.count()) + 2
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        if panel.height < 3 {
            return;
        }
        let area = padded(painter.panel(panel, title));
        let pictures = Grid { area, cell: PICTURE };
        if pictures.capacity() >= self.set.count() && self.set.names.is_empty() {
            return self.draw_pictures(painter, pictures);
        }
        let (grid, digits) = (self.grid(area), self.digits());
        let page = grid.page(self.set.count(), self.selected.unwrap_or(0));
        for index in page.clone() {
            let (is_selected, slot) =
                (Some(index) == self.selected, grid.slot(index - page.start).intersection(area));
            let (text, role) = if self.is_used[index] {
                ("used".to_owned(), Role::Muted)
            } else {
                (self.set.bars(self.set.tiles()[index]), Role::Text)
            };
            let inks = [(format!("{:>digits$} ", index + 1), Role::Muted), (text, role)];
            let inks = inks.map(|(text, role)| {
                ink(text, if is_selected { Role::Accent } else { role }).reversed_if(is_selected)
            });
            painter.line(
                slot,
                &inks.map(|ink| ink.within(usize::from(slot.width).saturating_sub(digits + 1))),
            );
            painter.region(slot, Target::Pick(Pick::Tile(index)));
        }
        say_page(painter, panel, &page, self.set.count());
        painter.hits.tiles_in_a_row = grid.columns();
    }

    fn draw_pictures(&self, painter: &mut Painter, grid: Grid) {
        let given: Vec<Placed> = self.set.ids().map(|tile| Placed::new(tile, false)).collect();
        for (index, mut shown) in TileRow::new(self.set, &given, self.selected.map(Pick::Tile))
            .tiles
            .into_iter()
            .enumerate()
        {
            shown.caption = shown.id.to_string();
            if self.is_used[index] {
                let role = if shown.is_selected { Role::Accent } else { Role::Muted };
                painter.centred(
                    grid.slot(index),
                    &[vec![ink(format!("{} used", shown.id), role).reversed_if(shown.is_selected)]],
                );
                painter.region(grid.slot(index), Target::Pick(Pick::Tile(index)));
            } else {
                tile(painter, grid.slot(index), &shown);
            }
        }
        painter.hits.tiles_in_a_row = grid.columns();
    }
}
