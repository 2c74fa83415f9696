//! What is true of a domino puzzle, by brute force on its list of tiles.
//!
//! It uses the crate's types to hold tiles and scenes, but none of the code that works them out.

use std::collections::BTreeSet;

use crate::dominoes::tests::{
    BruteForce, faces_as_laid, has_chain, is_line, one_way, puzzle, samples, set,
};
use crate::dominoes::{
    Degree, DominoPuzzle, DominoScene, Dominoes, Face, Placed, TileId, TileKind,
};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, RunningSearch};
use crate::search::Search;

/// Sets of kinds that the seeded samples seldom or never give.
const RARE_SETS: [&str; 7] = [
    // A published write-up of the puzzle gets these two wrong.
    "1|2",
    "1|2 1|1 2|3",
    // The degrees allow a line, but a double is isolated.
    "1|2 2|3 5|5",
    // The degrees allow a line, but a tile that is no double is isolated.
    "1|1 1|1 2|3",
    // At two faces, the first tile that fits is a bridge.
    "0|1 1|2 2|3 1|1 2|2",
    // One loop is spliced into another.
    "0|1 1|2 1|3 3|1 3|4 4|3",
    // There are so many faces that the check of the degrees counts only unbalanced ones.
    "0|0 1|2 3|4 5|6 7|8 9|10",
];

pub struct DominoOracle {
    pub set: Dominoes,
    pub goal: Goal,
    pub has_chain: bool,
}

impl DominoOracle {
    /// The puzzles that are small enough to try every order of.
    pub fn small_puzzles() -> Vec<Self> {
        let mut oracles = Vec::new();
        for (set, goal) in samples(500, 7) {
            oracles.push(Self::new(set, goal));
        }
        for text in RARE_SETS {
            for goal in [Goal::Line, Goal::Closed] {
                oracles.push(Self::new(set(text), goal));
                oracles.push(Self::new(one_way(&set(text)), goal));
            }
        }
        oracles
    }

    fn new(set: Dominoes, goal: Goal) -> Self {
        Self { has_chain: has_chain(&set, goal), set, goal }
    }

    /// The algorithm's search of this puzzle, at step 0. It prints which they are, so that a test
    /// that fails shows where.
    pub fn start(&self, algorithm: &Algorithm) -> Box<dyn Search<Puzzle = DominoPuzzle>> {
        println!("{algorithm} on {:?}, {:?}", self.set, self.goal);
        match algorithm.start(&puzzle(&self.set, self.goal).into()).unwrap() {
            RunningSearch::Dominoes(_, search) => search,
            _ => panic!("{algorithm} does not search dominoes"),
        }
    }

    pub fn all_tiles(&self) -> Vec<TileId> {
        (0..self.set.tiles().len()).map(TileId::at).collect()
    }

    pub fn halves(&self, tile: TileId) -> [Face; 2] {
        self.set.tiles()[tile.index()]
    }

    pub fn left(&self, placed: Placed) -> Face {
        faces_as_laid(&self.set, placed)[0]
    }

    pub fn right(&self, placed: Placed) -> Face {
        faces_as_laid(&self.set, placed)[1]
    }

    /// The faces of these tiles, in rising order.
    pub fn faces_of(&self, tiles: &[TileId]) -> Vec<Face> {
        let faces: BTreeSet<Face> = tiles.iter().flat_map(|&tile| self.halves(tile)).collect();
        faces.into_iter().collect()
    }

    pub fn is_one_way(&self) -> bool {
        self.set.tile_kind == TileKind::OneWay
    }

    pub fn brute_force(&self) -> BruteForce {
        BruteForce::like(&self.set, self.goal)
    }

    pub fn degree(&self, face: Face) -> Degree {
        let [leaving, entering] = self.halves_showing(face, &self.all_tiles());
        if self.is_one_way() {
            Degree::OneWay { entering, leaving }
        } else {
            Degree::Ordinary(entering + leaving)
        }
    }

    /// How many of the tiles have the face first, and how many have it second.
    fn halves_showing(&self, face: Face, tiles: &[TileId]) -> [usize; 2] {
        [0, 1].map(|side| tiles.iter().filter(|&&tile| self.halves(tile)[side] == face).count())
    }

    pub fn unbalanced_faces(&self) -> Vec<Face> {
        self.unbalanced_faces_of(&self.all_tiles())
    }

    /// The faces that are unbalanced if only these tiles count.
    pub fn unbalanced_faces_of(&self, tiles: &[TileId]) -> Vec<Face> {
        let mut faces = self.faces_of(tiles);
        faces.retain(|&face| {
            let [leaving, entering] = self.halves_showing(face, tiles);
            if self.is_one_way() { leaving != entering } else { (leaving + entering) % 2 == 1 }
        });
        faces
    }

