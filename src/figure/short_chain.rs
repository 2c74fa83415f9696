//! The names along a chain, cut so that they stay distinct, as those of a graph are.

use std::borrow::Cow;
use std::collections::HashMap;

use super::chain::RingChain;
use super::font;
use super::short_names::{NameToFit, short_names, width_in_columns};
use super::tile_row::TileRow;
use crate::names::Vertex;

/// A name in pixels shrinks before it is cut, to this share of its size but not below the least.
const SMALLEST_SHARE: f64 = 0.6;
const LEAST_SIZE: f64 = 9.0;

/// How wide each name of a chain may be.
#[derive(Clone, Copy)]
pub enum NameRoom {
    Columns(usize),
    /// A width in a drawing, and the size of text that a name has if it fits.
    Pixels {
        width: f64,
        text_size: f64,
    },
}

impl NameRoom {
    fn cut(self, names: &[(Vertex, String)]) -> Vec<String> {
        let within = |room: f64| {
            Vec::from_iter(names.iter().map(|(vertex, name)| NameToFit {
                vertex: *vertex,
                name,
                room,
            }))
        };
        match self {
            Self::Columns(columns) => short_names(&within(columns as f64), width_in_columns),
            Self::Pixels { width, text_size } => {
                let smallest = (SMALLEST_SHARE * text_size).max(LEAST_SIZE).min(text_size);
                short_names(&within(width), |text| font::width(text, smallest))
            }
        }
    }
}

impl RingChain {
    pub fn with_names_in(&self, room: NameRoom) -> Self {
        let names = Vec::from_iter(self.rings.iter().map(|ring| (ring.vertex, ring.label.clone())));
        let mut chain = self.clone();
        for (ring, short) in chain.rings.iter_mut().zip(room.cut(&names)) {
            ring.label = short;
        }
        chain
    }
}

impl TileRow {
    /// Every name of the set is allowed for, so that none changes as the row grows.
    pub fn with_names_in(&self, room: NameRoom) -> Cow<'_, Self> {
        if self.names.is_empty() {
            return Cow::Borrowed(self);
        }
        let names =
            Vec::from_iter(self.names.iter().map(|(face, _)| (face, self.names.label(face))));
        let labels = names.iter().map(|(_, label)| label);
        let short_labels: HashMap<&String, String> = labels.zip(room.cut(&names)).collect();

        let mut row = self.clone();
        for half in row.tiles.iter_mut().flat_map(|tile| &mut tile.halves) {
            if let Some(short) = short_labels.get(&half.label) {
                half.label.clone_from(short);
            }
        }
        Cow::Owned(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::{Placed, TileId};
    use crate::figure::samples;
    use crate::goal::Goal;
    use crate::puzzle::Puzzle;

    #[test]
    fn a_name_in_a_row_is_told_from_those_that_are_not_laid_yet() {
        let listing = samples::named(&[["Bonn", "platform_1_east"], ["platform_2_east", "Bonn"]]);
        let Puzzle::Dominoes(puzzle) = listing.puzzle(Goal::Line) else {
            panic!("these are rings")
        };
        let row = TileRow::new(&puzzle.set, &[Placed::new(TileId::at(0), false)], None);
        assert_eq!(row.with_names_in(NameRoom::Columns(6)).vertices(0), ["Bonn", "pla…1…"]);
    }
}
