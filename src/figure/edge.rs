//! An edge of a figure, which is a link, a tile or several equal ones, and its label.

use super::role::Role;
use crate::dominoes::TileKind;
use crate::search::Pick;
use crate::vocabulary::Vocabulary;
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
    /// Whether it has an arrow to its second end: it is one-way, or has been walked that way.
    pub is_directed: bool,
    pub is_selected: bool,
    /// Its place in the chain, counting from 1.
    pub order: Option<usize>,
    pub copies: Copies,
    /// The word or k-mer of its tile, or those of all its tiles.
    pub word: Option<String>,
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
            word: None,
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

    /// Its ends in an order that is the same for all the edges that can stand in for it.
    pub fn canonical(&self, tile_kind: TileKind) -> [usize; 2] {
        tile_kind.pick(self.span(), self.ends)
    }

    /// Ways to label it, the fullest first: `apple`, `ATG ×2`, `2/4`, `3rd`, `tile 5`, or none. A
    /// word never changes to a place in the chain, so that it can be found at every step.
    pub fn labels(&self, vocabulary: Vocabulary) -> Vec<String> {
        match (&self.word, self.copies.label()) {
            (Some(word), Some(copies)) => vec![format!("{word} {copies}"), copies],
            (Some(word), None) => vec![word.clone()],
            (None, Some(copies)) => vec![copies],
            (None, None) => Vec::from_iter(self.place_or_number(vocabulary)),
        }
    }

    fn place_or_number(&self, vocabulary: Vocabulary) -> Option<String> {
        if let Some(order) = self.order {
            return Some(ordinal(order));
        }
        match self.pick {
            Pick::Tile(index) if self.is_selected => {
                Some(format!("{} {}", vocabulary.terms().edge, index + 1))
            }
            _ => None,
        }
    }
}

impl Copies {
    /// `×4` or `2/4`. A single tile or link needs none.
    pub fn label(self) -> Option<String> {
        let Self { all, used } = self;
        if self.is_partly_used() {
            Some(format!("{used}/{all}"))
        } else if all != 1 {
            Some(format!("×{all}"))
        } else {
            None
        }
    }

    /// Whether some are used and some are not.
    pub(super) fn is_partly_used(self) -> bool {
        0 < self.used && self.used < self.all
    }
}
