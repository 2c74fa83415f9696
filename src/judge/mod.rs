//! Judging another program: its answers, its runs, the smallest input that it fails on, and why.

mod budget;
mod check;
pub mod counterexample;
pub mod diagnosis;
pub mod exercise;
mod growth;
pub mod nearest;
mod probing;
pub mod program;
pub mod run;
pub mod schedule;
pub mod screening;
mod shrink;
mod slowness;
pub mod source;
pub mod stress;
pub mod submission;
pub mod tester;
#[cfg(test)]
mod tests;

pub use check::{check, extra_output};
