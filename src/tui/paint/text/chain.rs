//! A chain of either puzzle in text.

use ratatui::layout::Rect;

use super::{ring_chain, tile_row};
use crate::figure::{Chain, Legend};
use crate::tui::paint::painter::Painter;

/// The rows that a chain takes, within `most`.
pub fn rows(chain: &Chain, most: Rect) -> u16 {
    match chain {
        Chain::Rings(chain) => ring_chain::rows(chain, most),
        Chain::Tiles(row) => tile_row::rows(row, most),
    }
}

/// Draws in `area` the page that holds `anchor`, and says on the panel's edge which page it is.
/// Returns the legend of any tiles on that page.
pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    area: Rect,
    chain: &Chain,
    anchor: Option<usize>,
) -> Legend {
    match chain {
        Chain::Rings(chain) => {
            ring_chain::draw(painter, panel, area, chain, anchor);
            Legend::default()
        }
        Chain::Tiles(row) => tile_row::draw(painter, panel, area, row, anchor),
    }
}
