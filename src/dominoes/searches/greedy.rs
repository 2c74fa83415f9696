//! `greedy`: lay the first tile that fits, and never take one back.

use std::sync::Arc;

use super::trail::Trail;
use crate::dominoes::{DominoPuzzle, DominoScene, Placed};
use crate::search::{Event, Problem, Search, StepReport};
use crate::words::{agree, ordinal};

const CODE: &[&str] = &[
    "if too many faces are odd: fail",
    "start at an odd face, or any",
    "while a tile fits:",
    "  lay the first that does",
    "if tiles are left: give up",
    "return the chain",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Degrees,
    Start,
    Lay(Placed),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GreedyTrail {
    trail: Trail,
    last: Step,
}

impl GreedyTrail {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        Self { trail: Trail::new(puzzle), last: Step::Degrees }
    }

    /// Why tiles are left: the first move after which some were out of reach.
    fn regret(&self) -> (String, DominoScene) {
        let (set, stranded) = (self.trail.set(), self.trail.stranded(None));
        let lead = format!(
            "Stuck at face {}, and {} {} stranded.",
            self.trail.here(),
            set.listed(&stranded),
            agree(stranded.len(), "is", "are")
        );
        let scene =
            DominoScene { stranded, bad_faces: vec![self.trail.at()], ..self.trail.scene() };
        let is_alive = |&kept: &usize| {
            let mut earlier = self.trail.clone();
            (kept..self.trail.laid.len()).for_each(|_| _ = earlier.take_back());
            earlier.stranded(None).is_empty()
        };
        let lengths: Vec<usize> = (0..self.trail.laid.len()).collect();
        let Some(place) = lengths.partition_point(is_alive).checked_sub(1) else {
            return (
                format!("{lead} The tiles never connected, so no order would do. No solution."),
                scene,
            );
        };
        let fatal = self.trail.laid[place];
        let text = format!(
            "{lead} The {} move, {}, crossed a bridge too early. A chain does exist.",
            ordinal(place + 1),
            set.bars(set.faces(fatal))
        );
        (text, DominoScene { bad_tile: Some(fatal.tile()), ..scene })
    }
}

impl Search for GreedyTrail {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        self.last = match (self.last, self.trail.first_fit()) {
            (Step::Degrees, _) if !self.trail.degrees_allow() => return self.trail.check_on(),
            (Step::Degrees, _) => Step::Start,
            (Step::Done, _) => return false,
            (_, None) => Step::Done,
            (_, Some(placed)) => {
                self.trail.lay(placed);
                Step::Lay(placed)
            }
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        let (set, scene) = (self.trail.set(), self.trail.scene());
        let (line, (text, scene)) = match self.last {
            Step::Degrees => (0, self.trail.check()),
            Step::Start => (1, (self.trail.start_text(), scene)),
            Step::Lay(placed) => {
                let text = format!(
                    "Lay {}, the first tile that fits face {}.",
                    set.name(placed),
                    set.label(set.left(placed))
                );
                (3, (text, DominoScene { focus: Some(placed.tile()), ..scene }))
            }
            Step::Done if self.trail.is_complete() => {
                let text =
                    "Every tile is laid. Greedy was lucky: it never crossed a bridge too early.";
                (5, (text.to_owned(), DominoScene { at: None, ..scene }))
            }
            Step::Done => (4, self.regret()),
        };
        StepReport { claim: text, code: CODE, line, variables: self.trail.variables(), scene }
    }

    fn event(&self) -> Option<Event> {
        match self.last {
            Step::Lay(_) => Some(Event::Lay),
            Step::Done if !self.trail.is_complete() => Some(Event::Stuck),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        self.trail.laid.len() as u64
    }

    fn batch(&self) -> u64 {
        4096
    }

    fn questions(&self) -> Vec<Problem<DominoPuzzle>> {
        match self.last {
            Step::Degrees => self.trail.ask_checks(),
            _ if self.trail.is_complete() => Vec::new(),
            _ => vec![self.trail.ask_fit("Greedy", &self.trail.scene()), self.trail.ask_outlook()],
        }
    }
}
