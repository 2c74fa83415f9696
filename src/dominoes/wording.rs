//! The words for each claim, query and response of the domino searches.
//!
//! Nothing is worked out here. The puzzle is consulted only for its goal and how its tiles look.

use super::claim::{DominoClaim, DominoQuery, DominoResponse};
use super::puzzle::{DominoPuzzle, Face, Placed, TileId};
use super::scene::DominoScene;
use crate::search::Searchable;
use crate::words::{agree, count, ordinal};

impl Searchable for DominoPuzzle {
    type Scene = DominoScene;
    type Claim = DominoClaim;
    type Query = DominoQuery;
    type Response = DominoResponse;

    fn sentence(&self, claim: &DominoClaim) -> String {
        let set = &self.set;
        match *claim {
            DominoClaim::AllEven => {
                "Every face has even degree, so the degrees allow a chain.".to_owned()
            }
            DominoClaim::TwoOdd { ends } => {
                format!("Only {} have odd degree, so the degrees allow a chain.", set.named(&ends))
            }
            DominoClaim::DegreeRule => format!(
                "Halves touch in equal pairs, so count the halves at each face: its degree. {}",
                self.goal
                    .pick("Only the two ends of a line may be odd.", "In a loop none may be odd.")
            ),
            DominoClaim::EvenFace { face, degree } => format!(
                "Face {} has degree {degree}, which is even: its halves can all be paired.",
                set.label(face)
            ),
            DominoClaim::OddFace { face, degree, rank, has_end } => format!(
                "Face {} has degree {degree}, so one half has no partner. It is the {} odd face, \
                 and {}.",
                set.label(face),
                ordinal(rank),
                if has_end { "it would have to be an end" } else { "there is no end left for it" }
            ),
            DominoClaim::TooManyOdd { ref odd } => {
                format!("{} No solution.", self.too_many_odd_text(odd))
            }

            DominoClaim::Connected => {
                "Every tile can be reached from every other, so a chain exists.".to_owned()
            }
            DominoClaim::Disconnected { ref groups } => {
                format!("{} No solution.", self.separate_groups_text(groups))
            }
            DominoClaim::SingleTile => {
                "A single tile needs no neighbour, so the search can begin.".to_owned()
            }
            DominoClaim::NoIsolatedTile => {
                "Every tile shares a face with another, so the search can begin.".to_owned()
            }
            DominoClaim::IsolatedTile { tile } => format!(
                "No other tile shares a face with {}. No solution.",
                set.name(Placed::new(tile, false))
            ),
            DominoClaim::MissedDouble { tile } => format!(
                "This quick check passes doubles by, so it misses that {} touches no other. The \
                 search begins anyway.",
                set.name(Placed::new(tile, false))
            ),

            DominoClaim::StartAnywhere { face, tile } => format!(
                "No face is odd, so any will do. Start at face {}, from tile {tile}.",
                set.label(face)
            ),
            DominoClaim::StartAtEnd { face, ends } => format!(
                "Any chain must run between {}. Start at face {}.",
                set.named(&ends),
                set.label(face)
            ),

            DominoClaim::LayFirstFit { placed, face } => format!(
                "Lay {}, the first tile that fits face {}.",
                set.name(placed),
                set.label(face)
            ),
            DominoClaim::SolvedByLuck => {
                "Every tile is laid. Greedy was lucky: it never crossed a bridge too early."
                    .to_owned()
            }
            DominoClaim::StrandedFromTheStart { face, ref stranded } => format!(
                "{} The tiles never connected, so no order would do. No solution.",
                self.stranded_text(face, stranded)
            ),
            DominoClaim::StrandedByBridge { face, ref stranded, move_number, bridge } => format!(
                "{} The {} move, {}, crossed a bridge too early. A chain does exist.",
                self.stranded_text(face, stranded),
                ordinal(move_number),
                set.bars_as_laid(bridge)
            ),

            DominoClaim::LayFirstUntried { placed, face } => format!(
                "Lay {}, the first untried tile that fits face {}.",
                set.name(placed),
                set.label(face)
            ),
            DominoClaim::DeadEnd { face, ref unlaid } => format!(
                "Dead end: face {} fits nothing, with {} still to lay.",
                set.label(face),
                set.listed(unlaid)
            ),
            DominoClaim::TakeBack { placed } => {
                format!("Take back {}: no way on from it lays every tile.", set.name(placed))
            }
            DominoClaim::SolvedByTrying { tries, dead_ends } => {
                format!("Every tile is laid, after {}.", effort_text(tries, dead_ends))
            }
            DominoClaim::Exhausted { face, tries, dead_ends } => format!(
                "Every tile at face {} has been tried in vain, with {}. No solution.",
                set.label(face),
                effort_text(tries, dead_ends)
            ),

            DominoClaim::Consider { placed, far_face } => format!(
                "Consider {}: would laying it cut other tiles off from face {}?",
                set.name(placed),
                set.label(far_face)
            ),
            DominoClaim::SkipBridge { placed, face, ref stranded } => format!(
                "Skip {}: it is a bridge. With no way back to face {}, it would strand {}.",
                set.name(placed),
                set.label(face),
                set.listed(stranded)
            ),
            DominoClaim::LayNonBridge { placed } => {
                format!("Lay {}: it is no bridge, so nothing is stranded.", set.name(placed))
            }
            DominoClaim::LayForced { placed, face } => format!(
                "Lay {}: no other tile is left at face {}.",
                set.name(placed),
                set.label(face)
            ),
            DominoClaim::SolvedBySkipping { bridges } => format!(
                "Every tile is laid, with {} skipped and none taken back.",
                count(bridges, "bridge")
            ),

            DominoClaim::Follow { placed, far_face } => format!(
                "Follow {} to face {}, and push it on the stack.",
                set.name(placed),
                set.label(far_face)
            ),
            DominoClaim::Splice { placed, face } => format!(
                "Face {face} still has {tile}, so push it. The unused degrees were even, so this \
                 walk is a loop: it is spliced in at {face}.",
                face = set.label(face),
                tile = set.name(placed)
            ),
            DominoClaim::StuckAtEnd { face, top } => format!(
                "Stuck: face {} has no unused tile, so nothing can ever follow {}. It is final: \
                 the last of the chain.",
                set.label(face),
                set.bars_as_laid(top)
            ),
            DominoClaim::StuckAfterLoop { face, top, front } => format!(
                "Stuck: the loop is back at face {}, with no unused tile. Only {} can follow {}, \
                 so that is final.",
                set.label(face),
                set.bars_as_laid(front),
                set.bars_as_laid(top)
            ),
            DominoClaim::MoveToChain { placed, face } => format!(
                "Face {} is used up, so no loop can start there. Move {} to the front of the \
                 chain.",
                set.label(face),
                set.name(placed)
            ),
            DominoClaim::SolvedBySplicing { loops } => format!(
                "The stack is empty, and every tile is in the chain, with {} spliced in.",
                count(loops, "loop")
            ),
            DominoClaim::NeverReached { ref tiles } => format!(
                "The stack is empty, but {} {} never reached. No solution.",
                set.listed(tiles),
                agree(tiles.len(), "was", "were")
            ),
        }
    }

