//! Judging another program: its answers, its runs, and the smallest input that it fails on.

mod check;
pub mod run;
pub mod shrink;
#[cfg(test)]
mod tests;

pub use check::{Claim, Marked, first_mistake, mark};
