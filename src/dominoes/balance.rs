//! Whether the halves at each face can be paired off, for either kind of tile.
//!
//! Inside a chain, halves touch in equal pairs: one enters the face and one leaves it. A half that
//! has no partner must show at an end. Ordinary tiles leave such a half at each odd face. One-way
//! tiles leave as many as the face's ways in and ways out differ by.
//!
//! Everything that follows from this is asked of [`Balance`]: whether the degrees allow a chain,
//! where one can start, and which tiles would repair a set that has none.

use std::fmt;
use std::iter::repeat_n;

use super::puzzle::{DominoPuzzle, Face, TileKind};
use crate::goal::Goal;

/// The halves that show one face. A double has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Degree {
    Ordinary(usize),
    OneWay { entering: usize, leaving: usize },
}

impl Degree {
    /// The degree of a face that is on the `left` and the `right` of so many tiles, as given.
    pub fn new(tile_kind: TileKind, left: usize, right: usize) -> Self {
        match tile_kind {
            TileKind::Ordinary => Self::Ordinary(left + right),
            TileKind::OneWay => Self::OneWay { entering: right, leaving: left },
        }
    }

    pub fn halves(self) -> usize {
        match self {
            Self::Ordinary(halves) => halves,
            Self::OneWay { entering, leaving } => entering + leaving,
        }
    }

    /// How many halves are left without a partner.
    pub fn unpaired(self) -> usize {
        match self {
            Self::Ordinary(halves) => halves % 2,
            Self::OneWay { entering, leaving } => entering.abs_diff(leaving),
        }
    }

    /// Whether the degree is even or, for one-way tiles, the same in and out.
    pub fn is_balanced(self) -> bool {
        self.unpaired() == 0
    }

    /// Whether the unpaired halves could be the start of a line, and not only its end.
    pub fn can_start(self) -> bool {
        match self {
            Self::Ordinary(_) => !self.is_balanced(),
            Self::OneWay { entering, leaving } => leaving > entering,
        }
    }
}

/// `3`, or `1 in, 2 out`.
impl fmt::Display for Degree {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ordinary(halves) => halves.fmt(out),
            Self::OneWay { entering, leaving } => out.pad(&format!("{entering} in, {leaving} out")),
        }
    }
}

/// The degree of every face in use, judged against a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balance {
    /// Every face in use with its degree, in rising order of face.
    degrees: Vec<(Face, Degree)>,
    /// The faces that have a half without a partner, in rising order.
    unbalanced: Vec<Face>,
    /// How many halves have no partner.
    unpaired: usize,
    tile_kind: TileKind,
    goal: Goal,
}

impl DominoPuzzle {
    pub fn balance(&self) -> Balance {
        Balance::new(self.set.tiles().iter().copied(), self.set.tile_kind, self.goal)
    }
}

impl Balance {
    pub fn new(tiles: impl Iterator<Item = [Face; 2]>, tile_kind: TileKind, goal: Goal) -> Self {
        // The low bit marks a right half, so a face's left halves sort just before its right ones.
        let mut halves: Vec<u32> =
            tiles.flat_map(|[left, right]| [left << 1, right << 1 | 1]).collect();
        halves.sort_unstable();

        let mut degrees = Vec::new();
        for equal_halves in halves.chunk_by(|a, b| a >> 1 == b >> 1) {
            let face = equal_halves[0] >> 1;
            let left = equal_halves.partition_point(|half| half & 1 == 0);
            degrees.push((face, Degree::new(tile_kind, left, equal_halves.len() - left)));
        }
        Self::of_degrees(degrees, tile_kind, goal)
    }

    /// `degrees` must hold every face in use, in rising order.
    pub fn of_degrees(degrees: Vec<(Face, Degree)>, tile_kind: TileKind, goal: Goal) -> Self {
        let mut unbalanced = Vec::new();
        let mut unpaired = 0;
        for &(face, degree) in &degrees {
            if !degree.is_balanced() {
                unbalanced.push(face);
                unpaired += degree.unpaired();
            }
        }
        Self { degrees, unbalanced, unpaired, tile_kind, goal }
    }

    /// The most halves that a chain can leave unpaired: one for each of its ends. The solver asks
    /// this without making a balance, as it finds them while it pairs the others.
    pub fn most_unpaired(goal: Goal) -> usize {
        goal.pick(2, 0)
    }

