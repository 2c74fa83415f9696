//! Where someone stands in solving a puzzle by hand.
//!
//! An attempt never changes: a move gives a new one, or says why it is not allowed. What the rules
//! say of a position is worked out once, as it is made, so that drawing it costs no search.

use std::sync::Arc;

use super::either::Puzzle;
use super::scene::Scene;
use crate::dominoes::{DegreesShown, DominoPuzzle, DominoScene, End, Face, Move, Table, TileId};
use crate::hint::Hint;
use crate::names::Vertex;
use crate::rings::{Progress, Ring, RingPuzzle, RingScene, RingSet, Verdict};
use crate::search::Pick;
use crate::vocabulary::Terms;

const NO_HINT: &str = "The solver has nothing better yet. Try again shortly.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    Rings(RingAttempt),
    Dominoes(DominoAttempt),
}

/// The rings that the player has opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RingAttempt {
    puzzle: Arc<RingPuzzle>,
    opened: RingSet,
    verdict: Verdict,
}

/// The tiles that the player has laid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DominoAttempt {
    puzzle: Arc<DominoPuzzle>,
    table: Table,
    /// The face that was chosen to begin from, while no tile is laid.
    start: Option<Face>,
    /// Whether the player has said, rightly, that there is no chain.
    is_declared_impossible: bool,
    can_finish: bool,
}

/// Why a player says that there is no chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoChainReason {
    Degrees,
    SeparateGroups,
}

impl Attempt {
    /// No ring is open, and no tile is laid.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::from_scene(puzzle.plain_scene())
    }

    /// Takes over from where a search stands.
    pub fn from_scene(scene: Scene) -> Self {
        match scene {
            Scene::Rings(puzzle, marks) => Self::Rings(RingAttempt::new(puzzle, marks.opened)),
            Scene::Dominoes(puzzle, marks) => {
                // Hierholzer's stack is the line that it is in the middle of laying.
                let line = match marks.stack {
                    Some(stack) if !stack.is_empty() => stack,
                    _ => marks.line,
                };
                Self::Dominoes(DominoAttempt::new(puzzle, Table::from_line(&line)))
            }
        }
    }

    /// Moves to the same puzzle in other words.
    pub fn reword(&mut self, reworded: &Puzzle) {
        if let (Self::Dominoes(attempt), Puzzle::Dominoes(puzzle)) = (self, reworded) {
            attempt.puzzle = puzzle.clone();
        }
    }

    /// Opens or closes a ring, lays or takes back a tile, or goes on to a face.
    pub fn after_pick(&self, pick: Pick) -> Result<Self, String> {
        match (self, pick) {
            (Self::Rings(attempt), Pick::Vertex(ring)) => {
                Ok(Self::Rings(attempt.toggled(Ring::of(ring))))
            }
            (Self::Dominoes(attempt), Pick::Vertex(face)) => {
                attempt.after_face(face).map(Self::Dominoes)
            }
            (Self::Dominoes(attempt), Pick::Tile(index)) => {
                attempt.after_tile(TileId::at(index)).map(Self::Dominoes)
            }
            (_, Pick::Link(_)) | (Self::Rings(_), Pick::Tile(_)) => {
                Err("Only rings open. Choose one at either end of this link.".to_owned())
            }
        }
    }

    /// A set of rings must also be smallest, which only the solver's `bounds` can show.
    pub fn is_solved(&self, bounds: Option<Progress>) -> bool {
        match self {
            Self::Rings(attempt) => attempt.is_solved(bounds),
            Self::Dominoes(attempt) => attempt.is_solved(),
        }
    }

    /// A hint whose action is the attempt after the move. A hint for rings leads towards the
    /// nearest of the `best_sets`.
    pub fn hint(&self, best_sets: &[RingSet]) -> Result<Hint<Self>, String> {
        match self {
            Self::Rings(attempt) => {
                let hint = attempt.puzzle.hint(attempt.opened, best_sets).ok_or(NO_HINT)?;
                let next = attempt.toggled(hint.action);
                Ok(leading_to(hint, Self::Rings(next)))
            }
            Self::Dominoes(attempt) => {
                let hint = attempt.table.hint(&attempt.puzzle).ok_or(NO_HINT)?;
                let next = attempt.after(hint.action)?;
                Ok(leading_to(hint, Self::Dominoes(next)))
            }
        }
    }

    /// The position as a picture, with the rings or faces that a hint points at.
    pub fn scene(&self, hinted: &[Vertex], degrees: DegreesShown) -> Scene {
        match self {
            Self::Rings(attempt) => attempt.scene(hinted),
            Self::Dominoes(attempt) => attempt.scene(hinted, degrees),
        }
    }
}

