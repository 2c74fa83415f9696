//! The other chains of a set, one at a time.
//!
//! **Idea.** Chains are in dictionary order, with tiles ranked as in the first chain. The next one
//! changes the latest tile that can change. A tile that would strand others is never tried, so
//! there are no dead ends.
//!
//! **Contract.** Every chain but the first comes once. Turning a double makes no new chain.
//!
//! **Cost.** Each tile that is tried takes a pass over the set.

use super::balance::Balance;
use super::puzzle::{DominoPuzzle, Dominoes, Placed, TileId};

/// The chains that follow a given one.
#[derive(Clone, Debug)]
pub struct Chains {
    set: Dominoes,
    balance: Balance,
    /// Every way to lay a tile. Its index here is its rank.
    choices: Vec<Placed>,
    /// The rank of each tile of the current chain.
    ranks: Vec<usize>,
    /// For each tile, whether it is in the current chain.
    is_used: Vec<bool>,
}

impl Chains {
    pub fn new(puzzle: &DominoPuzzle, first: &[Placed]) -> Self {
        let set = puzzle.set.clone();
        let mut choices = Vec::new();
        let mut ranks = Vec::new();
        for &placed in first {
            ranks.push(choices.len());
            choices.push(placed);
            if set.may_turn(placed.tile()) {
                choices.push(placed.flipped());
            }
        }
        let is_used = vec![true; set.count()];
        Self { set, balance: puzzle.balance(), choices, ranks, is_used }
    }

    /// The first rank from `lowest` on whose tile can be laid next.
    fn first_layable(&self, lowest: usize) -> Option<usize> {
        (lowest..self.choices.len()).find(|&rank| self.can_lay(self.choices[rank]))
    }

    /// Whether the tile fits, is unused, and leaves every other tile within reach.
    fn can_lay(&self, placed: Placed) -> bool {
        let face = self.set.left(placed);
        let fits = match self.ranks.last() {
            Some(&last) => self.set.right(self.choices[last]) == face,
            None => self.balance.may_start_at(face),
        };
        fits && !self.is_used[placed.tile().index()] && self.strands_nothing(placed)
    }

    fn strands_nothing(&self, placed: Placed) -> bool {
        let is_unused = |tile: TileId| tile != placed.tile() && !self.is_used[tile.index()];
        self.set.out_of_reach(self.set.right(placed), is_unused).is_empty()
    }

    fn lay(&mut self, rank: usize) {
        self.is_used[self.choices[rank].tile().index()] = true;
        self.ranks.push(rank);
    }

    /// Takes back the last tile, and returns its rank.
    fn take_back(&mut self) -> Option<usize> {
        let rank = self.ranks.pop()?;
        self.is_used[self.choices[rank].tile().index()] = false;
        Some(rank)
    }
}

impl Iterator for Chains {
    type Item = Vec<Placed>;

    fn next(&mut self) -> Option<Vec<Placed>> {
        loop {
            let taken_back = self.take_back()?;
            if let Some(replacement) = self.first_layable(taken_back + 1) {
                self.lay(replacement);
                break;
            }
        }
        while let Some(rank) = self.first_layable(0) {
            self.lay(rank);
        }
        Some(self.ranks.iter().map(|&rank| self.choices[rank]).collect())
    }
}
