//! A domino program as students write it, with switches for its styles and its bugs. It runs in
//! this process, and shares no code with the models that diagnose it.

use DominoQuirk::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DominoQuirk {
    // These are styles and rules, which leave the program right.
    Matrix,
    LinkedList,
    MakesLoop,
    // These are bugs.
    NeverCountsTiles,
    DoubleAddsOne,
    SkipsDoubles,
    StartsAtFirstTile,
    StartsAtLowestFace,
    StartsAtBusiestFace,
    WritesBeforeRecursing,
    NeverTurnsBack,
    SwapsSigns,
    ForgetsToReverse,
    AlwaysPrintsPlus,
    FacesFromOne,
    FacesToFive,
    ShortArray,
    EdgesInAByte,
    LowerCase,
    TilesFromZero,
    RefusesSingleTile,
    AcceptsOnlyLoops,
}

#[derive(Clone, Copy)]
struct LaidTile {
    tile: usize,
    is_turned: bool,
}

struct DominoProgram<'a> {
    quirks: &'a [DominoQuirk],
    tiles: Vec<[u32; 2]>,
    is_used: Vec<bool>,
    line: Vec<LaidTile>,
}

pub fn run(quirks: &[DominoQuirk], input: &str) -> String {
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut tiles = numbers[1..].as_chunks().0.to_vec();
    if quirks.contains(&ShortArray) {
        tiles.truncate(50);
    }
    let is_used = vec![false; tiles.len()];
    DominoProgram { quirks, tiles, is_used, line: Vec::new() }.solve()
}

impl DominoProgram<'_> {
    fn has(&self, quirk: DominoQuirk) -> bool {
        self.quirks.contains(&quirk)
    }

    fn solve(mut self) -> String {
        let no_solution = if self.has(LowerCase) { "no solution\n" } else { "No solution\n" };
        let odd_faces = self.odd_faces();
        if self.refuses(odd_faces.len()) {
            return no_solution.to_owned();
        }
        self.visit(self.start(&odd_faces));
        if self.line.len() < self.tiles.len() && !self.has(NeverCountsTiles) {
            return no_solution.to_owned();
        }
        if self.has(ForgetsToReverse) {
            self.line.reverse();
        }
        self.line.iter().map(|&laid| self.output_line(laid)).collect()
    }

    fn degree(&self, face: u32) -> usize {
        let mut degree = 0;
        for &[a, b] in &self.tiles {
            if a == face && b == face && !self.has(DoubleAddsOne) {
                degree += 2;
            } else if a == face || b == face {
                degree += 1;
            }
        }
        degree
    }

    fn odd_faces(&self) -> Vec<u32> {
        let lowest = if self.has(FacesFromOne) { 1 } else { 0 };
        let highest = if self.has(FacesToFive) { 5 } else { 6 };
        (lowest..=highest).filter(|&face| self.degree(face) % 2 == 1).collect()
    }

    fn refuses(&self, odd_faces: usize) -> bool {
        if self.has(RefusesSingleTile) && self.tiles.len() == 1 {
            return true;
        }
        if self.has(EdgesInAByte) && 2 * self.tiles.len() > i8::MAX as usize {
            return true;
        }
        let may_have_ends = !self.has(MakesLoop) && !self.has(AcceptsOnlyLoops);
        let is_balanced = odd_faces == 0 || odd_faces == 2 && may_have_ends;
        !is_balanced
    }

    fn start(&self, odd_faces: &[u32]) -> u32 {
        let first_face = self.tiles[0][0];
        if self.has(StartsAtFirstTile) {
            return first_face;
        }
        if self.has(StartsAtLowestFace) {
            return (0..=6).find(|&face| self.degree(face) > 0).unwrap();
        }
        if self.has(StartsAtBusiestFace) {
            return (0..=6).max_by_key(|&face| self.degree(face)).unwrap();
        }
        let odd_face = if self.has(LinkedList) { odd_faces.last() } else { odd_faces.first() };
        odd_face.copied().unwrap_or(first_face)
    }

    fn visit(&mut self, face: u32) {
        let writes_early = self.has(WritesBeforeRecursing) || self.has(NeverTurnsBack);
        while let Some(tile) = self.next_tile(face) {
            let laid = LaidTile { tile, is_turned: self.tiles[tile][0] != face };
            self.is_used[tile] = true;
            if writes_early {
                self.line.push(laid);
            }
            self.visit(self.far_face(tile, face));
            if !writes_early {
                self.line.insert(0, laid);
            }
            if self.has(NeverTurnsBack) {
                break;
            }
        }
    }

    fn far_face(&self, tile: usize, near_face: u32) -> u32 {
        let [a, b] = self.tiles[tile];
        if a == near_face { b } else { a }
    }

    fn next_tile(&self, face: u32) -> Option<usize> {
        let mut usable = (0..self.tiles.len()).filter(|&tile| self.can_lay(tile, face));
        if self.has(Matrix) {
            usable.min_by_key(|&tile| self.far_face(tile, face))
        } else if self.has(LinkedList) {
            usable.next_back()
        } else {
            usable.next()
        }
    }

    fn can_lay(&self, tile: usize, face: u32) -> bool {
        if self.is_used[tile] || !self.tiles[tile].contains(&face) {
            return false;
        }
        let far_face = self.far_face(tile, face);
        let misses_zero = self.has(FacesFromOne) && far_face == 0;
        let misses_double = self.has(SkipsDoubles) && far_face == face;
        !misses_zero && !misses_double
    }

    fn output_line(&self, laid: LaidTile) -> String {
        let number = if self.has(TilesFromZero) { laid.tile } else { laid.tile + 1 };
        let is_minus = if self.has(SwapsSigns) { !laid.is_turned } else { laid.is_turned };
        let sign = if is_minus && !self.has(AlwaysPrintsPlus) { '-' } else { '+' };
        format!("{number} {sign}\n")
    }
}
