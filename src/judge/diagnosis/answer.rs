//! What an output says, in terms that two programs with the same mistake would agree on.

use crate::dominoes::{Placed, TileKind};
use crate::goal::Goal;
use crate::puzzle::{Listing, Pair, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatedAnswer {
    /// The number of rings to open in each case.
    Counts(Vec<usize>),
    NoSolution,
    /// Any chain may be printed, so only its quality can be compared.
    Chain(ChainQuality),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainQuality {
    Right,
    /// It is right once every sign is changed.
    Mirrored,
    /// It would be right if one-way tiles could be turned.
    Turning,
    /// It is right for one-way tiles once its lines are read from the last.
    Backwards,
    /// A tile comes twice.
    Repeating,
    /// It leaves tiles out, or they do not fit.
    Broken,
    Empty,
}

impl StatedAnswer {
    pub fn right_for(cases: &[Listing], goal: Goal) -> Self {
        let mut counts = Vec::new();
        for case in cases {
            match case.puzzle(goal) {
                Puzzle::Rings(puzzle) => counts.push(puzzle.smallest_set().best.len()),
                Puzzle::Dominoes(puzzle) if puzzle.obstruction().is_some() => {
                    return Self::NoSolution;
                }
                Puzzle::Dominoes(_) => return Self::Chain(ChainQuality::Right),
            }
        }
        Self::Counts(counts)
    }
}

impl ChainQuality {
    pub fn of(chain: &[Placed], case: &Listing, goal: Goal) -> Self {
        let tiles = &case.pairs;
        if chain.is_empty() {
            return Self::Empty;
        }
        let mut is_laid = vec![false; tiles.len()];
        for placed in chain {
            is_laid[placed.tile().index()] = true;
        }
        let tiles_laid = is_laid.iter().filter(|&&is_laid| is_laid).count();
        let has_every_tile = tiles_laid == tiles.len();

        if chain.len() > tiles_laid {
            // A short chain that is filled up from a blank array repeats tile 1, and is no walk.
            let is_meant = has_every_tile || is_walk(chain, tiles, Goal::Line);
            return if is_meant { Self::Repeating } else { Self::Broken };
        }
        if !has_every_tile {
            return Self::Broken;
        }
        Self::of_every_tile_once(chain, case, goal)
    }

    fn of_every_tile_once(chain: &[Placed], case: &Listing, goal: Goal) -> Self {
        let is_one_way = case.tile_kind == TileKind::OneWay;
        let is_right = |chain: &[Placed]| {
            let turns_one_way_tile = is_one_way && chain.iter().any(|placed| placed.is_turned());
            !turns_one_way_tile && is_walk(chain, &case.pairs, goal)
        };
        let mirrored: Vec<Placed> = chain.iter().map(|placed| placed.flipped()).collect();
        let backwards: Vec<Placed> = chain.iter().rev().copied().collect();

        if is_right(chain) {
            Self::Right
        } else if is_right(&mirrored) {
            Self::Mirrored
        } else if is_walk(chain, &case.pairs, goal) {
            Self::Turning
        } else if is_one_way && is_right(&backwards) {
            Self::Backwards
        } else {
            Self::Broken
        }
    }
}

/// A tile's left and right faces as it lies.
pub fn faces_of(placed: Placed, tiles: &[Pair]) -> Pair {
    let [first, second] = tiles[placed.tile().index()];
    if placed.is_turned() { [second, first] } else { [first, second] }
}

/// Whether each tile fits the one before it, and the last one closes the loop if it must.
pub fn is_walk(chain: &[Placed], tiles: &[Pair], goal: Goal) -> bool {
    let Some(&first) = chain.first() else { return true };
    let [start, _] = faces_of(first, tiles);
    let mut end = start;
    for &placed in chain {
        let [left, right] = faces_of(placed, tiles);
        if left != end {
            return false;
        }
        end = right;
    }
    goal == Goal::Line || end == start
}
