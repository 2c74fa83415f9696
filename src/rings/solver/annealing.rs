//! Simulated annealing. It proves nothing, but it finds small working sets long before a proof.

use super::finish::finish;
use super::partial::Board;
use crate::random::Random;
use crate::rings::bits::{Bits, path_within, reach};

/// A missing joint costs between half a ring and a whole one to supply. Costs are in quarters.
const RING_COST: usize = 4;
const MISSING_JOINT_COST: usize = 3;
/// A move that costs a quarter is made this many times in a thousand, as a cooling starts and ends.
const HOT: usize = 450;
const COLD: usize = 150;

/// Closed rings that form paths, and the links among them.
#[derive(Clone, Copy)]
struct Paths<B> {
    closed: B,
    rings: usize,
    links: usize,
}

pub struct Annealing<'a, B: Bits> {
    board: &'a Board<B>,
    paths: Paths<B>,
    random: Random,
    moves_made: usize,
    /// Each cooling takes longer than the last.
    cooling_length: usize,
}

impl<'a, B: Bits> Annealing<'a, B> {
    pub fn new(board: &'a Board<B>) -> Self {
        let paths = Paths { closed: B::NONE, rings: 0, links: 0 };
        Self {
            board,
            paths,
            random: Random::new(0),
            moves_made: 0,
            cooling_length: 100 * board.rings(),
        }
    }

    /// Makes some moves, and returns the smallest working set seen with fewer than `best` rings.
    pub fn advance(&mut self, mut best: usize, moves: usize) -> Option<B> {
        let board = self.board;
        if self.moves_made > self.cooling_length {
            (self.moves_made, self.cooling_length) = (0, self.cooling_length / 4 * 5);
        }
        let odds = HOT - (HOT - COLD) * self.moves_made / self.cooling_length;
        self.moves_made += moves;
        let mut found = None;
        for _ in 0..moves {
            let Some(next) = self.neighbour() else { continue };
            let worse = self.cost(next).saturating_sub(self.cost(self.paths));
            if (0..worse).all(|_| self.random.below(1000) < odds) {
                self.paths = next;
                if self.cost(next) < RING_COST * best {
                    let opened = finish(board, next.closed);
                    if opened.count() < best {
                        (found, best) = (Some(opened), opened.count());
                    }
                }
            }
        }
        found
    }

    fn cost(&self, paths: Paths<B>) -> usize {
        let opened = self.board.rings() - paths.rings;
        let missing = self.board.joints_for(paths.rings - paths.links).saturating_sub(opened);
        RING_COST * opened + MISSING_JOINT_COST * missing
    }

    /// Opens a closed ring, or closes an opened one and opens whatever is in its way.
    fn neighbour(&mut self) -> Option<Paths<B>> {
        let links = &self.board.links;
        let ring = self.random.below(links.len());
        let mut next = self.paths;
        if next.closed.has(ring) {
            next.open(links, ring);
            return Some(next);
        }
        if (links[ring] & next.closed).without_lowest_n(3).any() {
            return None;
        }
        if (links[ring] & next.closed).without_lowest_n(2).any() {
            next.open(links, self.one_of(links[ring] & next.closed));
        }
        for beside in (links[ring] & next.closed).members() {
            let around = links[beside] & next.closed;
            if next.closed.has(beside) && around.without_lowest().any() {
                next.open(links, self.one_of(around | B::bit(beside)));
            }
        }
        let beside = links[ring] & next.closed;
        if beside.without_lowest().any() {
            let (from, to) = (beside.lowest(), beside.without_lowest().lowest());
            if reach(links, from, next.closed).has(to) {
                next.open(links, self.one_of(path_within(links, from, to, next.closed)));
            }
        }
        next.links += (links[ring] & next.closed).count();
        next.closed |= B::bit(ring);
        next.rings += 1;
        Some(next)
    }

    fn one_of(&mut self, rings: B) -> usize {
        rings.without_lowest_n(self.random.below(rings.count())).lowest()
    }
}

impl<B: Bits> Paths<B> {
    fn open(&mut self, links: &[B], ring: usize) {
        self.closed &= !B::bit(ring);
        self.rings -= 1;
        self.links -= (links[ring] & self.closed).count();
    }
}
