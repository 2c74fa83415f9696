//! The entries of a legend, which say what a figure's marks, strokes and words mean.

use super::edge::Stroke;
use super::node::Mark;
use super::role::Role;

/// What an entry shows of the thing that it explains.
#[derive(Clone, Debug, PartialEq)]
pub enum Sample {
    Mark(Mark),
    Stroke(Stroke),
    Word(&'static str),
}

/// One entry of a legend: a sample, the role that it is drawn in, and what it means.
pub type Key = (Sample, Role, &'static str);

/// Explains the tag of the nodes that a hint points at.
pub const HINT_KEY: Key = (Sample::Word("?"), Role::Accent, "look here");

/// Explains the letters that tell groups of nodes apart.
pub fn group_key(meaning: &'static str) -> Key {
    (Sample::Word("A B"), Role::Group(0), meaning)
}
