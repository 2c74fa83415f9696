//! Choosing how large a chain's rings are, and how many go in a row.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::RingChain;
use crate::goal::Goal;

pub const BOX_HEIGHT: u16 = 3;
/// The columns that the two brackets round a label take.
pub const BRACKETS: u16 = 2;
const LONGEST_LABEL: usize = 10;
/// The columns that the two sides of a box take.
const BOX_SIDES: u16 = 2;
/// A necklace in one row needs a column at each end for the bar that closes it.
const CLOSING_COLUMNS: u16 = 2;
/// A chain in several rows keeps this many columns for the bars that run down its sides.
const TURNING_COLUMNS: u16 = 4;

/// The height of a ring, and the columns that it has in addition to its name.
#[derive(Clone, Copy)]
struct RingSpacing {
    height: u16,
    face_on_padding: u16,
    edge_on_padding: u16,
}

/// The spacings that have boxes, the roomiest first.
const BOXED_SPACINGS: [RingSpacing; 3] = [
    RingSpacing { height: BOX_HEIGHT, face_on_padding: BOX_SIDES + 4, edge_on_padding: 2 },
    RingSpacing { height: BOX_HEIGHT, face_on_padding: BOX_SIDES + 2, edge_on_padding: 0 },
    RingSpacing { height: BOX_HEIGHT, face_on_padding: BOX_SIDES, edge_on_padding: 0 },
];
/// The spacing for an area that is too small for boxes.
const FLAT_SPACING: RingSpacing = RingSpacing { height: 1, face_on_padding: 0, edge_on_padding: 0 };

pub fn is_face_on(place: usize) -> bool {
    place.is_multiple_of(2)
}

#[derive(Clone, Copy)]
pub struct RingChainLayout {
    spacing: RingSpacing,
    /// The columns of the longest label with its brackets.
    pub name_width: u16,
    /// This is even, unless one row holds them all, so that a row always turns on an edge-on ring.
    pub rings_per_row: usize,
    /// How many rows of rings the whole chain has.
    pub rows: u16,
    pub is_closed: bool,
}

impl RingChainLayout {
    /// The roomiest boxes that fit in one row, or else that fit in several, or else no boxes.
    pub fn fit(chain: &RingChain, area: Rect) -> Self {
        let longest = chain.rings.iter().map(|ring| ring.label.width()).max().unwrap_or(1);
        let name_width = longest.clamp(1, LONGEST_LABEL) as u16 + BRACKETS;
        let with_spacing = |spacing| Self::wrapped(chain, name_width, spacing, area.width);

        let boxed = BOXED_SPACINGS.map(with_spacing);
        let fits = |layout: &Self| layout.height() <= area.height;
        let in_one_row = boxed.into_iter().find(|layout| fits(layout) && layout.rows == 1);
        let in_any_rows = boxed.into_iter().find(fits);
        in_one_row.or(in_any_rows).unwrap_or_else(|| with_spacing(FLAT_SPACING))
    }

    /// Shares the rings evenly among as few rows of `columns` as will hold them.
    fn wrapped(chain: &RingChain, name_width: u16, spacing: RingSpacing, columns: u16) -> Self {
        let count = chain.rings.len();
        let is_closed = chain.goal == Goal::Closed;
        let one_row = Self { spacing, name_width, rings_per_row: count.max(1), rows: 1, is_closed };
        let closing_columns = if is_closed { CLOSING_COLUMNS } else { 0 };
        if one_row.width(count) + closing_columns <= columns {
            return one_row;
        }
        let pairs_that_fit = columns.saturating_sub(TURNING_COLUMNS) / one_row.width(2);
        let most_per_row = 2 * usize::from(pairs_that_fit).max(1);
        let fewest_rows = count.div_ceil(most_per_row).max(1);
        let rings_per_row = count.div_ceil(fewest_rows).next_multiple_of(2).max(2);
        Self { rings_per_row, rows: count.div_ceil(rings_per_row) as u16, ..one_row }
    }

    pub fn has_boxes(self) -> bool {
        self.spacing.height == BOX_HEIGHT
    }

    /// Whether a box has a free column inside each wall, into which a bar can reach.
    pub fn has_room_inside_boxes(self) -> bool {
        self.spacing.face_on_padding > BOX_SIDES
    }

    pub fn ring_height(self) -> u16 {
        self.spacing.height
    }

    pub fn ring_width(self, place: usize) -> u16 {
        if is_face_on(place) {
            self.name_width + self.spacing.face_on_padding
        } else {
            self.name_width + self.spacing.edge_on_padding
        }
    }

    /// The columns that the first `count` rings of a row take.
    pub fn width(self, count: usize) -> u16 {
        (0..count).map(|place| self.ring_width(place)).sum()
    }

    /// The rows of the screen that the whole chain takes.
    pub fn height(self) -> u16 {
        let rings = self.ring_height() * self.rows;
        // A necklace that ends on the right needs one more row to come back along.
        let ends_on_the_right = self.rows % 2 == 1;
        if self.is_closed && ends_on_the_right { rings + 1 } else { rings }
    }
}
