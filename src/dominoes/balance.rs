//! Parity: whether the halves at each face can be paired off.
//!
//! Inside a chain, halves touch in equal pairs, so a face with an odd number of halves must show at
//! an end. Everything that follows from this is asked of [`Balance`]: whether the degrees allow a
//! chain, where one can start, and which tiles would repair a set that has none.

use std::fmt;

use super::puzzle::{DominoPuzzle, Face};
use crate::goal::Goal;

/// How many halves show one face. A double counts twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Degree(pub usize);

impl Degree {
    /// Whether one half is left without a partner.
    pub fn is_odd(self) -> bool {
        self.0 % 2 == 1
    }
}

impl fmt::Display for Degree {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The degree of every face in use, judged against a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balance {
    /// Every face in use with its degree, in rising order of face.
    degrees: Vec<(Face, Degree)>,
    /// The faces of odd degree, in rising order.
    odd: Vec<Face>,
    goal: Goal,
}

impl DominoPuzzle {
    pub fn balance(&self) -> Balance {
        let mut halves = self.set.tiles().as_flattened().to_vec();
        halves.sort_unstable();

        let mut balance = Balance { degrees: Vec::new(), odd: Vec::new(), goal: self.goal };
        for equal_halves in halves.chunk_by(|a, b| a == b) {
            let face = equal_halves[0];
            let degree = Degree(equal_halves.len());
            balance.degrees.push((face, degree));
            if degree.is_odd() {
                balance.odd.push(face);
            }
        }
        balance
    }
}

impl Balance {
    /// The most odd faces that a chain can have: one for each of its ends. The solver asks this
    /// without making a balance, as it finds the odd faces while it pairs the halves.
    pub fn most_odd_for(goal: Goal) -> usize {
        match goal {
            Goal::Line => 2,
            Goal::Closed => 0,
        }
    }

    pub fn most_odd(&self) -> usize {
        Self::most_odd_for(self.goal)
    }

    pub fn degrees(&self) -> &[(Face, Degree)] {
        &self.degrees
    }

    pub fn faces(&self) -> impl Iterator<Item = Face> + '_ {
        self.degrees.iter().map(|&(face, _)| face)
    }

    pub fn odd_faces(&self) -> &[Face] {
        &self.odd
    }

    pub fn is_odd(&self, face: Face) -> bool {
        self.odd.binary_search(&face).is_ok()
    }

    /// Whether a chain has an end for each of this many odd faces.
    pub fn has_ends_for(&self, odd_count: usize) -> bool {
        odd_count <= self.most_odd()
    }

    /// Whether the degrees allow a chain. The tiles must also connect.
    pub fn allows_chain(&self) -> bool {
        self.has_ends_for(self.odd.len())
    }

    /// The two faces that every chain runs between. There are none if a chain's ends must meet, or
    /// if the degrees allow no chain.
    pub fn ends(&self) -> Option<[Face; 2]> {
        if !self.allows_chain() {
            return None;
        }
        self.odd.as_slice().try_into().ok()
    }

    /// A chain starts at an odd face if there is one, and otherwise anywhere.
    pub fn may_start_at(&self, face: Face) -> bool {
        self.odd.is_empty() || self.is_odd(face)
    }

    /// How often a chain leaves each face, once an imaginary tile has joined its ends.
    pub fn exits(&self) -> impl Iterator<Item = usize> + '_ {
        self.degrees.iter().map(|(_, degree)| degree.0.div_ceil(2))
    }

    /// The fewest tiles that give a chain to a set that has none. `groups` are the faces that the
    /// set's tiles connect.
    ///
    /// A group with `2k` odd faces cannot be laid in fewer than `max(k, 1)` lines, and each new
    /// tile joins only two line ends. These tiles join them all, so none can be spared.
    pub fn repair(&self, groups: &[Vec<Face>]) -> Vec<[Face; 2]> {
        let mut ends: Vec<Face> = groups.iter().flat_map(|group| self.line_ends(group)).collect();
        // This pairs the second end of each line with the first end of the next.
        ends.rotate_left(1);
        let (joints, _) = ends.as_chunks::<2>();
        // The last joint leads back to the first line, which only a loop needs.
        let needed = self.goal.joints_for(joints.len());
        joints[..needed].to_vec()
    }

    /// The ends of the fewest lines that use every tile of a connected `group` of faces, two for
    /// each line. They are its odd faces or, if it has none, the place where a loop is cut.
    fn line_ends(&self, group: &[Face]) -> Vec<Face> {
        let odd: Vec<Face> = group.iter().copied().filter(|&face| self.is_odd(face)).collect();
        if odd.is_empty() { vec![group[0]; 2] } else { odd }
    }
}
