//! What a puzzle gives its searches: the types that they report in, and the words for those.

use std::fmt::Debug;

use super::idea::Idea;

pub trait Searchable {
    /// What a step highlights in a drawing.
    type Scene: Clone + Debug;
    /// What a step says is so.
    type Claim: Clone + Debug;
    /// What a question asks.
    type Query: Clone + Debug + TestsIdea;
    /// What one choice of a question answers.
    type Response: Clone + Debug;

    fn sentence(&self, claim: &Self::Claim) -> String;

    fn question_text(&self, query: &Self::Query) -> String;

    fn response_label(&self, response: &Self::Response) -> String;
}

/// A query knows the idea that it tests.
pub trait TestsIdea {
    fn idea(&self) -> Idea;
}
