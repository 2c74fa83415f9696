//! Rings and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use super::bits::Bits;
use crate::names::Vertex;

/// A ring: index 0 is the one that people call ring 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ring(u8);

impl Ring {
    pub fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The number that people call it by, counting from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// The key under which its name is stored.
    pub fn vertex(self) -> Vertex {
        self.number() as Vertex
    }

    pub fn of(vertex: Vertex) -> Self {
        Self::at(vertex as usize - 1)
    }
}

/// A set of rings as the bits of a word, in which bit 0 stands for ring 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RingSet(pub u128);

impl RingSet {
    pub const EMPTY: Self = Self(0);

    /// Rings 1 to `count`.
    pub fn first(count: usize) -> Self {
        // A word cannot be shifted by its whole width.
        if count == 0 {
            return Self::EMPTY;
        }
        Self(u128::MAX >> (u128::BITS - count as u32))
    }

    pub fn of(ring: Ring) -> Self {
        Self(1 << ring.index())
    }

    pub fn len(self) -> usize {
        self.0.count()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, ring: Ring) -> bool {
        self.0.has(ring.index())
    }

    pub fn with(self, ring: Ring) -> Self {
        self | Self::of(ring)
    }

    pub fn without(self, ring: Ring) -> Self {
        self - Self::of(ring)
    }

    pub fn toggled(self, ring: Ring) -> Self {
        Self(self.0 ^ Self::of(ring).0)
    }

    /// The rings, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Ring> {
        self.0.members().map(Ring::at)
    }

    pub fn lowest(self) -> Option<Ring> {
        self.iter().next()
    }
}

impl FromIterator<Ring> for RingSet {
    fn from_iter<I: IntoIterator<Item = Ring>>(rings: I) -> Self {
        rings.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitOr for RingSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for RingSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for RingSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
