//! Graded help for solving by hand.

use crate::names::Vertex;

/// A hint is given in three stages: the idea, then the place, then the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<Move> {
    pub idea: String,
    pub place: String,
    /// The rings or faces to mark while the place is told.
    pub marked: Vec<Vertex>,
    pub action: Move,
    /// What to say once the move is made.
    pub confirmation: String,
}
