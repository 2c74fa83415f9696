//! The `chainwalk` program.

fn main() {}
