//! The tiles that a program laid, each move judged.
//!
//! Each step points back at the step that laid the top of its stack. So any step can be shown
//! without replaying those before it, and a million steps need no copies of the stack.

mod blame;
pub mod claim;
mod start;
mod tree;
mod walker;
pub(super) mod wording;

use std::sync::Arc;

use self::claim::{Outlook, TileClaim};
use self::start::StartFinder;
use self::walker::{TilesByFaces, Walker};
use super::log::{NamedTile, TileMove};
use crate::dominoes::{DegreesShown, DominoPuzzle, DominoScene, Face, Placed, TileKind};
use crate::search::Event;

/// The step that stands for an empty stack.
const START: usize = 0;

/// A move, and how things stand after it.
#[derive(Clone, Copy, Debug)]
struct TileStep {
    claim: TileClaim,
    /// The step that laid the top of the stack.
    top: u32,
    /// The same, but passing over moves that took no tile. An endless run may stack up millions.
    top_tile: u32,
    depth: u32,
    /// How many tiles have been tried.
    lays: u32,
    at: Option<Face>,
}

/// A tile that was moved to the answer, and the step that moved it.
#[derive(Clone, Copy, Debug)]
struct EmittedTile {
    step: usize,
    placed: Placed,
}

#[derive(Clone, Debug)]
pub struct LaidTiles {
    pub puzzle: Arc<DominoPuzzle>,
    /// They are indexed by step, so the first is no move. A clone shares them.
    steps: Arc<Vec<TileStep>>,
    emitted: Vec<EmittedTile>,
    takes_back: bool,
    /// Whether it logs `lay N`, which does not say which way round a tile lies.
    logs_numbers: bool,
    /// Whether it logs `lay 0`, which suggests that all its numbers are one too low.
    counts_from_zero: bool,
}

impl LaidTiles {
    pub(super) fn judge(puzzle: Arc<DominoPuzzle>, moves: &[TileMove]) -> Self {
        let start =
            TileStep { claim: TileClaim::Idle, top: 0, top_tile: 0, depth: 0, lays: 0, at: None };
        let mut steps = Vec::with_capacity(moves.len() + 1);
        steps.push(start);
        let mut laid = Self {
            puzzle: puzzle.clone(),
            steps: Arc::new(steps),
            emitted: Vec::new(),
            takes_back: false,
            logs_numbers: moves
                .iter()
                .any(|logged| matches!(logged, TileMove::Lay(NamedTile::Number(_)))),
            counts_from_zero: moves.contains(&TileMove::Lay(NamedTile::Number(0))),
        };

        let by_faces = TilesByFaces::of(&puzzle.set);
        let mut starts = StartFinder::new(&puzzle, &by_faces);
        let mut walker = Walker::new(&puzzle.set, &by_faces);
        for (index, &logged) in moves.iter().enumerate() {
            if walker.is_at_start()
                && let TileMove::Lay(NamedTile::Number(number)) = logged
                && let Some(tile) = walker.numbered(number)
            {
                walker.at = Some(starts.face_for(tile, &moves[index..]));
            }
            let claim = walker.follow(logged, index + 1);
            laid.push(claim, walker.at);
        }
        laid
    }

    fn push(&mut self, claim: TileClaim, at: Option<Face>) {
        let step = self.steps.len();
        let before = self.steps[step - 1];
        let mut after = TileStep { claim, at, ..before };
        match claim {
            TileClaim::Idle => {}
            TileClaim::Undo { step: lay } | TileClaim::Emit { step: lay } => {
                after = TileStep { claim, at, lays: before.lays, ..self.steps[lay - 1] };
            }
            _ => {
                after.top = step as u32;
                after.depth += 1;
                after.lays += 1;
            }
        }
        if claim.taken().is_some() {
            after.top_tile = step as u32;
        }
        Arc::make_mut(&mut self.steps).push(after);

        self.takes_back |= matches!(claim, TileClaim::Undo { .. });
        if let TileClaim::Emit { step: lay } = claim
            && let Some(placed) = self.claim(lay).taken()
        {
            self.emitted.push(EmittedTile { step, placed });
        }
    }

    pub fn move_count(&self) -> usize {
        self.steps.len() - 1
    }

