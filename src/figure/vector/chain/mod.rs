//! A chain of rings or a row of tiles as shapes.

mod rings;
mod tiles;

use super::drawing::Drawing;
use crate::figure::Chain;
use crate::figure::layout::geometry::Spot;

impl Drawing {
    /// `None` if it would be too small to read.
    pub fn of_chain(chain: &Chain, size: Spot) -> Option<Self> {
        match chain {
            Chain::Rings(chain) => rings::draw(chain, size),
            Chain::Tiles(row) => tiles::draw(row, size),
        }
    }
}
