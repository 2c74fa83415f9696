//! Parity: whether the halves at each face can be paired off.
//!
//! Inside a chain, halves touch in equal pairs, so a face with an odd number of halves must show at
//! an end. Everything that follows from this is here: whether the degrees allow a chain, where one
//! can start, and where its lines must end if they do not.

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
    /// In rising order of face.
    degrees: Vec<(Face, Degree)>,
    /// In rising order.
    odd: Vec<Face>,
    goal: Goal,
}

impl DominoPuzzle {
    pub fn balance(&self) -> Balance {
        let mut halves = self.set.tiles().as_flattened().to_vec();
        halves.sort_unstable();
        let mut balance = Balance { degrees: Vec::new(), odd: Vec::new(), goal: self.goal };
        for equal in halves.chunk_by(|a, b| a == b) {
            let face = equal[0];
            let degree = Degree(equal.len());
            balance.degrees.push((face, degree));
            if degree.is_odd() {
                balance.odd.push(face);
            }
        }
        balance
    }
}

impl Balance {
    /// The most odd faces that a chain can have: one for each of its ends.
    pub fn most_odd_for(goal: Goal) -> usize {
        goal.pick(2, 0)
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

    /// Whether the degrees allow a chain. The tiles must also connect.
    pub fn allows_chain(&self) -> bool {
        self.odd.len() <= self.most_odd()
    }

    /// A chain starts at an odd face if there is one, and otherwise anywhere.
    pub fn may_start_at(&self, face: Face) -> bool {
        self.odd.is_empty() || self.is_odd(face)
    }

    /// The ends of the fewest lines that use every tile of a connected `group` of faces, two for
    /// each line. They are its odd faces or, if it has none, the place where a loop is cut.
    pub fn line_ends(&self, group: &[Face]) -> Vec<Face> {
        let odd: Vec<Face> = group.iter().copied().filter(|&face| self.is_odd(face)).collect();
        if odd.is_empty() { vec![group[0]; 2] } else { odd }
    }
}
