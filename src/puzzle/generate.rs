//! Seeded puzzles of chosen shapes, for the explorer, `generate` and `stress` alike.

use std::fmt;

use super::{Kind, Listing};
use crate::random::Random;

/// The faces that the judge allows are 0 to 6.
const FACES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Random,
    Single,
    Loose,
    Paths,
    Repeated,
    Hubs,
    Cycles,
    Tree,
    Dense,
    Chain,
    Loop,
    Doubles,
    Bridges,
    Groups,
    Trap,
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.describe().0)
    }
}

impl Shape {
    pub fn all(kind: Kind) -> &'static [Self] {
        use Shape::*;
        match kind {
            Kind::Rings => &[Random, Loose, Paths, Repeated, Hubs, Cycles, Tree, Dense, Single],
            Kind::Dominoes => &[Chain, Loop, Random, Doubles, Bridges, Groups, Trap, Single],
        }
    }

    pub fn any(kind: Kind, random: &mut Random) -> Self {
        let sized = Self::all(kind).split_last().map_or(&[][..], |(_single, sized)| sized);
        sized[random.below(sized.len())]
    }

    /// Its name, and what it makes.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Random => ("random", "links or tiles chosen freely"),
            Self::Single => ("single", "one ring or one tile, whatever the size"),
            Self::Loose => ("loose", "most rings have no link"),
            Self::Paths => ("paths", "separate chains of rings"),
            Self::Repeated => ("repeated", "links given twice, in either order"),
            Self::Hubs => ("hubs", "a few rings that hold all the others"),
            Self::Cycles => ("cycles", "separate cycles of rings"),
            Self::Tree => ("tree", "connected rings, with no cycle"),
            Self::Dense => ("dense", "most pairs of rings are linked"),
            Self::Chain => ("chain", "a shuffled line of tiles"),
            Self::Loop => ("loop", "a shuffled loop of tiles"),
            Self::Doubles => ("doubles", "a line with many doubles"),
            Self::Bridges => ("bridges", "loops behind a bridge that is listed first"),
            Self::Groups => ("groups", "even degrees in two separate groups"),
            Self::Trap => ("trap", "tiles on which backtracking takes factorial time"),
        }
    }
}

/// The most rings or tiles that the judge's cases have.
pub fn judge_size(kind: Kind) -> usize {
    match kind {
        Kind::Rings => 15,
        Kind::Dominoes => 100,
    }
}

/// A puzzle of `size` rings or tiles, which must be 1 or more.
pub fn generate(kind: Kind, shape: Shape, size: usize, random: &mut Random) -> Listing {
    let size = if shape == Shape::Single { 1 } else { size };
    match kind {
        Kind::Rings => {
            let mut links = ring_links(shape, size, random);
            mix(&mut links, random);
            Listing::of_rings(size, relabel(links, 1..=size as u32, random))
        }
        Kind::Dominoes => {
            Listing::of_tiles(relabel(tiles(shape, size, random), 0..FACES as u32, random))
        }
    }
}

type Pairs = Vec<[usize; 2]>;

fn relabel(pairs: Pairs, labels: impl Iterator<Item = u32>, random: &mut Random) -> Vec<[u32; 2]> {
    let mut labels: Vec<u32> = labels.collect();
    random.shuffle(&mut labels);
    pairs.into_iter().map(|pair| pair.map(|end| labels[end])).collect()
}

/// Shuffles the pairs, and turns about half of them.
fn mix(pairs: &mut [[usize; 2]], random: &mut Random) {
    random.shuffle(pairs);
    pairs.iter_mut().filter(|_| random.one_in(2)).for_each(|pair| pair.reverse());
}

fn ring_links(shape: Shape, size: usize, random: &mut Random) -> Pairs {
    let mut some_pairs = |least: usize, most: usize| {
        let mut pairs: Pairs = (0..size).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
        random.shuffle(&mut pairs);
        pairs.truncate(random.between(least, most));
        pairs
    };
    match shape {
        Shape::Loose => some_pairs(0, size / 3),
        Shape::Dense => some_pairs(size * size / 4, size * size / 2),
        Shape::Repeated => some_pairs(size / 2, size).repeat(2),
        Shape::Paths => {
            (1..size).filter(|_| !random.one_in(3)).map(|ring| [ring - 1, ring]).collect()
        }
        Shape::Tree => (1..size).map(|ring| [random.below(ring), ring]).collect(),
        Shape::Hubs => {
            let hubs = random.between(1, size / 5);
            (hubs..size).map(|ring| [random.below(hubs), ring]).collect()
        }
        Shape::Cycles => {
            let (mut links, mut first) = (Vec::new(), 0);
            while size - first >= 3 {
                let length = random.between(3, (size - first).min(7));
                links.extend((0..length).map(|step| [first + step, first + (step + 1) % length]));
                first += length;
            }
            links
        }
        _ => some_pairs(size / 2, size * 3 / 2),
    }
}

/// A walk of `length` tiles over `faces` from the first of them, back to it if `closed`.
fn walk(length: usize, faces: std::ops::Range<usize>, closed: bool, random: &mut Random) -> Pairs {
    let mut at = faces.start;
    let step = |index: usize| {
        let home = closed && index + 1 == length;
        let next = faces.start + if home { 0 } else { random.below(faces.len()) };
        [std::mem::replace(&mut at, next), next]
    };
    (0..length).map(step).collect()
}

fn tiles(shape: Shape, size: usize, random: &mut Random) -> Pairs {
    let two_loops = |size: usize, random: &mut Random| {
        let first = random.between(1, size.saturating_sub(1)).min(size);
        [walk(first, 0..3, true, random), walk(size - first, 3..FACES, true, random)].concat()
    };
    let mut tiles = match shape {
        Shape::Chain | Shape::Loop => walk(size, 0..FACES, shape == Shape::Loop, random),
        Shape::Groups => two_loops(size, random),
        Shape::Bridges => {
            let mut loops = two_loops(size - 1, random);
            mix(&mut loops, random);
            return [vec![[0, 3]], loops].concat();
        }
        Shape::Trap => {
            let doubles = vec![[2, 2]; size.saturating_sub(3)];
            return [vec![[0, 1], [1, 2]], doubles, vec![[1, 1]]].concat()[..size].to_vec();
        }
        Shape::Doubles => {
            let line = walk(size / 2, 0..FACES, false, random);
            let mut double = || [line.get(random.below(line.len())).map_or(0, |tile| tile[1]); 2];
            [(line.len()..size).map(|_| double()).collect(), line].concat()
        }
        _ => (0..size).map(|_| [random.below(FACES), random.below(FACES)]).collect(),
    };
    mix(&mut tiles, random);
    tiles
}
