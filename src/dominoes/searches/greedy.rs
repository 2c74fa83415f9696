//! The search `greedy`.
//!
//! **Idea.** Lay the first tile that fits, and never take one back.
//!
//! **Contract.** It may get stuck although there is a chain. It then names the move to blame.
//!
//! **Cost.** It takes a step for each tile, and each step takes constant time.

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
        start_code(puzzle),
        "while {an_edge} {fits}:",
        "  {lay} the first that does",
        "if {edges} are left: give up",
        return_code(puzzle),
    ]
}

const CHECK_DEGREES_LINE: usize = 0;
const START_LINE: usize = 1;
const LAY_LINE: usize = 3;
const GIVE_UP_LINE: usize = 4;
const RETURN_LINE: usize = 5;

/// What questions call this search.
const SEARCHER: &str = "Greedy";
const STEPS_IN_A_BATCH: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
enum GreedyTrailStep {
    CheckDegrees,
    Start,
    Lay(Placed),
    Solved,
    Stuck,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GreedyTrail {
    trail: Trail,
    step: GreedyTrailStep,
}

impl GreedyTrail {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        Self { trail: Trail::new(puzzle), step: GreedyTrailStep::CheckDegrees }
    }

    fn lay_first_fit(&mut self) -> GreedyTrailStep {
        if self.trail.is_complete() {
            return GreedyTrailStep::Solved;
        }
        let Some(placed) = self.trail.first_fit() else { return GreedyTrailStep::Stuck };
        self.trail.lay(placed);
        GreedyTrailStep::Lay(placed)
    }

    fn describe_stuck(&self) -> StepReport<DominoPuzzle> {
        let face = self.trail.end();
        let mut scene = self.trail.stuck_scene();
        let stranded = scene.stranded.clone();
        let claim = match self.trail.fatal_place() {
            None => DominoClaim::StrandedFromTheStart { face, stranded },
            Some(place) => {
                let bridge = self.trail.laid[place];
                scene.bad_tile = Some(bridge.tile());
                DominoClaim::StrandedByBridge { face, stranded, move_number: place + 1, bridge }
            }
        };
        self.report(GIVE_UP_LINE, claim, scene)
    }

    fn report(
        &self,
        line: usize,
        claim: DominoClaim,
        scene: DominoScene,
    ) -> StepReport<DominoPuzzle> {
        let code = code(self.trail.puzzle());
        StepReport { claim, code, line, variables: self.trail.variables(), scene }
    }
}

impl Search for GreedyTrail {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        if !self.trail.check.has_passed() {
            return self.trail.check.step();
        }
        self.step = match self.step {
            GreedyTrailStep::CheckDegrees => GreedyTrailStep::Start,
            GreedyTrailStep::Start | GreedyTrailStep::Lay(_) => self.lay_first_fit(),
            GreedyTrailStep::Solved | GreedyTrailStep::Stuck => return false,
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        let trail = &self.trail;
        match self.step {
            GreedyTrailStep::CheckDegrees => {
                self.report(CHECK_DEGREES_LINE, trail.check.claim(), trail.check.scene())
            }
            GreedyTrailStep::Start => self.report(START_LINE, trail.start_claim(), trail.scene()),
            GreedyTrailStep::Lay(placed) => {
                let claim = DominoClaim::LayFirstFit { placed, face: trail.set().left(placed) };
                self.report(LAY_LINE, claim, trail.scene().focused_on(placed))
            }
            GreedyTrailStep::Solved => {
                let scene = DominoScene { at: None, ..trail.scene() };
                self.report(RETURN_LINE, DominoClaim::SolvedByLuck, scene)
            }
            GreedyTrailStep::Stuck => self.describe_stuck(),
        }
    }

    fn event(&self) -> Option<Event> {
        match self.step {
            GreedyTrailStep::Lay(_) => Some(Event::Lay),
            GreedyTrailStep::Stuck => Some(Event::Stuck),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        self.trail.laid.len() as u64
    }

    fn batch(&self) -> u64 {
        STEPS_IN_A_BATCH
    }

    fn questions(&self) -> Vec<DominoProblem> {
        let trail = &self.trail;
        let questions = match self.step {
            GreedyTrailStep::CheckDegrees => return trail.check.questions(trail.puzzle()),
            GreedyTrailStep::Start => vec![trail.ask_fit(SEARCHER, trail.scene())],
            GreedyTrailStep::Lay(placed) if trail.laid.len() == 1 => {
                vec![trail.ask_walk_end(SEARCHER, placed, trail.scene()), trail.ask_can_finish()]
            }
            GreedyTrailStep::Lay(_) => {
                vec![trail.ask_fit(SEARCHER, trail.scene()), trail.ask_can_finish()]
            }
            GreedyTrailStep::Stuck => vec![trail.ask_fatal_tile(SEARCHER)],
            GreedyTrailStep::Solved => Vec::new(),
        };
        questions.into_iter().flatten().collect()
    }
}
