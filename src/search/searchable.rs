//! What a puzzle gives its searches: the types that they report in, and the words for those.

use std::fmt::Debug;

pub trait Searchable {
    /// What a step highlights in a drawing.
    type Scene: Clone + Debug;
    /// What a step says is so.
    type Claim: Clone + Debug;
    /// What a question asks.
    type Query: Clone + Debug;
    /// What one choice of a question answers.
    type Response: Clone + Debug;

    fn sentence(&self, claim: &Self::Claim) -> String;

    fn question_text(&self, query: &Self::Query) -> String;

    fn response_label(&self, response: &Self::Response) -> String;
}
