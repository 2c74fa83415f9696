//! The search `hierholzer`.
//!
//! **Idea.** Follow tiles until stuck, pushing each on a stack. Then move them from the stack to
//! the front of the chain, until one uncovers a face that still has a tile. A walk from that face
//! can only end where it began, so it is a loop that is spliced in.
//!
//! **Contract.** It finds a chain exactly when there is one.
//!
//! **Cost.** Each tile is pushed once and moved once, so the time is linear.

use std::sync::Arc;

use super::code::{degree_check_code, return_code, start_code};
use super::trail::Trail;
use crate::dominoes::claim::DominoClaim;
use crate::dominoes::puzzle::{DominoPuzzle, Placed, TileId};
use crate::dominoes::quiz::DominoProblem;
use crate::dominoes::scene::DominoScene;
use crate::search::{Event, Search, Searchable, StepReport};
use crate::vocabulary::Terms;

fn code(puzzle: &DominoPuzzle) -> Vec<&'static str> {
    vec![
        degree_check_code(puzzle),
        start_code(puzzle),
        "repeat:",
        "  if {an_edge} {fits}: push it; go on",
        "  else stuck; if no stack: stop",
        puzzle
            .goal
            .pick("  pop {an_edge} to the {chain}'s front", "  pop to the front of the {circuit}"),
        "if {edges} are left over: fail",
        return_code(puzzle),
    ]
}

const CHECK_DEGREES_LINE: usize = 0;
const START_LINE: usize = 1;
const PUSH_LINE: usize = 3;
const STUCK_LINE: usize = 4;
const POP_LINE: usize = 5;
const FAIL_LINE: usize = 6;
const RETURN_LINE: usize = 7;

/// What questions call this search.
const SEARCHER: &str = "Hierholzer";
const STEPS_IN_A_BATCH: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
enum HierholzerStep {
    CheckDegrees,
    Start,
    Follow(Placed),
    /// This is the first tile of a loop that was passed by.
    Splice(Placed),
    /// Nothing fits after this tile, which is the top of the stack.
    Stuck(Placed),
    MoveToChain(Placed),
    Solved,
    Failed,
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
    step: HierholzerStep,
}

impl Hierholzer {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        Self {
            trail: Trail::new(puzzle),
            finished: Vec::new(),
            spliced: Vec::new(),
            loops: 0,
            step: HierholzerStep::CheckDegrees,
        }
    }

    /// Goes on with the current walk, if a tile fits.
    fn walk_on(&mut self) -> HierholzerStep {
        let Some(placed) = self.trail.first_fit() else {
            return match self.trail.laid.last() {
                Some(&top) => HierholzerStep::Stuck(top),
                None => self.finish(),
            };
        };
        self.trail.lay(placed);
        if self.loops > 0 {
            self.spliced.push(placed.tile());
        }
        HierholzerStep::Follow(placed)
    }

    /// Starts a loop if a tile fits, and otherwise moves the top of the stack to the chain.
    fn splice_or_move(&mut self) -> HierholzerStep {
        if let Some(placed) = self.trail.first_fit() {
            self.trail.lay(placed);
            self.spliced = vec![placed.tile()];
            self.loops += 1;
            return HierholzerStep::Splice(placed);
        }
        // The tile stays in use, so it does not go back to the pool.
        let Some(top) = self.trail.laid.pop() else { return self.finish() };
        self.finished.push(top);
        HierholzerStep::MoveToChain(top)
    }

    fn finish(&self) -> HierholzerStep {
        let has_every_tile = self.finished.len() == self.trail.set().count();
        if has_every_tile { HierholzerStep::Solved } else { HierholzerStep::Failed }
    }

    fn scene(&self) -> DominoScene {
        DominoScene {
            line: self.finished.iter().rev().copied().collect(),
            stack: Some(self.trail.laid.clone()),
            spliced: self.spliced.clone(),
            ..self.trail.scene()
        }
    }

    fn stuck_claim(&self, top: Placed) -> DominoClaim {
        let face = self.trail.end();
        match self.finished.last() {
            None => DominoClaim::StuckAtEnd { face, top },
            Some(&front) => DominoClaim::StuckAfterLoop { face, top, front },
        }
    }

    fn describe_failure(&self) -> StepReport<DominoPuzzle> {
        // The stack is empty, so these are the tiles that were out of reach from the start.
        let tiles = self.trail.stranded();
        let scene = DominoScene { at: None, stranded: tiles.clone(), ..self.scene() };
        self.report(FAIL_LINE, DominoClaim::NeverReached { tiles }, scene)
    }

    fn report(
        &self,
        line: usize,
        claim: DominoClaim,
        scene: DominoScene,
    ) -> StepReport<DominoPuzzle> {
        let puzzle = self.trail.puzzle();
        let Terms { vertex, circuits, .. } = puzzle.set.terms();
        let chain = puzzle.chain_or_loop();
        let variables = vec![
            (vertex.as_str(), self.trail.end_label()),
            ("stack", self.trail.laid.len().to_string()),
            (chain.as_str(), format!("{} of {}", self.finished.len(), self.trail.set().count())),
            (puzzle.goal.pick(circuits.as_str(), "splices"), self.loops.to_string()),
        ];
        let code = code(puzzle);
        StepReport { claim, code, line, variables, scene }
    }

    /// Asks about the walk that has just followed `placed`.
    fn ask_about_walk(&self, placed: Placed) -> Option<DominoProblem> {
        let is_first_tile = self.work() == 1 || self.step == HierholzerStep::Splice(placed);
        if is_first_tile {
            self.trail.ask_walk_end(SEARCHER, placed, self.scene())
        } else {
            self.trail.ask_fit(SEARCHER, self.scene())
        }
    }

    /// Asks about the stack, now that the walk is stuck after `top`.
    fn ask_about_stack(&self, top: Placed) -> Vec<DominoProblem> {
        let why_top = self.trail.puzzle().sentence(&self.stuck_claim(top));
        let mut questions = vec![self.trail.ask_next_to_chain(SEARCHER, &why_top, self.scene())];
        if let Some(question) = self.trail.ask_next_loop(SEARCHER, self.scene()) {
            questions.push(question);
        }
        questions
    }
}

