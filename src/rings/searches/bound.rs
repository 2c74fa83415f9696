//! A lower bound that is simple enough to draw.

use crate::rings::solver::finish::fewest_pieces_left;
use crate::rings::{Obstacle, RingPuzzle, RingSet, Rings};
use crate::words::{agree, count};

/// No working set that includes the opened rings is smaller than `size`.
#[derive(Clone, Debug, PartialEq)]
pub struct LowerBound {
    pub size: usize,
    opened: usize,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
enum Reason {
    /// These share no ring, so each needs one more.
    Obstacles(Vec<Obstacle>),
    /// So many pieces cannot be joined with fewer. Once only paths are left, this is exact.
    Joints { pieces: usize },
}

impl LowerBound {
    pub fn of(puzzle: &RingPuzzle, opened: RingSet) -> Self {
        let RingPuzzle { rings, goal } = puzzle;
        let closed = rings.all() - opened;
        if puzzle.verdict(opened).works() {
            return Self {
                size: opened.len(),
                opened: opened.len(),
                reason: Reason::Obstacles(Vec::new()),
            };
        }
        let (obstacles, opened) = (rings.obstacles(closed), opened.len());
        let mut sizes: Vec<u8> = rings.pieces(closed).map(|piece| piece.len() as u8).collect();
        let mut more = 0;
        while goal.joints_for(fewest_pieces_left(&mut sizes, more)) > opened + more {
            more += 1;
        }
        match more > obstacles.len() {
            true => {
                Self { size: opened + more, opened, reason: Reason::Joints { pieces: sizes.len() } }
            }
            false => Self {
                size: opened + obstacles.len(),
                opened,
                reason: Reason::Obstacles(obstacles),
            },
        }
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        match &self.reason {
            Reason::Obstacles(obstacles) => obstacles,
            Reason::Joints { .. } => &[],
        }
    }

    /// `2 + 1 more`.
    pub fn sum(&self) -> String {
        match self.size - self.opened {
            0 => format!("{} open", self.opened),
            more => format!("{} + {more} more", self.opened),
        }
    }

    /// Why more must open, as a clause.
    pub fn clause(&self, rings: &Rings) -> String {
        let open =
            format!("{} {} open", count(self.opened, "ring"), agree(self.opened, "is", "are"));
        let more = self.size - self.opened;
        match (&self.reason, self.obstacles()) {
            (Reason::Joints { pieces }, _) => {
                format!("{open}, and joining {} takes at least {more} more", count(pieces, "piece"))
            }
            (_, []) => format!("{open} already"),
            (_, [only]) => format!("{open}, and {} needs 1 more", only.name(rings)),
            _ => format!("{open}, and {more} forks or cycles that share no ring need 1 more each"),
        }
    }
}
