//! What is true of some tiles, found by trying every order. Nothing here knows about degrees.

use crate::dominoes::{Dominoes, Face, Placed, TileKind};
use crate::goal::Goal;

/// The faces at the left and right ends of a line, unless it is empty.
type LineEnds = Option<[Face; 2]>;

/// The rules that some tiles are laid by.
#[derive(Clone, Copy, Debug)]
pub struct BruteForce {
    tile_kind: TileKind,
    goal: Goal,
}

/// One way to lay a tile at the right end of a line, whether or not it fits there.
struct Extension {
    fits: bool,
    ends: [Face; 2],
    /// The tiles that are left.
    rest: Vec<[Face; 2]>,
}

impl BruteForce {
    /// The rules of this set. The methods take any tiles, such as a part of it.
    pub fn like(set: &Dominoes, goal: Goal) -> Self {
        Self { tile_kind: set.tile_kind, goal }
    }

    /// Each of the `tiles` laid each way round. A double or a one-way tile lies only one way.
    fn extensions(self, tiles: &[[Face; 2]], ends: LineEnds) -> Vec<Extension> {
        let mut extensions = Vec::new();
        for (index, &[a, b]) in tiles.iter().enumerate() {
            let lies_one_way = a == b || self.tile_kind == TileKind::OneWay;
            let ways: &[[Face; 2]] = if lies_one_way { &[[a, b]] } else { &[[a, b], [b, a]] };
            for &[left, right] in ways {
                let [first, last] = ends.unwrap_or([left, left]);
                let mut rest = tiles.to_vec();
                rest.remove(index);
                extensions.push(Extension { fits: last == left, ends: [first, right], rest });
            }
        }
        extensions
    }

    fn meets_goal(self, ends: LineEnds) -> bool {
        self.goal == Goal::Line || ends.is_some_and(|[first, last]| first == last)
    }

    /// The faces along every chain. Chains that differ only in equal tiles give equal entries.
    pub fn chains(self, tiles: &[[Face; 2]]) -> Vec<Vec<Face>> {
        let mut chains = Vec::new();
        for first in self.extensions(tiles, None) {
            self.add_finishes(&first.rest, &first.ends, &mut chains);
        }
        chains
    }

    /// Adds every chain that starts along these `faces`, and goes on with the `tiles`.
    fn add_finishes(self, tiles: &[[Face; 2]], faces: &[Face], chains: &mut Vec<Vec<Face>>) {
        let ends = Some([faces[0], faces[faces.len() - 1]]);
        if tiles.is_empty() && self.meets_goal(ends) {
            chains.push(faces.to_vec());
        }
        for next in self.extensions(tiles, ends) {
            if next.fits {
                let [_, last] = next.ends;
                self.add_finishes(&next.rest, &[faces, &[last]].concat(), chains);
            }
        }
    }

    pub fn has_chain(self, tiles: &[[Face; 2]]) -> bool {
        self.can_finish_with_gaps(tiles, None, 0)
    }

    /// Whether laying all the `tiles` at the right end of a line with these `ends` gives a chain.
    pub fn can_finish(self, tiles: &[[Face; 2]], ends: [Face; 2]) -> bool {
        self.can_finish_with_gaps(tiles, Some(ends), 0)
    }

    /// How few tiles must be added to give a chain. One fills any gap between unequal halves.
    pub fn fewest_to_add(self, tiles: &[[Face; 2]]) -> usize {
        (0..).find(|&gaps| self.can_finish_with_gaps(tiles, None, gaps)).unwrap()
    }

    /// Whether all the `tiles` can be laid with unequal halves touching in at most `gaps` places.
    fn can_finish_with_gaps(self, tiles: &[[Face; 2]], ends: LineEnds, gaps: usize) -> bool {
        if tiles.is_empty() {
            return self.meets_goal(ends) || gaps > 0;
        }
        for next in self.extensions(tiles, ends) {
            let gaps_left = if next.fits { Some(gaps) } else { gaps.checked_sub(1) };
            let Some(gaps_left) = gaps_left else { continue };
            if self.can_finish_with_gaps(&next.rest, Some(next.ends), gaps_left) {
                return true;
            }
        }
        false
    }
}

pub fn has_chain(set: &Dominoes, goal: Goal) -> bool {
    BruteForce::like(set, goal).has_chain(set.tiles())
}

/// The left and right faces of a tile.
pub fn faces_as_laid(set: &Dominoes, placed: Placed) -> [Face; 2] {
    let [a, b] = set.tiles()[placed.number() - 1];
    if placed.is_turned() { [b, a] } else { [a, b] }
}

/// Whether all the halves that touch are equal, and no one-way tile is turned.
pub fn is_line(set: &Dominoes, line: &[Placed]) -> bool {
    if set.tile_kind == TileKind::OneWay && line.iter().any(|placed| placed.is_turned()) {
        return false;
    }
    line.windows(2).all(|pair| {
        let [_, right] = faces_as_laid(set, pair[0]);
        let [left, _] = faces_as_laid(set, pair[1]);
        right == left
    })
}

/// Whether this is a line that has every tile once and meets the goal.
pub fn is_chain(set: &Dominoes, chain: &[Placed], goal: Goal) -> bool {
    let mut numbers: Vec<usize> = chain.iter().map(|placed| placed.number()).collect();
    numbers.sort_unstable();
    let has_every_tile_once = numbers.into_iter().eq(1..=set.count());
    if !has_every_tile_once {
        return false;
    }
    let [first, _] = faces_as_laid(set, chain[0]);
    let [_, last] = faces_as_laid(set, chain[chain.len() - 1]);
    is_line(set, chain) && BruteForce::like(set, goal).meets_goal(Some([first, last]))
}
