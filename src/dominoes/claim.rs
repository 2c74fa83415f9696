//! What the steps of domino searches claim, and the words for it.

use super::puzzle::DominoPuzzle;
use super::scene::DominoScene;
use crate::search::Searchable;

impl Searchable for DominoPuzzle {
    type Scene = DominoScene;
    type Claim = String;
    type Query = String;
    type Response = String;

    fn sentence(&self, claim: &String) -> String {
        claim.clone()
    }

    fn question_text(&self, query: &String) -> String {
        query.clone()
    }

    fn response_label(&self, response: &String) -> String {
        response.clone()
    }
}
