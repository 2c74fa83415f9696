//! Rings or tiles in a row, described for any painter.

use super::tile_row::TileRow;
use crate::goal::Goal;
use crate::names::Vertex;
use crate::puzzle::Scene;
use crate::rings::{RingPuzzle, RingSet, Verdict};
use crate::search::Pick;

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
