//! A partly decided puzzle, and the rules that decide more of it.
//!
//! The rules lose no working set, so the count of all smallest sets can use them too. Finished
//! paths are never discarded: they count as pieces, and their rings can serve as joints.

use crate::goal::Goal;
use crate::rings::bits::Bits;
use crate::rings::puzzle::Rings;

/// A puzzle in the word size that the solver chose.
pub struct Board<B> {
    pub links: Vec<B>,
    pub all: B,
    pub goal: Goal,
}

impl<B: Bits> Board<B> {
    pub fn new(rings: &Rings, goal: Goal) -> Self {
        let links = rings.rows().iter().map(|&row| B::narrowed(row)).collect();
        Self { links, all: B::narrowed(rings.all().0), goal }
    }
}

/// The kept rings always form paths, and any one free ring could be kept with them.
#[derive(Clone, Copy)]
pub struct Partial<B: Bits> {
    pub kept: B,
    pub free: B,
    /// Rings with at least one kept neighbour.
    pub touched: B,
    /// Rings with at least two.
    pub touched_twice: B,
    /// For each end of a kept path, its other end.
    far_end: B::Table,
}

impl<B: Bits> Partial<B> {
    pub fn new(board: &Board<B>) -> Self {
        Self {
            kept: B::NONE,
            free: board.all,
            touched: B::NONE,
            touched_twice: B::NONE,
            far_end: B::ZEROS,
        }
    }

    /// The rings that are not opened.
    pub fn live(&self) -> B {
        self.kept | self.free
    }

    pub fn opened(&self, board: &Board<B>) -> B {
        board.all & !self.live()
    }

    /// How many more kept neighbours this ring can take.
    pub fn room(&self, ring: usize) -> usize {
        2 - usize::from(self.touched.has(ring)) - usize::from(self.touched_twice.has(ring))
    }

    pub fn open(&mut self, rings: B) {
        self.free &= !rings;
    }

    /// Keeps a free ring closed, and opens every ring that this rules out.
    pub fn keep(&mut self, board: &Board<B>, ring: usize) {
        let links = &board.links;
        let beside = links[ring] & self.kept;
        self.kept |= B::bit(ring);
        self.open(B::bit(ring));

        // Crowded ring: with three kept neighbours it would be a fork.
        self.open(self.touched_twice & links[ring]);
        self.touched_twice |= self.touched & links[ring];
        self.touched |= links[ring];

        // Full ring: a kept ring with two kept neighbours would fork with a third.
        for full in ((beside | B::bit(ring)) & self.touched_twice).members() {
            self.open(links[full]);
        }

        // Closing ring: one linked to both ends of a path would complete a cycle.
        let mut ends = [ring; 2];
        for (end, neighbour) in ends.iter_mut().zip(beside.members()) {
            *end = self.far_end[neighbour].into();
        }
        self.far_end[ends[0]] = ends[1] as u8;
        self.far_end[ends[1]] = ends[0] as u8;
        if beside.any() {
            self.open(links[ends[0]] & links[ends[1]]);
        }
    }
}
