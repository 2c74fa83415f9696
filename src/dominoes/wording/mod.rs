//! The words for each claim, query and response of the domino searches.
//!
//! Nothing is worked out here. The puzzle is consulted only for its rules, its vocabulary and how
//! its tiles look.

mod claims;
mod degrees;

use super::balance::Degree;
use super::claim::{DominoClaim, DominoQuery, DominoResponse};
use super::puzzle::{DominoPuzzle, TileKind};
use super::scene::DominoScene;
use crate::search::Searchable;
use crate::vocabulary::Terms;

impl Searchable for DominoPuzzle {
    type Scene = DominoScene;
    type Claim = DominoClaim;
    type Query = DominoQuery;
    type Response = DominoResponse;

    fn sentence(&self, claim: &DominoClaim) -> String {
        self.claim_text(claim)
    }

    fn question_text(&self, query: &DominoQuery) -> String {
        let set = &self.set;
        let Terms { vertex, edge, edges, chain, line, circuit, lay, laid, .. } = set.terms();
        match *query {
            DominoQuery::ChainExists => {
                let shape = self.goal.pick(line, circuit);
                format!("Can all these {edges} be {laid} in one {shape}?")
            }
            DominoQuery::StartFace => {
                format!("From which {vertex} can a {chain} of all the {edges} start?")
            }
            DominoQuery::DegreeOf { face } => match set.tile_kind {
                TileKind::Ordinary => format!("What is the degree of {}?", set.face_name(face)),
                TileKind::OneWay => {
                    format!("How many {edges} go in and out of {}?", set.face_name(face))
                }
            },
            DominoQuery::FewestToAdd => {
                format!("How few {edges} must be added to make {} possible?", self.a_solution())
            }
            DominoQuery::CanFinish { face } => format!(
                "Going on from {}, can every remaining {edge} still be {laid}?",
                set.face_name(face)
            ),
            DominoQuery::WalkEnd { searcher, face } => format!(
                "{searcher} goes on from {} until it is stuck. Where will that be?",
                set.face_name(face)
            ),
            DominoQuery::FatalTile { searcher, face } => format!(
                "{searcher} is stuck at {}. Which {edge} first put others out of reach?",
                set.face_name(face)
            ),
            DominoQuery::FewestToTakeBack { face } => format!(
                "The search is stuck at {}. How few {edges} must it take back to be able to finish?",
                set.face_name(face)
            ),
            DominoQuery::IsBridge { face, tile } => format!(
                "Going on from {}, is {} a bridge among the unused {edges}?",
                set.face_name(face),
                set.bars_as_given(tile)
            ),
            DominoQuery::NextLoop { searcher, face } => format!(
                "{searcher} is stuck at {}, and backs up. Where will its next {circuit} start?",
                set.face_name(face)
            ),
            DominoQuery::FittingTile { searcher, face }
            | DominoQuery::SafeTile { searcher, face } => {
                format!("{searcher} stands at {}. Which {edge} may it {lay}?", set.face_name(face))
            }
            DominoQuery::NextToChain { searcher, face } => format!(
                "{searcher} is stuck at {}. Which {edge} goes to the {chain} next?",
                set.face_name(face)
            ),
        }
    }

    fn response_label(&self, response: &DominoResponse) -> String {
        let set = &self.set;
        let Terms { vertices, groups, .. } = set.terms();
        match *response {
            DominoResponse::Yes => "yes".to_owned(),
            DominoResponse::No => "no".to_owned(),
            DominoResponse::TooUnbalanced => match set.tile_kind {
                TileKind::Ordinary => format!("no: too many odd {vertices}"),
                TileKind::OneWay => "no: in and out differ too much".to_owned(),
            },
            DominoResponse::SeparateGroups => {
                format!("no: {}{groups}", set.vocabulary.pick("", "several "))
            }
            DominoResponse::Face(face) => set.face_name(face),
            // A bare number could be taken for the key of a choice.
            DominoResponse::Degree(Degree::Ordinary(halves)) => format!("degree {halves}"),
            DominoResponse::Degree(degree) => degree.to_string(),
            DominoResponse::TileCount(tiles) => set.tile_count(tiles),
            DominoResponse::Tile(placed) => set.bars_as_laid(placed),
            DominoResponse::NoTile => "none of them".to_owned(),
        }
    }
}
