//! A lower bound that is simple enough to draw.
//!
//! It is the larger of two counts of the rings that must still open: one for each of some obstacles
//! that share no ring, or as many as it takes to have joints enough.

use super::obstacles::Obstacle;
use super::puzzle::RingPuzzle;
use super::set::RingSet;
use super::solver::finish::more_for_joints;

/// Every working set that includes the `opened` rings has at least `more` rings besides.
#[derive(Clone, Debug, PartialEq)]
pub struct LowerBound {
    pub opened: usize,
    pub more: usize,
    pub reason: BoundReason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoundReason {
    /// These share no ring, so each needs one more.
    Obstacles(Vec<Obstacle>),
    /// So many pieces cannot be joined with fewer. Once only paths are left, this is exact.
    Joints { pieces: usize },
}

impl LowerBound {
    pub fn of(puzzle: &RingPuzzle, opened: RingSet) -> Self {
        // An unbroken necklace works, so its cycle must not be counted as an obstacle.
        if puzzle.verdict(opened).works() {
            return Self::from_obstacles(opened, Vec::new());
        }

        let closed = puzzle.rings.all() - opened;
        let mut sizes = puzzle.rings.piece_sizes(closed);
        let more = more_for_joints(&mut sizes, opened.len(), puzzle.goal.joints_saved());

        let obstacles = puzzle.rings.obstacles(closed);
        if obstacles.len() >= more {
            return Self::from_obstacles(opened, obstacles);
        }
        Self { opened: opened.len(), more, reason: BoundReason::Joints { pieces: sizes.len() } }
    }

    fn from_obstacles(opened: RingSet, obstacles: Vec<Obstacle>) -> Self {
        Self {
            opened: opened.len(),
            more: obstacles.len(),
            reason: BoundReason::Obstacles(obstacles),
        }
    }

    /// No working set that includes the opened rings is smaller than this.
    pub fn size(&self) -> usize {
        self.opened + self.more
    }

    /// The obstacles that it counts, if it counts any.
    pub fn obstacles(&self) -> &[Obstacle] {
        match &self.reason {
            BoundReason::Obstacles(obstacles) => obstacles,
            BoundReason::Joints { .. } => &[],
        }
    }
}
