//! Follows a program's domino moves, and judges each.
//!
//! A wrong `lay` still goes on the stack, so that the `undo` or `emit` that answers it is paired
//! with it, and the moves after that are judged fairly.

use std::collections::BTreeMap;

use super::claim::{Outlook, TileClaim};
use crate::dominoes::{Dominoes, Face, Placed, TileId};
use crate::puzzle::replay::log::{NamedTile, TileMove};
use crate::puzzle::{Pair, ordered};

/// The equal tiles of a set, by their faces with the lower first.
pub struct TilesByFaces(BTreeMap<Pair, Vec<TileId>>);

impl TilesByFaces {
    pub fn of(set: &Dominoes) -> Self {
        let mut tiles: BTreeMap<Pair, Vec<TileId>> = BTreeMap::new();
        for tile in set.ids() {
            tiles.entry(ordered(set.tile(tile))).or_default().push(tile);
        }
        Self(tiles)
    }
}

/// A `lay` that has not been taken back or emitted.
struct StackedLay {
    step: usize,
    /// The tile that it took. A tile that is absent or used cannot be taken.
    taken: Option<Placed>,
    /// Where the walk is once this is off the stack.
    from: Option<Face>,
}

pub struct Walker<'a> {
    set: &'a Dominoes,
    by_faces: &'a TilesByFaces,
    stack: Vec<StackedLay>,
    /// For each tile, the step that laid it.
    laid_at: Vec<Option<usize>>,
    unused_tiles: usize,
    /// For each face, how many halves of unused tiles show it.
    unused_halves: Vec<usize>,
    has_emitted: bool,
    /// The face that the next tile must fit. Any will do at the start, or when a wrong move has
    /// left it unknown.
    pub at: Option<Face>,
}

impl<'a> Walker<'a> {
    pub fn new(set: &'a Dominoes, by_faces: &'a TilesByFaces) -> Self {
        let mut unused_halves = vec![0; set.face_range()];
        for &face in set.tiles().as_flattened() {
            unused_halves[face as usize] += 1;
        }
        Self {
            set,
            by_faces,
            stack: Vec::new(),
            laid_at: vec![None; set.count()],
            unused_tiles: set.count(),
            unused_halves,
            has_emitted: false,
            at: None,
        }
    }

    /// Whether no tile is in use, so that the next may start anywhere.
    pub fn is_at_start(&self) -> bool {
        self.stack.is_empty() && !self.has_emitted
    }

    pub fn numbered(&self, number: i32) -> Option<TileId> {
        let index = usize::try_from(number).ok()?.checked_sub(1)?;
        if index < self.set.count() { Some(TileId::at(index)) } else { None }
    }

    pub fn follow(&mut self, logged: TileMove, step: usize) -> TileClaim {
        match logged {
            TileMove::Lay(named) => self.lay(named, step),
            TileMove::Undo => self.undo(),
            TileMove::Emit => self.emit(),
        }
    }

    fn lay(&mut self, named: NamedTile, step: usize) -> TileClaim {
        let stood_at = self.at;
        let Some(placed) = self.find(named) else {
            self.stack.push(StackedLay { step, taken: None, from: stood_at });
            self.at = None;
            return TileClaim::Absent(named);
        };
        let [left, right] = self.set.faces(placed);
        let has_direction = matches!(named, NamedTile::Faces(_)) || stood_at == Some(left);
        self.at = if has_direction { Some(right) } else { None };

        if let Some(earlier) = self.laid_at[placed.tile().index()] {
            self.stack.push(StackedLay { step, taken: None, from: stood_at });
            return TileClaim::Used { placed, step: earlier };
        }
        self.take(placed.tile(), step);
        let from = if has_direction { stood_at.or(Some(left)) } else { stood_at };
        self.stack.push(StackedLay { step, taken: Some(placed), from });
        match stood_at {
            Some(face) if face != left => TileClaim::Misfit { placed, face },
            _ => TileClaim::Lay { placed, outlook: self.outlook() },
        }
    }

    /// The tile that is meant. By its number, it is turned to fit if it can be.
    fn find(&self, named: NamedTile) -> Option<Placed> {
        match named {
            NamedTile::Number(number) => {
                let tile = self.numbered(number)?;
                let fitted = self.at.and_then(|face| self.set.starting_with(tile, face));
                Some(fitted.unwrap_or(Placed::new(tile, false)))
            }
            NamedTile::Faces([from, to]) => {
                let from = Face::try_from(from).ok()?;
                let to = Face::try_from(to).ok()?;
                let equal = self.by_faces.0.get(&ordered([from, to]))?;
                let unused = equal.iter().find(|tile| self.laid_at[tile.index()].is_none());
                self.set.starting_with(*unused.or(equal.last())?, from)
            }
        }
    }

    fn outlook(&self) -> Outlook {
        match self.at {
            None => Outlook::Unknown,
            Some(_) if self.unused_tiles == 0 => Outlook::AllLaid,
            Some(face) if self.unused_halves[face as usize] == 0 => Outlook::DeadEnd,
            Some(_) => Outlook::GoesOn,
        }
    }

    fn undo(&mut self) -> TileClaim {
        let Some(top) = self.stack.pop() else { return TileClaim::Idle };
        if let Some(placed) = top.taken {
            self.put_back(placed.tile());
        }
        self.at = if self.is_at_start() { None } else { top.from };
        TileClaim::Undo { step: top.step }
    }

    fn emit(&mut self) -> TileClaim {
        let Some(top) = self.stack.pop() else { return TileClaim::Idle };
        self.has_emitted = true;
        self.at = top.from;
        TileClaim::Emit { step: top.step }
    }

    fn take(&mut self, tile: TileId, step: usize) {
        self.laid_at[tile.index()] = Some(step);
        self.unused_tiles -= 1;
        for face in self.set.tile(tile) {
            self.unused_halves[face as usize] -= 1;
        }
    }

    fn put_back(&mut self, tile: TileId) {
        self.laid_at[tile.index()] = None;
        self.unused_tiles += 1;
        for face in self.set.tile(tile) {
            self.unused_halves[face as usize] += 1;
        }
    }
}
