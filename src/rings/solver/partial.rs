//! The state of the search: a partly decided puzzle, and the rules that decide more of it.
//!
//! A set of opened rings *works* if the closed rings form paths, and there are enough opened rings
//! to serve as the *joints* between those paths. During the search each ring is *opened*, *kept*
//! (closed for good) or *free* (undecided). Kept and free rings together are *live*. A *fork* is a
//! ring with more than two live neighbours.
//!
//! **Idea.** Keeping a ring at once opens every free ring that could not stay closed beside the
//! kept ones. The kept rings therefore always form paths, and any one free ring may join them.
//!
//! **Contract.** The rules lose no working set, so the count of all smallest sets can use them too.
//! (An unbroken necklace is the exception, and is answered before any search.) Finished paths are
//! never discarded: they count as pieces, and their rings can serve as joints.
//!
//! **Cost.** Keeping or opening a ring takes a few word operations, and a [`Partial`] is copied
//! without allocating. [`Degrees`] take one addition of byte arrays for each live ring.

use crate::goal::Goal;
use crate::rings::MOST_RINGS;
use crate::rings::bits::{Bits, map_bytes, mask_bytes};
use crate::rings::puzzle::Rings;
use crate::rings::set::RingSet;

/// A puzzle in the word size that the solver chose.
pub struct Board<B: Bits> {
    /// Each ring's neighbours.
    pub links: Vec<B>,
    /// The same as an adjacency matrix, with a byte of 0 or 1 for each pair of rings.
    matrix: Vec<B::MemberBytes>,
    /// The set of all the rings.
    pub all: B,
    /// How many fewer joints than pieces are needed.
    pub joints_saved: usize,
}

impl<B: Bits> Board<B> {
    pub fn new(rings: &Rings, goal: Goal) -> Self {
        let links = rings.rows().iter().map(|&row| B::narrowed(row)).collect();
        Self::from_links(links, goal.joints_saved())
    }

    fn from_links(links: Vec<B>, joints_saved: usize) -> Self {
        let matrix = links.iter().map(|row| map_bytes(row.byte_mask(), |byte| byte & 1)).collect();
        let all = B::narrowed(RingSet::first(links.len()).0);
        Self { links, matrix, all, joints_saved }
    }

    /// One piece as a puzzle of its own that needs no joints. Its rings keep their order, and are
    /// numbered from 0.
    pub fn piece(&self, piece: B) -> Self {
        let links = piece.members().map(|ring| renumber_within(piece, self.links[ring])).collect();
        Self::from_links(links, piece.count())
    }

    /// For each ring of the puzzle, how many of `rings` it is linked to.
    pub fn neighbours_among(&self, rings: B) -> B::MemberBytes {
        // This sums rows of the matrix eight bytes at a time. No count is high enough to carry into
        // the next byte.
        let mut sums = [0u64; MOST_RINGS / 8];
        for ring in rings.members() {
            let (row, _) = self.matrix[ring].as_ref().as_chunks();
            for (sum, &chunk) in sums.iter_mut().zip(row) {
                *sum += u64::from_le_bytes(chunk);
            }
        }
        let mut counts = B::ZEROS;
        let (chunks, _) = counts.as_mut().as_chunks_mut();
        for (chunk, sum) in chunks.iter_mut().zip(sums) {
            *chunk = sum.to_le_bytes();
        }
        counts
    }

    /// How many opened rings it takes to join this many pieces.
    pub fn joints_for(&self, pieces: usize) -> usize {
        pieces.saturating_sub(self.joints_saved)
    }

    pub fn ring_count(&self) -> usize {
        self.links.len()
    }

    /// How many links have both of their ends among `rings`.
    pub fn links_among(&self, rings: B) -> usize {
        self.link_ends_between(rings, rings) / 2
    }

    /// How many neighbours the rings `from` have among `to`, summed over them.
    pub fn link_ends_between(&self, from: B, to: B) -> usize {
        from.members().map(|ring| (self.links[ring] & to).count()).sum()
    }

    /// Every link once, with its lower ring first.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.ring_count()).flat_map(|ring| {
            let higher = self.links[ring].members().filter(move |&other| ring < other);
            higher.map(move |other| [ring, other])
        })
    }
}

/// The places that `rings` have among the members of `piece`.
fn renumber_within<B: Bits>(piece: B, rings: B) -> B {
    let mut places = B::NONE;
    for (place, ring) in piece.members().enumerate() {
        if rings.has(ring) {
            places |= B::bit(place);
        }
    }
    places
}

