//! An edge of a figure, which is a link, a tile or several equal ones, and its label.

use super::role::Role;
use crate::search::Pick;
use crate::words::ordinal;

/// How an edge differs from the others, whatever its colour. Later strokes stand out more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    Dashed,
    Plain,
    Double,
    Bold,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    /// Indices into the figure's nodes.
    pub ends: [usize; 2],
    /// What a click on it selects.
    pub pick: Pick,
    pub stroke: Stroke,
    pub role: Role,
    /// Whether it is walked from its first end to its second.
    pub is_directed: bool,
    pub is_selected: bool,
    /// Its place in the chain, counting from 1.
    pub order: Option<usize>,
    pub copies: Copies,
}

/// How many equal tiles or links an edge stands for, and how many of those are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copies {
    pub all: usize,
    pub used: usize,
}

impl Edge {
    /// An edge for one link or one unused tile, which is not selected.
    pub(super) fn new(ends: [usize; 2], pick: Pick, stroke: Stroke, role: Role) -> Self {
        Self {
            ends,
            pick,
            stroke,
            role,
            is_directed: false,
            is_selected: false,
            order: None,
            copies: Copies { all: 1, used: 0 },
        }
    }

    /// Its ends, lower first.
    pub fn span(&self) -> [usize; 2] {
        let [from, to] = self.ends;
        [from.min(to), from.max(to)]
    }

    /// Whether both join the same two nodes.
    pub(super) fn is_parallel_to(&self, other: &Self) -> bool {
        self.span() == other.span()
    }

    /// `×4`, `2/4`, `3rd`, `tile 5`, or nothing.
    pub fn label(&self) -> Option<String> {
        let Copies { all, used } = self.copies;
        if self.is_partly_used() {
            return Some(format!("{used}/{all}"));
        }
        if all != 1 {
            return Some(format!("×{all}"));
        }
        if let Some(order) = self.order {
            return Some(ordinal(order));
        }
        match self.pick {
            Pick::Tile(index) if self.is_selected => Some(format!("tile {}", index + 1)),
            _ => None,
        }
    }

    /// Whether it stands for several tiles, of which some are used and some are not.
    pub(super) fn is_partly_used(&self) -> bool {
        let Copies { all, used } = self.copies;
        0 < used && used < all
    }
}
