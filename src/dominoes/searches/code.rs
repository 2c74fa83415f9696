//! The lines of code that several searches show. Each suits the goal and the kind of tile.

use crate::dominoes::puzzle::{DominoPuzzle, TileKind};
use crate::goal::Goal;

pub fn degree_check_code(puzzle: &DominoPuzzle) -> &'static str {
    match (puzzle.set.tile_kind, puzzle.goal) {
        (TileKind::Ordinary, Goal::Line) => "if too many {vertices} are odd: fail",
        (TileKind::Ordinary, Goal::Closed) => "if any {vertex} is odd: fail",
        (TileKind::OneWay, Goal::Line) => "if in and out differ too much: fail",
        (TileKind::OneWay, Goal::Closed) => "if in and out ever differ: fail",
    }
}

pub fn start_code(puzzle: &DominoPuzzle) -> &'static str {
    match (puzzle.set.tile_kind, puzzle.goal) {
        (TileKind::Ordinary, Goal::Line) => "start at an odd {vertex}, or any",
        (TileKind::OneWay, Goal::Line) => "start where out > in, or anywhere",
        (_, Goal::Closed) => "start at any {vertex}",
    }
}

pub fn return_code(puzzle: &DominoPuzzle) -> &'static str {
    puzzle.goal.pick("return the {chain}", "return the {circuit}")
}
