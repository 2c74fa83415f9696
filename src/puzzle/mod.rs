//! Either puzzle: what the files, the commands and the explorer handle alike.
//!
//! A [`Puzzle`] holds its rules, and a [`Scene`], a [`Solution`] or an [`Attempt`] holds its
//! puzzle, so no two of them can disagree.

mod algorithm;
mod answer;
mod attempt;
mod batch;
mod chain_flaw;
mod checked;
mod either;
pub mod generate;
pub mod growth;
mod kind;
mod level;
mod listing;
pub mod replay;
mod round;
mod running;
mod scene;
mod searches;
#[cfg(test)]
mod tests;
mod timeline;
mod worded;

pub use algorithm::Algorithm;
pub use answer::{Answer, Solution};
pub use attempt::{Attempt, DominoAttempt, NoChainReason, RingAttempt};
pub use batch::quick_proofs;
pub use chain_flaw::ChainFlaw;
pub use checked::{Checked, Flaw, Mistake, MistakeKind, PrintedAnswer};
pub use either::Puzzle;
pub use kind::Kind;
pub use level::Difficulty;
pub use listing::{Listing, Pair, ordered};
pub use round::round;
pub use running::RunningSearch;
pub use scene::Scene;
pub use searches::ALGORITHMS;
pub use timeline::{Landmark, Outcome, Seek, Timeline};
pub use worded::{Choice, Code, CodeRow, Moment, Question};

pub use crate::search::Idea;
