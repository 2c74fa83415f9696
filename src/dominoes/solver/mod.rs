//! The domino solver.

mod bundles;
mod hierholzer;
mod shortcuts;
mod trails;

use super::puzzle::{DominoPuzzle, Dominoes, Placed};
use crate::goal::Goal;

/// Bundling pays once there are this many tiles for each ordered pair of faces.
const CROWDED: usize = 32;

impl Dominoes {
    /// Lays every tile with touching halves equal, or returns `None` if that cannot be done.
    ///
    /// ```
    /// use chainwalk::{Dominoes, Goal};
    ///
    /// let set = Dominoes::new([(1, 2), (3, 2)])?;
    /// let chain = set.solve(Goal::Line).expect("1|2 2|3 is a line");
    /// let lines: Vec<String> = chain.iter().map(|tile| tile.to_string()).collect();
    /// assert_eq!(lines, ["1 +", "2 -"]);
    /// assert_eq!(set.solve(Goal::Closed), None);
    /// # Ok::<(), chainwalk::DominoesError>(())
    /// ```
    pub fn solve(&self, goal: Goal) -> Option<Vec<Placed>> {
        match self.face_range() {
            range @ 1.. if self.count() / range / range >= CROWDED => {
                bundles::lay(self, range, goal)
            }
            range => hierholzer::lay(self, range, goal),
        }
    }
}

impl DominoPuzzle {
    pub fn solve(&self) -> Option<Vec<Placed>> {
        self.set.solve(self.goal)
    }
}
