//! The search `backtrack`.
//!
//! **Idea.** This is the usual depth-first search, with two quick checks before it. Two details are
//! easy to get wrong: a lone tile is not "isolated", and every tile at the starting face gets a
//! turn.
//!
//! **Contract.** It finds a chain exactly when there is one.
//!
//! **Cost.** Laying a tile or taking it back takes constant time, but the number of steps can be
//! factorial in the number of tiles.
//!
//! This file moves the search on. `report.rs` says what a step claims and shows, and `tree.rs`
//! describes the search tree.

mod report;
mod tree;

use std::sync::Arc;

use super::trail::Trail;
use crate::dominoes::puzzle::{DominoPuzzle, Placed, TileId};
use crate::dominoes::quiz::DominoProblem;
use crate::search::{Descent, Event, Search, StepReport, Tree};

const STEPS_IN_A_BATCH: u64 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq)]
enum BacktrackStep {
    CheckDegrees,
    /// This tile is no double, and shares no face with another.
    Isolated(TileId),
    NoneIsolated,
    Start,
    Lay(Placed),
    DeadEnd,
    TakeBack(Placed),
    Solved,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backtrack {
    trail: Trail,
    descent: Descent<Placed>,
    tries: u64,
    dead_ends: u64,
    step: BacktrackStep,
}

impl Backtrack {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        Self {
            trail: Trail::new(puzzle),
            descent: Descent::new(),
            tries: 0,
            dead_ends: 0,
            step: BacktrackStep::CheckDegrees,
        }
    }

    /// The tiles that share no face with another. A single tile is not one of them.
    fn isolated_tiles(&self) -> Vec<TileId> {
        let set = self.trail.set();
        if set.count() == 1 {
            return Vec::new();
        }
        let is_isolated = |&tile: &TileId| {
            let own_halves = if set.is_double(tile) { 2 } else { 1 };
            let halves =
                set.tile(tile).map(|face| self.trail.check.balance().degree(face).halves());
            halves == [own_halves; 2]
        };
        set.ids().filter(is_isolated).collect()
    }

    fn check_isolated(&self) -> BacktrackStep {
        let set = self.trail.set();
        match self.isolated_tiles().into_iter().find(|&tile| !set.is_double(tile)) {
            Some(tile) => BacktrackStep::Isolated(tile),
            None => BacktrackStep::NoneIsolated,
        }
    }

    fn go_deeper(&mut self) -> BacktrackStep {
        if self.trail.is_complete() {
            return BacktrackStep::Solved;
        }
        let Some(placed) = self.trail.first_fit() else {
            self.dead_ends += 1;
            return BacktrackStep::DeadEnd;
        };
        self.lay(placed)
    }

    #[inline(always)]
    fn try_next_after(&mut self, taken_back: Placed) -> BacktrackStep {
        match self.trail.pool.after(taken_back) {
            Some(next) => self.lay(next),
            None => self.take_back(),
        }
    }

    fn lay(&mut self, placed: Placed) -> BacktrackStep {
        self.trail.lay(placed);
        self.descent.enter();
        self.tries += 1;
        BacktrackStep::Lay(placed)
    }

    fn take_back(&mut self) -> BacktrackStep {
        let Some(placed) = self.trail.take_back() else { return BacktrackStep::Failed };
        self.descent.leave(placed);
        BacktrackStep::TakeBack(placed)
    }
}

impl Search for Backtrack {
    type Puzzle = DominoPuzzle;

    fn step(&mut self) -> bool {
        if !self.trail.check.has_passed() {
            return self.trail.check.step();
        }
        let has_ended = matches!(
            self.step,
            BacktrackStep::Isolated(_) | BacktrackStep::Solved | BacktrackStep::Failed
        );
        if has_ended {
            return false;
        }
        self.descent.tick();
        self.step = match self.step {
            BacktrackStep::CheckDegrees => self.check_isolated(),
            BacktrackStep::NoneIsolated => BacktrackStep::Start,
            BacktrackStep::Start | BacktrackStep::Lay(_) => self.go_deeper(),
            BacktrackStep::DeadEnd => self.take_back(),
            BacktrackStep::TakeBack(placed) => self.try_next_after(placed),
            BacktrackStep::Isolated(_) | BacktrackStep::Solved | BacktrackStep::Failed => self.step,
        };
        true
    }

    fn describe(&self) -> StepReport<DominoPuzzle> {
        self.describe_step()
    }

    fn event(&self) -> Option<Event> {
        match self.step {
            BacktrackStep::DeadEnd => Some(Event::DeadEnd),
            BacktrackStep::TakeBack(_) => Some(Event::TakeBack),
            BacktrackStep::Lay(_) => Some(Event::Lay),
            _ => None,
        }
    }

    fn work(&self) -> u64 {
        self.tries
    }

    fn batch(&self) -> u64 {
        STEPS_IN_A_BATCH
    }

    fn questions(&self) -> Vec<DominoProblem> {
        let trail = &self.trail;
        let questions = match self.step {
            BacktrackStep::CheckDegrees => return trail.check.questions(trail.puzzle()),
            BacktrackStep::Start | BacktrackStep::Lay(_) => {
                vec![trail.ask_fit("The search", trail.scene()), trail.ask_can_finish()]
            }
            BacktrackStep::DeadEnd => vec![trail.ask_take_back()],
            _ => Vec::new(),
        };
        questions.into_iter().flatten().collect()
    }

    fn depth(&self) -> Option<usize> {
        // A tile's subtree runs from laying it to taking it back, and both lie just outside.
        let length = self.trail.laid.len();
        let is_lay = matches!(self.step, BacktrackStep::Lay(_));
        Some(if is_lay { length - 1 } else { length })
    }

    fn fatal_step(&self) -> Option<u64> {
        if self.trail.laid.is_empty() {
            return None;
        }
        let stuck = self.trail.walked_until_stuck();
        if stuck.is_complete() {
            return None;
        }
        self.descent.entered(stuck.fatal_place()?)
    }

    fn tree(&self, most: usize) -> Option<Tree> {
        Some(self.search_tree(most))
    }
}
