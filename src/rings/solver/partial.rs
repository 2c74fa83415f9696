//! A partly decided puzzle, and the rules that decide more of it.
//!
//! The rules lose no working set, so the count of all smallest sets can use them too. Finished
//! paths are never discarded: they count as pieces, and their rings can serve as joints.

use crate::goal::Goal;
use crate::rings::MOST_RINGS;
use crate::rings::bits::{Bits, mapped, zipped};
use crate::rings::puzzle::Rings;
use crate::rings::set::RingSet;

/// A puzzle in the word size that the solver chose.
pub struct Board<B: Bits> {
    pub links: Vec<B>,
    /// The links again, as a 0 or 1 byte for each ring.
    spread: Vec<B::Table>,
    pub all: B,
    /// How many fewer joints than pieces are needed.
    pub joints_saved: usize,
}

impl<B: Bits> Board<B> {
    pub fn new(rings: &Rings, goal: Goal) -> Self {
        let links = rings.rows().iter().map(|&row| B::narrowed(row)).collect();
        Self::of(links, goal.joints_saved())
    }

    fn of(links: Vec<B>, joints_saved: usize) -> Self {
        let spread = links.iter().map(|row| mapped(row.spread(), |byte| byte & 1)).collect();
        Self { all: B::narrowed(RingSet::first(links.len()).0), links, spread, joints_saved }
    }

    /// One piece as a puzzle of its own, renumbered in order, with joints to spare.
    pub fn piece(&self, piece: B) -> Self {
        let renumbered = |rings: B| {
            let inside = piece.members().enumerate().filter(|&(_, ring)| rings.has(ring));
            inside.fold(B::NONE, |set, (index, _)| set | B::bit(index))
        };
        let links = piece.members().map(|ring| renumbered(self.links[ring])).collect();
        Self::of(links, piece.count())
    }

    /// How many of these rings each ring is linked to.
    pub fn neighbours_among(&self, rings: B) -> B::Table {
        // Eight at a time: no count is high enough to carry into the next byte.
        let mut words = [0u64; MOST_RINGS / 8];
        for ring in rings.members() {
            let (row, _) = self.spread[ring].as_ref().as_chunks();
            words.iter_mut().zip(row).for_each(|(sum, &ones)| *sum += u64::from_le_bytes(ones));
        }
        let mut sums = B::ZEROS;
        for (eight, word) in sums.as_mut().as_chunks_mut().0.iter_mut().zip(words) {
            *eight = word.to_le_bytes();
        }
        sums
    }

    pub fn joints_for(&self, pieces: usize) -> usize {
        pieces.saturating_sub(self.joints_saved)
    }

    pub fn rings(&self) -> usize {
        self.links.len()
    }

    /// Every link once.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let from = |a: usize| self.links[a].members().filter(move |&b| a < b).map(move |b| [a, b]);
        (0..self.rings()).flat_map(from)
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

    /// The least and the most that a ring can still be opened, as 0 or 1.
    pub fn range(&self, ring: usize) -> [f32; 2] {
        [!self.live().has(ring), !self.kept.has(ring)].map(f32::from)
    }

    pub fn open(&mut self, rings: B) {
        self.free &= !rings;
    }

    /// Both ways to settle a free ring: kept, and opened.
    pub fn decided(mut self, board: &Board<B>, ring: usize) -> [Self; 2] {
        let mut keeping = self;
        keeping.keep(board, ring);
        self.open(B::bit(ring));
        [keeping, self]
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

/// The live rings' degrees, which the bounds and the choice of a ring share.
pub struct Degrees<B: Bits> {
    pub of: B::Table,
    /// Rings with more than two live neighbours.
    pub forks: B,
    pub total: usize,
    /// The links past each ring's second, summed.
    pub excess: usize,
}

impl<B: Bits> Degrees<B> {
    pub fn new(board: &Board<B>, partial: &Partial<B>) -> Self {
        let live = partial.live();
        let of = zipped(board.neighbours_among(live), &live.spread(), |degree, live| degree & live);
        let over = mapped(of, |degree| degree.saturating_sub(2));
        let sum = |table: B::Table| {
            table.as_ref().iter().map(|&byte| u16::from(byte)).sum::<u16>().into()
        };
        Self { of, forks: B::gathered(over), total: sum(of), excess: sum(over) }
    }
}
