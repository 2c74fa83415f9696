//! Judging another program: its answers, its runs, and the smallest input that it fails on.

mod answers;
pub mod runner;
pub mod shrink;
#[cfg(test)]
mod tests;

pub use answers::{Claim, Marked, first_mistake, mark};
