//! Judging another program: its answers, its runs, the smallest input that it fails on, and why.

mod check;
pub mod counterexample;
pub mod diagnosis;
mod growth;
pub mod program;
pub mod run;
mod shrink;
pub mod source;
pub mod stress;
pub mod tester;
#[cfg(test)]
mod tests;

pub use check::{Checked, Mistake, PrintedAnswer, check, extra_output};
