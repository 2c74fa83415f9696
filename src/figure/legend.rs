//! The entries of a legend, which say what a figure's marks, strokes and words mean.

use super::edge::Stroke;
use super::node::Mark;
use super::role::Role;

/// What an entry shows of the thing that it explains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegendSample {
    Mark(Mark),
    Stroke(Stroke),
    /// The word that stands before a face's degree.
    Degree,
    /// The form in which the two degrees of a face of one-way tiles are written.
    InAndOut,
    Word(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LegendEntry {
    pub sample: LegendSample,
    /// The role that the sample is drawn in.
    pub role: Role,
    pub meaning: &'static str,
}

impl LegendSample {
    /// How [`Self::Degree`] is written.
    pub const DEGREE_WORD: &str = "deg";
    /// How [`Self::InAndOut`] is written.
    pub const IN_AND_OUT: &str = "in:out";
}

impl LegendEntry {
    /// Explains the tag of the nodes that a hint points at.
    pub(super) const HINT: Self = Self::word("?", Role::Accent, "look here");

    pub(super) fn mark(mark: Mark, role: Role, meaning: &'static str) -> Self {
        Self { sample: LegendSample::Mark(mark), role, meaning }
    }

    pub fn stroke(stroke: Stroke, role: Role, meaning: &'static str) -> Self {
        Self { sample: LegendSample::Stroke(stroke), role, meaning }
    }

    pub(super) fn degree(meaning: &'static str) -> Self {
        Self { sample: LegendSample::Degree, role: Role::Text, meaning }
    }

    pub(super) fn in_and_out(meaning: &'static str) -> Self {
        Self { sample: LegendSample::InAndOut, role: Role::Text, meaning }
    }

    pub(super) const fn word(word: &'static str, role: Role, meaning: &'static str) -> Self {
        Self { sample: LegendSample::Word(word), role, meaning }
    }

    /// Explains the letters that tell groups of nodes apart.
    pub(super) fn groups(meaning: &'static str) -> Self {
        Self::word("A B", Role::Group(0), meaning)
    }

    pub fn explains(&self, stroke: Stroke) -> bool {
        self.sample == LegendSample::Stroke(stroke)
    }
}
