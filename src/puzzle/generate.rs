//! Seeded puzzles of chosen shapes, for the explorer, `generate` and `stress` alike.

use std::fmt;
use std::ops::Range;

use super::kind::Kind;
use super::listing::{Listing, Pair};
use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::random::Random;
use crate::vocabulary::Vocabulary;

/// The judge allows the faces from 0 to this.
pub const HIGHEST_FACE: u32 = 6;
const FACES: usize = HIGHEST_FACE as usize + 1;
/// Two groups of tiles that must not touch take their faces from these.
const LOW_FACES: Range<usize> = 0..3;
const HIGH_FACES: Range<usize> = 3..FACES;

const SHORTEST_CYCLE: usize = 3;
const LONGEST_CYCLE: usize = 7;
/// A plain loop has more doubles than this only if it runs out of faces.
const MOST_USUAL_DOUBLES: usize = 3;

/// Links or tiles whose ends count from 0, before they are given their labels.
type Edges = Vec<[usize; 2]>;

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
        out.pad(self.name())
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

    /// Any shape but `Single`, which ignores the size that is asked for.
    pub fn any(kind: Kind, random: &mut Random) -> Self {
        let mut shapes = Self::all(kind).to_vec();
        shapes.retain(|&shape| shape != Self::Single);
        shapes[random.below(shapes.len())]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Single => "single",
            Self::Loose => "loose",
            Self::Paths => "paths",
            Self::Repeated => "repeated",
            Self::Hubs => "hubs",
            Self::Cycles => "cycles",
            Self::Tree => "tree",
            Self::Dense => "dense",
            Self::Chain => "chain",
            Self::Loop => "loop",
            Self::Doubles => "doubles",
            Self::Bridges => "bridges",
            Self::Groups => "groups",
            Self::Trap => "trap",
        }
    }

    /// What it makes.
    pub fn about(self, vocabulary: Vocabulary) -> String {
        let template = match self {
            Self::Random => "pairs chosen freely",
            Self::Single => "the smallest puzzle, whatever the size",
            Self::Loose => "most rings have no link",
            Self::Paths => "separate chains of rings",
            Self::Repeated => "links given twice, in either order",
            Self::Hubs => "a few rings that hold all the others",
            Self::Cycles => "separate cycles of rings",
            Self::Tree => "connected rings, with no cycle",
            Self::Dense => "most pairs of rings are linked",
            Self::Chain => "a shuffled {line} of {edges}",
            Self::Loop => "a shuffled {circuit} of {edges}",
            Self::Doubles => "a {line} with many {doubles}",
            Self::Bridges => "{circuits} behind a bridge that is listed first",
            Self::Groups => "even degrees in two {groups}",
            Self::Trap => "{edges} on which backtracking takes factorial time",
        };
        vocabulary.fill(template)
    }
}

/// The most rings or tiles that the judge's cases have.
pub fn judge_size(kind: Kind) -> usize {
    match kind {
        Kind::Rings => 15,
        Kind::Dominoes => 100,
    }
}

/// A puzzle of `size` rings or tiles, which must be 1 or more. Rings ignore `tile_kind`.
pub fn generate(
    kind: Kind,
    tile_kind: TileKind,
    shape: Shape,
    size: usize,
    random: &mut Random,
) -> Listing {
    let size = if shape == Shape::Single { 1 } else { size };
    match kind {
        Kind::Rings => {
            let mut links = ring_links(shape, size, random);
            scramble(&mut links, TileKind::Ordinary, random);
            let links = relabel(links, 1..=size as u32, random);
            Listing::of_rings(size, links)
        }
        Kind::Dominoes => {
            let tiles = tiles(tile_kind, shape, size, random);
            let tiles = relabel(tiles, 0..=HIGHEST_FACE, random);
            Listing { tile_kind, ..Listing::of_tiles(tiles) }
        }
    }
}

/// A loop that passes each of its faces once, and doubles of those faces to make up the `size`.
/// The doubles are listed first, so that the first tile that fits never passes one by.
pub fn plain_loop(tile_kind: TileKind, size: usize, random: &mut Random) -> Listing {
    let longest = size.min(FACES);
    let shortest = size.saturating_sub(MOST_USUAL_DOUBLES).max(SHORTEST_CYCLE).min(longest);
    let length = random.between(shortest, longest);
    let mut cycle: Edges = (0..length).map(|face| [face, (face + 1) % length]).collect();
    scramble(&mut cycle, tile_kind, random);

    // No double is repeated until every face has had one.
    let mut faces: Vec<usize> = (0..length).collect();
    random.shuffle(&mut faces);
    let doubles = faces.into_iter().cycle().take(size - length).map(|face| [face, face]);

    let tiles = relabel(doubles.chain(cycle).collect(), 0..=HIGHEST_FACE, random);
    Listing { tile_kind, ..Listing::of_tiles(tiles) }
}

/// Deals the labels out at random, so that a shape cannot be told from its numbers.
fn relabel(edges: Edges, labels: impl Iterator<Item = u32>, random: &mut Random) -> Vec<Pair> {
    let mut labels: Vec<u32> = labels.collect();
    random.shuffle(&mut labels);
    edges.into_iter().map(|[a, b]| [labels[a], labels[b]]).collect()
}

