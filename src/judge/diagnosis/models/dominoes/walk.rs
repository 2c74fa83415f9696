//! The ways in which a model program lays its tiles.

use super::habits::TileRule;
use super::switches::DominoSwitch::{self, *};
use crate::dominoes::{Face, Placed, TileId, TileKind};
use crate::judge::diagnosis::answer::faces_of;
use crate::puzzle::Pair;
use crate::puzzle::generate::HIGHEST_FACE;

/// The chain that a program with these switches lays, right or not. Some ignore `start`.
pub fn walk(
    tiles: &[Pair],
    tile_kind: TileKind,
    rule: TileRule,
    switches: &[DominoSwitch],
    start: Face,
) -> Vec<Placed> {
    let begin = || ModelWalk::new(tiles, tile_kind, rule, switches);
    let has = |switch| switches.contains(&switch);
    let first_tile = Placed::new(TileId::at(0), false);

    if has(TriesEveryFace) {
        longest((0..=HIGHEST_FACE).map(|face| begin().greedy_from(face)))
    } else if has(TriesEveryTile) {
        let firsts = either_way_round(tiles).filter(|&first| begin().may_lie(first));
        longest(firsts.map(|first| begin().greedy_after(first)))
    } else if has(GrowsRightThenLeft) {
        begin().right_then_left(first_tile)
    } else if has(GrowsAtEitherEnd) {
        begin().at_either_end(first_tile)
    } else if has(NeverTurnsBack) || has(NeverMarks) {
        begin().greedy_from(start)
    } else {
        begin().depth_first_from(start)
    }
}

fn longest(chains: impl Iterator<Item = Vec<Placed>>) -> Vec<Placed> {
    chains.max_by_key(Vec::len).unwrap_or_default()
}

fn either_way_round(tiles: &[Pair]) -> impl Iterator<Item = Placed> {
    let unturned = (0..tiles.len()).map(|index| Placed::new(TileId::at(index), false));
    unturned.flat_map(|placed| [placed, placed.flipped()])
}

struct ModelWalk<'a> {
    tiles: &'a [Pair],
    tile_kind: TileKind,
    rule: TileRule,
    switches: &'a [DominoSwitch],
    /// The tiles in the order in which they were picked up.
    taken: Vec<Placed>,
    is_taken: Vec<bool>,
    chain: Vec<Placed>,
}

impl<'a> ModelWalk<'a> {
    fn new(
        tiles: &'a [Pair],
        tile_kind: TileKind,
        rule: TileRule,
        switches: &'a [DominoSwitch],
    ) -> Self {
        let is_taken = vec![false; tiles.len()];
        Self { tiles, tile_kind, rule, switches, taken: Vec::new(), is_taken, chain: Vec::new() }
    }

    fn has(&self, switch: DominoSwitch) -> bool {
        self.switches.contains(&switch)
    }

    fn depth_first_from(mut self, start: Face) -> Vec<Placed> {
        self.visit(start);
        if self.has(WritesBeforeRecursing) {
            return self.taken;
        }
        self.chain.reverse();
        self.chain
    }

    fn visit(&mut self, face: Face) {
        while let Some(placed) = self.next_tile(&[face]) {
            self.take(placed);
            self.visit(self.right(placed));
            self.chain.push(placed);
        }
    }

    fn greedy_from(mut self, start: Face) -> Vec<Placed> {
        self.go_on_from(start);
        self.chain
    }

    fn greedy_after(mut self, first: Placed) -> Vec<Placed> {
        self.append(first);
        self.go_on_from(self.right(first));
        self.chain
    }

    fn right_then_left(mut self, first: Placed) -> Vec<Placed> {
        self.append(first);
        self.go_on_from(self.right(first));
        self.chain = self.chain.iter().rev().map(|placed| placed.flipped()).collect();
        self.go_on_from(self.left(first));
        self.chain
    }

    fn at_either_end(mut self, first: Placed) -> Vec<Placed> {
        self.append(first);
        let mut left_end = self.left(first);
        let mut right_end = self.right(first);
        while let Some(placed) = self.next_tile(&[left_end, right_end]) {
            // A tile that fits both ends goes on the right.
            let ways = [placed, placed.flipped()];
            if let Some(placed) = ways.into_iter().find(|&way| self.left(way) == right_end) {
                self.append(placed);
                right_end = self.right(placed);
            } else {
                self.take(placed);
                self.chain.insert(0, placed.flipped());
                left_end = self.right(placed);
            }
        }
        self.chain
    }

    /// Lays tiles at the right end for as long as one fits.
    fn go_on_from(&mut self, mut face: Face) {
        while let Some(placed) = self.next_tile(&[face]) {
            self.append(placed);
            face = self.right(placed);
        }
    }

    fn take(&mut self, placed: Placed) {
        self.taken.push(placed);
        self.is_taken[placed.tile().index()] = true;
    }

    fn append(&mut self, placed: Placed) {
        self.take(placed);
        self.chain.push(placed);
    }

    /// The tile that the program picks among those that start with one of the faces.
    fn next_tile(&self, faces: &[Face]) -> Option<Placed> {
        let fits = |placed: Placed| faces.contains(&self.left(placed)) && self.may_take(placed);
        let fitting = either_way_round(self.tiles).filter(|&placed| fits(placed));
        self.rule.choose(fitting, self.tiles, self.taken.last().copied())
    }

    /// Whether the program lets the tile lie this way round.
    fn may_lie(&self, placed: Placed) -> bool {
        if self.tile_kind == TileKind::Ordinary || !placed.is_turned() {
            return true;
        }
        let is_double = self.left(placed) == self.right(placed);
        self.has(if is_double { TurnsDoubles } else { Turns })
    }

    fn may_take(&self, placed: Placed) -> bool {
        if !self.may_lie(placed) {
            return false;
        }
        let tile = placed.tile().index();
        let is_double = self.left(placed) == self.right(placed);
        if is_double && self.overlooks_double(tile) {
            return false;
        }
        if self.right(placed) == 0 && self.has(NeverReachesZero) {
            return false;
        }
        if self.has(NeverMarks) {
            return self.taken.len() < self.tiles.len();
        }
        let marks_one_way = self.has(if is_double { LaysDoublesTwice } else { MarksOneDirection });
        if marks_one_way { !self.taken.contains(&placed) } else { !self.is_taken[tile] }
    }

    fn overlooks_double(&self, tile: usize) -> bool {
        if self.has(LaysEveryOtherDouble) {
            let copies_before =
                self.tiles[..tile].iter().filter(|&&other| other == self.tiles[tile]);
            return copies_before.count() % 2 == 1;
        }
        self.has(SkipsDoubles)
    }

    fn left(&self, placed: Placed) -> Face {
        faces_of(placed, self.tiles)[0]
    }

    fn right(&self, placed: Placed) -> Face {
        faces_of(placed, self.tiles)[1]
    }
}
