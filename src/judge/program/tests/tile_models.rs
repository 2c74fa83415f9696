//! Domino programs in several styles, as functions that give a log and an output.

use crate::dominoes::TileKind;
use crate::puzzle::Pair;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// It backtracks from every face in turn.
    Backtracking,
    /// It backtracks from the right face, and only if the degrees allow a chain.
    Pruning,
    Recursive,
    /// It is Hierholzer's search with a stack of faces, which logs one `emit` more than it lays.
    Stack,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileSlip {
    None,
    /// It starts at the first face of the set, odd or not.
    AnyStart,
    /// It tries only the first tile that fits.
    OneTry,
    /// It never turns a tile.
    NeverTurns,
    SwapsSigns,
    /// It prints its last tile first, with the signs as they were.
    PrintsBackwards,
}

#[derive(Clone, Copy, Debug)]
pub struct TileModel {
    pub tile_kind: TileKind,
    pub style: Style,
    pub slip: TileSlip,
    /// Whether it logs `lay A B`, as a program on a matrix must, in place of `lay N`.
    pub logs_faces: bool,
}

struct ModelRun<'a> {
    model: TileModel,
    tiles: &'a [Pair],
    is_used: Vec<bool>,
    log: Vec<String>,
    /// The halves on the left, where tile `t` has `2t` and `2t + 1`.
    chain: Vec<usize>,
}

impl TileModel {
    /// The lines of its log, and its output.
    pub fn run(self, tiles: &[Pair]) -> (Vec<String>, String) {
        let is_used = vec![false; tiles.len()];
        let mut run = ModelRun { model: self, tiles, is_used, log: Vec::new(), chain: Vec::new() };
        run.search();
        let output = run.output();
        (run.log, output)
    }
}

impl ModelRun<'_> {
    fn search(&mut self) {
        let halves = self.tiles.as_flattened();
        let start = match (0..7).find(|&face| self.surplus(face) > 0) {
            Some(face) if self.model.slip != TileSlip::AnyStart => face,
            _ => halves[0],
        };
        match self.model.style {
            Style::Backtracking => _ = (0..7).any(|face| self.backtrack(face)),
            _ if self.has_too_many_ends() => {}
            Style::Pruning => _ = self.backtrack(start),
            Style::Recursive => self.splice(start),
            Style::Stack => {
                self.splice(start);
                self.log.push("emit".to_owned());
            }
        }
    }

    /// How many more tiles must leave a face than enter it. An odd face counts as 1.
    fn surplus(&self, face: u32) -> i32 {
        let count =
            |side: usize| self.tiles.iter().filter(|tile| tile[side] == face).count() as i32;
        self.model.tile_kind.pick((count(0) + count(1)) % 2, count(0) - count(1))
    }

    fn has_too_many_ends(&self) -> bool {
        (0..7).map(|face| self.surplus(face).abs()).sum::<i32>() > 2
    }

    fn fits(&self, half: usize, face: u32) -> bool {
        let may_turn =
            self.model.tile_kind == TileKind::Ordinary && self.model.slip != TileSlip::NeverTurns;
        let is_allowed = half.is_multiple_of(2) || may_turn;
        is_allowed && !self.is_used[half / 2] && self.tiles.as_flattened()[half] == face
    }

    /// Returns the face that the tile leads to.
    fn lay(&mut self, half: usize) -> u32 {
        let [from, to] = [half, half ^ 1].map(|half| self.tiles.as_flattened()[half]);
        self.is_used[half / 2] = true;
        if self.model.logs_faces {
            self.log.push(format!("lay {from} {to}"));
        } else {
            self.log.push(format!("lay {}", half / 2 + 1));
        }
        to
    }

    fn backtrack(&mut self, face: u32) -> bool {
        for half in 0..2 * self.tiles.len() {
            if !self.fits(half, face) {
                continue;
            }
            let next = self.lay(half);
            self.chain.push(half);
            let is_solved = self.backtrack(next);
            if is_solved || self.model.slip == TileSlip::OneTry {
                return true;
            }
            self.chain.pop();
            self.is_used[half / 2] = false;
            self.log.push("undo".to_owned());
        }
        self.chain.len() == self.tiles.len()
    }

    fn splice(&mut self, face: u32) {
        for half in 0..2 * self.tiles.len() {
            if !self.fits(half, face) {
                continue;
            }
            let next = self.lay(half);
            self.splice(next);
            self.log.push("emit".to_owned());
            self.chain.insert(0, half);
            if self.model.slip == TileSlip::OneTry {
                return;
            }
        }
    }

    fn output(&self) -> String {
        if self.chain.len() < self.tiles.len() {
            return "No solution".to_owned();
        }
        let signs = if self.model.slip == TileSlip::SwapsSigns { ["-", "+"] } else { ["+", "-"] };
        let lines = self.chain.iter().map(|half| format!("{} {}\n", half / 2 + 1, signs[half % 2]));
        if self.model.slip == TileSlip::PrintsBackwards {
            lines.rev().collect()
        } else {
            lines.collect()
        }
    }
}
