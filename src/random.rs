//! Seeded random numbers that are the same on every platform.

use rand_core::Rng;
use rand_pcg::Pcg32;

/// Which of the generator's sequences is used. Any would do, but another would change what every
/// seed gives.
const STREAM: u64 = 818;

#[derive(Clone)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number in `0..bound`, or 0 when that range is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        // The draw is read as a fraction of 2³², which scales it without a division.
        let draw = u64::from(self.0.next_u32());
        ((draw * bound as u64) >> u32::BITS) as usize
    }

    /// A number in `low..=high`, or `low` when that range is empty.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high.saturating_sub(low) + 1)
    }

    /// Returns true once in `odds` calls, on average.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let chosen = self.below(last + 1);
            items.swap(last, chosen);
        }
    }
}
