//! Choosing a slot of the lattice for each node.
//!
//! **Idea.** Each node takes the free slot nearest to where it was drawn. Then each in turn moves to
//! a slot nearby, or swaps with the node there, if that lowers the cost: how far nodes have drifted,
//! how many links have lost their direction, and how often links would meet.
//!
//! **Contract.** No two nodes share a slot. The result is a local best, and the same every time.
//!
//! **Cost.** For n nodes, m links and s slots, O(ns) and then a few rounds of O(m²) each.

use super::lattice::{Lattice, LatticeSlot};
use crate::tui::paint::text::routing::{COLUMNS_PER_ROW, GridCell};

const MOST_ROUNDS: usize = 6;
/// A move takes a node at most this many slots across and down.
const LONGEST_MOVE: [i32; 2] = [1, 2];

// These costs are in the units of drift.
/// This is for bending a link that was drawn level or upright.
const BENT_STRAIGHT_COST: f64 = 5.0;
/// This is for straightening one that was drawn as a diagonal, which changes the picture's shape.
const STRAIGHTENED_DIAGONAL_COST: f64 = 3.5;
/// This is for two links that cross or overlap, or a link that passes over a node.
const MEETING_COST: f64 = 2.5;
/// A move must gain this much, so that rounding cannot make nodes swap back and forth.
const LEAST_GAIN: f64 = 1e-6;

pub struct SeatingPlan {
    /// The slot of each node.
    pub slots: Vec<LatticeSlot>,
    /// The cost of the links that lose their direction or meet.
    pub link_cost: f64,
}

/// The lattice must have a slot for every node.
pub fn seat(lattice: &Lattice, wanted: &[GridCell], links: &[[usize; 2]]) -> SeatingPlan {
    let mut seating = Seating::nearest(lattice, wanted, links);
    for _ in 0..MOST_ROUNDS {
        let slots_before = seating.slots.clone();
        for node in 0..wanted.len() {
            seating.improve(node);
        }
        if seating.slots == slots_before {
            break;
        }
    }
    let link_cost = seating.pairs.iter().map(|&pair| seating.link_cost(pair)).sum();
    SeatingPlan { slots: seating.slots, link_cost }
}

struct Seating<'a> {
    lattice: &'a Lattice,
    wanted: &'a [GridCell],
    /// Each linked pair once. A node with no link is paired with itself, so that links avoid it.
    pairs: Vec<[usize; 2]>,
    /// The nodes with which each node is paired.
    partners: Vec<Vec<usize>>,
    slots: Vec<LatticeSlot>,
    /// The node in each slot, by the slot's index.
    occupants: Vec<Option<usize>>,
}

impl<'a> Seating<'a> {
    fn nearest(lattice: &'a Lattice, wanted: &'a [GridCell], links: &[[usize; 2]]) -> Self {
        let mut seating = Self {
            lattice,
            wanted,
            pairs: Vec::new(),
            partners: vec![Vec::new(); wanted.len()],
            slots: Vec::new(),
            occupants: vec![None; lattice.slot_count()],
        };
        for &[a, b] in links.iter().filter(|[a, b]| a != b) {
            seating.pair(a, b);
        }
        let all_slots: Vec<_> = lattice.slots().map(|slot| (slot, lattice.middle(slot))).collect();
        for node in 0..wanted.len() {
            if seating.partners[node].is_empty() {
                seating.pair(node, node);
            }
            seating.take_nearest_free(node, &all_slots);
        }
        seating
    }

    fn pair(&mut self, a: usize, b: usize) {
        if self.partners[a].contains(&b) {
            return;
        }
        self.pairs.push([a, b]);
        self.partners[a].push(b);
        if a != b {
            self.partners[b].push(a);
        }
    }

    fn take_nearest_free(&mut self, node: usize, all_slots: &[(LatticeSlot, GridCell)]) {
        let mut nearest = 0;
        let mut least_drift = f64::INFINITY;
        for (index, &(_, middle)) in all_slots.iter().enumerate() {
            let drift = self.lattice.drift(self.wanted[node], middle);
            if drift < least_drift && self.occupants[index].is_none() {
                nearest = index;
                least_drift = drift;
            }
        }
        self.occupants[nearest] = Some(node);
        self.slots.push(all_slots[nearest].0);
    }

