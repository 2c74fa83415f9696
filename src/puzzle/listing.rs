//! Either puzzle as it is written down. Files, edits and generators all work on this.

use std::collections::BTreeSet;

use super::{Kind, Puzzle};
use crate::dominoes::{DominoPuzzle, Dominoes, TileKind, TileLabels};
use crate::goal::Goal;
use crate::names::{Names, Vertex};
use crate::rings::{RingPuzzle, Rings};
use crate::vocabulary::Vocabulary;

/// A link's rings, or a tile's faces.
pub type Pair = [Vertex; 2];

/// Pairs in their order, perhaps repeated. Its memory follows its text, where a ring puzzle's
/// follows its count of rings.
///
/// Whatever makes or edits one refuses too many rings, a link to a ring that is not there, and a
/// ring linked to itself, since only it can tell the user where the fault lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub kind: Kind,
    /// How many rings there are, linked or not. Dominoes have none.
    pub rings: u32,
    pub pairs: Vec<Pair>,
    pub names: Names,
    /// Links have no direction, so for rings this is always `Ordinary`.
    pub tile_kind: TileKind,
    pub labels: TileLabels,
}

impl Listing {
    pub fn of_rings(rings: usize, pairs: Vec<Pair>) -> Self {
        Self { rings: rings as u32, pairs, ..Self::empty(Kind::Rings) }
    }

    pub fn of_tiles(pairs: Vec<Pair>) -> Self {
        Self { pairs, ..Self::empty(Kind::Dominoes) }
    }

    pub fn empty(kind: Kind) -> Self {
        Self {
            kind,
            rings: 0,
            pairs: Vec::new(),
            names: Names::default(),
            tile_kind: TileKind::Ordinary,
            labels: TileLabels::None,
        }
    }

    /// The number of rings or tiles.
    pub fn size(&self) -> usize {
        self.kind.pick(self.rings as usize, self.pairs.len())
    }

    pub fn summary_in(&self, vocabulary: Vocabulary) -> String {
        self.kind.size_text(self.size(), vocabulary)
    }

    /// Every ring, or every face in use, in rising order.
    pub fn vertices(&self) -> Vec<Vertex> {
        if self.kind == Kind::Rings {
            return (1..=self.rings).collect();
        }
        let mut faces = self.pairs.as_flattened().to_vec();
        faces.sort_unstable();
        faces.dedup();
        faces
    }

    /// Each different link or tile once, with its lower end first unless it is one-way.
    pub fn distinct_pairs(&self) -> BTreeSet<Pair> {
        self.pairs.iter().map(|&pair| self.tile_kind.canonical(pair)).collect()
    }

    /// How often a pair is written, in either order. Its lower end must come first.
    pub fn copies_of(&self, wanted: Pair) -> usize {
        self.pairs.iter().filter(|&&pair| ordered(pair) == wanted).count()
    }

    /// The links that are written more than once, in either order, lower ring first.
    pub fn repeated_links(&self) -> BTreeSet<Pair> {
        let mut repeated = BTreeSet::new();
        if self.kind == Kind::Dominoes {
            return repeated;
        }
        let mut seen = BTreeSet::new();
        for &pair in &self.pairs {
            let link = ordered(pair);
            let is_new = seen.insert(link);
            if !is_new {
                repeated.insert(link);
            }
        }
        repeated
    }

    /// Removes a link or a tile, with its word.
    pub fn remove_pair(&mut self, index: usize) -> Pair {
        self.labels.remove(index);
        self.pairs.remove(index)
    }

    /// Removes a vertex with its pairs. The rings above it move down by one.
    pub fn remove_vertex(&mut self, gone: Vertex) {
        for (index, pair) in self.pairs.iter().enumerate().rev() {
            if pair.contains(&gone) {
                self.labels.remove(index);
            }
        }
        self.pairs.retain(|pair| !pair.contains(&gone));
        if self.kind == Kind::Dominoes {
            return;
        }
        for ring in self.pairs.as_flattened_mut() {
            if *ring > gone {
                *ring -= 1;
            }
        }
        self.rings -= 1;
        self.names.remove(gone);
    }

    pub fn puzzle(&self, goal: Goal) -> Puzzle {
        self.clone().into_puzzle(goal)
    }

    /// The puzzle of a listing that holds rings.
    pub fn ring_puzzle(&self, goal: Goal) -> RingPuzzle {
        let links = self.pairs.iter().map(|&[a, b]| (a as usize, b as usize));
        let mut rings = Rings::new(self.rings as usize, links)
            .expect("the listing's maker should have refused these rings");
        rings.names = self.names.clone();
        RingPuzzle { rings, goal }
    }

    pub fn into_puzzle(self, goal: Goal) -> Puzzle {
        match self.kind {
            Kind::Rings => self.ring_puzzle(goal).into(),
            Kind::Dominoes => {
                let mut set = Dominoes::from_tiles(self.pairs, self.tile_kind);
                set.names = self.names;
                // A word cannot be read backwards, so tiles that may turn show none.
                if self.tile_kind == TileKind::OneWay {
                    set.labels = self.labels;
                }
                DominoPuzzle { set, goal }.into()
            }
        }
    }
}

pub fn ordered([a, b]: Pair) -> Pair {
    [a.min(b), a.max(b)]
}
