//! The one test of whether a set of opened rings works, with its evidence.

use super::puzzle::{RingPuzzle, Rings};
use super::set::{Ring, RingSet};
use crate::goal::Goal;
use crate::words::{agree, count, list};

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
pub struct Tally([u64; 4]);

impl VerdictKind {
    pub const ALL: [Self; 4] = [Self::Fork, Self::Cycle, Self::Pieces, Self::Ok];

    pub fn name(self) -> &'static str {
        ["fork", "cycle", "pieces", "ok"][self as usize]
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

    /// `Opening ring 4 fails: rings 1, 2 and 3 form a cycle.`
    pub fn sentence(self, puzzle: &RingPuzzle, opened: RingSet) -> String {
        let outcome = if self.works() { "works" } else { "fails" };
        format!(
            "Opening {} {outcome}: {}.",
            puzzle.rings.named(opened),
            self.reason(puzzle, opened)
        )
    }

    /// The evidence as a clause, such as `rings 1, 2 and 3 form a cycle`.
    pub fn reason(self, puzzle: &RingPuzzle, opened: RingSet) -> String {
        let RingPuzzle { rings, goal } = puzzle;
        let needs = |pieces| {
            let joints = count(goal.joints_for(pieces), "joint");
            format!("{} {} {joints}", count(pieces, "piece"), agree(pieces, "needs", "need"))
        };
        match self {
            Self::Fork(ring) => {
                let linked = rings.neighbours(ring) - opened;
                let (ring, links) = (rings.label(ring), linked.len());
                format!("ring {ring} has {links} links, to {}", list(rings.labels(linked)))
            }
            Self::Cycle(cycle) => format!("{} form a cycle", rings.named(cycle)),
            Self::Pieces(pieces) => format!("{}, not {}", needs(pieces), opened.len()),
            Self::Ok(_) if opened.is_empty() => {
                format!("the rings already form one {}", goal.pick("chain", "necklace"))
            }
            Self::Ok(0) => "every ring is open, so they can be joined in any order".to_owned(),
            Self::Ok(pieces) => {
                let supply = opened.len();
                let verb = agree(supply, "is", "are");
                format!("{}, and {} {verb} open", needs(pieces), count(supply, "ring"))
            }
        }
    }
}

impl RingPuzzle {
    pub fn verdict(&self, opened: RingSet) -> Verdict {
        let all = self.rings.all();
        match self.rings.count_paths(all - opened) {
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
            match (self.neighbours(ring) & closed).len() {
                0 | 1 => ends = ends.with(ring),
                2 => {}
                _ => return Err(Verdict::Fork(ring)),
            }
        }
        self.pieces(closed).try_fold(0, |paths, piece| match (piece & ends).is_empty() {
            true => Err(Verdict::Cycle(piece)),
            false => Ok(paths + 1),
        })
    }

    /// For a set that works: the pieces joined by opened rings, with spare ones on the end.
    pub(crate) fn finished_chain(&self, opened: RingSet) -> Vec<Ring> {
        let mut joints = opened.iter();
        let mut chain = Vec::with_capacity(self.count());
        for piece in self.pieces(self.all() - opened) {
            let end = piece.iter().find(|&ring| (self.neighbours(ring) & piece).len() < 2);
            let (mut next, mut rest) = (end.or(piece.lowest()), piece);
            while let Some(ring) = next {
                chain.push(ring);
                rest = rest.without(ring);
                next = (self.neighbours(ring) & rest).lowest();
            }
            chain.extend(joints.next());
        }
        chain.extend(joints);
        chain
    }
}
