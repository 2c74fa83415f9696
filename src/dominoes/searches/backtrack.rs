//! `backtrack`: the usual depth-first search, with two quick checks before it. Two details are
//! easy to get wrong: a lone tile is not "isolated", and every tile at the starting face gets a turn.

use super::trail::Trail;
use crate::dominoes::{DominoScene, Dominoes, Face, Placed, TileId};
use crate::goal::Goal;
use crate::search::{KeyEvent, Level, Moment, Search};
use crate::words::{count, grouped};

const CODE: &[&str] = &[
    "if too many faces are odd: fail",
    "if a tile touches no other: fail",
    "search(an odd face, or any):",
    "  if every tile is laid: done",
    "  for each tile that fits:",
    "    lay it; search(its far face)",
    "    take it back",
    "  dead end",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Degrees,
    Isolated(Option<TileId>),
    Start,
    Place(Placed),
    DeadEnd,
    TakeBack(Placed),
    Solved,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backtrack {
    trail: Trail,
    last: Step,
    placed: u64,
    dead_ends: u64,
}

impl Backtrack {
    pub fn new(set: &Dominoes, goal: Goal) -> Self {
        Self { trail: Trail::new(set, goal), last: Step::Degrees, placed: 0, dead_ends: 0 }
    }

    /// A tile whose two faces appear nowhere else. A lone double is left for the search to find.
    fn isolated_tile(&self) -> Option<TileId> {
        let set = self.trail.set();
        let alone = |face: Face| self.trail.pool.fitting(face).nth(1).is_none();
        let isolated =
            |&tile: &TileId| matches!(set.tile(tile), [a, b] if a != b && alone(a) && alone(b));
        set.ids().find(isolated).filter(|_| set.count() > 1)
    }

    fn place(&mut self, placed: Placed) -> Step {
        self.trail.lay(placed);
        self.placed += 1;
        Step::Place(placed)
    }

    fn take_back(&mut self) -> Step {
        let Some(placed) = self.trail.laid.pop() else { return Step::Failed };
        self.trail.pool.put_back(placed.tile());
        Step::TakeBack(placed)
    }

    pub fn scene(&self) -> DominoScene {
        let scene = self.trail.scene();
        match self.last {
            Step::Degrees | Step::Solved | Step::Failed => DominoScene { at: None, ..scene },
            Step::Isolated(bad_tile) => DominoScene { bad_tile, at: None, ..scene },
            Step::Place(placed) | Step::TakeBack(placed) => {
                DominoScene { focus: Some(placed.tile()), ..scene }
            }
            Step::DeadEnd => DominoScene { bad_faces: vec![self.trail.at()], ..scene },
            Step::Start => scene,
        }
    }

    /// The deepest `most` levels of the path, with the tiles tried and left at each.
    pub fn levels(&self, most: usize) -> Vec<Level> {
        let mut trail = self.trail.clone();
        let (mut pivot, mut chosen) = match self.last {
            Step::Degrees | Step::Isolated(_) | Step::Failed => return Vec::new(),
            Step::TakeBack(placed) => (Some(placed), None),
            _ => (None, None),
        };
        let mut levels = Vec::new();
        while levels.len() < most {
            let (tried, left): (Vec<Placed>, Vec<Placed>) = (trail.pool.fitting(trail.at()))
                .filter(|&placed| Some(placed) != chosen)
                .partition(|placed| pivot.is_some_and(|pivot| placed.tile() <= pivot.tile()));
            let number = |placed: Placed| placed.tile().to_string();
            levels.push(Level {
                place: format!("face {}", trail.at()),
                tried: tried.into_iter().map(number).collect(),
                chosen: chosen.map(number),
                left: left.into_iter().map(number).collect(),
            });
            let Some(placed) = trail.laid.pop() else { break };
            trail.pool.put_back(placed.tile());
            (pivot, chosen) = (Some(placed), Some(placed));
        }
        levels.reverse();
        levels
    }

    fn sentence(&self) -> (usize, String) {
        let (set, at) = (self.trail.set(), self.trail.at());
        match self.last {
            Step::Degrees => (0, self.trail.degrees_text()),
            Step::Isolated(None) => {
                (1, "No tile has both of its faces to itself, so the search can begin.".to_owned())
            }
            Step::Isolated(Some(tile)) => (
                1,
                format!(
                    "No other tile shares a face with {}. No solution.",
                    set.name(Placed::new(tile, false))
                ),
            ),
            Step::Start => (2, self.trail.start_text()),
            Step::Place(placed) => (
                5,
                format!(
                    "Lay {}, the first untried tile that fits face {}.",
                    set.name(placed),
                    set.left(placed)
                ),
            ),
            Step::DeadEnd => {
                let left = count(set.count() - self.trail.laid.len(), "tile");
                (7, format!("Dead end: face {at} fits nothing, with {left} still to lay."))
            }
            Step::TakeBack(placed) => {
                (6, format!("Take back {}: no way on from it lays every tile.", set.name(placed)))
            }
            Step::Solved => {
                (3, format!("Every tile is laid, after {}.", count(self.dead_ends, "dead end")))
            }
            Step::Failed => {
                (7, format!("Every tile at face {at} has been tried in vain. No solution."))
            }
        }
    }
}

impl Search for Backtrack {
    fn step(&mut self) -> bool {
        self.last = match self.last {
            Step::Degrees if self.trail.degrees_allow() => Step::Isolated(self.isolated_tile()),
            Step::Isolated(None) => Step::Start,
            Step::Start | Step::Place(_) if self.trail.is_complete() => Step::Solved,
            Step::Start | Step::Place(_) => match self.trail.first_fit() {
                Some(placed) => self.place(placed),
                None => {
                    self.dead_ends += 1;
                    Step::DeadEnd
                }
            },
            Step::DeadEnd => self.take_back(),
            Step::TakeBack(placed) => match self.trail.pool.after(placed) {
                Some(next) => self.place(next),
                None => self.take_back(),
            },
            Step::Degrees | Step::Isolated(Some(_)) | Step::Solved | Step::Failed => return false,
        };
        true
    }

    fn event(&self) -> Option<KeyEvent> {
        match self.last {
            Step::DeadEnd => Some(KeyEvent::DeadEnd),
            Step::TakeBack(_) => Some(KeyEvent::TakeBack),
            Step::Place(_) => Some(KeyEvent::Take),
            _ => None,
        }
    }

    fn depth(&self) -> usize {
        // A tile's subtree runs from laying it to taking it back, and both lie just outside.
        self.trail.laid.len() - usize::from(matches!(self.last, Step::Place(_)))
    }

    fn describe(&self) -> Moment {
        let (line, text) = self.sentence();
        let mut variables = self.trail.variables();
        variables.extend([("tries", grouped(self.placed)), ("dead ends", grouped(self.dead_ends))]);
        Moment { text, code: CODE, line, variables }
    }
}
