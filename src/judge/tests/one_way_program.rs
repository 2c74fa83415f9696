//! A program for one-way tiles as students write it, with switches for its styles and its bugs. It
//! runs in this process, and shares no code with the models that diagnose it.

use OneWayQuirk::*;

const FACES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OneWayQuirk {
    // These leave the program right.
    TakesLastTile,
    MakesLoop,
    // These are bugs.
    NeverCountsTiles,
    NeverTestsDegrees,
    CountsOddFaces,
    CountsUnbalancedFaces,
    AllowsManyEnds,
    AcceptsOnlyLoops,
    StartsAtEnd,
    StartsAtOddFace,
    StartsAtFirstTile,
    LoopStartsAtZero,
    ListsBothWays,
    ForgetsToReverse,
    WritesBeforeRecursing,
    SkipsDoubles,
    DoubleOnlyLeaves,
    NumbersTilesByFaces,
    PrintsMinus,
    ShortArray,
    RefusesOppositeTiles,
    NeedsWayBackToStart,
}

struct OneWayProgram<'a> {
    quirks: &'a [OneWayQuirk],
    tiles: Vec<[usize; 2]>,
    /// For each face, its ways out less its ways in.
    surplus: [i32; FACES],
    is_used: Vec<bool>,
    /// The lines of the output, from the last.
    finished: Vec<String>,
}

pub fn run(quirks: &[OneWayQuirk], input: &str) -> String {
    let numbers: Vec<usize> =
        input.split_whitespace().map_while(|word| word.parse().ok()).collect();
    let mut tiles = numbers[1..].as_chunks().0.to_vec();
    if quirks.contains(&ShortArray) {
        tiles.truncate(50);
    }
    let mut surplus = [0; FACES];
    for &[from, to] in &tiles {
        surplus[from] += 1;
        if from != to || !quirks.contains(&DoubleOnlyLeaves) {
            surplus[to] -= 1;
        }
    }
    let is_used = vec![false; tiles.len()];
    let program = OneWayProgram { quirks, tiles, surplus, is_used, finished: Vec::new() };
    program.solve().unwrap_or_else(|| "No solution\n".to_owned())
}

impl OneWayProgram<'_> {
    fn has(&self, quirk: OneWayQuirk) -> bool {
        self.quirks.contains(&quirk)
    }

    fn solve(mut self) -> Option<String> {
        let start = self.start();
        if !self.accepts_degrees() || self.has_rare_objection(start) {
            return None;
        }
        self.visit(start);
        if self.finished.len() < self.tiles.len() && !self.has(NeverCountsTiles) {
            return None;
        }
        if !self.has(ForgetsToReverse) && !self.has(WritesBeforeRecursing) {
            self.finished.reverse();
        }
        Some(self.finished.concat())
    }

    fn accepts_degrees(&self) -> bool {
        let faces =
            |is_counted: fn(&i32) -> bool| self.surplus.into_iter().filter(is_counted).count();
        let most_ends = if self.has(MakesLoop) || self.has(AcceptsOnlyLoops) { 0 } else { 2 };
        if self.has(NeverTestsDegrees) {
            return true;
        }
        if self.has(CountsOddFaces) {
            return faces(|surplus| surplus % 2 != 0) <= most_ends;
        }
        if self.has(AllowsManyEnds) {
            return faces(|surplus| surplus.abs() > 1) == 0;
        }
        let unbalanced = faces(|&surplus| surplus != 0);
        let is_line = faces(|&surplus| surplus == 1) == 1 && faces(|&surplus| surplus == -1) == 1;
        unbalanced == 0 || unbalanced <= most_ends && (is_line || self.has(CountsUnbalancedFaces))
    }

    /// These mistakes are too rare to have a model.
    fn has_rare_objection(&self, start: usize) -> bool {
        let has_opposite = |&[a, b]: &[usize; 2]| a != b && self.tiles.contains(&[b, a]);
        let has_way_back = self.tiles.iter().any(|&[_, to]| to == start);
        self.has(RefusesOppositeTiles) && self.tiles.iter().any(has_opposite)
            || self.has(NeedsWayBackToStart) && !has_way_back
    }

    fn start(&self) -> usize {
        let is_start = |&surplus: &i32| {
            if self.has(StartsAtEnd) {
                surplus < 0
            } else if self.has(StartsAtOddFace) {
                surplus % 2 != 0
            } else {
                surplus > 0 && !self.has(StartsAtFirstTile)
            }
        };
        let otherwise = if self.has(LoopStartsAtZero) { 0 } else { self.tiles[0][0] };
        self.surplus.iter().position(is_start).unwrap_or(otherwise)
    }

    fn visit(&mut self, face: usize) {
        while let Some(tile) = self.next_tile(face) {
            self.is_used[tile] = true;
            let [from, to] = self.tiles[tile];
            if self.has(WritesBeforeRecursing) {
                self.write(tile, face);
            }
            self.visit(from + to - face);
            if !self.has(WritesBeforeRecursing) {
                self.write(tile, face);
            }
        }
    }

    fn next_tile(&self, face: usize) -> Option<usize> {
        let mut usable = (0..self.tiles.len()).filter(|&tile| {
            let [from, to] = self.tiles[tile];
            let fits = from == face || to == face && self.has(ListsBothWays);
            let is_skipped = from == to && self.has(SkipsDoubles);
            fits && !is_skipped && !self.is_used[tile]
        });
        if self.has(TakesLastTile) { usable.next_back() } else { usable.next() }
    }

    fn write(&mut self, mut tile: usize, face: usize) {
        if self.has(NumbersTilesByFaces) {
            tile = self.tiles.iter().rposition(|&other| other == self.tiles[tile]).unwrap();
        }
        let is_minus = self.tiles[tile][0] != face || self.has(PrintsMinus);
        self.finished.push(format!("{} {}\n", tile + 1, if is_minus { '-' } else { '+' }));
    }
}
