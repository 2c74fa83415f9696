//! Long rows of things, a page at a time.

use std::ops::Range;

use ratatui::layout::Rect;

use super::hits::ShownPart;
use super::ink::{Line, ink};
use super::painter::Painter;
use crate::figure::Role;
use crate::tui::commands::looking::{SCROLL_BACK, SCROLL_ON};

/// Cells of one size, wrapped into an area.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    /// The columns and rows of the screen that one cell takes.
    pub cell: [u16; 2],
}

impl Grid {
    pub fn columns(&self) -> usize {
        usize::from(self.area.width / self.cell[0]).max(1)
    }

    /// How many cells a page holds.
    pub fn capacity(&self) -> usize {
        self.columns() * usize::from(self.area.height / self.cell[1])
    }

    /// The rows of the screen that `count` cells need.
    pub fn height_for(&self, count: usize) -> u16 {
        let rows_of_cells = count.div_ceil(self.columns()).max(1) as u16;
        rows_of_cells.saturating_mul(self.cell[1])
    }

    /// The same grid, moved to the middle of its area if `count` cells leave room.
    pub fn centred(self, count: usize) -> Self {
        let width = self.columns().min(count.max(1)) as u16 * self.cell[0];
        let spare_columns = self.area.width.saturating_sub(width);
        let spare_rows = self.area.height.saturating_sub(self.height_for(count));
        let area = Rect::new(
            self.area.x + spare_columns / 2,
            self.area.y + spare_rows / 2,
            self.area.width - spare_columns,
            self.area.height - spare_rows,
        );
        Self { area, ..self }
    }

    /// The page of `count` items that holds `anchor`.
    pub fn page(&self, count: usize, anchor: usize) -> Range<usize> {
        let capacity = self.capacity().max(1);
        let anchor = anchor.min(count.saturating_sub(1));
        let start = anchor / capacity * capacity;
        start..count.min(start + capacity)
    }

    /// The place of an item, counting from the start of its page.
    pub fn slot(&self, index: usize) -> Rect {
        let column = (index % self.columns()) as u16;
        let row = (index / self.columns()) as u16;
        let [width, height] = self.cell;
        Rect::new(self.area.x + column * width, self.area.y + row * height, width, height)
            .intersection(self.area)
    }
}

/// Draws the page of `lines` that holds `anchor`, and offers the others on the panel's top edge.
pub fn draw_page_of_lines(
    painter: &mut Painter,
    panel: Rect,
    area: Rect,
    lines: &[Line],
    anchor: usize,
) {
    let page = Grid { area, cell: [area.width.max(1), 1] }.page(lines.len(), anchor);
    painter.lines(area, &lines[page.clone()]);
    offer_scrolling(painter, panel, page, lines.len());
}

/// Says which part of a chain is on show, and makes it the one that scrolls.
pub fn offer_scrolling(painter: &mut Painter, panel: Rect, page: Range<usize>, count: usize) {
    offer_scrolling_past(painter, panel, page, count, None);
}

/// The same for a row of slots, of which the `spacer` holds no item and so is not counted.
pub fn offer_scrolling_past(
    painter: &mut Painter,
    panel: Rect,
    page: Range<usize>,
    count: usize,
    spacer: Option<usize>,
) {
    if page.len() < count {
        let items_before = |slot: usize| match spacer {
            Some(spacer) if spacer < slot => slot - 1,
            _ => slot,
        };
        let items = items_before(page.start)..items_before(page.end);
        let label = if items.is_empty() {
            "…".to_owned()
        } else {
            page_label(&items, items_before(count))
        };
        let inks = [
            ink(SCROLL_BACK.key(), Role::Accent).does(&SCROLL_BACK),
            ink(format!(" {label} "), Role::Muted),
            ink(SCROLL_ON.key(), Role::Accent).does(&SCROLL_ON),
        ];
        painter.corner(panel, &inks);
    }
    painter.hits.chain = ShownPart { shown: page, total: count };
}

/// Says which part of a list is on show, unless all of it is.
pub fn say_page(painter: &mut Painter, panel: Rect, page: &Range<usize>, count: usize) {
    if page.len() < count {
        painter.corner(panel, &[ink(page_label(page, count), Role::Muted)]);
    }
}

fn page_label(page: &Range<usize>, count: usize) -> String {
    format!("{}-{} of {count}", page.start + 1, page.end)
}
