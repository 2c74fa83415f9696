//! What a search must offer so that it can be watched: steps, claims, questions and a tree.
//!
//! A search writes no prose. Each step reports a typed claim, and the puzzle puts that into words,
//! so tests can judge every claim without reading English.

#[cfg(test)]
pub mod coverage;
mod direction;
mod event;
mod idea;
mod problem;
mod searchable;
mod tree;
mod watchable;

pub use direction::Direction;
pub use event::Event;
pub use idea::Idea;
pub use problem::{Candidate, Pick, Problem, first_of_each};
pub use searchable::{Searchable, TestsIdea};
pub use tree::{Descent, Finished, Level, RECENT_NODES, Standing, Subtree, Tree, TreeNode};
pub use watchable::{Groundwork, Search, StepReport};
