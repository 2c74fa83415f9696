//! How many chains a set has.
//!
//! An imaginary tile between the two odd faces makes every chain a closed trail, and a closed trail
//! is a way to pair the tiles at each face so that they form one circuit. Faces are removed one at
//! a time: pairing `a|v` with `v|b` leaves one long tile `a|b`. Pairings that leave the same tiles
//! are counted together, which is what makes the double-eight set quick. The problem is #P-hard, so
//! the work has a budget, and past it there is a lower bound.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashMap;
use num_bigint::BigUint;

use super::{DominoPuzzle, Face};
use crate::count::Count;

/// In words copied: about a second.
const BUDGET: usize = 120_000_000;
/// What one more state costs besides its words.
const STATE_COST: usize = 60;
/// With this many at once the budget would not last, and memory would run high on the way.
const MOST_STATES: usize = 50_000;
/// A lower bound stops growing at about this many bits.
const LONGEST_BOUND: u64 = 1000;

/// The tiles at the faces that have been reached, as their faces and how many there are of each.
type State = Vec<([Face; 2], u32)>;
type Ways = HashMap<State, BigUint>;

fn add(state: &mut State, [a, b]: [Face; 2], tiles: u32) {
    let faces = [a.min(b), a.max(b)];
    match state.binary_search_by_key(&faces, |kind| kind.0) {
        Ok(at) => state[at].1 += tiles,
        Err(at) => state.insert(at, (faces, tiles)),
    }
}

fn degree(state: &State, face: Face) -> u32 {
    state.iter().filter(|kind| kind.0.contains(&face)).map(|kind| kind.1).sum()
}

struct Counter<'a> {
    /// The tiles that no state holds yet, by each of their faces.
    waiting: BTreeMap<Face, BTreeMap<Face, u32>>,
    budget: usize,
    stop: &'a AtomicBool,
}

impl Counter<'_> {
    fn spend(&mut self, words: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(words)?;
        (!self.stop.load(Ordering::Relaxed)).then_some(())
    }

    /// The pairings that give one circuit.
    fn circuits(&mut self) -> Option<BigUint> {
        let mut ways = Ways::from_iter([(State::new(), BigUint::from(1u8))]);
        let mut frontier = BTreeSet::from_iter(self.waiting.keys().next().copied());
        loop {
            // The face that brings in the fewest others keeps the states small.
            let cost = |face: &Face| {
                let around = &self.waiting[face];
                (
                    around.keys().filter(|other| !frontier.contains(other)).count(),
                    around.values().sum::<u32>(),
                )
            };
            let Some(face) = frontier.iter().copied().min_by_key(cost) else { break };
            self.spend(STATE_COST * frontier.len())?;
            frontier.remove(&face);
            let around = self.waiting.remove(&face).unwrap_or_default();
            for other in around.keys() {
                frontier.insert(*other);
                self.waiting.get_mut(other)?.remove(&face);
            }
            let bring_in = |(mut state, ways): (State, BigUint)| {
                around.iter().for_each(|(&other, &tiles)| add(&mut state, [face, other], tiles));
                (state, ways)
            };
            self.spend(ways.len() * around.len() * around.len())?;
            ways = self.remove(face, ways.into_iter().map(bring_in))?;
        }
        ways.into_values().next()
    }

    /// Pairs up every tile at `face`.
    fn remove(
        &mut self,
        face: Face,
        states: impl Iterator<Item = (State, BigUint)>,
    ) -> Option<Ways> {
        let mut by_degree: BTreeMap<u32, Ways> = BTreeMap::new();
        for (state, ways) in states {
            by_degree.entry(degree(&state, face)).or_default().insert(state, ways);
        }
        loop {
            let (left, states) = by_degree.pop_last()?;
            if left == 0 {
                return Some(states);
            }
            let next = by_degree.entry(left - 2).or_default();
            for (state, ways) in states {
                for (state, factor) in self.pair_one(face, state) {
                    self.spend(STATE_COST + state.len() + (ways.bits() / 32) as usize)?;
                    *next.entry(state).or_default() += &ways * factor;
                }
                (next.len() <= MOST_STATES).then_some(())?;
            }
        }
    }

    /// Each way to pair the first tile at `face`, and how many pairings it stands for.
    fn pair_one(&self, face: Face, mut state: State) -> Vec<(State, u64)> {
        let take = |state: &mut State, at: usize| {
            let ([a, b], tiles) = state[at];
            state[at].1 -= 1;
            state.retain(|kind| kind.1 > 0);
            (a ^ b ^ face, u64::from(tiles))
        };
        let Some(first) = state.iter().position(|kind| kind.0.contains(&face)) else {
            return Vec::new();
        };
        let (from, _) = take(&mut state, first);
        let pair = |at: usize| {
            let mut next = state.clone();
            let (to, tiles) = take(&mut next, at);
            if to != from {
                add(&mut next, [from, to], 1);
                return Some((next, tiles));
            }
            // A double goes in at any visit to its face, either way round, unless it is all there is.
            let visits = degree(&next, to) + self.waiting.get(&to)?.values().sum::<u32>();
            let is_all = || next.is_empty() && self.waiting.values().all(BTreeMap::is_empty);
            let places = if visits == 0 { u32::from(is_all()) } else { visits };
            (places > 0).then_some((next, tiles * u64::from(places)))
        };
        (0..state.len()).filter(|&at| state[at].0.contains(&face)).filter_map(pair).collect()
    }
}