/// The same hint, with the attempt that its move leads to in place of that move.
fn leading_to<M>(hint: Hint<M>, next: Attempt) -> Hint<Attempt> {
    let Hint { idea, place, marked, confirmation, action: _ } = hint;
    Hint { idea, place, marked, confirmation, action: next }
}

impl RingAttempt {
    fn new(puzzle: Arc<RingPuzzle>, opened: RingSet) -> Self {
        let verdict = puzzle.verdict(opened);
        Self { puzzle, opened, verdict }
    }

    pub fn puzzle(&self) -> &RingPuzzle {
        &self.puzzle
    }

    pub fn opened(&self) -> RingSet {
        self.opened
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether the set works, and the solver's `bounds` show that no smaller one does.
    pub fn is_solved(&self, bounds: Option<Progress>) -> bool {
        let is_smallest = bounds.is_some_and(|bounds| self.opened.len() <= bounds.at_least);
        is_smallest && self.verdict.works()
    }

    fn toggled(&self, ring: Ring) -> Self {
        Self::new(self.puzzle.clone(), self.opened.toggled(ring))
    }

    fn scene(&self, hinted: &[Vertex]) -> Scene {
        let mut marks = RingScene::judged(self.opened, self.verdict);
        marks.hinted = hinted.iter().map(|&ring| Ring::of(ring)).collect();
        Scene::Rings(self.puzzle.clone(), marks)
    }
}

impl DominoAttempt {
    fn new(puzzle: Arc<DominoPuzzle>, table: Table) -> Self {
        let can_finish = table.completion(&puzzle).is_some();
        Self { puzzle, table, start: None, is_declared_impossible: false, can_finish }
    }

    fn with_table(&self, table: Table) -> Self {
        Self::new(self.puzzle.clone(), table)
    }

