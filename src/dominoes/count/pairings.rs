//! How many closed trails some ordinary tiles have.
//!
//! **Idea.** A closed trail is a way to pair the tiles at each face so that they form one circuit.
//! Faces are removed one at a time: pairing `a|v` with `v|b` leaves one long tile `a|b`. Pairings
//! that leave the same tiles are counted together, which is what makes the double-eight set quick.
//!
//! **Contract.** The count is exact, or there is none.
//!
//! **Cost.** The problem is #P-hard, so the work has a budget.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashMap;
use num_bigint::BigUint;

use crate::dominoes::puzzle::Face;

/// Work is measured in words copied. This many take about a second.
const BUDGET: usize = 120_000_000;
/// What one more state costs besides its words.
const STATE_COST: usize = 60;
/// Adding to a state's count costs a word for each so many bits of it.
const BITS_PER_WORD_ADDED: u64 = 32;
/// Multiplying a count in place costs a word for each so many bits of it.
const BITS_PER_WORD_MULTIPLIED: u64 = 256;
/// With more states than this at once the budget would not last, and memory would run high.
const MOST_STATES: usize = 50_000;

/// Counts the closed trails over these tiles, each once in both directions.
pub fn count_trails(tiles: &[[Face; 2]], stop: &AtomicBool) -> Option<BigUint> {
    TrailCounter { waiting: BTreeMap::new(), budget: BUDGET, stop }.count(tiles)
}

/// Some tiles that have the same two faces, of which the lower comes first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct EqualTiles {
    faces: [Face; 2],
    count: u32,
}

impl EqualTiles {
    fn has(&self, face: Face) -> bool {
        self.faces.contains(&face)
    }

    fn other_face(&self, face: Face) -> Face {
        let [low, high] = self.faces;
        if face == low { high } else { low }
    }
}

/// The tiles that some pairings leave at the faces reached so far, in order of their faces.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct PairingState(Vec<EqualTiles>);

/// How many pairings lead to each state.
type PairingCounts = HashMap<PairingState, BigUint>;

impl PairingState {
    fn add(&mut self, [a, b]: [Face; 2], count: u32) {
        let faces = [a.min(b), a.max(b)];
        match self.0.binary_search_by_key(&faces, |tiles| tiles.faces) {
            Ok(place) => self.0[place].count += count,
            Err(place) => self.0.insert(place, EqualTiles { faces, count }),
        }
    }

    /// Takes out one of the tiles at `place`, and returns those tiles as they were before.
    fn take_one(&mut self, place: usize) -> EqualTiles {
        let before = self.0[place];
        if before.count == 1 {
            self.0.remove(place);
        } else {
            self.0[place].count -= 1;
        }
        before
    }

    fn degree(&self, face: Face) -> u32 {
        self.0.iter().filter(|tiles| tiles.has(face)).map(|tiles| tiles.count).sum()
    }
}

/// Its methods that spend work return `None` once the budget has run out or `stop` is set.
struct TrailCounter<'a> {
    /// The tiles that no state holds yet: for each face, how many lead to each other face.
    waiting: BTreeMap<Face, BTreeMap<Face, u32>>,
    budget: usize,
    stop: &'a AtomicBool,
}