/// The decisions made so far. A ring that is neither kept nor free is opened.
#[derive(Clone, Copy)]
pub struct Partial<B: Bits> {
    pub kept: B,
    pub free: B,
    /// Rings with at least one kept neighbour.
    pub beside_kept: B,
    /// Rings with at least two kept neighbours.
    beside_two_kept: B,
    /// For each end of a kept path, its other end.
    far_end: B::MemberBytes,
}

impl<B: Bits> Partial<B> {
    /// The root of the search, where every ring is free.
    pub fn new(board: &Board<B>) -> Self {
        Self {
            kept: B::NONE,
            free: board.all,
            beside_kept: B::NONE,
            beside_two_kept: B::NONE,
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
        // The bounds ask this in their inner loops, so it is written without branches.
        2 - usize::from(self.beside_kept.has(ring)) - usize::from(self.beside_two_kept.has(ring))
    }

    /// The other end of the kept path that ends at `end`.
    pub fn far_end(&self, end: usize) -> usize {
        self.far_end[end].into()
    }

    /// Whether the kept rings would still form paths if all of these free rings joined them.
    pub fn can_keep(mut self, board: &Board<B>, rings: B) -> bool {
        for ring in rings.members() {
            if !self.free.has(ring) {
                return false;
            }
            self.keep(board, ring);
        }
        true
    }

    /// Opens those of `rings` that are free.
    pub fn open(&mut self, rings: B) {
        self.free &= !rings;
    }

    /// Both ways to settle a free ring: first kept, then opened.
    pub fn children(self, board: &Board<B>, ring: usize) -> [Self; 2] {
        let mut keeping = self;
        keeping.keep(board, ring);
        let mut opening = self;
        opening.open(B::bit(ring));
        [keeping, opening]
    }

    /// Keeps a free ring closed, and opens every ring that this rules out.
    pub fn keep(&mut self, board: &Board<B>, ring: usize) {
        let links = &board.links;
        let kept_neighbours = links[ring] & self.kept;
        self.kept |= B::bit(ring);
        self.free &= !B::bit(ring);

        // Crowded ring: one that now has three kept neighbours would be a fork.
        self.open(self.beside_two_kept & links[ring]);
        self.beside_two_kept |= self.beside_kept & links[ring];
        self.beside_kept |= links[ring];

        // Full ring: a kept ring with two kept neighbours would fork with a third.
        let newly_full = (kept_neighbours | B::bit(ring)) & self.beside_two_kept;
        for full in newly_full.members() {
            self.open(links[full]);
        }

        // Closing ring: one that is linked to both ends of a path would complete a cycle.
        let [first_end, last_end] = self.join_paths(ring, kept_neighbours);
        if kept_neighbours.any() {
            self.open(links[first_end] & links[last_end]);
        }
    }

    /// Records that `ring` and the paths that end at its kept neighbours are now one path, and
    /// returns that path's ends.
    #[inline]
    fn join_paths(&mut self, ring: usize, kept_neighbours: B) -> [usize; 2] {
        // On a side with no kept neighbour, the ring itself is the end.
        let mut ends = [ring; 2];
        for (end, neighbour) in ends.iter_mut().zip(kept_neighbours.members()) {
            *end = self.far_end[neighbour].into();
        }
        self.far_end[ends[0]] = ends[1] as u8;
        self.far_end[ends[1]] = ends[0] as u8;
        ends
    }
}

/// The live rings' degrees, which the bounds and the choice of a ring to branch on share.
pub struct Degrees<B: Bits> {
    /// How many live neighbours each live ring has. It is 0 for an opened ring.
    pub of: B::MemberBytes,
    /// Rings with more than two live neighbours.
    pub forks: B,
    /// The sum of the degrees, which is twice the number of live links.
    pub total: usize,
    /// The sum of the amounts by which degrees exceed two.
    pub excess: usize,
}

impl<B: Bits> Degrees<B> {
    pub fn new(board: &Board<B>, partial: &Partial<B>) -> Self {
        let live = partial.live();
        let degrees = mask_bytes(board.neighbours_among(live), live);
        let excesses = map_bytes(degrees, |degree| degree.saturating_sub(2));
        Self {
            of: degrees,
            forks: B::from_nonzero_bytes(excesses),
            total: sum_bytes(degrees),
            excess: sum_bytes(excesses),
        }
    }
}

/// Sixteen bits hold any sum of degrees, and more of them fit a vector register than of `usize`.
#[inline]
fn sum_bytes(bytes: impl AsRef<[u8]>) -> usize {
    let sum: u16 = bytes.as_ref().iter().map(|&byte| u16::from(byte)).sum();
    sum.into()
}
