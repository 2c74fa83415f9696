//! Follows a program's domino moves, and judges each.
//!
//! A wrong `lay` still goes on the stack, so that the `undo` or `emit` that answers it is paired
//! with it, and the moves after that are judged fairly.

use std::collections::BTreeMap;

use super::claim::{Outlook, TileClaim};
use crate::dominoes::{Dominoes, Face, Placed, TileId, TileKind};
use crate::puzzle::Pair;
use crate::puzzle::replay::log::{NamedTile, TileMove};

/// The equal tiles of a set, by their faces in canonical order.
pub struct TilesByFaces(BTreeMap<Pair, Vec<TileId>>);

impl TilesByFaces {
    pub fn of(set: &Dominoes) -> Self {
        let mut tiles: BTreeMap<Pair, Vec<TileId>> = BTreeMap::new();
        for tile in set.ids() {
            tiles.entry(set.tile_kind.canonical(set.tile(tile))).or_default().push(tile);
        }
        Self(tiles)
    }
}

/// A `lay` that has not been taken back or emitted.
struct StackedLay {
    step: usize,
    /// The tile that it took. A tile that is absent, used or against its direction
    /// cannot be taken.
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
    /// For each face, how many unused tiles may be laid from it.
    exits: Vec<usize>,
    has_emitted: bool,
    /// The face that the next tile must fit. Any will do at the start, or when a wrong move has
    /// left it unknown.
    pub at: Option<Face>,
}

impl<'a> Walker<'a> {
    pub fn new(set: &'a Dominoes, by_faces: &'a TilesByFaces) -> Self {
        let mut exits = vec![0; set.face_range()];
        for placed in set.ids().flat_map(|tile| set.placings(tile)) {
            exits[set.left(placed) as usize] += 1;
        }
        Self {
            set,
            by_faces,
            stack: Vec::new(),
            laid_at: vec![None; set.count()],
            unused_tiles: set.count(),
            exits,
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

        if placed.is_turned() && self.set.tile_kind == TileKind::OneWay {
            self.stack.push(StackedLay { step, taken: None, from: stood_at.or(Some(left)) });
            return TileClaim::Turned(placed.tile());
        }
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

    /// The tile that is meant, the way round that the program walks it, even if it is one-way. By
    /// its number, it is turned if only that makes it fit.
    fn find(&self, named: NamedTile) -> Option<Placed> {
        match named {
            NamedTile::Number(number) => {
                let tile = self.numbered(number)?;
                let [first, second] = self.set.tile(tile);
                Some(Placed::new(tile, self.at == Some(second) && first != second))
            }
            NamedTile::Faces([from, to]) => {
                let from = Face::try_from(from).ok()?;
                let to = Face::try_from(to).ok()?;
                let tile = self.with_faces([from, to]).or_else(|| self.with_faces([to, from]))?;
                let [first, _] = self.set.tile(tile);
                Some(Placed::new(tile, first != from))
            }
        }
    }

    /// A tile that may lie with these faces: an unused one, if there is any.
    fn with_faces(&self, faces: Pair) -> Option<TileId> {
        let equal = self.by_faces.0.get(&self.set.tile_kind.canonical(faces))?;
        let unused = equal.iter().find(|tile| self.laid_at[tile.index()].is_none());
        unused.or(equal.last()).copied()
    }

    fn outlook(&self) -> Outlook {
        match self.at {
            None => Outlook::Unknown,
            Some(_) if self.unused_tiles == 0 => Outlook::AllLaid,
            Some(face) if self.exits[face as usize] == 0 => Outlook::DeadEnd,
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
        for placed in self.set.placings(tile) {
            self.exits[self.set.left(placed) as usize] -= 1;
        }
    }

    fn put_back(&mut self, tile: TileId) {
        self.laid_at[tile.index()] = None;
        self.unused_tiles += 1;
        for placed in self.set.placings(tile) {
            self.exits[self.set.left(placed) as usize] += 1;
        }
    }
}
