//! The search `fleury`.
//!
//! **Idea.** Never cross a bridge while another tile fits. A bridge is a tile that leaves no way
//! back, so crossing it would strand the tiles behind.
//!
//! **Contract.** It finds a chain exactly when there is one, and takes no tile back.
//!
//! **Cost.** Each test for a bridge takes a pass over the set, so the time is quadratic.

use std::sync::Arc;

use super::code::{degree_check_code, return_code, start_code};
use super::trail::Trail;
use crate::dominoes::claim::DominoClaim;
use crate::dominoes::puzzle::{DominoPuzzle, Placed};
use crate::dominoes::quiz::DominoProblem;
use crate::dominoes::scene::DominoScene;
use crate::search::{Event, Search, StepReport};

fn code(puzzle: &DominoPuzzle) -> Vec<&'static str> {
    vec![
        degree_check_code(puzzle),
        "if the {edges} fall apart: fail",
        start_code(puzzle),
        "while {edges} remain:",
        "  consider the next {edge} {that_fits}",
        "  if a bridge, and others fit: skip",
        "  else {lay} it",
        return_code(puzzle),
    ]
}

const CHECK_DEGREES_LINE: usize = 0;
const CHECK_CONNECTED_LINE: usize = 1;
const START_LINE: usize = 2;
const CONSIDER_LINE: usize = 4;
const SKIP_LINE: usize = 5;
const LAY_LINE: usize = 6;
const RETURN_LINE: usize = 7;

/// The steps of a batch look at about this many tiles in all.
const TILES_IN_A_BATCH: u64 = 30_000;
/// Besides its pass over the set, a step costs about as much as looking at this many tiles.
const STEP_OVERHEAD: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum FleuryStep {
    CheckDegrees,
    Connected,
    Disconnected,
    Start,
    Consider(Placed),
    Skip(Placed),
    LayNonBridge(Placed),
    /// No other tile fits.
    LayForced(Placed),
    Solved,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fleury {
    trail: Trail,
    considered: u64,
    skipped: usize,
    step: FleuryStep,
}

impl Fleury {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        let trail = Trail::new(puzzle);
        Self { trail, considered: 0, skipped: 0, step: FleuryStep::CheckDegrees }
    }

    fn check_connected(&self) -> FleuryStep {
        let is_connected = self.trail.stranded().is_empty();
        if is_connected { FleuryStep::Connected } else { FleuryStep::Disconnected }
    }

    /// No tile is ever stranded, so there is no `next` one only when all are laid.
    fn consider(&mut self, next: Option<Placed>) -> FleuryStep {
        let Some(placed) = next else { return FleuryStep::Solved };
        self.considered += 1;
        FleuryStep::Consider(placed)
    }

    fn lay_or_skip(&mut self, placed: Placed) -> FleuryStep {
        if self.trail.is_only_fit(placed) {
            self.trail.lay(placed);
            return FleuryStep::LayForced(placed);
        }
        let is_bridge = !self.trail.stranded_by(placed).is_empty();
        if is_bridge {
            self.skipped += 1;
            return FleuryStep::Skip(placed);
        }
        self.trail.lay(placed);
        FleuryStep::LayNonBridge(placed)
    }

    fn describe_disconnected(&self) -> StepReport<DominoPuzzle> {
        let obstruction = self.trail.puzzle().obstruction().unwrap_or_default();
        let scene = obstruction.scene();
        let claim = DominoClaim::Disconnected { groups: obstruction.groups };
        self.report(CHECK_CONNECTED_LINE, claim, scene)
    }

    fn describe_skip(&self, placed: Placed) -> StepReport<DominoPuzzle> {
        let stranded = self.trail.stranded_by(placed);
        let mut scene = self.trail.scene();
        scene.bad_tile = Some(placed.tile());
        scene.stranded = stranded.clone();
        let claim = DominoClaim::SkipBridge { placed, face: self.trail.end(), stranded };
        self.report(SKIP_LINE, claim, scene)
    }

    fn report(
        &self,
        line: usize,
        claim: DominoClaim,
        scene: DominoScene,
    ) -> StepReport<DominoPuzzle> {
        let mut variables = self.trail.variables();
        variables.push(("bridges", self.skipped.to_string()));
        let code = code(self.trail.puzzle());
        StepReport { claim, code, line, variables, scene }
    }
}

impl Search for Fleury {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        if !self.trail.check.has_passed() {
            return self.trail.check.step();
        }
        self.step = match self.step {
            FleuryStep::CheckDegrees => self.check_connected(),
            FleuryStep::Connected => FleuryStep::Start,
            FleuryStep::Start | FleuryStep::LayNonBridge(_) | FleuryStep::LayForced(_) => {
                self.consider(self.trail.first_fit())
            }
            FleuryStep::Consider(placed) => self.lay_or_skip(placed),
            FleuryStep::Skip(placed) => self.consider(self.trail.pool.after(placed)),
            FleuryStep::Disconnected | FleuryStep::Solved => return false,
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        let trail = &self.trail;
        match self.step {
            FleuryStep::CheckDegrees => {
                self.report(CHECK_DEGREES_LINE, trail.check.claim(), trail.check.scene())
            }
            FleuryStep::Connected => {
                self.report(CHECK_CONNECTED_LINE, DominoClaim::Connected, DominoScene::default())
            }
            FleuryStep::Disconnected => self.describe_disconnected(),
            FleuryStep::Start => self.report(START_LINE, trail.start_claim(), trail.scene()),
            FleuryStep::Consider(placed) => {
                let claim = DominoClaim::Consider { placed, far_face: trail.set().right(placed) };
                self.report(CONSIDER_LINE, claim, trail.scene().focused_on(placed))
            }
            FleuryStep::Skip(placed) => self.describe_skip(placed),
            FleuryStep::LayNonBridge(placed) => {
                let claim = DominoClaim::LayNonBridge { placed };
                self.report(LAY_LINE, claim, trail.scene().focused_on(placed))
            }
            FleuryStep::LayForced(placed) => {
                let claim = DominoClaim::LayForced { placed, face: trail.set().left(placed) };
                self.report(LAY_LINE, claim, trail.scene().focused_on(placed))
            }
            FleuryStep::Solved => {
                let claim = DominoClaim::SolvedBySkipping { bridges: self.skipped };
                self.report(RETURN_LINE, claim, DominoScene { at: None, ..trail.scene() })
            }
        }
    }

    fn event(&self) -> Option<Event> {
        match self.step {
            FleuryStep::Skip(_) => Some(Event::Bridge),
            FleuryStep::LayNonBridge(_) | FleuryStep::LayForced(_) => Some(Event::Lay),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        self.considered
    }

    fn batch(&self) -> u64 {
        let step_cost = self.trail.set().count() as u64 + STEP_OVERHEAD;
        1 + TILES_IN_A_BATCH / step_cost
    }

    fn questions(&self) -> Vec<DominoProblem> {
        let trail = &self.trail;
        let question = match self.step {
            FleuryStep::CheckDegrees => return trail.check.questions(trail.puzzle()),
            FleuryStep::Disconnected => Some(trail.puzzle().ask_repair()),
            FleuryStep::Start
            | FleuryStep::Skip(_)
            | FleuryStep::LayNonBridge(_)
            | FleuryStep::LayForced(_) => trail.ask_safe_tile("Fleury"),
            FleuryStep::Consider(placed) => trail.ask_is_bridge(placed),
            FleuryStep::Connected | FleuryStep::Solved => None,
        };
        question.into_iter().collect()
    }
}
