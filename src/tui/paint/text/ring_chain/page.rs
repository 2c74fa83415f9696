//! The rings of a chain that are on show, and where each lies on the screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::layout::RingChainLayout;
use crate::figure::{ChainRing, RingChain, Role};
use crate::tui::paint::painter::Painter;

pub struct RingChainPage<'a> {
    /// All the rings of the chain, whether on show or not.
    pub rings: &'a [ChainRing],
    /// The places in the chain that are on show.
    pub places: Range<usize>,
    pub layout: RingChainLayout,
    area: Rect,
    /// The first column of the rings.
    pub left: u16,
    /// The column after a full row of rings.
    pub right: u16,
    top: u16,
}

impl<'a> RingChainPage<'a> {
    /// The page that holds `anchor`, or else the selected ring, centred in `area`.
    pub fn new(chain: &'a RingChain, area: Rect, anchor: Option<usize>) -> Self {
        let rings = &chain.rings;
        let layout = RingChainLayout::fit(chain, area);

        let selected = rings.iter().position(|ring| ring.is_selected);
        let anchor = anchor.or(selected).unwrap_or(0).min(rings.len().saturating_sub(1));
        let rows = usize::from(area.height / layout.ring_height()).max(1);
        let capacity = rows * layout.rings_per_row;
        let start = anchor / capacity * capacity;
        let places = start..rings.len().min(start + capacity);

        let row_width = layout.width(layout.rings_per_row);
        let left = area.x + area.width.saturating_sub(row_width) / 2;
        let top = area.y + area.height.saturating_sub(layout.height()) / 2;
        Self { rings, places, layout, area, left, right: left + row_width, top }
    }

    /// Whether the chain is a necklace that fits whole, with the bar that closes it.
    pub fn shows_closing_bar(&self) -> bool {
        self.layout.is_closed && self.layout.height() <= self.area.height
    }

    pub fn is_last(&self, place: usize) -> bool {
        place + 1 == self.rings.len()
    }

    /// The row of rings that holds `place`, counting from the top of the page.
    pub fn row_of(&self, place: usize) -> usize {
        (place - self.places.start) / self.layout.rings_per_row
    }

    /// Whether the row that holds `place` runs from left to right.
    pub fn runs_right(&self, place: usize) -> bool {
        self.row_of(place).is_multiple_of(2)
    }

    /// The cells of the ring at `place`. They may stick out of the area.
    pub fn slot(&self, place: usize) -> Rect {
        let place_in_row = (place - self.places.start) % self.layout.rings_per_row;
        let offset = self.layout.width(place_in_row);
        let width = self.layout.ring_width(place_in_row);
        let height = self.layout.ring_height();
        let x =
            if self.runs_right(place) { self.left + offset } else { self.right - offset - width };
        let y = self.top + height * self.row_of(place) as u16;
        Rect::new(x, y, width, height)
    }

    /// Writes a character, unless it falls outside the area.
    pub fn put(&self, painter: &mut Painter, [x, y]: [u16; 2], letter: char, role: Role) {
        let at = Position::new(x, y);
        if self.area.contains(at) {
            painter.put(at, letter, role);
        }
    }
}

/// The role of a ring's box or bar.
pub fn ring_role(ring: &ChainRing) -> Role {
    if ring.is_joint { Role::Opened } else { Role::Text }
}
