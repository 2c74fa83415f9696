//! Choosing a slot of the lattice for each node.
//!
//! **Idea.** Each node takes the free slot nearest to where it was drawn. Then each in turn moves to
//! a slot nearby, or swaps with the node there, if that lowers the cost: how far nodes have drifted,
//! how many links have lost their direction, and how often links would meet.
//!
//! **Contract.** No two nodes share a slot. The result is a local best, and the same every time.
//!
//! **Cost.** For n nodes, m links and s slots, O(ns) at worst to begin, and then O(m²) a round.

use std::iter;

use super::chords::{Chords, leave_together};
use super::lattice::{Lattice, LatticeSlot};
use crate::tui::paint::text::routing::{COLUMNS_PER_ROW, GridCell};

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

/// Two linked nodes. A node with no link is paired with itself, so that links avoid it.
struct SeatedPair {
    nodes: [usize; 2],
    /// How unlike its drawn direction the link is, if the two share a row or a column.
    cost_in_line: f64,
    /// The same if they do not, so that it must bend.
    cost_bent: f64,
}

impl SeatedPair {
    fn new([a, b]: [usize; 2], wanted: &[GridCell]) -> Self {
        let across = wanted[a][0].abs_diff(wanted[b][0]);
        let down = wanted[a][1].abs_diff(wanted[b][1]) * COLUMNS_PER_ROW;
        let slant = f64::from(across.min(down)) / f64::from(across.max(down).max(1));
        Self {
            nodes: [a, b],
            cost_in_line: STRAIGHTENED_DIAGONAL_COST * slant.powi(2),
            cost_bent: BENT_STRAIGHT_COST * (1.0 - slant).powi(3),
        }
    }
}

/// The other node of a pair, and that pair's index.
#[derive(Clone, Copy)]
struct Partner {
    node: usize,
    pair: usize,
}

pub struct Seating<'a> {
    pub lattice: &'a Lattice,
    wanted: &'a [GridCell],
    /// Each pair once.
    pairs: Vec<SeatedPair>,
    /// The partners of each node.
    partners: Vec<Vec<Partner>>,
    /// The slot of each node.
    pub slots: Vec<LatticeSlot>,
    /// The node in each slot, by the slot's index.
    occupants: Vec<Option<usize>>,
    /// The line between the slots of each pair.
    chords: Chords,
    /// The cost of each node, if it has been worked out since the last move.
    known_costs: Vec<Option<f64>>,
    /// How many nodes in a row have had no move to make.
    turns_without_a_move: usize,
}

impl<'a> Seating<'a> {
    /// The lattice must have a slot for every node.
    pub fn nearest(lattice: &'a Lattice, wanted: &'a [GridCell], links: &[[usize; 2]]) -> Self {
        let mut seating = Self {
            lattice,
            wanted,
            pairs: Vec::new(),
            partners: vec![Vec::new(); wanted.len()],
            slots: Vec::new(),
            occupants: vec![None; lattice.slot_count()],
            chords: Chords::new(0),
            known_costs: vec![None; wanted.len()],
            turns_without_a_move: 0,
        };
        for &[a, b] in links.iter().filter(|[a, b]| a != b) {
            seating.pair(a, b);
        }
        for node in 0..wanted.len() {
            if seating.partners[node].is_empty() {
                seating.pair(node, node);
            }
            seating.take_nearest_free(node);
        }

        seating.chords = Chords::new(seating.pairs.len());
        for node in 0..wanted.len() {
            seating.redraw_chords(node);
        }
        seating
    }

    /// Lets each node move this many times, or until none has a move.
    pub fn improve(&mut self, rounds: usize) {
        let count = self.slots.len();
        for node in (0..count).cycle().take(rounds * count) {
            if self.turns_without_a_move == count {
                return;
            }
            self.take_turn(node);
        }
    }

    /// The cost of the links that lose their direction or meet.
    pub fn link_cost(&self) -> f64 {
        (0..self.pairs.len()).map(|pair| self.shape_cost(pair) + self.meetings_cost(pair)).sum()
    }

    fn pair(&mut self, a: usize, b: usize) {
        if self.partners[a].iter().any(|partner| partner.node == b) {
            return;
        }
        let pair = self.pairs.len();
        self.pairs.push(SeatedPair::new([a, b], self.wanted));
        self.partners[a].push(Partner { node: b, pair });
        if a != b {
            self.partners[b].push(Partner { node: a, pair });
        }
    }

    fn occupant(&self, slot: LatticeSlot) -> Option<usize> {
        self.occupants[self.lattice.index(slot)?]
    }

    fn take_nearest_free(&mut self, node: usize) {
        let mut slot = self.lattice.nearest_slot(self.wanted[node]);
        if self.occupant(slot).is_some() {
            let free = self.lattice.slots().filter(|&slot| self.occupant(slot).is_none());
            let by_drift = |a: &_, b: &_| self.drift(node, *a).total_cmp(&self.drift(node, *b));
            slot = free.min_by(by_drift).unwrap_or(slot);
        }
        self.slots.push(slot);
        if let Some(index) = self.lattice.index(slot) {
            self.occupants[index] = Some(node);
        }
    }

