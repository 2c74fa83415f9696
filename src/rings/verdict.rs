//! The one test of whether a set of opened rings works, with its evidence.

use super::puzzle::{RingPuzzle, Rings};
use super::set::{Ring, RingSet};
use crate::goal::Goal;

/// The first test that a set of opened rings fails, in the order that they run, or else `Ok`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This closed ring has more than two closed neighbours.
    Fork(Ring),
    /// These closed rings form a cycle.
    Cycle(RingSet),
    /// This many pieces are left, and there are too few opened rings to join them.
    Pieces(usize),
    /// This many pieces are left, and they can be joined.
    Ok(usize),
}

/// A verdict without its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VerdictKind {
    Fork,
    Cycle,
    Pieces,
    Ok,
}

/// How many sets got each kind of verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; VerdictKind::ALL.len()]);

impl VerdictKind {
    pub const ALL: [Self; 4] = [Self::Fork, Self::Cycle, Self::Pieces, Self::Ok];

    pub fn name(self) -> &'static str {
        match self {
            Self::Fork => "fork",
            Self::Cycle => "cycle",
            Self::Pieces => "pieces",
            Self::Ok => "ok",
        }
    }
}

impl Tally {
    pub fn add(&mut self, kind: VerdictKind) {
        self.0[kind as usize] += 1;
    }

    pub fn of(&self, kind: VerdictKind) -> u64 {
        self.0[kind as usize]
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }
}

impl Verdict {
    pub fn kind(self) -> VerdictKind {
        match self {
            Self::Fork(_) => VerdictKind::Fork,
            Self::Cycle(_) => VerdictKind::Cycle,
            Self::Pieces(_) => VerdictKind::Pieces,
            Self::Ok(_) => VerdictKind::Ok,
        }
    }

    pub fn works(self) -> bool {
        matches!(self, Self::Ok(_))
    }
}

impl RingPuzzle {
    pub fn verdict(&self, opened: RingSet) -> Verdict {
        let all = self.rings.all();
        match self.rings.count_paths(all - opened) {
            // One cycle of all the rings is a finished necklace.
            Err(Verdict::Cycle(cycle)) if self.goal == Goal::Closed && cycle == all => {
                Verdict::Ok(1)
            }
            Err(flaw) => flaw,
            Ok(pieces) if opened.len() < self.goal.joints_for(pieces) => Verdict::Pieces(pieces),
            Ok(pieces) => Verdict::Ok(pieces),
        }
    }
}

impl Rings {
    /// How many paths the `closed` rings form, or the first fork or cycle among them.
    pub(super) fn count_paths(&self, closed: RingSet) -> Result<usize, Verdict> {
        let mut ends = RingSet::EMPTY;
        for ring in closed.iter() {
            match self.degree(ring, closed) {
                0 | 1 => ends = ends.with(ring),
                2 => {}
                _ => return Err(Verdict::Fork(ring)),
            }
        }

        // Without forks, a piece is a path if it has an end, and otherwise a cycle.
        let mut paths = 0;
        for piece in self.pieces(closed) {
            if (piece & ends).is_empty() {
                return Err(Verdict::Cycle(piece));
            }
            paths += 1;
        }
        Ok(paths)
    }

    /// The lowest ring at an end of `piece`, which has no fork. A cycle has none.
    pub(super) fn end_of(&self, piece: RingSet) -> Option<Ring> {
        piece.iter().find(|&ring| self.degree(ring, piece) < 2)
    }

    /// The chain that a working set gives: the pieces joined by opened rings, and then any opened
    /// rings that are spare.
    pub(crate) fn finished_chain(&self, opened: RingSet) -> Vec<Ring> {
        let mut joints = opened.iter();
        let mut chain = Vec::with_capacity(self.count());
        for piece in self.pieces(self.all() - opened) {
            // An unbroken necklace has no end, and can start anywhere.
            let mut next = self.end_of(piece).or(piece.lowest());
            let mut rest = piece;
            while let Some(ring) = next {
                chain.push(ring);
                rest = rest.without(ring);
                next = (self.neighbours(ring) & rest).lowest();
            }
            if let Some(joint) = joints.next() {
                chain.push(joint);
            }
        }
        chain.extend(joints);
        chain
    }
}
