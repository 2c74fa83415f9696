//! The checker against known mistakes, and the diagnosis against programs with known bugs.

mod checking;
mod diagnosing;
mod domino_program;
mod one_way_program;
mod ring_program;
