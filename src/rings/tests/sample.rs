//! Seeded ring puzzles, with a brute force that shares no code with the solver or the searches.

use std::collections::BTreeSet;

use crate::goal::Goal;
use crate::random::Random;
use crate::rings::{RingPuzzle, RingSet, Rings};

pub struct RingSample {
    pub rings: Rings,
    pub goal: Goal,
    /// Each link once, with the rings counted from 0.
    pub links: Vec<(usize, usize)>,
}

impl RingSample {
    pub fn new(count: usize, links: Vec<(usize, usize)>, goal: Goal) -> Self {
        let rings = Rings::new(count, links.iter().map(|&(a, b)| (a + 1, b + 1))).unwrap();
        Self { rings, goal, links }
    }

    pub fn puzzle(&self) -> RingPuzzle {
        RingPuzzle { rings: self.rings.clone(), goal: self.goal }
    }

    /// Whether opening the rings in `mask` works, by counting degrees and merging labels.
    pub fn works(&self, mask: u128) -> bool {
        let count = self.rings.count();
        let is_closed = |ring: usize| mask >> ring & 1 == 0;

        // Each piece is labelled with one of its own rings.
        let mut labels: Vec<usize> = (0..count).collect();
        let mut degrees = vec![0; count];
        let mut has_cycle = false;
        for &(a, b) in self.links.iter().filter(|&&(a, b)| is_closed(a) && is_closed(b)) {
            degrees[a] += 1;
            degrees[b] += 1;
            let old = labels[a];
            let new = labels[b];
            has_cycle |= old == new;
            for label in &mut labels {
                if *label == old {
                    *label = new;
                }
            }
        }
        let pieces = (0..count).filter(|&ring| is_closed(ring) && labels[ring] == ring).count();

        let is_necklace = pieces == 1 && degrees.iter().all(|&degree| degree == 2);
        if self.goal == Goal::Closed && is_necklace {
            return true;
        }
        let has_fork = degrees.iter().any(|&degree| degree > 2);
        !has_fork && !has_cycle && self.joints_needed(pieces) <= mask.count_ones() as usize
    }

    pub fn joints_needed(&self, pieces: usize) -> usize {
        match self.goal {
            Goal::Line => pieces.saturating_sub(1),
            Goal::Closed => pieces,
        }
    }

    pub fn working_sets(&self) -> Vec<u128> {
        (0..1 << self.rings.count()).filter(|&mask| self.works(mask)).collect()
    }

    pub fn smallest_sets(&self) -> Vec<RingSet> {
        let sets: Vec<RingSet> = self.working_sets().into_iter().map(RingSet).collect();
        let fewest = sets.iter().map(|set| set.len()).min().unwrap();
        sets.into_iter().filter(|set| set.len() == fewest).collect()
    }

    pub fn fewest(&self) -> usize {
        self.smallest_sets()[0].len()
    }
}

/// Seeded puzzles of 3 to `most` rings, from loose to dense, for both goals in turn.
pub fn samples(cases: u64, most: usize) -> impl Iterator<Item = RingSample> {
    (0..cases).map(move |seed| sample(seed, most))
}

fn sample(seed: u64, most: usize) -> RingSample {
    let mut random = Random::new(seed);
    let count = random.between(3, most);
    let goal = if seed.is_multiple_of(2) { Goal::Line } else { Goal::Closed };

    // The density changes every second seed, so that each is met with both goals.
    let densities = [1, 2, 3, count];
    let tries_per_ring = densities[seed as usize / 2 % densities.len()];
    let tries = random.below(count * tries_per_ring + 1);

    let mut links = BTreeSet::new();
    for _ in 0..tries {
        let a = random.below(count);
        let b = random.below(count);
        if a != b {
            links.insert((a.min(b), a.max(b)));
        }
    }
    RingSample::new(count, links.into_iter().collect(), goal)
}
