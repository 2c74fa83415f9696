//! `hierholzer`: follow tiles until stuck, then move them from the stack to the chain.

use super::trail::Trail;
use crate::dominoes::{DominoScene, Dominoes, Placed, TileId};
use crate::goal::Goal;
use crate::search::{KeyEvent, Moment, Search};
use crate::words::{agree, count};

const CODE: &[&str] = &[
    "if too many faces are odd: fail",
    "start at an odd face, or any",
    "repeat until the stack is empty:",
    "  if a tile fits: follow, push it",
    "  else stuck:",
    "    move the top tile to the chain",
    "if tiles are left over: fail",
    "return the chain",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Degrees,
    Start,
    Follow(Placed),
    /// The first tile of a loop that was passed by.
    Splice(Placed),
    Stuck,
    Move(Placed),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hierholzer {
    /// Its laid tiles are the stack.
    trail: Trail,
    /// The finished end of the chain, from the right.
    finished: Vec<Placed>,
    /// The tiles followed since the latest splice began.
    spliced: Vec<TileId>,
    loops: usize,
    last: Step,
}

impl Hierholzer {
    pub fn new(set: &Dominoes, goal: Goal) -> Self {
        let trail = Trail::new(set, goal);
        Self { trail, finished: Vec::new(), spliced: Vec::new(), loops: 0, last: Step::Degrees }
    }

    fn advance(&mut self) -> Step {
        let walking = matches!(self.last, Step::Start | Step::Follow(_) | Step::Splice(_));
        match self.trail.first_fit() {
            Some(placed) if walking => {
                self.trail.lay(placed);
                self.spliced.extend((self.loops > 0).then(|| placed.tile()));
                Step::Follow(placed)
            }
            Some(placed) => {
                self.trail.lay(placed);
                self.spliced = vec![placed.tile()];
                self.loops += 1;
                Step::Splice(placed)
            }
            None if walking => Step::Stuck,
            None => {
                let moved = self.trail.laid.pop();
                self.finished.extend(moved);
                moved.map_or(Step::Done, Step::Move)
            }
        }
    }

    pub fn scene(&self) -> DominoScene {
        let scene = DominoScene {
            line: self.finished.iter().rev().copied().collect(),
            stack: Some(self.trail.laid.clone()),
            spliced: self.spliced.clone(),
            ..self.trail.scene()
        };
        match self.last {
            Step::Degrees | Step::Done => DominoScene { at: None, ..scene },
            Step::Follow(placed) | Step::Splice(placed) | Step::Move(placed) => {
                DominoScene { focus: Some(placed.tile()), ..scene }
            }
            Step::Stuck => DominoScene { bad_faces: vec![self.trail.at()], ..scene },
            Step::Start => scene,
        }
    }

    fn sentence(&self) -> (usize, String) {
        let (set, at) = (self.trail.set(), self.trail.at());
        let left = set.count() - self.finished.len();
        match self.last {
            Step::Degrees => (0, self.trail.degrees_text()),
            Step::Start => (1, self.trail.start_text()),
            Step::Follow(placed) => {
                (3, format!("Follow {} to face {at}, and push it on the stack.", set.name(placed)))
            }
            Step::Splice(placed) => (
                3,
                format!(
                    "Face {} still has {}. It starts a loop, which is spliced in here.",
                    set.left(placed),
                    set.name(placed)
                ),
            ),
            Step::Stuck => (
                4,
                format!("Stuck: face {at} has no unused tile, so the top of the stack is final."),
            ),
            Step::Move(placed) => (
                5,
                format!(
                    "Face {} is used up. Move {} from the stack to the front of the chain.",
                    set.right(placed),
                    set.name(placed)
                ),
            ),
            Step::Done if left == 0 => {
                (7, "The stack is empty, and every tile is in the chain.".to_owned())
            }
            Step::Done => (
                6,
                format!(
                    "The stack is empty, but {} {} never reached. No solution.",
                    count(left, "tile"),
                    agree(left, "was", "were")
                ),
            ),
        }
    }
}

impl Search for Hierholzer {
    fn step(&mut self) -> bool {
        self.last = match self.last {
            Step::Degrees if self.trail.degrees_allow() => Step::Start,
            Step::Degrees | Step::Done => return false,
            _ => self.advance(),
        };
        true
    }

    fn event(&self) -> Option<KeyEvent> {
        match self.last {
            Step::Stuck => Some(KeyEvent::Stuck),
            Step::Splice(_) => Some(KeyEvent::Splice),
            _ => None,
        }
    }

    fn depth(&self) -> usize {
        self.trail.laid.len() - usize::from(matches!(self.last, Step::Follow(_) | Step::Splice(_)))
    }

    fn describe(&self) -> Moment {
        let (line, text) = self.sentence();
        let variables = vec![
            ("face", self.trail.at().to_string()),
            ("stack", self.trail.laid.len().to_string()),
            ("chain", format!("{} of {}", self.finished.len(), self.trail.set().count())),
            ("loops", self.loops.to_string()),
        ];
        Moment { text, code: CODE, line, variables }
    }
}