    /// Makes the best move that a node has, if any is a gain.
    fn take_turn(&mut self, node: usize) {
        let home = self.slots[node];
        let mut best_slot = home;
        let mut best_gain = 0.0;
        for slot in slots_near(home).filter(|&slot| self.lattice.index(slot).is_some()) {
            let gain_to_beat = best_gain + LEAST_GAIN;
            let gain = self.gain(node, slot, gain_to_beat);
            if gain > gain_to_beat {
                best_gain = gain;
                best_slot = slot;
            }
        }

        if best_slot == home {
            self.turns_without_a_move += 1;
        } else {
            self.exchange(home, best_slot);
            self.known_costs.fill(None);
            self.turns_without_a_move = 0;
        }
    }

    /// What a node would gain by moving to a slot, together with any node that it displaces.
    /// Meetings are slow to count, so that stops once the gain is no more than `to_beat`.
    fn gain(&mut self, node: usize, slot: LatticeSlot, to_beat: f64) -> f64 {
        let home = self.slots[node];
        let rival = self.occupant(slot);
        let mut gain = self.cost(node) + rival.map_or(0.0, |rival| self.cost(rival));
        let new_drift = self.drift(node, slot) + rival.map_or(0.0, |rival| self.drift(rival, home));
        if gain - new_drift <= to_beat {
            return 0.0;
        }

        self.exchange(home, slot);
        let movers = iter::once(node).chain(rival);
        for mover in movers.clone() {
            gain -= self.cost_without_meetings(mover);
        }
        for partner in movers.flat_map(|mover| &self.partners[mover]) {
            if gain <= to_beat {
                break;
            }
            gain -= self.meetings_cost(partner.pair);
        }
        self.exchange(home, slot);
        gain
    }

    /// Swaps whatever is in two slots.
    fn exchange(&mut self, a: LatticeSlot, b: LatticeSlot) {
        let Some(a_index) = self.lattice.index(a) else { return };
        let Some(b_index) = self.lattice.index(b) else { return };
        self.occupants.swap(a_index, b_index);
        for (index, slot) in [(a_index, a), (b_index, b)] {
            if let Some(node) = self.occupants[index] {
                self.slots[node] = slot;
                self.redraw_chords(node);
            }
        }
    }

    fn redraw_chords(&mut self, node: usize) {
        for partner in &self.partners[node] {
            self.chords.set(partner.pair, [self.slots[node], self.slots[partner.node]]);
        }
    }

    fn drift(&self, node: usize, slot: LatticeSlot) -> f64 {
        self.lattice.drift(self.wanted[node], self.lattice.middle(slot))
    }

    /// The cost of a node and its links.
    fn cost(&mut self, node: usize) -> f64 {
        if let Some(cost) = self.known_costs[node] {
            return cost;
        }
        let meetings = self.partners[node].iter().map(|partner| self.meetings_cost(partner.pair));
        let cost = self.cost_without_meetings(node) + meetings.sum::<f64>();
        self.known_costs[node] = Some(cost);
        cost
    }

    fn cost_without_meetings(&self, node: usize) -> f64 {
        let shapes = self.partners[node].iter().map(|partner| self.shape_cost(partner.pair));
        self.drift(node, self.slots[node]) + shapes.sum::<f64>()
    }

    fn shape_cost(&self, pair: usize) -> f64 {
        let SeatedPair { nodes: [a, b], cost_in_line, cost_bent } = self.pairs[pair];
        let is_in_line = |axis: usize| self.slots[a][axis] == self.slots[b][axis];
        if is_in_line(0) || is_in_line(1) { cost_in_line } else { cost_bent }
    }

    /// The cost of the other pairs that a straight line between this one would meet.
    fn meetings_cost(&self, pair: usize) -> f64 {
        let [a, b] = self.pairs[pair].nodes;
        // A chord touches itself.
        let mut meetings = self.chords.touching([self.slots[a], self.slots[b]]) - 1;
        // It also touches those that share an end with it, which it meets only if they overlap.
        for [end, far_end] in [[a, b], [b, a]] {
            for other in self.partners[end].iter().filter(|other| other.pair != pair) {
                if !leave_together(self.slots[end], self.slots[far_end], self.slots[other.node]) {
                    meetings -= 1;
                }
            }
        }
        MEETING_COST * f64::from(meetings)
    }
}

fn slots_near([column, row]: LatticeSlot) -> impl Iterator<Item = LatticeSlot> {
    let [across, down] = LONGEST_MOVE;
    let rows = row - down..=row + down;
    let block = rows.flat_map(move |y| (column - across..=column + across).map(move |x| [x, y]));
    block.filter(move |&slot| slot != [column, row])
}