/// Shuffles the edges, and turns about half of them unless they are one-way.
fn scramble(edges: &mut Edges, tile_kind: TileKind, random: &mut Random) {
    random.shuffle(edges);
    if tile_kind == TileKind::OneWay {
        return;
    }
    for edge in edges {
        let is_turned = random.one_in(2);
        if is_turned {
            edge.reverse();
        }
    }
}

fn ring_links(shape: Shape, rings: usize, random: &mut Random) -> Edges {
    match shape {
        Shape::Loose => random_links(rings, 0, rings / 3, random),
        Shape::Dense => random_links(rings, rings * rings / 4, rings * rings / 2, random),
        Shape::Repeated => random_links(rings, rings / 2, rings, random).repeat(2),
        Shape::Paths => paths(rings, random),
        Shape::Tree => (1..rings).map(|ring| [random.below(ring), ring]).collect(),
        Shape::Hubs => {
            let hubs = random.between(1, rings / 5);
            (hubs..rings).map(|ring| [random.below(hubs), ring]).collect()
        }
        Shape::Cycles => cycles(rings, random),
        _ => random_links(rings, rings / 2, rings * 3 / 2, random),
    }
}

/// From `fewest` to `most` different links, if the rings can have so many.
fn random_links(rings: usize, fewest: usize, most: usize, random: &mut Random) -> Edges {
    let mut links = Vec::new();
    for higher in 0..rings {
        for lower in 0..higher {
            links.push([higher, lower]);
        }
    }
    random.shuffle(&mut links);
    let wanted = random.between(fewest, most);
    links.truncate(wanted);
    links
}

/// One long chain, with about a third of its links left out.
fn paths(rings: usize, random: &mut Random) -> Edges {
    let mut links = Vec::new();
    for ring in 1..rings {
        let is_left_out = random.one_in(3);
        if !is_left_out {
            links.push([ring - 1, ring]);
        }
    }
    links
}

fn cycles(rings: usize, random: &mut Random) -> Edges {
    let mut links = Vec::new();
    let mut first = 0;
    while rings - first >= SHORTEST_CYCLE {
        let longest = LONGEST_CYCLE.min(rings - first);
        let length = random.between(SHORTEST_CYCLE, longest);
        for place in 0..length {
            let next_place = (place + 1) % length;
            links.push([first + place, first + next_place]);
        }
        first += length;
    }
    links
}

/// Each shape is built along its direction, so it serves one-way tiles too.
fn tiles(tile_kind: TileKind, shape: Shape, size: usize, random: &mut Random) -> Edges {
    let mut tiles = match shape {
        // These two depend on the order of their tiles, so they are not scrambled.
        Shape::Bridges => return bridged_loops(tile_kind, size, random),
        Shape::Trap => return trap(size),
        Shape::Chain => walk(size, 0..FACES, Goal::Line, random),
        Shape::Loop => walk(size, 0..FACES, Goal::Closed, random),
        Shape::Groups => two_loops(size, random),
        Shape::Doubles => line_with_doubles(size, random),
        _ => (0..size).map(|_| [random.below(FACES), random.below(FACES)]).collect(),
    };
    scramble(&mut tiles, tile_kind, random);
    tiles
}

/// A random walk of `length` tiles that starts at the first of `faces`. A closed one ends there.
fn walk(length: usize, faces: Range<usize>, goal: Goal, random: &mut Random) -> Edges {
    let mut tiles = Vec::with_capacity(length);
    let mut here = faces.start;
    for number in 1..=length {
        let must_return = goal == Goal::Closed && number == length;
        let offset = if must_return { 0 } else { random.below(faces.len()) };
        let next = faces.start + offset;
        tiles.push([here, next]);
        here = next;
    }
    tiles
}

/// Two loops that share no face.
fn two_loops(size: usize, random: &mut Random) -> Edges {
    let first_length = random.between(1, size.saturating_sub(1)).min(size);
    let mut tiles = walk(first_length, LOW_FACES, Goal::Closed, random);
    tiles.extend(walk(size - first_length, HIGH_FACES, Goal::Closed, random));
    tiles
}

/// A search that lays the first tile that fits crosses the bridge too early.
fn bridged_loops(tile_kind: TileKind, size: usize, random: &mut Random) -> Edges {
    let bridge = [LOW_FACES.start, HIGH_FACES.start];
    let mut tiles = two_loops(size - 1, random);
    scramble(&mut tiles, tile_kind, random);
    tiles.insert(0, bridge);
    tiles
}

/// Backtracking walks past the last tile's place, then tries every order of the doubles.
fn trap(size: usize) -> Edges {
    let doubles = size.saturating_sub(3);
    let mut tiles = vec![[0, 1], [1, 2]];
    tiles.extend(vec![[2, 2]; doubles]);
    tiles.push([1, 1]);
    tiles.truncate(size);
    tiles
}

/// Half of the tiles make a line, and the rest are doubles of faces on it.
fn line_with_doubles(size: usize, random: &mut Random) -> Edges {
    let line = walk(size / 2, 0..FACES, Goal::Line, random);
    let mut tiles = Vec::new();
    for _ in line.len()..size {
        let chosen = random.below(line.len());
        let face = line.get(chosen).map_or(0, |&[_, right]| right);
        tiles.push([face, face]);
    }
    tiles.extend(line);
    tiles
}
