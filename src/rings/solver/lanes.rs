//! One search spread over the cores.
//!
//! The tree is dealt into lanes, and each round gives every lane the same effort. Neither depends
//! on the clock or on the number of cores, so every machine finds the same set.

use super::branching::{Branching, Guide, Turn};
use crate::cores;
use crate::rings::bits::Bits;

const MOST_LANES: usize = 16;

pub struct Lanes<'a, B: Bits, G>(Vec<Branching<'a, B, G>>);

impl<'a, B: Bits, G: Guide<B>> Lanes<'a, B, G> {
    pub fn new(search: Branching<'a, B, G>) -> Self {
        Self(vec![search])
    }

    /// Roughly how much of the tree is done, from 0 to 1.
    pub fn explored(&self) -> f64 {
        1.0 - self.0.iter().map(Branching::unexplored).sum::<f64>()
    }

    /// One round of looking for a set of at most `most` rings.
    pub fn advance(&mut self, most: usize, effort: usize, branches: &mut u64) -> Turn<B> {
        let mut turns: Vec<_> = self.0.iter().map(|_| Turn::Paused).collect();
        cores::share(self.0.iter_mut().zip(&mut turns), |(lane, turn)| {
            *turn = lane.advance(most, &mut { effort });
        });
        *branches += self.0.iter_mut().map(|lane| std::mem::take(&mut lane.branches)).sum::<u64>();
        if let Some(found) = turns.into_iter().find(|turn| matches!(turn, Turn::Found(_))) {
            return found;
        }
        self.0.retain(|lane| !lane.is_exhausted());
        self.0.sort_by(|a, b| b.unexplored().total_cmp(&a.unexplored()));
        let room = MOST_LANES - self.0.len();
        let fresh: Vec<_> = self.0.iter_mut().filter_map(Branching::split_off).take(room).collect();
        self.0.extend(fresh);
        if self.0.is_empty() { Turn::Exhausted } else { Turn::Paused }
    }
}
