//! Rings or tiles in a row, as a figure.

use super::Role;
use crate::dominoes::{DominoScene, Dominoes, Face, Placed, TileId};
use crate::goal::Goal;
use crate::names::Vertex;
use crate::puzzle::Scene;
use crate::rings::{RingPuzzle, RingSet, Verdict};
use crate::search::Pick;

/// The pips of the faces 0 to 9, as bits that run across three rows of three.
const PIPS: [u16; 10] = [0o000, 0o020, 0o401, 0o421, 0o505, 0o525, 0o707, 0o727, 0o757, 0o777];

#[derive(Clone, Debug, PartialEq)]
pub enum Chain {
    Rings(RingChain),
    Tiles(TileRow),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RingChain {
    pub rings: Vec<ChainRing>,
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChainRing {
    pub vertex: Vertex,
    pub label: String,
    /// Whether it was opened, and has closed again as a joint.
    pub is_joint: bool,
    pub is_selected: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TileRow {
    pub tiles: Vec<ChainTile>,
    /// How many tiles to leave room for, so that they keep their size and place as the row grows.
    pub room: usize,
    /// How many of the last tiles are already at the right-hand end.
    pub at_end: usize,
    /// The widest label of any face of the set that has no pips.
    pub widest: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChainTile {
    pub id: TileId,
    pub halves: [Half; 2],
    /// Its number and sign, and any mark.
    pub caption: String,
    pub role: Role,
    pub is_selected: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Half {
    pub label: String,
    pub face: Face,
}

impl Half {
    /// The columns and rows of its pips, unless it has a name or too many.
    pub fn pips(&self) -> Option<impl Iterator<Item = [u16; 2]> + use<>> {
        let pips = *PIPS.get(self.face as usize).filter(|_| self.label == self.face.to_string())?;
        Some((0..9).filter(move |at| pips >> (8 - at) & 1 == 1).map(|at| [at % 3, at / 3]))
    }
}

impl RingChain {
    pub fn new(puzzle: &RingPuzzle, opened: RingSet, selected: Option<Pick>) -> Self {
        let rings = &puzzle.rings;
        let each = rings.finished_chain(opened).into_iter().map(|ring| ChainRing {
            vertex: ring.vertex(),
            label: rings.label(ring),
            is_joint: opened.contains(ring),
            is_selected: selected == Some(Pick::Vertex(ring.vertex())),
        });
        Self { rings: each.collect(), goal: puzzle.goal }
    }
}

impl TileRow {
    pub fn new(set: &Dominoes, line: &[Placed], selected: Option<Pick>) -> Self {
        let half = |face: Face| Half { label: set.label(face), face };
        let tile = |&placed: &Placed| {
            let is_selected = selected == Some(Pick::Tile(placed.tile().index()));
            let role = if is_selected { Role::Accent } else { Role::Text };
            ChainTile {
                id: placed.tile(),
                halves: set.faces(placed).map(half),
                caption: placed.to_string(),
                role,
                is_selected,
            }
        };
        let highest = set.tiles().as_flattened().iter().copied().max();
        let labels = set
            .names
            .iter()
            .map(|(face, _)| face)
            .chain(highest)
            .map(half)
            .filter(|half| half.pips().is_none());
        let widest = labels
            .map(|half| half.label)
            .max_by_key(|label| unicode_width::UnicodeWidthStr::width(label.as_str()));
        Self {
            tiles: line.iter().map(tile).collect(),
            room: set.count().max(line.len()),
            at_end: 0,
            widest: widest.unwrap_or_default(),
        }
    }

    /// Hierholzer's stack grows from the left and its chain from the right, with the gap between them.
    pub fn of_scene(set: &Dominoes, scene: &DominoScene, selected: Option<Pick>) -> Self {
        let focus = scene.bad_tile.or(scene.focus).map(|tile| Pick::Tile(tile.index()));
        let mut row = Self::new(set, &scene.used().collect::<Vec<_>>(), focus.or(selected));
        let stacked = scene.stack.as_ref().map(Vec::len);
        row.at_end = stacked.map_or(0, |_| scene.line.len());
        for (place, tile) in row.tiles.iter_mut().enumerate() {
            let (role, mark) = match stacked {
                _ if scene.bad_tile == Some(tile.id) => (Role::Bad, "!"),
                _ if scene.spliced.contains(&tile.id) => (Role::Opened, "*"),
                Some(stacked) => (if place < stacked { Role::Group(0) } else { Role::Good }, ""),
                None => (Role::Text, ""),
            };
            tile.caption += mark;
            tile.role = if tile.is_selected && role != Role::Bad { Role::Accent } else { role };
        }
        row
    }

    /// The slot of the tile at `place`, out of [`Self::room`].
    pub fn slot(&self, place: usize) -> usize {
        if place + self.at_end < self.tiles.len() {
            place
        } else {
            place + self.room - self.tiles.len()
        }
    }
}

impl Chain {
    /// The row that a scene has so far. Rings have one only once their set works.
    pub fn of(scene: &Scene, selected: Option<Pick>) -> Option<Self> {
        match scene {
            Scene::Rings(puzzle, marks) if marks.verdict.is_some_and(Verdict::works) => {
                Some(Self::Rings(RingChain::new(puzzle, marks.opened, selected)))
            }
            Scene::Dominoes(puzzle, marks) if marks.used().next().is_some() => {
                Some(Self::Tiles(TileRow::of_scene(&puzzle.set, marks, selected)))
            }
            Scene::Rings(..) | Scene::Dominoes(..) => None,
        }
    }
}
