//! `fleury`: never cross a bridge while another tile fits.

use std::sync::Arc;

use super::trail::Trail;
use crate::dominoes::{DominoPuzzle, DominoScene, Placed, TileId};
use crate::search::{Event, Problem, Search, StepReport};
use crate::words::count;

const CODE: &[&str] = &[
    "if too many faces are odd: fail",
    "if the tiles fall apart: fail",
    "start at an odd face, or any",
    "while tiles remain:",
    "  consider the next tile that fits",
    "  if a bridge, and others fit: skip",
    "  else lay it",
    "return the chain",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Degrees,
    Connected(bool),
    Start,
    Consider(Placed),
    Skip(Placed),
    /// No other tile fits.
    Forced(Placed),
    Take(Placed),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fleury {
    trail: Trail,
    considered: u64,
    skipped: usize,
    last: Step,
}

impl Fleury {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        Self { trail: Trail::new(puzzle), considered: 0, skipped: 0, last: Step::Degrees }
    }

    fn consider(&mut self, placed: Option<Placed>) -> Step {
        self.considered += u64::from(placed.is_some());
        placed.map_or(Step::Done, Step::Consider)
    }

    fn decide(&mut self, placed: Placed) -> Step {
        let is_forced = self.trail.pool.is_last(placed, self.trail.at());
        if !is_forced && !self.trail.stranded(Some(placed)).is_empty() {
            self.skipped += 1;
            return Step::Skip(placed);
        }
        self.trail.lay(placed);
        if is_forced { Step::Forced(placed) } else { Step::Take(placed) }
    }

    /// Whether a tile that fits may be laid, or else what it would strand.
    fn judge(&self, placed: Placed) -> Result<String, (String, Vec<TileId>)> {
        let (set, stranded) = (self.trail.set(), self.trail.stranded(Some(placed)));
        let tile = set.bars(set.faces(placed));
        match stranded.as_slice() {
            [] if self.trail.pool.is_last(placed, self.trail.at()) => {
                Ok(format!("{tile} is the only tile that fits."))
            }
            [] => Ok(format!("{tile} is no bridge, so every other tile stays within reach.")),
            tiles => Err((
                format!("{tile} is a bridge. Crossing it would strand {}.", set.listed(tiles)),
                stranded,
            )),
        }
    }

    fn narrate(&self) -> (usize, (String, DominoScene)) {
        let (set, at, scene) = (self.trail.set(), self.trail.here(), self.trail.scene());
        let about = |placed: Placed| DominoScene { focus: Some(placed.tile()), ..scene.clone() };
        match self.last {
            Step::Degrees => (0, self.trail.check()),
            Step::Connected(_) => (
                1,
                match self.trail.puzzle().obstruction() {
                    Some(apart) => {
                        (format!("{} No solution.", apart.text(self.trail.puzzle())), apart.scene())
                    }
                    None => (
                        "Every tile can be reached from every other, so a chain exists.".to_owned(),
                        DominoScene::default(),
                    ),
                },
            ),
            Step::Start => (2, (self.trail.start_text(), scene)),
            Step::Consider(placed) => (
                4,
                (
                    format!(
                        "Consider {}: would laying it cut other tiles off from face {}?",
                        set.name(placed),
                        set.label(set.right(placed))
                    ),
                    about(placed),
                ),
            ),
            Step::Skip(placed) => {
                let stranded = self.trail.stranded(Some(placed));
                let text = format!(
                    "Skip {}: it is a bridge. With no way back to face {at}, it would strand {}.",
                    set.name(placed),
                    set.listed(&stranded)
                );
                (5, (text, DominoScene { bad_tile: Some(placed.tile()), stranded, ..scene }))
            }
            Step::Take(placed) => (
                6,
                (
                    format!("Lay {}: it is no bridge, so nothing is stranded.", set.name(placed)),
                    about(placed),
                ),
            ),
            Step::Forced(placed) => {
                let face = set.label(set.left(placed));
                (
                    6,
                    (
                        format!("Lay {}: no other tile is left at face {face}.", set.name(placed)),
                        about(placed),
                    ),
                )
            }
            Step::Done => {
                let text = format!(
                    "Every tile is laid, with {} skipped and none taken back.",
                    count(self.skipped, "bridge")
                );
                (7, (text, DominoScene { at: None, ..scene }))
            }
        }
    }
}

impl Search for Fleury {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        self.last = match self.last {
            Step::Degrees if !self.trail.degrees_allow() => return self.trail.check_on(),
            Step::Degrees => Step::Connected(self.trail.stranded(None).is_empty()),
            Step::Connected(true) => Step::Start,
            Step::Start | Step::Take(_) | Step::Forced(_) => self.consider(self.trail.first_fit()),
            Step::Consider(placed) => self.decide(placed),
            Step::Skip(placed) => self.consider(self.trail.pool.after(placed)),
            Step::Connected(false) | Step::Done => return false,
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        let (line, (text, scene)) = self.narrate();
        let mut variables = self.trail.variables();
        variables.push(("bridges", self.skipped.to_string()));
        StepReport { claim: text, code: CODE, line, variables, scene }
    }

    fn event(&self) -> Option<Event> {
        match self.last {
            Step::Skip(_) => Some(Event::Bridge),
            Step::Take(_) | Step::Forced(_) => Some(Event::Lay),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        self.considered
    }

    fn batch(&self) -> u64 {
        1 + 30_000 / (self.trail.set().count() as u64 + 20)
    }

    fn questions(&self) -> Vec<Problem<DominoPuzzle>> {
        match self.last {
            Step::Degrees => self.trail.ask_checks(),
            Step::Connected(false) => vec![self.trail.puzzle().ask_repair()],
            Step::Start | Step::Take(_) | Step::Forced(_) | Step::Skip(_)
                if !self.trail.is_complete() =>
            {
                let text =
                    format!("Fleury stands at face {}. Which tile may it lay?", self.trail.here());
                vec![self.trail.ask_tile(text, &self.trail.scene(), |placed| self.judge(placed))]
            }
            _ => Vec::new(),
        }
    }
}
