//! The level of a set of dominoes.

use super::Difficulty;
use crate::dominoes::searches::Pool;
use crate::dominoes::{Balance, DominoPuzzle, Dominoes, Face};
use crate::goal::Goal;

/// A set has no level if it has choices, and yet the first tile that fits is right from any start.
pub fn level_of(puzzle: &DominoPuzzle) -> Option<Difficulty> {
    let graph = puzzle.face_graph();
    if graph.obstruction().is_some() {
        return Some(Difficulty::Medium);
    }

    let set = &puzzle.set;
    let faces: Vec<Face> = graph.balance.faces().collect();
    let good_starts = faces.iter().filter(|&&face| greedy_finishes(set, face)).count();
    if good_starts == 0 {
        return Some(Difficulty::Hard);
    }
    if good_starts < faces.len() {
        return Some(Difficulty::Medium);
    }
    if is_plain_loop(set) { Some(Difficulty::Easy) } else { None }
}

/// Whether laying the first tile that fits, again and again, uses them all.
fn greedy_finishes(set: &Dominoes, start: Face) -> bool {
    let mut pool = Pool::new(set);
    let mut end = start;
    let mut laid = 0;
    while let Some(placed) = pool.first(end) {
        pool.take(placed.tile());
        end = set.right(placed);
        laid += 1;
    }
    laid == set.count()
}

/// Whether a set that has a chain is, but for its doubles, a loop that passes each face once.
fn is_plain_loop(set: &Dominoes) -> bool {
    let other_tiles = set.tiles().iter().copied().filter(|[a, b]| a != b);
    let balance = Balance::new(other_tiles, set.tile_kind, Goal::Closed);
    balance.degrees().iter().all(|(_, degree)| degree.halves() == 2)
}
