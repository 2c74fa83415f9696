//! Graded help for solving by hand.

/// The idea, then the place, then the move itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<Move> {
    pub idea: String,
    pub place: String,
    /// What to say once the move is made.
    pub deed: String,
    pub action: Move,
}