impl DominoPuzzle {
    /// Two chains differ when their tiles or turns do. Turning a double changes nothing.
    pub(crate) fn count_chains(&self, stop: &AtomicBool) -> Count {
        let faces = self.face_graph();
        if self.set.count() == 0 || faces.obstruction().is_some() {
            return Count::Exactly(BigUint::from(u8::from(self.set.count() == 0)));
        }
        let odd = faces.balance.odd_faces();
        // A closed trail can be read from any tile. A line is read from the imaginary one.
        let starts = if odd.is_empty() { self.set.count() } else { 1 };
        self.count_exactly(odd, stop).map_or_else(
            || {
                // The BEST theorem: each order of all but one exit from each face gives its own trail.
                let orders =
                    faces.balance.degrees().iter().flat_map(|(_, degree)| 2..degree.0.div_ceil(2));
                let mut bound = BigUint::from(starts);
                for factor in orders {
                    if bound.bits() > LONGEST_BOUND {
                        break;
                    }
                    bound *= factor;
                }
                Count::AtLeast(bound)
            },
            |readings| Count::Exactly(readings * starts),
        )
    }

    /// The closed trails, each counted once in both directions.
    fn count_exactly(&self, odd: &[Face], stop: &AtomicBool) -> Option<BigUint> {
        let mut counter = Counter { waiting: BTreeMap::new(), budget: BUDGET, stop };
        counter.spend(STATE_COST * self.set.count())?;
        let mut doubles: BTreeMap<Face, u32> = BTreeMap::new();
        for &[a, b] in self.set.tiles().iter().chain(odd.as_chunks().0) {
            if a == b {
                *doubles.entry(a).or_default() += 1;
            } else {
                *counter.waiting.entry(a).or_default().entry(b).or_default() += 1;
                *counter.waiting.entry(b).or_default().entry(a).or_default() += 1;
            }
        }
        let mut ways = BigUint::from(if counter.waiting.is_empty() { 1u8 } else { 2 });
        for (face, tiles) in doubles {
            let visits =
                counter.waiting.get(&face).map_or(0, |around| around.values().sum::<u32>() / 2);
            for places in visits.max(1)..visits + tiles {
                counter.spend((ways.bits() / 256) as usize)?;
                ways *= places;
            }
        }
        Some(ways * counter.circuits()?)
    }
}
