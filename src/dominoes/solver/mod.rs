//! The domino solver.
//!
//! **Idea.** A chain is an Euler path over the faces. [`exits`] finds one as textbooks do, for
//! one-way tiles and for the [`smallest`] chain. For ordinary tiles [`hierholzer`] is quicker, and
//! [`bundles`] quicker still when most tiles are equal to many others.
//!
//! **Contract.** It finds a chain exactly when there is one.
//!
//! **Cost.** Time and memory are linear in the number of tiles and the highest face.

mod bundles;
mod exits;
mod hierholzer;
mod shortcuts;
mod smallest;
mod trails;

use self::exits::ExitLists;
use super::puzzle::{DominoPuzzle, Dominoes, Placed, TileKind};
use crate::goal::Goal;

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
        if self.tile_kind == TileKind::OneWay {
            return ExitLists::new(self, goal)?.lay();
        }
        let range = self.face_range();
        if bundles::is_crowded(self, range) {
            return bundles::lay(self, range, goal);
        }
        hierholzer::lay(self, range, goal)
    }
}

impl DominoPuzzle {
    pub fn solve(&self) -> Option<Vec<Placed>> {
        self.set.solve(self.goal)
    }
}
