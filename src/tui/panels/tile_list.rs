//! Tiles by number, as they were given: with their pips if all of them fit, and otherwise as text.
//! Edges and words are always text.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::dominoes::{DominoScene, Dominoes, Face, TileId};
use crate::figure::{ChainTile, Role, RowStyle, TileRow, tile_number};
use crate::search::Pick;
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS, SMALLEST_PANEL};
use crate::tui::paint::paging::{Grid, say_page};
use crate::tui::paint::{Painter, Target, ink, padded, tile};
use crate::tui::session::Tab;

/// The columns and rows of a tile with pips.
const PICTURE_SIZE: [u16; 2] = [9, 5];
/// The columns of the two brackets and the bar in `[1|2]`.
const BRACKET_COLUMNS: usize = 3;
/// The column of the dash in `1–2`.
const DASH_COLUMNS: usize = 1;
/// What stands in place of a tile that is in use.
const USED: &str = "used";
/// The columns of `[1|2]`, which an empty set is measured by.
const NARROWEST_TILE: usize = 5;
const WIDEST_NAME: usize = 40;
const GAP_COLUMNS: u16 = 2;

pub struct TileList<'a> {
    set: &'a Dominoes,
    /// The index of the tile that stands out, and whose page is shown.
    selected: Option<usize>,
    /// Tiles that are in use keep their place in the list.
    is_used: Vec<bool>,
    /// The columns that the widest tile takes as text.
    widest: usize,
}

impl<'a> TileList<'a> {
    pub fn new(set: &'a Dominoes, tab: &Tab) -> Self {
        let widths = set.ids().map(|tile| tile_width(set, tile).max(USED.len()));
        let widest = widths.max().unwrap_or(NARROWEST_TILE);
        Self { set, selected: tab.selected_tile(), is_used: vec![false; set.count()], widest }
    }

    /// Marks the tiles that a scene has in use. One that it points at stands out in place of the
    /// user's selection.
    pub fn using(mut self, scene: &DominoScene) -> Self {
        self.is_used = self.set.which_used(scene.used());
        if let Some(tile) = scene.bad_tile.or(scene.focus) {
            self.selected = Some(tile.index());
        }
        self
    }

    /// The columns of the highest tile number.
    fn digits(&self) -> usize {
        tile_number(self.set, TileId::at(self.set.count().saturating_sub(1))).len()
    }

    /// The columns of a tile's number and the space after it.
    fn number_width(&self) -> usize {
        self.digits() + 1
    }

    fn text_grid(&self, area: Rect) -> Grid {
        // The gap after the last column may hang over the edge.
        let area = Rect { width: area.width + GAP_COLUMNS, ..area };
        let cell_width = (self.number_width() + self.widest) as u16 + GAP_COLUMNS;
        Grid { area, cell: [cell_width.min(area.width), 1] }
    }

    /// The height of a panel this wide that holds the whole set as text.
    pub fn height(&self, panel_width: u16) -> u16 {
        let one_row = Rect::new(0, 0, panel_width.saturating_sub(FRAME_COLUMNS), 1);
        self.text_grid(one_row).height_for(self.set.count()) + FRAME_ROWS
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        if panel.height < SMALLEST_PANEL {
            return;
        }
        let area = padded(painter.panel(panel, title));
        let pictures = Grid { area, cell: PICTURE_SIZE };
        let can_show_pips = pictures.capacity() >= self.set.count()
            && self.set.names.is_empty()
            && RowStyle::of(self.set) == RowStyle::Dominoes;
        if can_show_pips {
            self.draw_pictures(painter, pictures);
        } else {
            self.draw_page_of_text(painter, panel, area);
        }
    }

    fn draw_page_of_text(&self, painter: &mut Painter, panel: Rect, area: Rect) {
        let grid = self.text_grid(area);
        let page = grid.page(self.set.count(), self.selected.unwrap_or(0));
        for index in page.clone() {
            let slot = grid.slot(index - page.start).intersection(area);
            self.draw_as_text(painter, slot, index);
        }
        say_page(painter, panel, &page, self.set.count());
        painter.hits.tiles_in_a_row = grid.columns();
    }

    fn draw_as_text(&self, painter: &mut Painter, slot: Rect, index: usize) {
        let is_selected = self.selected == Some(index);
        let room = usize::from(slot.width).saturating_sub(self.number_width());
        let styled = |text: String, usual_role: Role| {
            let role = if is_selected { Role::Accent } else { usual_role };
            ink(text, role).reversed_if(is_selected).within(room)
        };

        let digits = self.digits();
        let tile = TileId::at(index);
        let number = styled(format!("{:>digits$} ", tile_number(self.set, tile)), Role::Muted);
        let faces = if self.is_used[index] {
            styled(USED.to_owned(), Role::Muted)
        } else {
            let word = self.set.word(tile);
            styled(word.unwrap_or_else(|| self.set.bars_as_given(tile)), Role::Text)
        };
        painter.line(slot, &[number, faces]);
        painter.region(slot, Target::Pick(Pick::Tile(index)));
    }

    fn draw_pictures(&self, painter: &mut Painter, grid: Grid) {
        let row = TileRow::as_given(self.set, self.selected.map(Pick::Tile));
        for (index, shown) in row.tiles.iter().enumerate() {
            let slot = grid.slot(index);
            if self.is_used[index] {
                draw_empty_place(painter, slot, shown);
            } else {
                tile(painter, slot, shown);
            }
            painter.region(slot, Target::Pick(Pick::Tile(index)));
        }
        painter.hits.tiles_in_a_row = grid.columns();
    }
}

/// The columns that a tile takes as text.
fn tile_width(set: &Dominoes, tile: TileId) -> usize {
    if let Some(word) = set.word(tile) {
        return word.width().min(WIDEST_NAME);
    }
    let [left, right] = set.tile(tile).map(|face| face_width(set, face));
    left + right + set.vocabulary.pick(BRACKET_COLUMNS, DASH_COLUMNS)
}

/// The columns of a face's label. There may be very many tiles, so the label itself is not made.
fn face_width(set: &Dominoes, face: Face) -> usize {
    match set.names.get(face) {
        Some(name) => name.width().min(WIDEST_NAME),
        None if face < 10 => 1,
        None => 2,
    }
}

/// What is left where the picture of a tile in use would be.
fn draw_empty_place(painter: &mut Painter, slot: Rect, used: &ChainTile) {
    let role = if used.is_selected { Role::Accent } else { Role::Muted };
    let label = ink(format!("{} used", used.id), role).reversed_if(used.is_selected);
    painter.centred(slot, &[vec![label]]);
}