    pub fn puzzle(&self) -> &DominoPuzzle {
        &self.puzzle
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether the tiles that are left can all be laid.
    pub fn can_finish(&self) -> bool {
        self.can_finish
    }

    pub fn is_declared_impossible(&self) -> bool {
        self.is_declared_impossible
    }

    pub fn is_solved(&self) -> bool {
        self.is_declared_impossible || self.table.is_solved(&self.puzzle)
    }

    /// Lays a tile at one end, turned if need be.
    pub fn after_laying(&self, tile: TileId, end: End) -> Result<Self, String> {
        self.after(Move::Lay(tile, end))
    }

    pub fn without_latest_tile(&self) -> Result<Self, String> {
        let Some(kept) = self.table.count().checked_sub(1) else {
            let Terms { edge, laid, .. } = self.puzzle.set.terms();
            return Err(format!("No {edge} is {laid}."));
        };
        self.after(Move::Rewind(kept))
    }

    /// Goes back to just before the first move that left the rest impossible to lay.
    pub fn before_fatal_move(&self) -> Result<Self, String> {
        match self.table.before_fatal_move(&self.puzzle) {
            Some(kept) => self.after(Move::Rewind(kept)),
            None => Err("None of your moves has been fatal.".to_owned()),
        }
    }

    /// Accepts that there is no chain, but only for a reason that is true.
    pub fn after_declaring(&self, reason: NoChainReason) -> Result<Self, String> {
        let faces = self.puzzle.face_graph();
        let obstruction = faces.obstruction().unwrap_or_default();
        let objection = match reason {
            NoChainReason::Degrees if faces.balance.allows_chain() => {
                self.puzzle.degrees_allow_clause(faces.balance.ends())
            }
            NoChainReason::SeparateGroups if obstruction.groups.is_empty() => {
                let Terms { vertex, edges, .. } = self.puzzle.set.terms();
                let arrows_aside = self.puzzle.set.tile_kind.pick("", "arrows aside, ");
                format!("{arrows_aside}{edges} lead from any {vertex} to any other")
            }
            _ => return self.after(Move::DeclareImpossible),
        };
        Err(format!("Not so: {objection}."))
    }

    fn after(&self, chosen: Move) -> Result<Self, String> {
        let mut table = self.table.clone();
        match chosen {
            Move::Lay(tile, end) => table.lay(&self.puzzle.set, tile, end)?,
            Move::TakeBack(tile) => table.take_back(&self.puzzle.set, tile)?,
            Move::Rewind(kept) => table = table.rewound(kept),
            Move::DeclareImpossible => {
                return Ok(Self { is_declared_impossible: true, ..self.with_table(table) });
            }
        }
        Ok(self.with_table(table))
    }

    /// Takes back a tile that is laid, or else lays it at an end where it fits.
    fn after_tile(&self, tile: TileId) -> Result<Self, String> {
        if self.table.holds(tile) {
            return self.after(Move::TakeBack(tile));
        }
        let end = self.table.end_for(&self.puzzle.set, tile)?;
        self.after_laying(tile, end)
    }

    /// Lays the tile that leads from an end of the line to `face`. The first face that is chosen
    /// lays nothing, and only says where to start.
    fn after_face(&self, face: Face) -> Result<Self, String> {
        if let Some(ends) = self.table.ends(&self.puzzle.set) {
            return self.extended_to(face, ends);
        }
        match self.start {
            Some(start) => self.with_first_tile(start, face),
            None => Ok(Self { start: Some(face), ..self.with_table(Table::default()) }),
        }
    }

    fn with_first_tile(&self, start: Face, face: Face) -> Result<Self, String> {
        let tile = self.unused_tile(start, face);
        match tile.and_then(|tile| self.puzzle.set.starting_with(tile, start)) {
            Some(first) => Ok(self.with_table(Table::from_line(&[first]))),
            None => Err(self.no_tile_joins(start, face)),
        }
    }

    /// The right end is tried first.
    fn extended_to(&self, face: Face, [left, right]: [Face; 2]) -> Result<Self, String> {
        if let Some(tile) = self.unused_tile(right, face) {
            return self.after_laying(tile, End::Right);
        }
        if let Some(tile) = self.unused_tile(face, left) {
            return self.after_laying(tile, End::Left);
        }
        Err(self.no_tile_joins(right, face))
    }

    /// The first tile that can lead from one face to the other, and is not yet laid.
    fn unused_tile(&self, from: Face, to: Face) -> Option<TileId> {
        let set = &self.puzzle.set;
        let leads_there = |tile| set.placings(tile).any(|placed| set.faces(placed) == [from, to]);
        set.ids().find(|&tile| leads_there(tile) && !self.table.holds(tile))
    }

    fn no_tile_joins(&self, from: Face, to: Face) -> String {
        let set = &self.puzzle.set;
        let edge = set.terms().edge;
        let joins = set.tile_kind.pick("joins", "leads from");
        format!("No unused {edge} {joins} {} to {}.", set.face_name(from), set.face_name(to))
    }

    /// The face that the player goes on from.
    fn current_face(&self) -> Option<Face> {
        if self.is_solved() {
            return None;
        }
        match self.table.ends(&self.puzzle.set) {
            Some([_, right]) => Some(right),
            None => self.start,
        }
    }

    fn scene(&self, hinted: &[Face], degrees: DegreesShown) -> Scene {
        let marks = DominoScene {
            line: self.table.line(),
            at: self.current_face(),
            hinted: hinted.to_vec(),
            degrees,
            ..DominoScene::default()
        };
        Scene::Dominoes(self.puzzle.clone(), marks)
    }
}
