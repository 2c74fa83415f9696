//! A domino program as students write it, with switches for its styles and its bugs. It runs in
//! this process, and shares no code with the models that diagnose it.

use DominoQuirk::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DominoQuirk {
    // These are styles and rules, which leave the program right.
    Matrix,
    LinkedList,
    MakesLoop,
    FindsGroupsFirst,
    // These are bugs.
    NeverCountsTiles,
    DoubleAddsOne,
    SkipsDoubles,
    StartsAtFirstTile,
    StartsAtLowestFace,
    StartsAtBusiestFace,
    WritesBeforeRecursing,
    NeverTurnsBack,
    RetriesFromEachFace,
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
    AcceptsOnlyOpenLines,
    NeverCountsOddFaces,
    LoopStartsAtZero,
    LoopStartsAtOne,
    MarksOneDirection,
    NumbersTilesByFaces,
    DropsLastLine,
}

#[derive(Clone, Copy, PartialEq)]
struct LaidTile {
    tile: usize,
    is_turned: bool,
}

struct DominoProgram<'a> {
    quirks: &'a [DominoQuirk],
    tiles: Vec<[u32; 2]>,
    used: Vec<LaidTile>,
    line: Vec<LaidTile>,
}

pub fn run(quirks: &[DominoQuirk], input: &str) -> String {
    let numbers: Vec<u32> = input.split_whitespace().map_while(|word| word.parse().ok()).collect();
    let mut tiles = numbers[1..].as_chunks().0.to_vec();
    if quirks.contains(&ShortArray) {
        tiles.truncate(50);
    }
    DominoProgram { quirks, tiles, used: Vec::new(), line: Vec::new() }.solve()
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
        if self.has(RetriesFromEachFace) {
            self.retry_from_each_face();
        }
        if !self.seems_connected() {
            return no_solution.to_owned();
        }
        if self.has(DropsLastLine) {
            self.line.pop();
        }
        if self.has(ForgetsToReverse) {
            self.line.reverse();
        }
        self.line.iter().map(|&laid| self.output_line(laid)).collect()
    }

    fn retry_from_each_face(&mut self) {
        for face in 0..=6 {
            if self.line.len() == self.tiles.len() {
                return;
            }
            self.used.clear();
            self.line.clear();
            self.visit(face);
        }
    }

    fn seems_connected(&self) -> bool {
        if !self.has(FindsGroupsFirst) {
            return self.line.len() >= self.tiles.len() || self.has(NeverCountsTiles);
        }
        let mut reached = vec![self.tiles[0][0]];
        for _ in 0..=6 {
            for tile in &self.tiles {
                if tile.iter().any(|face| reached.contains(face)) {
                    reached.extend(tile);
                }
            }
        }
        self.tiles.iter().all(|tile| reached.contains(&tile[0]))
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
        if self.has(NeverCountsOddFaces) {
            return false;
        }
        if self.has(AcceptsOnlyOpenLines) {
            return odd_faces != 2;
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
        if odd_faces.is_empty() && self.has(LoopStartsAtZero) {
            return 0;
        }
        if odd_faces.is_empty() && self.has(LoopStartsAtOne) {
            return 1;
        }
        let odd_face = if self.has(LinkedList) { odd_faces.last() } else { odd_faces.first() };
        odd_face.copied().unwrap_or(first_face)
    }

    fn visit(&mut self, face: u32) {
        let writes_early = self.has(WritesBeforeRecursing) || self.has(NeverTurnsBack);
        while let Some(tile) = self.next_tile(face) {
            let laid = self.laid_from(tile, face);
            self.used.push(laid);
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

    fn laid_from(&self, tile: usize, face: u32) -> LaidTile {
        LaidTile { tile, is_turned: self.tiles[tile][0] != face }
    }

    fn is_used(&self, tile: usize, face: u32) -> bool {
        if self.has(MarksOneDirection) {
            return self.used.contains(&self.laid_from(tile, face));
        }
        self.used.iter().any(|used| used.tile == tile)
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
        if !self.tiles[tile].contains(&face) || self.is_used(tile, face) {
            return false;
        }
        let far_face = self.far_face(tile, face);
        let misses_zero = self.has(FacesFromOne) && far_face == 0;
        let misses_double = self.has(SkipsDoubles) && far_face == face;
        !misses_zero && !misses_double
    }

    /// The last tile that has the same faces, as a table indexed by faces would give it.
    fn last_equal_to(&self, laid: LaidTile) -> LaidTile {
        let [a, b] = self.tiles[laid.tile];
        let last = self.tiles.iter().rposition(|&tile| tile == [a, b] || tile == [b, a]).unwrap();
        self.laid_from(last, if laid.is_turned { b } else { a })
    }

    fn output_line(&self, laid: LaidTile) -> String {
        let laid = if self.has(NumbersTilesByFaces) { self.last_equal_to(laid) } else { laid };
        let number = if self.has(TilesFromZero) { laid.tile } else { laid.tile + 1 };
        let is_minus = if self.has(SwapsSigns) { !laid.is_turned } else { laid.is_turned };
        let sign = if is_minus && !self.has(AlwaysPrintsPlus) { '-' } else { '+' };
        format!("{number} {sign}\n")
    }
}
