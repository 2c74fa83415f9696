//! What the domino searches share: the check of the degrees, the start, and a trail of tiles.

use std::sync::Arc;

use super::degree_check::DegreeCheck;
use super::pool::Pool;
use crate::dominoes::claim::DominoClaim;
use crate::dominoes::puzzle::{DominoPuzzle, Dominoes, Face, Placed, TileId};
use crate::dominoes::scene::{DegreesShown, DominoScene};
use crate::vocabulary::Terms;

/// A line of tiles that grows and shrinks at its right end.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    puzzle: Arc<DominoPuzzle>,
    /// The first face of the set, in the order of its tiles, at which a chain may start.
    start: Face,
    pub check: DegreeCheck,
    pub pool: Pool,
    pub laid: Vec<Placed>,
}

impl Trail {
    pub fn new(puzzle: Arc<DominoPuzzle>) -> Self {
        let balance = puzzle.balance();
        let mut faces = puzzle.set.tiles().as_flattened().iter().copied();
        let start = faces.find(|&face| balance.may_start_at(face)).unwrap_or(0);
        let pool = Pool::new(&puzzle.set);
        Self { puzzle, start, check: DegreeCheck::new(balance), pool, laid: Vec::new() }
    }

    pub fn puzzle(&self) -> &DominoPuzzle {
        &self.puzzle
    }

    pub fn set(&self) -> &Dominoes {
        &self.puzzle.set
    }

    pub fn start(&self) -> Face {
        self.start
    }

    /// The face at the growing end.
    pub fn end(&self) -> Face {
        match self.laid.last() {
            Some(&last) => self.set().right(last),
            None => self.start,
        }
    }

    pub fn end_label(&self) -> String {
        self.set().label(self.end())
    }

    /// `face 3`.
    pub fn end_name(&self) -> String {
        self.set().face_name(self.end())
    }

    pub fn first_fit(&self) -> Option<Placed> {
        self.pool.first(self.end())
    }

    /// The trail that comes of laying the first tile that fits, until none does.
    pub fn walked_until_stuck(&self) -> Self {
        let mut walk = self.clone();
        while let Some(placed) = walk.first_fit() {
            walk.lay(placed);
        }
        walk
    }

    pub fn is_only_fit(&self, placed: Placed) -> bool {
        self.pool.is_only_fit(placed, self.end())
    }

    // Backtracking does little else for millions of steps, so this and `take_back` are inlined.
    #[inline(always)]
    pub fn lay(&mut self, placed: Placed) {
        self.pool.take(placed.tile());
        self.laid.push(placed);
    }

    #[inline(always)]
    pub fn take_back(&mut self) -> Option<Placed> {
        let placed = self.laid.pop()?;
        self.pool.put_back(placed.tile());
        Some(placed)
    }

    pub fn is_complete(&self) -> bool {
        self.laid.len() == self.set().count()
    }

    /// The tiles not yet laid that are out of reach.
    pub fn stranded(&self) -> Vec<TileId> {
        self.stranded_after(&self.laid)
    }

    /// The tiles that would be out of reach after laying `next`.
    pub fn stranded_by(&self, next: Placed) -> Vec<TileId> {
        self.stranded_after(self.laid.iter().chain([&next]))
    }

    /// The tiles that would be out of reach if just `line` were laid from the start.
    pub fn stranded_after<'a>(&self, line: impl IntoIterator<Item = &'a Placed>) -> Vec<TileId> {
        let set = self.set();
        let mut is_unused = vec![true; set.count()];
        let mut end = self.start;
        for &placed in line {
            is_unused[placed.tile().index()] = false;
            end = set.right(placed);
        }
        set.out_of_reach(end, |tile| is_unused[tile.index()])
    }

    /// The place of the first tile that put others out of reach, in a trail that is stuck. There is
    /// none if some were out of reach from the start.
    pub fn fatal_place(&self) -> Option<usize> {
        let strands_nothing = |&kept: &usize| self.stranded_after(&self.laid[..kept]).is_empty();
        let lengths: Vec<usize> = (0..self.laid.len()).collect();
        let shortest_lost = lengths.partition_point(strands_nothing);
        shortest_lost.checked_sub(1)
    }

    /// Why the trail starts where it does. The degrees must allow a chain.
    pub fn start_claim(&self) -> DominoClaim {
        let face = self.start;
        match self.check.balance().ends() {
            Some(ends) => DominoClaim::StartAtEnd { face, ends },
            None => DominoClaim::StartAnywhere { face, tile: TileId::at(0) },
        }
    }

    pub fn scene(&self) -> DominoScene {
        DominoScene {
            line: self.laid.clone(),
            at: Some(self.end()),
            degrees: DegreesShown::Unused,
            ..DominoScene::default()
        }
    }

    /// The scene once nothing fits, with the end and the tiles that are left marked.
    pub fn stuck_scene(&self) -> DominoScene {
        DominoScene { bad_faces: vec![self.end()], stranded: self.stranded(), ..self.scene() }
    }

    pub fn variables(&self) -> Vec<(&'static str, String)> {
        let progress = format!("{} of {}", self.laid.len(), self.set().count());
        let Terms { vertex, laid, .. } = self.set().terms();
        vec![(vertex.as_str(), self.end_label()), (laid.as_str(), progress)]
    }
}