    /// Whether the goal's chain has ends for the `last` of some unbalanced faces, once the
    /// `earlier` ones have taken theirs.
    pub fn has_end_for(&self, last: Face, earlier: &[Face]) -> bool {
        if self.goal == Goal::Closed {
            return false;
        }
        if !self.is_one_way() {
            return earlier.len() < 2;
        }
        let surplus = |face: Face| {
            let [leaving, entering] = self.halves_showing(face, &self.all_tiles());
            leaving as isize - entering as isize
        };
        let is_taken = earlier.iter().any(|&face| surplus(face).signum() == surplus(last).signum());
        surplus(last).abs() == 1 && !is_taken
    }

    /// Whether these unbalanced faces are enough to rule a chain out.
    pub fn lacks_ends_for(&self, faces: &[Face]) -> bool {
        (0..faces.len()).any(|place| !self.has_end_for(faces[place], &faces[..place]))
    }

    pub fn is_too_unbalanced(&self) -> bool {
        self.lacks_ends_for(&self.unbalanced_faces())
    }

    /// Those of `tiles` that no walk over them can reach from `face`.
    pub fn cut_off(&self, tiles: &[TileId], face: Face) -> Vec<TileId> {
        let mut unreached = tiles.to_vec();
        let mut faces_to_visit = vec![face];
        while let Some(face) = faces_to_visit.pop() {
            let reached = self.having(face, &unreached);
            unreached.retain(|tile| !reached.contains(tile));
            faces_to_visit.extend(self.faces_of(&reached));
        }
        unreached
    }

    /// The groups of faces that tiles connect. The groups and their faces are in rising order.
    pub fn groups(&self) -> Vec<Vec<Face>> {
        let mut groups = Vec::new();
        let mut tiles = self.all_tiles();
        while let Some(&lowest) = self.faces_of(&tiles).first() {
            let others = self.cut_off(&tiles, lowest);
            tiles.retain(|tile| !others.contains(tile));
            groups.push(self.faces_of(&tiles));
            tiles = others;
        }
        groups
    }

    /// Whether no other tile shares a face with this one.
    pub fn is_isolated(&self, tile: TileId) -> bool {
        self.halves(tile).iter().all(|&face| self.having(face, &self.all_tiles()) == [tile])
    }

    fn having(&self, face: Face, tiles: &[TileId]) -> Vec<TileId> {
        tiles.iter().copied().filter(|&tile| self.halves(tile).contains(&face)).collect()
    }

    /// The tiles that are neither in a scene's line nor on its stack.
    pub fn unused(&self, scene: &DominoScene) -> Vec<TileId> {
        self.tiles_outside(&[stack_of(scene), &scene.line].concat())
    }

    /// The tiles that are not in this line.
    pub fn tiles_outside(&self, line: &[Placed]) -> Vec<TileId> {
        let mut tiles = self.all_tiles();
        tiles.retain(|&tile| line.iter().all(|placed| placed.tile() != tile));
        tiles
    }

    /// The unused tiles that can lead on from this face, in the order of the set.
    pub fn fitting(&self, face: Face, scene: &DominoScene) -> Vec<TileId> {
        let mut tiles = self.having(face, &self.unused(scene));
        if self.is_one_way() {
            tiles.retain(|&tile| self.halves(tile)[0] == face);
        }
        tiles
    }

    /// Whether some chain starts at this face.
    pub fn can_start_at(&self, face: Face) -> bool {
        self.brute_force().can_finish(self.set.tiles(), [face, face])
    }

    /// Whether some chain starts with this line, which must have a tile.
    pub fn can_start_with(&self, line: &[Placed]) -> bool {
        let ends = [self.left(line[0]), self.right(line[line.len() - 1])];
        let unused = self.tiles_outside(line);
        let rest: Vec<[Face; 2]> = unused.iter().map(|&tile| self.halves(tile)).collect();
        self.brute_force().can_finish(&rest, ends)
    }

    /// Whether a line that ends at `face` can be finished by laying tiles there. It may be empty.
    pub fn can_go_on(&self, line: &[Placed], face: Face) -> bool {
        let Some(&last) = line.last() else { return self.can_start_at(face) };
        assert_eq!(self.right(last), face);
        self.can_start_with(line)
    }

    /// Checks what must hold of any scene: its tiles fit together, and none is in two places.
    pub fn check_scene(&self, scene: &DominoScene) {
        let stack = stack_of(scene);
        assert!(is_line(&self.set, stack));
        assert!(is_line(&self.set, &scene.line));

        let unused = self.unused(scene);
        assert_eq!(unused.len() + stack.len() + scene.line.len(), self.set.tiles().len());
        assert!(scene.stranded.iter().all(|tile| unused.contains(tile)));
    }
}

/// The stack of a scene, which is empty if it shows none.
pub fn stack_of(scene: &DominoScene) -> &[Placed] {
    scene.stack.as_deref().unwrap_or_default()
}

/// The line with one more tile at its right end.
pub fn extended(line: &[Placed], placed: Placed) -> Vec<Placed> {
    [line, &[placed]].concat()
}
