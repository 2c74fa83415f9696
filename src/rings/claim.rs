//! What the steps of ring searches claim, and the words for it.

use super::puzzle::RingPuzzle;
use super::scene::RingScene;
use crate::search::Searchable;

impl Searchable for RingPuzzle {
    type Scene = RingScene;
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
