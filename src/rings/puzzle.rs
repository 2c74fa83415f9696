//! Rings and the links between them, and the puzzle that they make with a goal.

use super::bits;
use super::set::{Ring, RingSet};
use crate::goal::Goal;
use crate::names::Names;
use crate::words::{joined, named};

/// A set of rings is one 128-bit word.
pub const MOST_RINGS: usize = 128;
/// A puzzle with more rings than this may take a noticeable time to prove.
pub const QUICK_RINGS: usize = 40;
pub const SMALLEST_NECKLACE: usize = 3;

/// Rings numbered from 1, linked in pairs (UVa 818).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rings {
    /// Each ring's neighbours, as bits.
    links: Vec<u128>,
    pub(crate) names: Names,
}

/// Rings with the rules that they are judged by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RingPuzzle {
    pub rings: Rings,
    pub goal: Goal,
}

/// Why a ring puzzle cannot be made or solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RingsError {
    /// There are more than 128 rings.
    #[error("too many rings: the limit is {MOST_RINGS}")]
    TooMany,
    /// A link names a ring that does not exist.
    #[error("there is no ring {ring}: the rings are numbered 1 to {count}")]
    NoSuchRing {
        /// The number that the link gave.
        ring: usize,
        /// How many rings there are.
        count: usize,
    },
    /// A link joins this ring to itself.
    #[error("ring {0} is linked to itself")]
    SelfLink(usize),
    /// The goal is closed, but there are fewer than three rings.
    #[error("a necklace needs three rings or more")]
    TooFewForNecklace,
}

impl Rings {
    /// Makes `count` rings with these links. A pair given twice, in either order, is one link.
    pub fn new(
        count: usize,
        links: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, RingsError> {
        if count > MOST_RINGS {
            return Err(RingsError::TooMany);
        }
        let mut rings = Self { links: vec![0; count], names: Names::default() };
        for (first, second) in links {
            let first = rings.ring(first)?;
            let second = rings.ring(second)?;
            rings.link(first, second)?;
        }
        Ok(rings)
    }

    pub(crate) fn count(&self) -> usize {
        self.links.len()
    }

    pub(crate) fn all(&self) -> RingSet {
        RingSet::first(self.count())
    }

    /// The ring that people call `number`.
    pub(crate) fn ring(&self, number: usize) -> Result<Ring, RingsError> {
        if number == 0 || number > self.count() {
            return Err(RingsError::NoSuchRing { ring: number, count: self.count() });
        }
        Ok(Ring::at(number - 1))
    }

    /// The ring's name or number, as a sentence or a drawing gives it.
    pub(crate) fn label(&self, ring: Ring) -> String {
        self.names.label(ring.vertex())
    }

    pub(crate) fn labels(&self, set: RingSet) -> impl Iterator<Item = String> + '_ {
        set.iter().map(|ring| self.label(ring))
    }

    /// `rings 1 and 4`.
    pub(crate) fn named(&self, set: RingSet) -> String {
        named("ring", self.labels(set))
    }

    /// `{1, 4}`.
    pub(crate) fn braced(&self, set: RingSet) -> String {
        format!("{{{}}}", joined(self.labels(set), ", "))
    }

    pub(crate) fn neighbours(&self, ring: Ring) -> RingSet {
        RingSet(self.links[ring.index()])
    }

    /// How many of the rings `within` this ring is linked to.
    pub(super) fn degree(&self, ring: Ring, within: RingSet) -> usize {
        (self.neighbours(ring) & within).len()
    }

    /// Each ring's neighbours, as the bits that the solver works on.
    pub(super) fn rows(&self) -> &[u128] {
        &self.links
    }

    /// Every link once, lower ring first.
    pub(crate) fn links(&self) -> impl Iterator<Item = (Ring, Ring)> + '_ {
        self.all().iter().flat_map(|a| {
            let higher = self.neighbours(a) - RingSet::first(a.number());
            higher.iter().map(move |b| (a, b))
        })
    }

    /// The connected pieces that the rings `within` form among themselves.
    pub(crate) fn pieces(&self, within: RingSet) -> impl Iterator<Item = RingSet> + '_ {
        bits::pieces(&self.links, within.0).map(RingSet)
    }

    /// How many rings each of those pieces has.
    pub(super) fn piece_sizes(&self, within: RingSet) -> Vec<u8> {
        self.pieces(within).map(|piece| piece.len() as u8).collect()
    }

    fn link(&mut self, a: Ring, b: Ring) -> Result<(), RingsError> {
        if a == b {
            return Err(RingsError::SelfLink(a.number()));
        }
        self.links[a.index()] |= RingSet::of(b).0;
        self.links[b.index()] |= RingSet::of(a).0;
        Ok(())
    }
}

impl RingPuzzle {
    /// Refuses a goal that no set of opened rings could reach.
    pub fn check_goal(&self) -> Result<(), RingsError> {
        if self.goal == Goal::Closed && self.rings.count() < SMALLEST_NECKLACE {
            return Err(RingsError::TooFewForNecklace);
        }
        Ok(())
    }
}
