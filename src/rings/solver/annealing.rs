//! Simulated annealing, which finds small working sets long before branch and bound would.
//!
//! **Idea.** The state is a set of closed rings that form paths. Its cost counts the opened rings
//! and the missing joints. A move opens a random ring, or closes one and opens whatever is in its
//! way. A move that raises the cost is made only by chance, which falls as the search cools. When a
//! cooling ends, a longer one starts from the same state.
//!
//! **Contract.** Every set that it returns works, but it proves nothing about the smallest. Its
//! seed is fixed, so the same calls give the same sets.
//!
//! **Cost.** Most moves take a few word operations. One that could close a cycle walks a path, and
//! a state that may beat the best set also runs the end game.

use super::finish::finish;
use super::partial::Board;
use crate::random::Random;
use crate::rings::bits::{Bits, path_within, reachable};

/// The cost of an opened ring. Costs are in quarters of a ring, so that they are whole numbers.
const RING_COST: usize = 4;
/// A missing joint takes between half a ring and a whole one to supply.
const MISSING_JOINT_COST: usize = 3;

/// Chances are given as so many in this number.
const CHANCE_SCALE: usize = 1000;
/// The chance of accepting a rise of 1 in the cost, at the start of a cooling and at its end.
const HOT_CHANCE: usize = 450;
const COLD_CHANCE: usize = 150;
/// The first cooling lasts this many moves for each ring.
const FIRST_COOLING_MOVES_PER_RING: usize = 100;

/// Closed rings that form paths.
#[derive(Clone, Copy)]
struct ClosedPaths<B> {
    closed: B,
    ring_count: usize,
    /// The number of links between two closed rings.
    link_count: usize,
}

impl<B: Bits> ClosedPaths<B> {
    /// Each path has one link fewer than it has rings.
    fn path_count(&self) -> usize {
        self.ring_count - self.link_count
    }

    fn open(&mut self, links: &[B], ring: usize) {
        self.closed &= !B::bit(ring);
        self.ring_count -= 1;
        self.link_count -= (links[ring] & self.closed).count();
    }

    fn close(&mut self, links: &[B], ring: usize) {
        self.link_count += (links[ring] & self.closed).count();
        self.closed |= B::bit(ring);
        self.ring_count += 1;
    }
}

pub struct Annealing<'a, B: Bits> {
    board: &'a Board<B>,
    state: ClosedPaths<B>,
    random: Random,
    /// How many moves of the current cooling have been tried.
    moves_tried: usize,
    /// How many moves the current cooling lasts.
    cooling_length: usize,
}

impl<'a, B: Bits> Annealing<'a, B> {
    /// Starts with every ring opened.
    pub fn new(board: &'a Board<B>) -> Self {
        Self {
            board,
            state: ClosedPaths { closed: B::NONE, ring_count: 0, link_count: 0 },
            random: Random::new(0),
            moves_tried: 0,
            cooling_length: FIRST_COOLING_MOVES_PER_RING * board.ring_count(),
        }
    }

    /// Tries some moves, and returns the smallest working set seen with fewer than `size_to_beat`
    /// rings.
    pub fn advance(&mut self, mut size_to_beat: usize, moves: usize) -> Option<B> {
        let chance = self.cool(moves);
        let mut found = None;
        for _ in 0..moves {
            let Some(next) = self.propose_move() else { continue };
            let next_cost = self.cost(next);
            let rise = next_cost.saturating_sub(self.cost(self.state));
            let is_accepted = self.draw_acceptance(rise, chance);
            if !is_accepted {
                continue;
            }
            self.state = next;
            if next_cost < RING_COST * size_to_beat {
                let opened = finish(self.board, next.closed);
                if opened.count() < size_to_beat {
                    found = Some(opened);
                    size_to_beat = opened.count();
                }
            }
        }
        found
    }

    /// Moves the schedule on by `moves`, and returns the chance with which those moves accept a
    /// rise of 1 in the cost.
    fn cool(&mut self, moves: usize) -> usize {
        if self.moves_tried > self.cooling_length {
            // Each cooling is a quarter longer than the last.
            self.moves_tried = 0;
            self.cooling_length = self.cooling_length / 4 * 5;
        }
        let fall = (HOT_CHANCE - COLD_CHANCE) * self.moves_tried / self.cooling_length;
        self.moves_tried += moves;
        HOT_CHANCE - fall
    }

    /// Each unit of the rise must pass a draw of its own. The chance of acceptance thus falls
    /// exponentially with the rise, as annealing asks, with no floating point.
    #[inline]
    fn draw_acceptance(&mut self, rise: usize, chance: usize) -> bool {
        for _ in 0..rise {
            let draw = self.random.below(CHANCE_SCALE);
            if draw >= chance {
                return false;
            }
        }
        true
    }

    fn cost(&self, state: ClosedPaths<B>) -> usize {
        let opened = self.board.ring_count() - state.ring_count;
        let missing_joints = self.board.joints_for(state.path_count()).saturating_sub(opened);
        RING_COST * opened + MISSING_JOINT_COST * missing_joints
    }

    /// The state after opening or closing a random ring, or `None` if too much is in its way.
    fn propose_move(&mut self) -> Option<ClosedPaths<B>> {
        let links = &self.board.links;
        let ring = self.random.below(links.len());
        let mut next = self.state;
        if next.closed.has(ring) {
            next.open(links, ring);
            return Some(next);
        }
        if (links[ring] & next.closed).has_more_than(3) {
            return None;
        }
        self.make_room_for(ring, &mut next);
        next.close(links, ring);
        Some(next)
    }

    /// Opens random rings so that closing `ring` makes no fork and no cycle. It must have at most
    /// three closed neighbours.
    #[inline]
    fn make_room_for(&mut self, ring: usize, state: &mut ClosedPaths<B>) {
        let links = &self.board.links;

        // With three closed neighbours, the ring itself would be a fork.
        let neighbours = links[ring] & state.closed;
        if neighbours.has_more_than(2) {
            self.open_one_of(neighbours, state);
        }

        // A neighbour in the middle of a path would become a fork.
        for neighbour in (links[ring] & state.closed).members() {
            let around = links[neighbour] & state.closed;
            if state.closed.has(neighbour) && around.has_more_than(1) {
                self.open_one_of(around | B::bit(neighbour), state);
            }
        }

        // If two neighbours are the ends of one path, the ring would make it a cycle.
        let neighbours = links[ring] & state.closed;
        if neighbours.has_more_than(1) {
            let from = neighbours.lowest();
            let to = neighbours.without_lowest().lowest();
            if reachable(links, from, state.closed).has(to) {
                let path = path_within(links, from, to, state.closed);
                self.open_one_of(path, state);
            }
        }
    }

    #[inline]
    fn open_one_of(&mut self, rings: B, state: &mut ClosedPaths<B>) {
        let place = self.random.below(rings.count());
        let ring = rings.without_lowest_n(place).lowest();
        state.open(&self.board.links, ring);
    }
}
