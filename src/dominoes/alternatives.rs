//! The other chains of a set, one at a time.

use super::balance::Balance;
use super::puzzle::{DominoPuzzle, Dominoes, Placed, TileId};

/// Visits every chain once, starting from a given one. Turning a double makes no new chain.
///
/// Chains are in dictionary order, with tiles ranked as in the first chain. The next one changes
/// the latest tile that can change, and never tries a tile that would strand others.
#[derive(Clone, Debug)]
pub struct Chains {
    set: Dominoes,
    /// Every way to lay a tile, by rank.
    choices: Vec<Placed>,
    /// The current chain, as indices into `choices`.
    current: Vec<usize>,
    used: Vec<bool>,
    balance: Balance,
}

impl Chains {
    pub fn new(puzzle: &DominoPuzzle, first: &[Placed]) -> Self {
        let set = &puzzle.set;
        let (mut choices, mut current) = (Vec::new(), Vec::new());
        for &placed in first {
            current.push(choices.len());
            choices.push(placed);
            choices.extend((set.left(placed) != set.right(placed)).then(|| placed.flipped()));
        }
        let used = vec![true; set.count()];
        Self { set: set.clone(), choices, current, used, balance: puzzle.balance() }
    }

    /// Lays the first choice from `rank` on that leaves every other tile within reach.
    fn extend(&mut self, rank: usize) -> bool {
        let at = self.current.last().map(|&last| self.set.right(self.choices[last]));
        let fits = |&choice: &usize| {
            let placed = self.choices[choice];
            let face = self.set.left(placed);
            let starts_well = at.map_or(self.balance.may_start_at(face), |at| at == face);
            starts_well && !self.used[placed.tile().index()] && self.strands_nothing(placed)
        };
        let Some(choice) = (rank..self.choices.len()).find(fits) else { return false };
        self.used[self.choices[choice].tile().index()] = true;
        self.current.push(choice);
        true
    }

    fn strands_nothing(&self, placed: Placed) -> bool {
        let is_unused = |tile: TileId| tile != placed.tile() && !self.used[tile.index()];
        self.set.out_of_reach(self.set.right(placed), is_unused).is_empty()
    }
}

impl Iterator for Chains {
    type Item = Vec<Placed>;

    fn next(&mut self) -> Option<Vec<Placed>> {
        loop {
            let last = self.current.pop()?;
            self.used[self.choices[last].tile().index()] = false;
            if self.extend(last + 1) {
                while self.extend(0) {}
                return Some(self.current.iter().map(|&choice| self.choices[choice]).collect());
            }
        }
    }
}
