//! Rings or tiles in a row, described for any painter.

use unicode_width::UnicodeWidthStr;

use super::role::Role;
use crate::dominoes::{DominoScene, Dominoes, Face, Placed, TileId};
use crate::goal::Goal;
use crate::names::Vertex;
use crate::puzzle::Scene;
use crate::rings::{RingPuzzle, RingSet, Verdict};
use crate::search::Pick;

/// Pips lie in a square grid with this many cells each way.
const PIP_GRID_SIDE: u16 = 3;
const PIP_CELLS: u16 = PIP_GRID_SIDE * PIP_GRID_SIDE;
/// The pips of the faces 0 to 9. Each octal digit is a row, and each of its bits is a cell.
const PIPS: [u16; 10] = [0o000, 0o020, 0o401, 0o421, 0o505, 0o525, 0o707, 0o727, 0o757, 0o777];
const TOP_LEFT_PIP: u16 = 0o400;

#[derive(Clone, Debug, PartialEq)]
pub enum Chain {
    Rings(RingChain),
    Tiles(TileRow),
}

/// The rings of a finished chain or necklace, in order.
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

/// The tiles in use, from the left.
#[derive(Clone, Debug, PartialEq)]
pub struct TileRow {
    pub tiles: Vec<ChainTile>,
    /// How many tiles to leave room for, so that they keep their size and place as the row grows.
    pub room: usize,
    /// How many of the last tiles are already at the right-hand end.
    pub at_end: usize,
    /// The widest label among the set's faces that have no pips.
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

/// One half of a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Half {
    pub label: String,
    pub face: Face,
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

impl RingChain {
    /// The chain that results from opening a set that works.
    pub fn new(puzzle: &RingPuzzle, opened: RingSet, selected: Option<Pick>) -> Self {
        let order = puzzle.rings.finished_chain(opened);
        let rings = order.into_iter().map(|ring| ChainRing {
            vertex: ring.vertex(),
            label: puzzle.rings.label(ring),
            is_joint: opened.contains(ring),
            is_selected: selected == Some(Pick::Vertex(ring.vertex())),
        });
        Self { rings: rings.collect(), goal: puzzle.goal }
    }
}

impl TileRow {
    /// A line of tiles with no marks, and with room for the rest of the set.
    pub fn new(set: &Dominoes, line: &[Placed], selected: Option<Pick>) -> Self {
        Self {
            tiles: line.iter().map(|&placed| ChainTile::new(set, placed, selected)).collect(),
            room: set.count().max(line.len()),
            at_end: 0,
            widest: widest_label(set),
        }
    }

    /// Hierholzer's stack grows from the left and its chain from the right, with a gap between them.
    pub fn of_scene(set: &Dominoes, scene: &DominoScene, selected: Option<Pick>) -> Self {
        let used: Vec<Placed> = scene.used().collect();
        let focus = scene.bad_tile.or(scene.focus).map(|tile| Pick::Tile(tile.index()));
        let mut row = Self::new(set, &used, focus.or(selected));
        if scene.stack.is_some() {
            row.at_end = scene.line.len();
        }
        for (place, tile) in row.tiles.iter_mut().enumerate() {
            let (role, mark) = role_and_mark(scene, tile.id, place);
            tile.caption += mark;
            tile.role = if tile.is_selected { role.when_selected() } else { role };
        }
        row
    }

    /// The slot of the tile at `place`, out of [`Self::room`].
    pub fn slot(&self, place: usize) -> usize {
        let is_left_of_gap = place + self.at_end < self.tiles.len();
        if is_left_of_gap { place } else { place + self.room - self.tiles.len() }
    }
}

/// How the tile at `place` in a scene's row is coloured, and the mark that follows its caption.
fn role_and_mark(scene: &DominoScene, tile: TileId, place: usize) -> (Role, &'static str) {
    if scene.bad_tile == Some(tile) {
        return (Role::Bad, "!");
    }
    if scene.spliced.contains(&tile) {
        return (Role::Opened, "*");
    }
    let role = match &scene.stack {
        Some(stack) if place < stack.len() => Role::STACKED,
        Some(_) => Role::Good,
        None => Role::Text,
    };
    (role, "")
}

/// The widest label that is shown in place of pips. It is empty if every face has pips.
fn widest_label(set: &Dominoes) -> String {
    // No number is wider than the highest, so only that and the names need to be measured.
    let named_faces = set.names.iter().map(|(face, _)| face);
    let highest_face = set.tiles().as_flattened().iter().copied().max();
    let halves = named_faces.chain(highest_face).map(|face| Half::new(set, face));
    let labels = halves.filter(|half| half.pips().is_none()).map(|half| half.label);
    labels.max_by_key(|label| label.width()).unwrap_or_default()
}

impl ChainTile {
    fn new(set: &Dominoes, placed: Placed, selected: Option<Pick>) -> Self {
        let is_selected = selected == Some(Pick::Tile(placed.tile().index()));
        Self {
            id: placed.tile(),
            halves: set.faces(placed).map(|face| Half::new(set, face)),
            caption: placed.to_string(),
            role: if is_selected { Role::Accent } else { Role::Text },
            is_selected,
        }
    }
}

impl Half {
    fn new(set: &Dominoes, face: Face) -> Self {
        Self { label: set.label(face), face }
    }

    /// The column and row of each of its pips, unless it has a name or too many.
    pub fn pips(&self) -> Option<impl Iterator<Item = [u16; 2]> + use<>> {
        let pattern = *PIPS.get(self.face as usize)?;
        let is_named = self.label != self.face.to_string();
        if is_named {
            return None;
        }
        let cells = (0..PIP_CELLS).filter(move |cell| pattern & (TOP_LEFT_PIP >> cell) != 0);
        Some(cells.map(|cell| [cell % PIP_GRID_SIDE, cell / PIP_GRID_SIDE]))
    }
}