    /// The moves are steps 1 and up.
    pub fn claim(&self, step: usize) -> TileClaim {
        self.steps[step].claim
    }

    pub(super) fn lays(&self, step: usize) -> u64 {
        self.steps[step].lays.into()
    }

    pub(super) fn depth(&self, step: usize) -> usize {
        self.steps[step].depth as usize
    }

    fn face(&self, step: usize) -> Option<Face> {
        self.steps[step].at
    }

    /// The step that laid the top of the stack, unless that is empty.
    fn top(&self, step: usize) -> Option<usize> {
        let top = self.steps[step].top as usize;
        if top == START { None } else { Some(top) }
    }

    /// Whether it works as Hierholzer's search does.
    fn splices(&self) -> bool {
        !self.emitted.is_empty()
    }

    /// `lay N` does not show that a program walked its first one-way tile backwards. This gives
    /// that tile if the move at `step` comes right after it, and would have fitted at its other
    /// face.
    fn first_tile_if_turned(&self, step: usize) -> Option<Placed> {
        let set = &self.puzzle.set;
        let TileClaim::Misfit { placed, .. } = self.claim(step) else { return None };
        let TileClaim::Lay { placed: first, .. } = self.claim(step - 1) else { return None };
        let is_in_doubt =
            set.tile_kind == TileKind::OneWay && self.logs_numbers && self.depth(step - 1) == 1;
        let would_fit = set.faces(placed).contains(&set.left(first));
        if is_in_doubt && would_fit { Some(first) } else { None }
    }

    /// The tiles on the stack, from the bottom.
    fn stack(&self, step: usize) -> Vec<Placed> {
        let mut stack = Vec::new();
        let mut lay = self.steps[step].top_tile as usize;
        while let Some(placed) = self.claim(lay).taken() {
            stack.push(placed);
            lay = self.steps[lay - 1].top_tile as usize;
        }
        stack.reverse();
        stack
    }

    /// The tiles that have been moved to the answer, from the left.
    fn answer(&self, step: usize) -> Vec<Placed> {
        let so_far = self.emitted.iter().filter(|emitted| emitted.step <= step);
        so_far.rev().map(|emitted| emitted.placed).collect()
    }

    pub(super) fn event(&self, step: usize) -> Option<Event> {
        match self.claim(step) {
            TileClaim::Absent(_)
            | TileClaim::Used { .. }
            | TileClaim::Misfit { .. }
            | TileClaim::Turned(_) => Some(Event::Wrong),
            TileClaim::Lay { outlook: Outlook::DeadEnd, .. } => Some(Event::DeadEnd),
            TileClaim::Lay { .. } => Some(Event::Lay),
            TileClaim::Undo { .. } => Some(Event::TakeBack),
            TileClaim::Emit { .. } | TileClaim::Idle => None,
        }
    }

    /// The tiles in use after a step, with nothing else marked.
    pub(super) fn position(&self, step: usize) -> DominoScene {
        let stack = self.stack(step);
        let plain = DominoScene {
            at: self.face(step),
            degrees: DegreesShown::Unused,
            ..Default::default()
        };
        if self.splices() {
            DominoScene { stack: Some(stack), line: self.answer(step), ..plain }
        } else {
            DominoScene { line: stack, ..plain }
        }
    }

    pub(super) fn scene(&self, step: usize) -> DominoScene {
        let mut scene = self.position(step);
        match self.claim(step) {
            TileClaim::Lay { placed, outlook } => {
                scene.focus = Some(placed.tile());
                if outlook == Outlook::DeadEnd
                    && let Some(face) = scene.at
                {
                    scene.bad_faces.push(face);
                }
            }
            TileClaim::Used { placed, .. } | TileClaim::Misfit { placed, .. } => {
                scene.bad_tile = Some(placed.tile());
                scene.at = self.face(step - 1);
            }
            TileClaim::Turned(tile) => {
                scene.bad_tile = Some(tile);
                scene.at = self.face(step - 1);
            }
            TileClaim::Absent(_) => scene.at = self.face(step - 1),
            TileClaim::Undo { step: lay } | TileClaim::Emit { step: lay } => {
                scene.focus = self.claim(lay).taken().map(Placed::tile);
            }
            TileClaim::Idle => {}
        }
        scene
    }
}
