//! A chain of rings or a row of tiles as shapes. Each style of row has a file, and a `grid` of
//! slots.

mod grid;
mod path;
mod rings;
mod spelling;
mod tiles;
mod words;

use super::drawing::Drawing;
use crate::figure::layout::geometry::Spot;
use crate::figure::{Chain, RowStyle};

impl Drawing {
    /// `None` if it would be too small to read.
    pub fn of_chain(chain: &Chain, size: Spot) -> Option<Self> {
        match chain {
            Chain::Rings(chain) => rings::draw(chain, size),
            Chain::Tiles(row) => match row.style {
                RowStyle::Dominoes => tiles::draw(row, size),
                RowStyle::Path => path::draw(row, size),
                RowStyle::Words => words::draw(row, size),
                RowStyle::Spelling => spelling::draw(row, size),
            },
        }
    }
}