    pub fn degrees(&self) -> &[(Face, Degree)] {
        &self.degrees
    }

    /// The degree of any face, in use or not.
    pub fn degree(&self, face: Face) -> Degree {
        match self.degrees.binary_search_by_key(&face, |&(face, _)| face) {
            Ok(place) => self.degrees[place].1,
            Err(_) => Degree::new(self.tile_kind, 0, 0),
        }
    }

    pub fn faces(&self) -> impl Iterator<Item = Face> + '_ {
        self.degrees.iter().map(|&(face, _)| face)
    }

    /// The odd faces or, for one-way tiles, those that differ in and out.
    pub fn unbalanced_faces(&self) -> &[Face] {
        &self.unbalanced
    }

    pub fn unbalanced_degrees(&self) -> Vec<(Face, Degree)> {
        self.degrees.iter().copied().filter(|(_, degree)| !degree.is_balanced()).collect()
    }

    /// Whether the degrees allow a chain. The tiles must also connect.
    pub fn allows_chain(&self) -> bool {
        self.unpaired <= Self::most_unpaired(self.goal)
    }

    /// Whether a chain has an end for each unpaired half of `face`, once the lower faces have
    /// taken theirs. One-way tiles cannot use the start for a half that enters, nor the reverse.
    pub fn has_end_for(&self, face: Face) -> bool {
        let can_start = self.degree(face).can_start();
        let mut wanted = 0;
        for &rival in self.unbalanced.iter().take_while(|&&rival| rival <= face) {
            let degree = self.degree(rival);
            if degree.can_start() == can_start {
                wanted += degree.unpaired();
            }
        }
        let ends = Self::most_unpaired(self.goal);
        wanted <= self.tile_kind.pick(ends, ends / 2)
    }

    /// The two faces that every chain runs between, with the start first if the tiles are one-way.
    /// There are none if a chain's ends must meet, or if the degrees allow no chain.
    pub fn ends(&self) -> Option<[Face; 2]> {
        if !self.allows_chain() {
            return None;
        }
        self.line_ends(&self.unbalanced).first().copied()
    }

    /// A chain starts at an unpaired half if there is one, and otherwise anywhere.
    pub fn may_start_at(&self, face: Face) -> bool {
        self.unbalanced.is_empty() || self.degree(face).can_start()
    }

    /// How often a chain leaves each face, once an imaginary tile has joined its ends.
    pub fn exits(&self) -> impl Iterator<Item = usize> + '_ {
        self.degrees.iter().map(|(_, degree)| degree.halves().div_ceil(2))
    }

    /// The fewest tiles that give a chain to a set that has none. `groups` are the faces that the
    /// set's tiles connect.
    ///
    /// A group with `2k` unpaired halves cannot be laid in fewer than `max(k, 1)` lines, and each
    /// new tile joins only two line ends. These tiles join them all, so none can be spared.
    pub fn repair(&self, groups: &[Vec<Face>]) -> Vec<[Face; 2]> {
        let mut ends: Vec<Face> = Vec::new();
        for group in groups {
            let lines = self.line_ends(group);
            if lines.is_empty() {
                // The group is a loop, which may be cut anywhere.
                ends.extend([group[0]; 2]);
            }
            ends.extend(lines.as_flattened());
        }
        // This pairs the end of each line with the start of the next.
        ends.rotate_left(1);
        let (joints, _) = ends.as_chunks::<2>();
        // The last joint leads back to the first line, which only a loop needs.
        let needed = self.goal.joints_for(joints.len());
        joints[..needed].to_vec()
    }

    /// The unpaired halves of these faces, two by two, each pair as the start and end of a line.
    fn line_ends(&self, faces: &[Face]) -> Vec<[Face; 2]> {
        let mut starts = Vec::new();
        let mut ends = Vec::new();
        for &face in faces {
            let degree = self.degree(face);
            let is_start = match self.tile_kind {
                TileKind::Ordinary => starts.len() == ends.len(),
                TileKind::OneWay => degree.can_start(),
            };
            let side = if is_start { &mut starts } else { &mut ends };
            side.extend(repeat_n(face, degree.unpaired()));
        }
        starts.into_iter().zip(ends).map(Into::into).collect()
    }
}