impl TrailCounter<'_> {
    fn spend(&mut self, words: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(words)?;
        if self.stop.load(Ordering::Relaxed) {
            return None;
        }
        Some(())
    }

    fn waiting_degree(&self, face: Face) -> u32 {
        self.waiting.get(&face).map_or(0, |neighbours| neighbours.values().sum())
    }

    fn count(mut self, tiles: &[[Face; 2]]) -> Option<BigUint> {
        self.spend(STATE_COST * tiles.len())?;
        let mut doubles: BTreeMap<Face, u32> = BTreeMap::new();
        for &[a, b] in tiles {
            if a == b {
                *doubles.entry(a).or_default() += 1;
            } else {
                *self.waiting.entry(a).or_default().entry(b).or_default() += 1;
                *self.waiting.entry(b).or_default().entry(a).or_default() += 1;
            }
        }

        // A trail of nothing but doubles has no direction.
        let directions: u8 = if self.waiting.is_empty() { 1 } else { 2 };
        let mut ways = BigUint::from(directions);
        // A double goes in at any visit to its face, and makes one more visit for the next.
        for (face, count) in doubles {
            let visits = self.waiting_degree(face) / 2;
            for places in visits.max(1)..visits + count {
                self.spend((ways.bits() / BITS_PER_WORD_MULTIPLIED) as usize)?;
                ways *= places;
            }
        }
        Some(ways * self.count_circuits()?)
    }

    /// Counts the pairings of the waiting tiles that give one circuit.
    fn count_circuits(&mut self) -> Option<BigUint> {
        let mut counts = PairingCounts::default();
        counts.insert(PairingState::default(), BigUint::from(1u8));
        // The frontier holds the faces that have been reached but not yet removed.
        let mut frontier = BTreeSet::new();
        if let Some(&lowest) = self.waiting.keys().next() {
            frontier.insert(lowest);
        }

        while let Some(face) = self.cheapest_face(&frontier) {
            self.spend(STATE_COST * frontier.len())?;
            frontier.remove(&face);
            let neighbours = self.waiting.remove(&face).unwrap_or_default();
            for &other in neighbours.keys() {
                frontier.insert(other);
                self.waiting.get_mut(&other)?.remove(&face);
            }
            self.spend(counts.len() * neighbours.len() * neighbours.len())?;
            counts = self.pair_all(face, &neighbours, counts)?;
        }
        counts.into_values().next()
    }

    /// The face that brings in the fewest new ones, which keeps the states small.
    fn cheapest_face(&self, frontier: &BTreeSet<Face>) -> Option<Face> {
        frontier.iter().copied().min_by_key(|&face| {
            let neighbours = self.waiting[&face].keys();
            let new_faces = neighbours.filter(|other| !frontier.contains(other)).count();
            (new_faces, self.waiting_degree(face))
        })
    }

    /// Brings the tiles from `face` to its `neighbours` into every state, and then pairs up all the
    /// tiles at `face`.
    fn pair_all(
        &mut self,
        face: Face,
        neighbours: &BTreeMap<Face, u32>,
        counts: PairingCounts,
    ) -> Option<PairingCounts> {
        let mut by_degree: BTreeMap<u32, PairingCounts> = BTreeMap::new();
        for (mut state, ways) in counts {
            for (&other, &count) in neighbours {
                state.add([face, other], count);
            }
            by_degree.entry(state.degree(face)).or_default().insert(state, ways);
        }

        // The highest degree goes first, so that a state's count is complete before it is used.
        loop {
            let (degree, counts) = by_degree.pop_last()?;
            if degree == 0 {
                return Some(counts);
            }
            let next_counts = by_degree.entry(degree - 2).or_default();
            for (state, ways) in counts {
                let words_of_count = (ways.bits() / BITS_PER_WORD_ADDED) as usize;
                for (next_state, pairings) in self.pair_first(face, state) {
                    self.spend(STATE_COST + next_state.0.len() + words_of_count)?;
                    *next_counts.entry(next_state).or_default() += &ways * pairings;
                }
                if next_counts.len() > MOST_STATES {
                    return None;
                }
            }
        }
    }

    /// Each way to pair the first tile at `face`, and how many pairings it stands for.
    fn pair_first(&self, face: Face, mut state: PairingState) -> Vec<(PairingState, u64)> {
        let mut outcomes = Vec::new();
        let Some(first) = state.0.iter().position(|tiles| tiles.has(face)) else { return outcomes };
        let from = state.take_one(first).other_face(face);

        for place in 0..state.0.len() {
            if !state.0[place].has(face) {
                continue;
            }
            let mut next_state = state.clone();
            let partners = next_state.take_one(place);
            let to = partners.other_face(face);
            let mut pairings = u64::from(partners.count);
            if to == from {
                pairings *= u64::from(self.places_for_double(to, &next_state));
            } else {
                next_state.add([from, to], 1);
            }
            if pairings > 0 {
                outcomes.push((next_state, pairings));
            }
        }
        outcomes
    }

    /// A long tile that is a double goes in at any visit to its face, either way round. With no
    /// visit it is a circuit of its own, which counts only if it is all there is.
    fn places_for_double(&self, face: Face, state: &PairingState) -> u32 {
        let halves = state.degree(face) + self.waiting_degree(face);
        if halves > 0 {
            return halves;
        }
        let is_all = state.0.is_empty() && self.waiting.values().all(BTreeMap::is_empty);
        if is_all { 1 } else { 0 }
    }
}