    /// Makes the best move that a node has, if any is a gain.
    fn improve(&mut self, node: usize) {
        let home = self.slots[node];
        let home_cost = self.cost(node, f64::INFINITY);
        let mut best_slot = home;
        let mut best_gain = LEAST_GAIN;
        for slot in slots_near(home) {
            let Some(index) = self.lattice.index(slot) else { continue };
            let rival = self.occupants[index];
            let mut gain = home_cost + rival.map_or(0.0, |rival| self.cost(rival, f64::INFINITY));

            self.exchange(home, slot);
            gain -= self.cost(node, gain);
            gain -= rival.map_or(0.0, |rival| self.cost(rival, gain));
            self.exchange(home, slot);

            if gain > best_gain {
                best_gain = gain;
                best_slot = slot;
            }
        }
        self.exchange(home, best_slot);
    }

    /// Swaps whatever is in two slots.
    fn exchange(&mut self, a: LatticeSlot, b: LatticeSlot) {
        let Some(a_index) = self.lattice.index(a) else { return };
        let Some(b_index) = self.lattice.index(b) else { return };
        self.occupants.swap(a_index, b_index);
        for (index, slot) in [(a_index, a), (b_index, b)] {
            if let Some(node) = self.occupants[index] {
                self.slots[node] = slot;
            }
        }
    }

    /// The cost of a node and its links. Counting stops once that is more than `enough`.
    fn cost(&self, node: usize, enough: f64) -> f64 {
        let slot = self.slots[node];
        let mut cost = self.lattice.drift(self.wanted[node], self.lattice.middle(slot));
        for &partner in &self.partners[node] {
            if cost > enough {
                break;
            }
            cost += self.link_cost([node, partner]);
        }
        cost
    }

    fn link_cost(&self, pair: [usize; 2]) -> f64 {
        self.shape_cost(pair) + MEETING_COST * self.meetings(pair) as f64
    }

    /// How unlike its drawn direction a link's shape is.
    fn shape_cost(&self, [a, b]: [usize; 2]) -> f64 {
        if a == b {
            return 0.0;
        }
        let across = self.wanted[a][0].abs_diff(self.wanted[b][0]);
        let down = self.wanted[a][1].abs_diff(self.wanted[b][1]) * COLUMNS_PER_ROW;
        let slant = f64::from(across.min(down)) / f64::from(across.max(down).max(1));

        let is_in_line = |axis: usize| self.slots[a][axis] == self.slots[b][axis];
        if is_in_line(0) || is_in_line(1) {
            STRAIGHTENED_DIAGONAL_COST * slant.powi(2)
        } else {
            BENT_STRAIGHT_COST * (1.0 - slant).powi(3)
        }
    }

    /// How many other pairs a straight line between this one would meet.
    fn meetings(&self, [a, b]: [usize; 2]) -> usize {
        let line = [self.slots[a], self.slots[b]];
        let mut count = 0;
        for &[c, d] in &self.pairs {
            let other = [self.slots[c], self.slots[d]];
            if are_apart(line, other, 0) || are_apart(line, other, 1) {
                continue;
            }
            let do_meet = match [a == c || a == d, b == c || b == d] {
                [true, true] => false,
                [false, false] => straddles(line, other) && straddles(other, line),
                _ => do_overlap(line, other),
            };
            if do_meet {
                count += 1;
            }
        }
        count
    }
}

fn slots_near([column, row]: LatticeSlot) -> impl Iterator<Item = LatticeSlot> {
    let [across, down] = LONGEST_MOVE;
    let rows = row - down..=row + down;
    let block = rows.flat_map(move |y| (column - across..=column + across).map(move |x| [x, y]));
    block.filter(move |&slot| slot != [column, row])
}

/// Whether one line lies wholly before the other along an axis.
fn are_apart([a, b]: [LatticeSlot; 2], [c, d]: [LatticeSlot; 2], axis: usize) -> bool {
    a[axis].max(b[axis]) < c[axis].min(d[axis]) || c[axis].max(d[axis]) < a[axis].min(b[axis])
}

/// The side of a line on which a slot lies: 1, -1, or 0 if it is in line.
fn side_of([a, b]: [LatticeSlot; 2], slot: LatticeSlot) -> i32 {
    ((b[0] - a[0]) * (slot[1] - a[1]) - (b[1] - a[1]) * (slot[0] - a[0])).signum()
}

/// Whether the ends of `other` are not both on one side of `line`.
fn straddles(line: [LatticeSlot; 2], other: [LatticeSlot; 2]) -> bool {
    side_of(line, other[0]) * side_of(line, other[1]) <= 0
}

/// Whether two lines that share an end leave it in the same direction.
fn do_overlap([a, b]: [LatticeSlot; 2], [c, d]: [LatticeSlot; 2]) -> bool {
    let are_in_line = side_of([a, b], c) == 0 && side_of([a, b], d) == 0;
    let agreement = (b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1]);
    let are_written_alike = a == c || b == d;
    are_in_line && (agreement > 0) == are_written_alike
}