    fn question_text(&self, query: &DominoQuery) -> String {
        let set = &self.set;
        match *query {
            DominoQuery::ChainExists => {
                format!("Can all these tiles be laid in one {}?", self.goal.pick("line", "loop"))
            }
            DominoQuery::StartFace => {
                "From which face can a chain of all the tiles start?".to_owned()
            }
            DominoQuery::DegreeOf { face } => {
                format!("What is the degree of face {}?", set.label(face))
            }
            DominoQuery::FewestToAdd => format!(
                "How few tiles must be added to make a {} possible?",
                self.goal.pick("chain", "loop")
            ),
            DominoQuery::CanFinish { face } => format!(
                "Going on from face {}, can every remaining tile still be laid?",
                set.label(face)
            ),
            DominoQuery::FittingTile { searcher, face }
            | DominoQuery::SafeTile { searcher, face } => {
                format!("{searcher} stands at face {}. Which tile may it lay?", set.label(face))
            }
            DominoQuery::NextToChain { searcher, face } => format!(
                "{searcher} is stuck at face {}. Which tile goes to the chain next?",
                set.label(face)
            ),
        }
    }

    fn response_label(&self, response: &DominoResponse) -> String {
        match *response {
            DominoResponse::Yes => "yes".to_owned(),
            DominoResponse::No => "no".to_owned(),
            DominoResponse::TooManyOdd => "no: too many odd faces".to_owned(),
            DominoResponse::SeparateGroups => "no: separate groups".to_owned(),
            DominoResponse::Face(face) => format!("face {}", self.set.label(face)),
            DominoResponse::Degree(degree) => degree.to_string(),
            DominoResponse::TileCount(tiles) => count(tiles, "tile"),
            DominoResponse::Tile(tile) => self.set.bars_as_given(tile),
            DominoResponse::NoTile => "none of them".to_owned(),
        }
    }
}

impl DominoPuzzle {
    fn stranded_text(&self, face: Face, stranded: &[TileId]) -> String {
        let face = self.set.label(face);
        let tiles = self.set.listed(stranded);
        let verb = agree(stranded.len(), "is", "are");
        format!("Stuck at face {face}, and {tiles} {verb} stranded.")
    }
}

/// `5 tries and 1 dead end`.
fn effort_text(tries: u64, dead_ends: u64) -> String {
    format!("{} and {}", count(tries, "try"), count(dead_ends, "dead end"))
}