impl Search for Hierholzer {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        if !self.trail.check.has_passed() {
            return self.trail.check.step();
        }
        self.step = match self.step {
            HierholzerStep::CheckDegrees => HierholzerStep::Start,
            HierholzerStep::Start | HierholzerStep::Follow(_) | HierholzerStep::Splice(_) => {
                self.walk_on()
            }
            HierholzerStep::Stuck(_) | HierholzerStep::MoveToChain(_) => self.splice_or_move(),
            HierholzerStep::Solved | HierholzerStep::Failed => return false,
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        let trail = &self.trail;
        match self.step {
            HierholzerStep::CheckDegrees => {
                self.report(CHECK_DEGREES_LINE, trail.check.claim(), trail.check.scene())
            }
            HierholzerStep::Start => self.report(START_LINE, trail.start_claim(), self.scene()),
            HierholzerStep::Follow(placed) => {
                let claim = DominoClaim::Follow { placed, far_face: trail.end() };
                self.report(PUSH_LINE, claim, self.scene().focused_on(placed))
            }
            HierholzerStep::Splice(placed) => {
                let claim = DominoClaim::Splice { placed, face: trail.set().left(placed) };
                self.report(PUSH_LINE, claim, self.scene().focused_on(placed))
            }
            HierholzerStep::Stuck(top) => {
                let scene = DominoScene { bad_faces: vec![trail.end()], ..self.scene() };
                self.report(STUCK_LINE, self.stuck_claim(top), scene)
            }
            HierholzerStep::MoveToChain(placed) => {
                let claim = DominoClaim::MoveToChain { placed, face: trail.set().right(placed) };
                self.report(POP_LINE, claim, self.scene().focused_on(placed))
            }
            HierholzerStep::Solved => {
                let claim = DominoClaim::SolvedBySplicing { loops: self.loops };
                self.report(RETURN_LINE, claim, DominoScene { at: None, ..self.scene() })
            }
            HierholzerStep::Failed => self.describe_failure(),
        }
    }

    fn event(&self) -> Option<Event> {
        match self.step {
            HierholzerStep::Stuck(_) => Some(Event::Stuck),
            HierholzerStep::Splice(_) => Some(Event::Splice),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        (self.trail.laid.len() + self.finished.len()) as u64
    }

    fn batch(&self) -> u64 {
        STEPS_IN_A_BATCH
    }

    fn questions(&self) -> Vec<DominoProblem> {
        let trail = &self.trail;
        let question = match self.step {
            HierholzerStep::CheckDegrees => return trail.check.questions(trail.puzzle()),
            HierholzerStep::Stuck(top) => return self.ask_about_stack(top),
            HierholzerStep::Follow(placed) | HierholzerStep::Splice(placed) => {
                self.ask_about_walk(placed)
            }
            HierholzerStep::Start | HierholzerStep::MoveToChain(_) => {
                trail.ask_fit(SEARCHER, self.scene())
            }
            HierholzerStep::Solved | HierholzerStep::Failed => None,
        };
        question.into_iter().collect()
    }

    fn depth(&self) -> Option<usize> {
        // A tile's subtree runs from pushing it to popping it, and both lie just outside.
        let height = self.trail.laid.len();
        let is_push = matches!(self.step, HierholzerStep::Follow(_) | HierholzerStep::Splice(_));
        Some(if is_push { height - 1 } else { height })
    }
}
